// Packs columns of numbers so that a shader can read any one of them: glsl/shadertoy/tape.glsl.
#ifndef TXS_SHADERTOY_TAPE_H
#define TXS_SHADERTOY_TAPE_H

#include "base/bytes.h"

// Start it zeroed, and free `words` and `columns.data`.
typedef struct txs_tape {
  uint32_t *words;
  size_t count, capacity;
  txs_bytes columns; // a GLSL constant that names each
} txs_tape;

// `count` is at least 1.
txs_result txs_tape_add(txs_tape *tape, const char *name, const uint32_t *values, size_t count);

static inline int txs_bit_length(uint64_t value) {
  int length = 0;
  for (; value; value >>= 1) length++;
  return length;
}

#endif
