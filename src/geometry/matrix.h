// 4 x 4 matrices, column by column as GL takes them.
#ifndef TXS_GEOMETRY_MATRIX_H
#define TXS_GEOMETRY_MATRIX_H

#include "base/fixed.h"

typedef struct txs_matrix {
  double at[16];
} txs_matrix;

txs_matrix txs_matrix_from(const float floats[16]);
void txs_matrix_to(const txs_matrix *matrix, float floats[16]);
// `second` is applied after `first`.
txs_matrix txs_matrix_product(const txs_matrix *second, const txs_matrix *first);
// False if it has none, or is not finite.
bool txs_matrix_invert(const txs_matrix *matrix, txs_matrix *inverse);
// Transforms a point in place, and divides by w, which it returns.
double txs_matrix_apply(const txs_matrix *matrix, double point[3]);

#endif
