#include "stroke.h"

double distance_to_segment(vec2 point, vec2 from, vec2 to) {
  vec2 along = vec2_sub(to, from), offset = vec2_sub(point, from);
  double squared = along.x * along.x + along.y * along.y;
  double share = squared > 0 ? (offset.x * along.x + offset.y * along.y) / squared : 0;
  return vec2_distance(point, vec2_mix(from, to, clamp(share, 0, 1)));
}

static bool is_straight(const vec2 *points, int first, int last, double tolerance) {
  for (int i = first + 1; i < last; i++)
    if (distance_to_segment(points[i], points[first], points[last]) > tolerance) return false;
  return true;
}

int stroke_simplify(vec2 *points, int count, double tolerance) {
  int kept = count > 0, corner = 0;
  for (int i = 1; i < count; i++) {
    if (i + 1 < count && is_straight(points, corner, i + 1, tolerance)) continue;
    points[kept++] = points[i];
    corner = i;
  }
  return kept;
}

vec2 snap_to_compass(vec2 from, vec2 to) {
  const double eighth = FULL_TURN / 8;
  double angle = round(atan2(to.y - from.y, to.x - from.x) / eighth) * eighth;
  return vec2_add(from, vec2_polar(angle, vec2_distance(from, to)));
}

bool segment_reaches(vec2 from, vec2 to, double thickness, rect box) {
  int samples = 1 + (int)(2 * vec2_distance(from, to)); // half a texel apart
  for (int i = 0; i <= samples; i++) {
    vec2 at = vec2_mix(from, to, (double)i / samples);
    vec2 nearest = {clamp(at.x, box.x, box.x + box.width), clamp(at.y, box.y, box.y + box.height)};
    if (vec2_distance(at, nearest) < thickness / 2) return true;
  }
  return false;
}
