// What a mouse or a finger does to a world, and where it is.
#include "effects/effects.h"
#include "sim/fixtures.h"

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
  txs_pointer_of(world)->desc = *desc;
  txs_pointer_of(world)->desc.speed = hit.speed;
  if (desc->radius == 0) txs_pointer_of(world)->desc.radius = TXS_DEFAULT_POINTER_RADIUS;
  return TXS_OK;
}

txs_result txs_get_pointer(const txs_world *world, txs_pointer_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  *desc = txs_pointer_of(world)->desc;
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
  const txs_pointer *was = txs_pointer_of(world);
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
  const txs_pointer_desc *desc = &txs_pointer_of(world)->desc;
  return txs_add_shock(world, &(txs_shock_desc){.x = x,
                                                .y = y,
                                                .speed = desc->speed,
                                                .radius = desc->radius,
                                                .push = desc->strength,
                                                .jitter = desc->jitter});
}

txs_result txs_point(txs_world *world, double x, double y, bool pressed) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("the pointer's x", x, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("the pointer's y", y, -TXS_FAR, TXS_FAR));
  x = txs_within_reach(x);
  y = txs_within_reach(y);
  txs_pointer *pointer = txs_pointer_of(world);
  if (pointer->desc.kind == TXS_POINTER_HIT && pressed && !pointer->pressed)
    TXS_TRY(hit(world, x, y));
  if (pointer->desc.kind == TXS_POINTER_FLING && pressed && pointer->pressed) {
    if (pointer->step == world->step) return TXS_OK; // the stroke goes on until time has passed
    TXS_TRY(fling(world, x, y));
  }
  *pointer = (txs_pointer){pointer->desc, true, pressed, x, y, 0, world->step};
  return TXS_OK;
}

txs_result txs_point_away(txs_world *world) {
  TXS_REQUIRE(world);
  *txs_pointer_of(world) = (txs_pointer){txs_pointer_of(world)->desc};
  return TXS_OK;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_pointer pointer = *txs_pointer_of(world);
  txs_pointer_desc *desc = &pointer.desc;
  txs_archive_words(archive, &desc->kind, 1);
  if (desc->kind == TXS_POINTER_NONE) return TXS_OK;
  TXS_ARCHIVE_DOUBLES(archive, &desc->radius, &desc->strength, &desc->speed, &desc->jitter,
                      &pointer.x, &pointer.y);
  txs_archive_bool(archive, &pointer.present);
  txs_archive_bool(archive, &pointer.pressed);
  txs_archive_u64(archive, &pointer.step);
  if (archive->mode != TXS_HASHING) TXS_ARCHIVE_DOUBLES(archive, &desc->brightness);
  if (archive->mode != TXS_READING) return TXS_OK;
  if (pointer.x != txs_within_reach(pointer.x) || pointer.y != txs_within_reach(pointer.y))
    return TXS_DAMAGED("the pointer's place");
  *txs_pointer_of(world) = pointer;
  return txs_set_pointer(world, desc);
}

static void describe(const txs_world *world, txs_setup *setup) {
  txs_field_desc push;
  txs_use(setup, TXS_FIELDS, txs_pointer_of(world)->desc.kind == TXS_POINTER_PUSH);
  if (txs_pointer_field(txs_pointer_of(world), &push))
    txs_describe_field(world, &push, &setup->settings);
}

const txs_part txs_pointer_part = {sizeof(txs_pointer), .describe = describe,
                                   .archive = archive_state};
