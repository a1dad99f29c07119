#include "sim/world.h"

#define DEFAULT_RADIUS 16.0
#define LONGEST_STROKE 0.25 // seconds; after that, where it was says nothing of its speed

txs_result txs_set_pointer(txs_world *world, const txs_pointer_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_REQUIRE_RESERVED(desc);
  TXS_TRY(txs_check_range("kind", desc->kind, TXS_POINTER_NONE, TXS_POINTER_HIT));
  TXS_TRY(txs_check_range("radius", desc->radius, 0, 2 * TXS_MAX_WORLD_SIDE));
  TXS_TRY(txs_check_range("strength", desc->strength, -1e9, 1e9));
  TXS_TRY(txs_check_range("brightness", desc->brightness, 0, 1));
  txs_shock_desc hit = {.speed = desc->speed, .jitter = desc->jitter};
  TXS_TRY(txs_complete_shock(&hit));
  world->pointer.desc = *desc;
  world->pointer.desc.speed = hit.speed;
  if (desc->radius == 0) world->pointer.desc.radius = DEFAULT_RADIUS;
  world->settings_stale = world->disturbed = true;
  return TXS_OK;
}

txs_result txs_get_pointer(const txs_world *world, txs_pointer_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  *desc = world->pointer.desc;
  return TXS_OK;
}

bool txs_pointer_field(const txs_pointer *pointer, txs_field_desc *field) {
  const txs_pointer_desc *desc = &pointer->desc;
  *field = (txs_field_desc){
      .x = pointer->x, .y = pointer->y, .radius = desc->radius, .strength = desc->strength};
  return pointer->present && desc->kind == TXS_POINTER_PUSH;
}

// Everything along its stroke takes its velocity, so a quick one misses nothing.
static txs_result fling(txs_world *world, double x, double y) {
  const txs_pointer *was = &world->pointer;
  double seconds = (double)(world->step - was->step) / world->desc.rate;
  if (seconds > LONGEST_STROKE || (x == was->x && y == was->y)) return TXS_OK;
  double vx = (x - was->x) / seconds * was->desc.strength;
  double vy = (y - was->y) / seconds * was->desc.strength;
  double slowed = fmin(1, TXS_TOP_SPEED * world->desc.rate / fmax(fmax(fabs(vx), fabs(vy)), 1e-9));
  txs_shape stroke = txs_line(was->x, was->y, x, y, 2 * was->desc.radius);
  return txs_push(world, &stroke,
                  &(txs_push_desc){.vx = vx * slowed, .vy = vy * slowed, .damping = 1});
}

static txs_result hit(txs_world *world, double x, double y) {
  const txs_pointer_desc *desc = &world->pointer.desc;
  return txs_add_shock(world, &(txs_shock_desc){.x = x,
                                                .y = y,
                                                .speed = desc->speed,
                                                .radius = desc->radius,
                                                .push = desc->strength,
                                                .jitter = desc->jitter});
}

static void note_move(txs_world *world) {
  if (world->pointer.desc.kind == TXS_POINTER_PUSH) world->settings_stale = world->disturbed = true;
}

txs_result txs_point(txs_world *world, double x, double y, bool pressed) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("the pointer's x", x, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("the pointer's y", y, -TXS_FAR, TXS_FAR));
  x = txs_within_reach(x);
  y = txs_within_reach(y);
  txs_pointer *pointer = &world->pointer;
  if (pointer->desc.kind == TXS_POINTER_HIT && pressed && !pointer->pressed)
    TXS_TRY(hit(world, x, y));
  if (pointer->desc.kind == TXS_POINTER_FLING && pressed && pointer->pressed) {
    if (pointer->step == world->step) return TXS_OK; // the stroke goes on until time has passed
    TXS_TRY(fling(world, x, y));
  }
  if (!pointer->present || x != pointer->x || y != pointer->y) note_move(world);
  *pointer = (txs_pointer){pointer->desc, true, pressed, x, y, world->step};
  return TXS_OK;
}

txs_result txs_point_away(txs_world *world) {
  TXS_REQUIRE(world);
  if (world->pointer.present) note_move(world);
  world->pointer = (txs_pointer){world->pointer.desc};
  return TXS_OK;
}
