// Colliders that feel walls. Before each step, the host tries their outlines against the walls, and
// where one would go in, gives it a detour for that step.
#include "sim/fixtures.h"
#include "sim/schedule.h"

#include <stdlib.h>

// In texels. An outline keeps a GAP, and is tried at each STRIDE, which is shorter. So it is never
// tried inside a wall, where the way out could be on the far side.
static const double GAP = 1.0 / 8, STRIDE = 1.0 / 10;
static const double TURNING_GAP = GAP / 2; // less, or a wheel would catch on its own rounding
static const double TOUCHING = 1.5 * GAP;
static const double OUT_OF_REACH = 2; // more than a step's glide and turn at the top speed
static const double ROUNDING = 1.0 / 1024;
enum { MOST_PUSHES = 6, HALVINGS = 5 };

static double distance_to_solid(const txs_world *world, double x, double y) {
  double width = world->desc.width, height = world->desc.height;
  double near_x = txs_clamp(x, 0, width - ROUNDING), near_y = txs_clamp(y, 0, height - ROUNDING);
  double wall = txs_sdf_sharp_distance(txs_wall_sdf(world), near_x, near_y) +
                txs_length(x - near_x, y - near_y);
  if (txs_has_open_edges(world)) return wall;
  return fmin(wall, fmin(fmin(x, width - x), fmin(y, height - y)));
}

// The slope of the distance: the walls' own normals lean for a texel either side of a corner.
static txs_vector normal_at(const txs_world *world, txs_vector at) {
  const double span = GAP / 8; // so that in a corner, each wall has its own
  return txs_direction_of((txs_vector){
      distance_to_solid(world, at.x + span, at.y) - distance_to_solid(world, at.x - span, at.y),
      distance_to_solid(world, at.x, at.y + span) - distance_to_solid(world, at.x, at.y - span)});
}

typedef struct probe {
  double gap;
  txs_vector normals; // summed over all that are within `touching`
} probe;

static probe feel(const txs_world *world, const txs_collider_state *collider, txs_stance pose,
                  double touching) {
  txs_vector centre = txs_centre_at(collider, pose), facing = txs_facing_at(pose.angle);
  probe found = {INFINITY};
  for (size_t i = 0; i < collider->outline.count; i++) {
    txs_vector arm = txs_turned(collider->outline.points[i], facing);
    txs_vector point = {centre.x + arm.x, centre.y + arm.y};
    double gap = distance_to_solid(world, point.x, point.y);
    found.gap = fmin(found.gap, gap);
    if (gap > touching) continue;
    txs_vector normal = normal_at(world, point);
    found.normals.x += normal.x;
    found.normals.y += normal.y;
  }
  return found;
}

// A step's way, as far as it has been tried.
typedef struct walk {
  const txs_world *world;
  const txs_collider_state *collider;
  txs_stance start, pose;
  double gap;
} walk;

static probe try_pose(const walk *way, txs_stance pose) {
  return feel(way->world, way->collider, pose, -INFINITY);
}

// One that is too near already, having been put there, may go anywhere but nearer.
static bool take_pose(walk *way, txs_stance pose, double gap, double least_gap) {
  for (int axis = 0; axis < 2; axis++)
    if (abs(pose.place[axis] - way->start.place[axis]) > TXS_TOP_VELOCITY) return false;
  if (gap < fmin(least_gap, way->gap)) return false;
  way->pose = pose;
  way->gap = gap;
  return true;
}

// It goes the whole stride, and is pushed back out along the normal. That is the mean over all its
// deepest points, since one of them may be at a wall's corner, where the normal leans.
static void slide(walk *way, int32_t x, int32_t y) {
  txs_stance straight = {{way->pose.place[0] + x, way->pose.place[1] + y}, way->pose.angle};
  txs_stance pushed = straight;
  probe found = try_pose(way, straight);
  double straight_gap = found.gap;
  for (int i = 0; i < MOST_PUSHES && found.gap < GAP - ROUNDING; i++) {
    txs_vector normal =
        txs_direction_of(feel(way->world, way->collider, pushed, found.gap + ROUNDING).normals);
    double depth = fmin(GAP - found.gap, 2 * GAP) * TXS_TEXEL;
    pushed.place[0] += txs_round(normal.x * depth);
    pushed.place[1] += txs_round(normal.y * depth);
    found = try_pose(way, pushed);
  }
  if (found.gap >= GAP - ROUNDING && take_pose(way, pushed, found.gap, GAP - ROUNDING)) return;
  take_pose(way, straight, straight_gap, GAP - ROUNDING);
}

// It turns as far as it can, and its centre stays.
static void swing(walk *way, int64_t angle) {
  for (int i = 0; i <= HALVINGS; i++, angle /= 2) {
    txs_stance pose = way->pose;
    pose.angle += angle;
    if (take_pose(way, pose, try_pose(way, pose).gap, TURNING_GAP) && i == 0) return;
  }
}

static bool is_same(txs_stance a, txs_stance b) {
  return a.place[0] == b.place[0] && a.place[1] == b.place[1] && a.angle == b.angle;
}

// The parts add up to the whole exactly.
static int64_t part_of(int64_t whole, int part, int parts) {
  return whole * (part + 1) / parts - whole * part / parts;
}

static txs_stance find_way(const txs_world *world, const txs_collider_state *collider,
                           txs_stance meant) {
  txs_stance now = txs_pose_at(collider, world->step);
  if (!collider->desc.feels_walls || is_same(now, meant)) return meant;
  walk way = {world, collider, now, now};
  way.gap = try_pose(&way, now).gap;
  if (way.gap > OUT_OF_REACH) return meant;
  int32_t x = meant.place[0] - now.place[0], y = meant.place[1] - now.place[1];
  int64_t angle = meant.angle - now.angle;
  double furthest =
      fmax(txs_length(x, y) / TXS_TEXEL, fabs((double)angle) / TXS_RADIAN * collider->radius);
  int parts = (int)ceil(fmin(furthest, OUT_OF_REACH) / STRIDE);
  for (int i = 0; i < parts; i++) {
    if (x || y) slide(&way, (int32_t)part_of(x, i, parts), (int32_t)part_of(y, i, parts));
    if (angle) swing(&way, part_of(angle, i, parts));
  }
  return way.pose;
}

// colliders.c tells the GPU of a detour, and ends it after the step.
static txs_result before_step(txs_world *world) {
  TXS_EACH_COLLIDER(each, world) {
    txs_stance meant = txs_pose_at(each, world->step + 1), way = find_way(world, each, meant);
    if (each->has_detour || !is_same(way, meant)) TXS_TRY(txs_catch_up(world));
    each->has_detour = !is_same(way, meant);
    each->detour = way;
  }
  return TXS_OK;
}

const txs_part txs_detours_part = {.before_step = before_step};

txs_result txs_collider_touch(const txs_world *world, txs_collider collider, txs_touch *touch) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  TXS_REQUIRE(touch);
  txs_collider_state *feeler;
  TXS_TRY(txs_find_collider(world, collider, &feeler));
  if (!feeler->desc.feels_walls)
    return TXS_FAIL(TXS_ERROR_ARGUMENT,
                    "collider %u does not feel walls; call txs_collider_set first", collider);
  probe found = feel(world, feeler, txs_pose_at(feeler, world->step), TOUCHING);
  txs_vector normal = txs_direction_of(found.normals);
  *touch = (txs_touch){found.gap <= TOUCHING, normal.x, normal.y};
  return TXS_OK;
}
