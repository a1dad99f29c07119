// Points and directions in texels, and turning them alike on every host.
#ifndef TXS_GEOMETRY_VECTOR_H
#define TXS_GEOMETRY_VECTOR_H

#include "base/fixed.h"

#define TXS_TURN 4294967296.0 // a whole one, as an angle
#define TXS_RADIAN (TXS_TURN / 6.283185307179586)

typedef struct txs_vector {
  double x, y;
} txs_vector;

// Of length 1, or zero.
static inline txs_vector txs_direction_of(txs_vector v) {
  double length = txs_length(v.x, v.y);
  return length > 0 ? (txs_vector){v.x / length, v.y / length} : v;
}

static inline txs_vector txs_turned(txs_vector v, txs_vector facing) {
  return (txs_vector){v.x * facing.x - v.y * facing.y, v.y * facing.x + v.x * facing.y};
}

// The cosine and the sine, by Taylor's series from the nearest quarter turn: those of C libraries
// differ in their last bits.
static inline txs_vector txs_facing_at(int64_t angle) {
  uint32_t shifted = (uint32_t)angle + (1U << 29);
  double x = ((int32_t)(shifted % (1U << 30)) - (1 << 29)) / TXS_RADIAN;
  txs_vector facing = {1, 1};
  for (int n = 12; n > 0; n -= 2)
    facing =
        (txs_vector){1 - facing.x * x * x / (n * (n - 1)), 1 - facing.y * x * x / (n * (n + 1))};
  facing.y *= x;
  for (uint32_t i = 0; i < shifted >> 30; i++) facing = (txs_vector){-facing.y, facing.x};
  return facing;
}

static inline txs_vector txs_facing_degrees(double degrees) {
  return txs_facing_at(llround(degrees / 360 * TXS_TURN));
}

#endif
