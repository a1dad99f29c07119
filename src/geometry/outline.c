#include "geometry/outline.h"

#include <stdlib.h>

enum { REACH = TXS_SDF_REACH };

// The field gives the shape's length only rounded up. The rest shows in how near the surface comes
// to a line beyond it.
static double measure_middle(const txs_sdf *field, bool across, double anchor) {
  const double beyond = 3, tolerance = 1.0 / 32;
  int length = (across ? field->width : field->height) - 1 - 2 * REACH;
  double line = REACH + length + beyond, nearest = REACH;
  for (int i = 0; i < (across ? field->height : field->width); i++)
    nearest = fmin(nearest, txs_sdf_distance(field, across ? line : i, across ? i : line));
  double lacking = fmax(nearest - beyond, 0);
  double middle = REACH + (length - lacking) / 2;
  if (fabs(middle - anchor) < tolerance) return anchor;
  // A picture's transparent border counts. Rounding can add one texel to a rectangle's length too,
  // but that has a solid corner.
  double most_lacking = txs_sdf_distance(field, REACH, REACH) > 0 ? 1 - tolerance : 1 + tolerance;
  return anchor == REACH && lacking > most_lacking ? REACH + length / 2.0 : middle;
}

txs_vector txs_measure_centre(const txs_sdf *field, txs_vector anchor) {
  return (txs_vector){measure_middle(field, true, anchor.x),
                      measure_middle(field, false, anchor.y)};
}

// Inside a thin shape, distances blend badly. The corners in this band are clear of that, and some
// face each vertex of a rectangle.
static bool is_just_outside(double distance) { return distance > 0.7 && distance <= 1.75; }

double txs_measure_radius(const txs_sdf *field, txs_vector centre) {
  double radius = 0;
  for (int y = 0; y < field->height; y++)
    for (int x = 0; x < field->width; x++) {
      double distance = txs_sdf_distance(field, x, y);
      if (is_just_outside(distance))
        radius = fmax(radius, txs_length(x - centre.x, y - centre.y) - distance);
    }
  return radius;
}

static txs_vector nearest_point(txs_surface surface, double x, double y) {
  txs_vector normal = txs_direction_of((txs_vector){surface.normal_x, surface.normal_y});
  return (txs_vector){x - surface.distance * normal.x, y - surface.distance * normal.y};
}

// The point that a corner faces, and those halfway to its neighbours' on the same side.
static void trace_corner(const txs_sdf *field, int x, int y, txs_vector centre, txs_bytes *points) {
  txs_surface here = txs_sdf_corner(field, x, y, 0);
  if (!is_just_outside(here.distance)) return;
  txs_vector own = nearest_point(here, x - centre.x, y - centre.y);
  txs_bytes_append(points, &own, sizeof own);
  for (int right = 0, below = 1; right < 2; right++, below--) {
    txs_surface next = txs_sdf_corner(field, x + right, y + below, 0);
    if (!is_just_outside(next.distance) ||
        here.normal_x * next.normal_x + here.normal_y * next.normal_y < 0.9)
      continue;
    txs_vector other = nearest_point(next, x + right - centre.x, y + below - centre.y);
    txs_bytes_append(points, &(txs_vector){(own.x + other.x) / 2, (own.y + other.y) / 2},
                     sizeof own);
  }
}

txs_result txs_trace_outline(const txs_sdf *field, txs_vector centre, txs_outline *outline) {
  txs_bytes points = {0};
  for (int y = 0; y < field->height; y++)
    for (int x = 0; x < field->width; x++) trace_corner(field, x, y, centre, &points);
  if (points.failed) {
    free(points.data);
    return TXS_OUT_OF_MEMORY();
  }
  *outline = (txs_outline){(txs_vector *)points.data, points.size / sizeof(txs_vector)};
  return TXS_OK;
}
