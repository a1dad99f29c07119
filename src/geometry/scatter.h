// Points at random in a shape, close but never closer than a spacing, with no direction favoured.
#ifndef TXS_GEOMETRY_SCATTER_H
#define TXS_GEOMETRY_SCATTER_H

#include "geometry/shape.h"

typedef struct txs_scatter_desc {
  const txs_shape *shape;
  txs_volume grid; // the texels that may have one, from the origin
  double spacing;  // from 1 to 32
  uint32_t seed;
  bool (*admits)(txs_xyz at, void *context);
  txs_result (*visit)(txs_xyz at, void *context);
  void *context;
} txs_scatter_desc;

// Visits them row by row. No two share a texel, and none is within 0.01 of a texel's side.
txs_result txs_scatter(const txs_scatter_desc *desc);

#endif
