// Shapes as signed distances.
#ifndef TXS_GEOMETRY_SHAPE_H
#define TXS_GEOMETRY_SHAPE_H

#include "base/fixed.h"
#include "base/picture.h"

// Coordinates further out than this are surely mistakes, and would not fit an int.
#define TXS_FAR 1e7

typedef struct txs_bounds {
  double left, top, right, bottom;
} txs_bounds;

typedef struct txs_surface {
  double distance; // negative inside
  double normal_x, normal_y;
} txs_surface;

txs_result txs_shape_check(const txs_shape *shape);
txs_bounds txs_shape_bounds(const txs_shape *shape);
// The texels of a width x height grid that lie within `margin` of the shape's bounds.
txs_area txs_shape_area(const txs_shape *shape, double margin, int width, int height);
// Not for a picture.
txs_surface txs_shape_surface(const txs_shape *shape, double x, double y);
bool txs_shape_contains(const txs_shape *shape, double x, double y);
// How far a scan may skip ahead from a point without passing over any of the shape.
double txs_shape_clearance(const txs_shape *shape, double x, double y);

typedef txs_result txs_texel_visitor(int x, int y, void *context);
// Visits each texel of a grid whose centre is in the shape.
txs_result txs_each_texel(const txs_shape *shape, txs_area grid, txs_texel_visitor *visit,
                          void *context);

// What lies further than `inner` from a centre, and no further than `outer`.
typedef struct txs_annulus {
  double x, y, inner, outer;
} txs_annulus;

// Squares `gap` across, with the first one's top-left corner at (left, top).
typedef struct txs_grid {
  double left, top, gap;
  int columns, rows;
} txs_grid;

// Visits the squares whose middles are in the annulus. Two that share a radius share none.
txs_result txs_each_square(txs_annulus ring, txs_grid grid, txs_texel_visitor *visit,
                           void *context);

#endif
