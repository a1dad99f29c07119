#include "fuzz.h"
#include "pictures/formats.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  if (!txs_picture_format(bytes, size)) fuzz_load("fuzzed.ini", bytes, size); // stb is not ours
  return 0;
}
