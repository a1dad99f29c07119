#include "geometry/matrix.h"

txs_matrix txs_matrix_from(const float floats[16]) {
  txs_matrix matrix;
  for (int i = 0; i < 16; i++) matrix.at[i] = floats[i];
  return matrix;
}

void txs_matrix_to(const txs_matrix *matrix, float floats[16]) {
  for (int i = 0; i < 16; i++) floats[i] = (float)matrix->at[i];
}

txs_matrix txs_matrix_product(const txs_matrix *second, const txs_matrix *first) {
  txs_matrix product = {0};
  for (int i = 0; i < 16; i++)
    for (int k = 0; k < 4; k++)
      product.at[i] += second->at[4 * k + i % 4] * first->at[i / 4 * 4 + k];
  return product;
}

// The signed determinant of what is left without a column and a row.
static double cofactor(const txs_matrix *matrix, int column, int row) {
  double m[3][3];
  for (int c = 0; c < 3; c++)
    for (int r = 0; r < 3; r++) m[c][r] = matrix->at[4 * (c + (c >= column)) + r + (r >= row)];
  double minor = m[0][0] * (m[1][1] * m[2][2] - m[1][2] * m[2][1]) -
                 m[0][1] * (m[1][0] * m[2][2] - m[1][2] * m[2][0]) +
                 m[0][2] * (m[1][0] * m[2][1] - m[1][1] * m[2][0]);
  return (column + row) % 2 ? -minor : minor;
}

bool txs_matrix_invert(const txs_matrix *matrix, txs_matrix *inverse) {
  double determinant = 0;
  for (int row = 0; row < 4; row++) determinant += matrix->at[row] * cofactor(matrix, 0, row);
  if (!isnormal(determinant)) return false;
  txs_matrix made;
  for (int i = 0; i < 16; i++) made.at[i] = cofactor(matrix, i % 4, i / 4) / determinant;
  *inverse = made;
  return true;
}

double txs_matrix_apply(const txs_matrix *matrix, double point[3]) {
  const double *at = matrix->at;
  double moved[4];
  for (int i = 0; i < 4; i++)
    moved[i] = at[i] * point[0] + at[4 + i] * point[1] + at[8 + i] * point[2] + at[12 + i];
  for (int i = 0; i < 3; i++) point[i] = moved[i] / moved[3];
  return moved[3];
}
