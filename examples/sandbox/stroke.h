// A brush paints the lines between pointer positions, so a fast stroke has no gaps.
#ifndef SANDBOX_STROKE_H
#define SANDBOX_STROKE_H

#include "geometry.h"

// A mouse may report a thousand positions a second, and each line costs a pass on the GPU. This
// keeps, in place, both ends and the points that hold the path within `tolerance` of where it was.
// Returns how many are left.
int stroke_simplify(vec2 *points, int count, double tolerance);
double distance_to_segment(vec2 point, vec2 from, vec2 to);
// Moves `to` onto the nearest of the eight compass directions from `from`.
vec2 snap_to_compass(vec2 from, vec2 to);
// Whether a line, this thick, comes into a box.
bool segment_reaches(vec2 from, vec2 to, double thickness, rect box);

#endif
