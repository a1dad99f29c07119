#include "fuzz.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { SIZE_AT = 16, HEADER_SIZE = 32 };

// The size and the checksum are made right, or no change would get past them.
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  uint8_t *sealed = malloc(size + (size == 0));
  if (!sealed) abort();
  memcpy(sealed, bytes, size);
  if (size >= HEADER_SIZE) {
    uint64_t seal[] = {size - HEADER_SIZE, XXH3_64bits(bytes + HEADER_SIZE, size - HEADER_SIZE)};
    memcpy(sealed + SIZE_AT, seal, sizeof seal);
    sealed[0] = 0x89;
    memcpy(sealed + 1, "TXS\r\n\x1A\n", 7); // NOLINT(bugprone-not-null-terminated-result)
  }
  fuzz_load("fuzzed.txs", sealed, size);
  free(sealed);
  return 0;
}
