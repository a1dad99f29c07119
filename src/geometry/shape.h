// Shapes as signed distances. A 2D shape is the same at every z.
#ifndef TXS_GEOMETRY_SHAPE_H
#define TXS_GEOMETRY_SHAPE_H

#include "base/picture.h"
#include "geometry/xyz.h"

// Coordinates further out than this are surely mistakes, and would not fit an int.
#define TXS_FAR 1e7

typedef struct txs_bounds {
  double left, top, right, bottom, front, back; // of a 2D shape, the last two are 0
} txs_bounds;

typedef struct txs_surface {
  double distance; // negative inside
  double normal_x, normal_y, normal_z;
} txs_surface;

static inline txs_xyz txs_normal_of(txs_surface surface) {
  return (txs_xyz){surface.normal_x, surface.normal_y, surface.normal_z};
}

static inline bool txs_shape_is_3d(const txs_shape *shape) {
  return shape->kind >= TXS_SHAPE_SPHERE;
}
txs_result txs_shape_check(const txs_shape *shape);
txs_bounds txs_shape_bounds(const txs_shape *shape);
static inline txs_xyz txs_middle_of(txs_bounds bounds) {
  return (txs_xyz){(bounds.left + bounds.right) / 2, (bounds.top + bounds.bottom) / 2,
                   (bounds.front + bounds.back) / 2};
}
// The texels of a grid from the origin that lie within `margin` of the shape's bounds.
txs_volume txs_shape_volume(const txs_shape *shape, double margin, txs_volume grid);
// Not for a picture.
txs_surface txs_shape_surface(const txs_shape *shape, double x, double y, double z);
bool txs_shape_contains(const txs_shape *shape, double x, double y, double z);

// Points in a row: column n is at x + n * spacing.
typedef struct txs_scanline {
  double x, y, spacing;
  int first, last; // columns
  double z;
} txs_scanline;

typedef struct txs_span {
  int first, count; // columns
} txs_span;

// The next unbroken span of a line's points that are in the shape, or an empty one. The line moves
// on past it. But for a picture, the time goes by the shape's outline, not its area.
txs_span txs_next_span(const txs_shape *shape, txs_scanline *line);

// The rows of all slices are numbered on: y + z * the grid's height.
typedef txs_result txs_span_visitor(txs_span span, int row, void *context);
// Visits, a span at a time, the texels of a grid whose centres are in the shape.
txs_result txs_each_span(const txs_shape *shape, txs_volume grid, txs_span_visitor *visit,
                         void *context);

typedef txs_result txs_texel_visitor(int x, int row, void *context);
// The same, one by one.
txs_result txs_each_texel(const txs_shape *shape, txs_volume grid, txs_texel_visitor *visit,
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

// Visits, a span at a time, the squares whose middles are in the annulus. Two that share a radius
// share none.
txs_result txs_each_ring_span(txs_annulus ring, txs_grid grid, txs_span_visitor *visit,
                              void *context);

#endif
