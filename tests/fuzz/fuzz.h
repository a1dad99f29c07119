// What the fuzz targets share. A broken promise aborts.
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include <texelsand.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

// The inputs that were read to their end.
extern long fuzz_accepted;

// What a scene gets when it names a .csv file. No target reads a real file.
void fuzz_set_table(const uint8_t *bytes, size_t size);
// Loads a world. A refusal must give a cause; a world must step, save, and open from that save.
void fuzz_load(const char *name, const void *bytes, size_t size);

#endif
