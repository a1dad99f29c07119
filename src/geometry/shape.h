// Shapes as signed distances.
#ifndef TXS_GEOMETRY_SHAPE_H
#define TXS_GEOMETRY_SHAPE_H

#include "gpu/gpu.h"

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
// A picture's pixel, or 0 outside it.
txs_color txs_picture_pixel(const txs_picture *picture, int x, int y);
static inline bool txs_is_opaque(txs_color color) { return (color & 0xFFU) >= 128; }

#endif
