// Stands in for libFuzzer: gives a target each file in a folder, once. One named good-* must be
// accepted, or the fuzzer would start from nothing but refusals.
// Usage: fuzz-TARGET FOLDER
#include "fuzz.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 1 << 16 };

static bool replay(const char *folder, const char *name) {
  static uint8_t buffer[MOST_BYTES];
  char path[4096];
  snprintf(path, sizeof path, "%s/%s", folder, name);
  puts(path);
  fflush(stdout);
  FILE *file = fopen(path, "rb");
  if (!file) return false;
  size_t size = fread(buffer, 1, sizeof buffer, file);
  fclose(file);
  uint8_t *exact =
      size > 0 && size < sizeof buffer ? malloc(size) : NULL; // so that ASan sees its end
  if (!exact) return false;
  long accepted = fuzz_accepted;
  LLVMFuzzerTestOneInput(memcpy(exact, buffer, size), size);
  free(exact);
  return strncmp(name, "good-", 5) != 0 || fuzz_accepted > accepted;
}

int main(int argc, char **argv) {
  DIR *folder = argc == 2 ? opendir(argv[1]) : NULL;
  if (!folder) return 2;
  int replayed = 0, failed = 0;
  for (struct dirent *entry; (entry = readdir(folder));)
    if (entry->d_name[0] != '.') ++*(replay(argv[1], entry->d_name) ? &replayed : &failed);
  closedir(folder);
  return replayed == 0 || failed > 0;
}
