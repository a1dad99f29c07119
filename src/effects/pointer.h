// What a mouse or a finger does to a world, and where it is.
#ifndef TXS_EFFECTS_POINTER_H
#define TXS_EFFECTS_POINTER_H

#include "texelsand.h"

typedef struct txs_pointer {
  txs_pointer_desc desc;
  bool present, pressed;
  double x, y;
  uint64_t step; // at which it was there
} txs_pointer;

// Whether it acts as a field now, and if so, which.
bool txs_pointer_field(const txs_pointer *pointer, txs_field_desc *field);

#endif
