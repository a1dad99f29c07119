// Points and directions with three axes. In 2D, z is 0, and each result has the bits that two axes
// would give.
#ifndef TXS_GEOMETRY_XYZ_H
#define TXS_GEOMETRY_XYZ_H

#include "base/fixed.h"

typedef struct txs_xyz {
  double x, y, z;
} txs_xyz;

static inline double txs_dot(txs_xyz a, txs_xyz b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double txs_magnitude(txs_xyz v) { return sqrt(txs_dot(v, v)); }

static inline txs_xyz txs_cross(txs_xyz a, txs_xyz b) {
  return (txs_xyz){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// Of length 1, or zero.
static inline txs_xyz txs_unit(txs_xyz v) {
  double length = txs_magnitude(v);
  return length > 0 ? (txs_xyz){v.x / length, v.y / length, v.z / length} : v;
}

static inline txs_xyz txs_scaled(txs_xyz v, double times) {
  return (txs_xyz){v.x * times, v.y * times, v.z * times};
}

static inline txs_xyz txs_way_between(txs_xyz from, txs_xyz to) {
  return (txs_xyz){to.x - from.x, to.y - from.y, to.z - from.z};
}

static inline txs_xyz txs_moved(txs_xyz from, txs_xyz way, double times) {
  return (txs_xyz){from.x + way.x * times, from.y + way.y * times, from.z + way.z * times};
}

#endif
