// Colliders turn about their centres. An angle glides as a position does.
#include "sim/fixtures.h"

#include <stdlib.h>

static const double MOST_DEGREES = 1e9;
// A smaller collider turns no faster than one of this radius: under a quarter radian a step.
static const double LEAST_RADIUS = 2;

// As angleIn() in glsl/entry/settings.glsl works it out.
int64_t txs_angle_at(const struct txs_turn *turn, uint64_t step) {
  int32_t left = txs_steps_until(turn->arrival, step);
  return turn->target - (int64_t)turn->pace * left - txs_max(txs_min(turn->spare, left), -left);
}

struct txs_turn txs_plan_turn(const txs_world *world, int64_t from, int64_t to, int32_t steps) {
  if (steps == 0) return (struct txs_turn){to};
  return (struct txs_turn){to, (int32_t)((to - from) / steps), (int32_t)((to - from) % steps),
                           world->step + steps};
}

// The rim moves by up to an eighth of a texel, as between the shoves of a glide.
int txs_turn_stride(const txs_collider_state *collider) {
  int bits = 0;
  while (txs_has_turned(collider) && (2 << bits) * collider->radius <= TXS_RADIAN / 8) bits++;
  return bits;
}

static double radius_of(const txs_collider_state *collider) {
  if (txs_has_turned(collider)) return collider->radius;
  return fmax(txs_measure_radius(&collider->shape, txs_pivot_of(collider)), LEAST_RADIUS);
}

// So that the rim keeps to the top speed.
static int64_t least_steps(double radius, int64_t from, int64_t to) {
  int64_t top_pace = (int64_t)(TXS_RADIAN * TXS_TOP_VELOCITY / TXS_TEXEL / radius);
  return (llabs(to - from) + top_pace - 1) / top_pace;
}

txs_result txs_collider_turn(txs_world *world, txs_collider collider, double degrees, int steps) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  txs_collider_state *turned;
  TXS_TRY(txs_find_collider(world, collider, &turned));
  TXS_TRY(txs_check_range("degrees", degrees, -MOST_DEGREES, MOST_DEGREES));
  TXS_TRY(txs_check_range("steps", steps, 0, INT32_MAX));
  int64_t from = txs_angle_at(&turned->turn, world->step), to = llround(degrees / 360 * TXS_TURN);
  if (to == 0 && !txs_has_turned(turned)) return TXS_OK;
  double radius = radius_of(turned);
  int64_t least = steps == 0 ? 0 : least_steps(radius, from, to);
  if (least > INT32_MAX)
    return TXS_FAIL(TXS_ERROR_LIMIT, "at the top speed, turning to %g degrees takes over %d steps",
                    degrees, INT32_MAX);
  // Its box changes with its first turn.
  txs_colliders_of(world)->jumps += steps == 0 || !txs_has_turned(turned);
  turned->radius = radius;
  turned->turn = txs_plan_turn(world, from, to, txs_max(steps, (int)least));
  if (steps == 0) turned->previous.angle = to;
  return TXS_OK;
}

txs_result txs_collider_angle(const txs_world *world, txs_collider collider, double *degrees) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  TXS_REQUIRE(degrees);
  txs_collider_state *found;
  TXS_TRY(txs_find_collider(world, collider, &found));
  *degrees = (double)txs_angle_at(&found->turn, world->step) / TXS_TURN * 360;
  return TXS_OK;
}

static txs_result archive_angle(txs_archive *archive, int64_t *angle) {
  const double most = 2 * MOST_DEGREES / 360 * TXS_TURN;
  txs_archive_u64(archive, (uint64_t *)angle);
  return txs_check_range("a collider's angle", (double)*angle, -most, most);
}

static txs_result archive_turn(const txs_world *world, txs_archive *archive,
                               txs_collider_state *collider) {
  bool has_turned = txs_has_turned(collider);
  txs_archive_bool(archive, &has_turned);
  if (!has_turned) return TXS_OK;
  if (txs_has_voxels(world)) return TXS_DAMAGED("a collider's turn");
  int64_t from = txs_angle_at(&collider->turn, world->step), to = collider->turn.target;
  int steps = txs_steps_until(collider->turn.arrival, world->step);
  TXS_TRY(archive_angle(archive, &from));
  TXS_TRY(archive_angle(archive, &to));
  TXS_TRY(txs_archive_count(archive, &steps, INT32_MAX, "a collider's turn"));
  if (archive->mode != TXS_READING) return TXS_OK;
  collider->radius = radius_of(collider);
  if (steps < least_steps(collider->radius, from, to)) return TXS_DAMAGED("a collider's turn");
  collider->turn = txs_plan_turn(world, from, to, steps);
  collider->previous.angle = from;
  return TXS_OK;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  TXS_EACH_COLLIDER(each, world) {
    if (each->handle) TXS_TRY(archive_turn(world, archive, each));
  }
  return TXS_OK;
}

static bool in_use(const txs_world *world) {
  TXS_EACH_COLLIDER(each, world) {
    if (txs_has_turned(each)) return true;
  }
  return false;
}

const txs_part txs_turns_part = {
    .archive = archive_state, .chunk = "collider_turns", .in_use = in_use};
