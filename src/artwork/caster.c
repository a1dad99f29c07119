#include "artwork/caster.h"

static const double MISS = 1e9, TOUCHING = 2e-4, TINY = 1e-12;

// Not fmin and fmax, which are calls.
static double lesser(double a, double b) { return a < b ? a : b; }
static double greater(double a, double b) { return a > b ? a : b; }

static txs_xyz cross(txs_xyz a, txs_xyz b) {
  return TXS_XYZ(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static txs_xyz divided(txs_xyz v, txs_xyz by) {
  return TXS_XYZ(v.x / by.x, v.y / by.y, v.z / by.z);
}

txs_pose txs_pose_facing(txs_xyz at, txs_xyz ahead) {
  txs_pose pose = {at, .right = {1, 0, 0}, .ahead = txs_xyz_unit(ahead)};
  if (ahead.x != 0 || ahead.z != 0) pose.right = txs_xyz_unit(cross(TXS_XYZ(0, 1, 0), ahead));
  pose.up = cross(pose.ahead, pose.right);
  return pose;
}

// A ray is within a solid from `in` to `out`.
typedef struct passage {
  double in, out;
} passage;

static passage within_slab(passage so_far, double from, double step, double half) {
  double pace = 1 / (fabs(step) < TINY ? TINY : step), middle = -from * pace;
  return (passage){greater(so_far.in, middle - half * fabs(pace)),
                   lesser(so_far.out, middle + half * fabs(pace))};
}

// Where a t^2 + 2 b t + c is negative. With a below 0, it counts as nowhere.
static passage within_quadric(double a, double b, double c) {
  double square = b * b - a * c;
  if (square < 0 || a < TINY) return (passage){MISS, 0};
  return (passage){(-b - sqrt(square)) / a, (-b + sqrt(square)) / a};
}

static double beyond(double at, double half) {
  return at > half ? at - half : at < -half ? at + half : 0;
}

// A block is whatever lies within `detail` of a smaller one with sharp edges.
static txs_xyz from_core(const txs_solid *block, txs_xyz at) {
  return TXS_XYZ(beyond(at.x, block->half.x - block->detail),
                 beyond(at.y, block->half.y - block->detail),
                 beyond(at.z, block->half.z - block->detail));
}

static passage within_block(const txs_solid *block, txs_xyz from, txs_xyz step) {
  passage box = within_slab((passage){0, MISS}, from.x, step.x, block->half.x);
  box = within_slab(within_slab(box, from.y, step.y, block->half.y), from.z, step.z, block->half.z);
  // Newton's method, which cannot overshoot, since the distance to a convex solid is convex.
  while (box.in < box.out) {
    txs_xyz away = from_core(block, txs_xyz_along(from, step, box.in));
    double distance = sqrt(txs_xyz_dot(away, away));
    if (distance < block->detail + TOUCHING) break;
    box.in += (distance - block->detail) * distance / greater(-txs_xyz_dot(away, step), TINY);
  }
  return box;
}

// `from` and `step` are in the solid's own pose.
static passage within(const txs_solid *solid, txs_xyz from, txs_xyz step) {
  if (solid->form == TXS_BLOCK) return within_block(solid, from, step);
  from = divided(from, solid->half);
  step = divided(step, solid->half);
  if (solid->form == TXS_BALL)
    return within_quadric(txs_xyz_dot(step, step), txs_xyz_dot(from, step),
                          txs_xyz_dot(from, from) - 1);
  double radius = 1 - solid->detail * (from.z + 1) / 2, growth = -solid->detail * step.z / 2;
  passage cone = within_quadric(step.x * step.x + step.y * step.y - growth * growth,
                                from.x * step.x + from.y * step.y - radius * growth,
                                from.x * from.x + from.y * from.y - radius * radius);
  return within_slab(cone, from.z, step.z, 1);
}

txs_xyz txs_solid_normal(const txs_solid *solid, txs_xyz point) {
  txs_xyz at = txs_seen_from(&solid->pose, point), normal = divided(at, solid->half);
  if (solid->form == TXS_DRUM) {
    double radius = 1 - solid->detail * (normal.z + 1) / 2;
    if (fabs(at.z) > solid->half.z - TOUCHING)
      normal.x = normal.y = 0;
    else
      normal.z = radius * solid->detail / 2;
  }
  normal = solid->form == TXS_BLOCK ? from_core(solid, at) : divided(normal, solid->half);
  return txs_xyz_unit(txs_out_of_pose(&solid->pose, normal));
}

// Its x and y in pixels, and its depth.
static txs_xyz projected(const txs_eye *eye, txs_xyz point) {
  txs_xyz seen = txs_seen_from(&eye->pose, point);
  double scale = eye->focal / greater(seen.z, TOUCHING);
  return TXS_XYZ(0.5 * eye->width + seen.x * scale, 0.5 * eye->height - seen.y * scale, seen.z);
}

void txs_cast_at(txs_eye *eye, const txs_solid *solid, int index) {
  double left = eye->width, right = 0, top = eye->height, bottom = 0;
  for (int i = 0; i < 8; i++) {
    txs_xyz sign = {i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1};
    txs_xyz arm = txs_out_of_pose(&solid->pose, divided(solid->half, sign));
    txs_xyz corner = projected(eye, txs_xyz_along(solid->pose.at, arm, 1));
    if (corner.z < TOUCHING) return;
    left = lesser(left, corner.x), right = greater(right, corner.x);
    top = lesser(top, corner.y), bottom = greater(bottom, corner.y);
  }
  txs_xyz from = txs_seen_from(&solid->pose, eye->pose.at);
  txs_xyz across = txs_xyz_times(txs_into_pose(&solid->pose, eye->pose.right), 1 / eye->focal);
  for (int y = (int)greater(top, 0); y < lesser(bottom, eye->height); y++) {
    txs_xyz first = txs_into_pose(&solid->pose, txs_pixel_ray(eye, 0, y));
    for (int x = (int)greater(left, 0); x < lesser(right, eye->width); x++) {
      size_t pixel = (size_t)y * eye->width + x;
      passage inside = within(solid, from, txs_xyz_along(first, across, x));
      if (inside.in >= inside.out || inside.in >= eye->depths[pixel]) continue;
      eye->depths[pixel] = (float)inside.in;
      if (eye->solids) eye->solids[pixel] = (uint16_t)index;
    }
  }
}

double txs_eye_reaches(const txs_eye *eye, txs_xyz point) {
  txs_xyz at = projected(eye, point);
  double x = at.x - 0.5, y = at.y - 0.5;
  if (at.z < TOUCHING || x < 0 || y < 0 || x >= eye->width - 1 || y >= eye->height - 1) return 0;
  const float *above = eye->depths + (size_t)y * eye->width + (size_t)x;
  const float *below = above + eye->width;
  x -= (int)x, y -= (int)y;
  return ((above[0] > at.z) * (1 - x) + (above[1] > at.z) * x) * (1 - y) +
         ((below[0] > at.z) * (1 - x) + (below[1] > at.z) * x) * y;
}
