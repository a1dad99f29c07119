// What a collider's distance field tells of its shape. A snapshot keeps only the field, so all of
// this is measured from that.
#ifndef TXS_GEOMETRY_OUTLINE_H
#define TXS_GEOMETRY_OUTLINE_H

#include "geometry/sdf.h"
#include "geometry/vector.h"

typedef struct txs_outline {
  txs_vector *points; // malloc'd; about half a texel apart
  size_t count;
} txs_outline;

// The middle of the shape's bounds, which begin TXS_SDF_REACH from the field's corner. `anchor` is
// the shape's own (x, y). Exact for a circle or a picture, and to 1/50 texel for any other.
txs_vector txs_measure_centre(const txs_sdf *field, txs_vector anchor);
// To the furthest point of the surface, or up to half a texel short of it.
double txs_measure_radius(const txs_sdf *field, txs_vector centre);
// Its points are from `centre`.
txs_result txs_trace_outline(const txs_sdf *field, txs_vector centre, txs_outline *outline);

#endif
