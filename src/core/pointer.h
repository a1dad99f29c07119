#ifndef TXS_CORE_POINTER_H
#define TXS_CORE_POINTER_H

#include "texelsand.h"

typedef struct txs_pointer {
  txs_pointer_desc desc;
  bool present, pressed;
  double x, y;
  uint64_t step; // at which it was there
} txs_pointer;

#endif
