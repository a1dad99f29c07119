// Colliders: shapes baked into distance fields, which the host glides from step to step.
#include "base/bytes.h"
#include "sim/world.h"

#include <stdlib.h>

void txs_colliders_destroy(txs_colliders *colliders) {
  for (int i = 0; i < colliders->count; i++) free(colliders->items[i].shape.words);
}

static int32_t velocity_of(const txs_collider_state *collider, int axis) {
  if (collider->steps_left == 0) return 0;
  return (collider->target[axis] - collider->position[axis]) / collider->steps_left;
}

txs_collider_settings txs_collider_settings_now(const txs_collider_state *collider) {
  if (!collider->handle) return (txs_collider_settings){0};
  return (txs_collider_settings){
      .corner = {collider->position[0] + collider->corner[0],
                 collider->position[1] + collider->corner[1]},
      .velocity = {velocity_of(collider, 0), velocity_of(collider, 1)},
      .size = {collider->shape.width - 1, collider->shape.height - 1},
      .first_corner = collider->first_corner,
      .handle = collider->handle,
  };
}

void txs_advance_colliders(txs_world *world) {
  for (int i = 0; i < world->colliders.count; i++) {
    txs_collider_state *collider = &world->colliders.items[i];
    if (collider->steps_left == 0) continue;
    for (int axis = 0; axis < 2; axis++) collider->position[axis] += velocity_of(collider, axis);
    collider->steps_left--;
    world->settings_stale = true;
  }
}

txs_result txs_upload_colliders(txs_world *world) {
  TXS_TRY(txs_need_texture(world, TXS_MOMENTA, TXS_MOMENTUM_SHARES, TXS_MAX_COLLIDERS));
  TXS_TRY(txs_need_texture(world, TXS_SPARE_MOMENTA, TXS_MOMENTUM_SHARES, TXS_MAX_COLLIDERS));
  txs_bytes words = {0};
  int firsts[TXS_MAX_COLLIDERS] = {0};
  for (int i = 0; i < world->colliders.count; i++) {
    const txs_lattice *shape = &world->colliders.items[i].shape;
    firsts[i] = (int)(words.size / sizeof(uint32_t));
    txs_bytes_append(&words, shape->words, (size_t)shape->width * shape->height * sizeof(uint32_t));
  }
  txs_result result = words.failed ? TXS_OUT_OF_MEMORY()
                                   : txs_write_list(world, TXS_COLLIDER_SHAPES, words.data,
                                                    words.size / sizeof(uint32_t));
  free(words.data);
  TXS_TRY(result);
  for (int i = 0; i < world->colliders.count; i++)
    world->colliders.items[i].first_corner = firsts[i];
  world->settings_stale = world->disturbed = true;
  return TXS_OK;
}

txs_result txs_weigh_colliders(txs_world *world) {
  uint32_t restarts = 0;
  for (int i = 0; i < world->colliders.count; i++)
    restarts |= (uint32_t)(world->colliders.items[i].weighed_from == world->step) << i;
  TXS_TRY(
      txs_run(world, &(txs_run_desc){.pass = TXS_PASS_WEIGH,
                                     .area = {0, 0, TXS_MOMENTUM_SHARES, world->colliders.count},
                                     .option = restarts,
                                     .earlier = world->textures[TXS_MOMENTA],
                                     .outputs = {world->textures[TXS_SPARE_MOMENTA]}}));
  txs_swap_textures(world, TXS_MOMENTA, TXS_SPARE_MOMENTA);
  return TXS_OK;
}

// A collider may wait beside the world, but not so far off that distances overflow.
static txs_result check_position(const txs_world *world, double x, double y) {
  const double beyond = TXS_MAX_COLLIDER_SIDE * 2;
  TXS_TRY(txs_check_range("the collider's x", x, -beyond, world->desc.width + beyond));
  return txs_check_range("the collider's y", y, -beyond, world->desc.height + beyond);
}

static txs_result bake(const txs_shape *shape, txs_collider_state *collider) {
  txs_bounds bounds = txs_shape_bounds(shape);
  double width = bounds.right - bounds.left, height = bounds.bottom - bounds.top;
  if (fmax(width, height) > TXS_MAX_COLLIDER_SIDE)
    return TXS_FAIL(TXS_ERROR_LIMIT, "the collider is %g x %g texels, but the limit is %d a side",
                    width, height, TXS_MAX_COLLIDER_SIDE);
  txs_shape local = *shape;
  double left = bounds.left - TXS_COLLIDER_MARGIN, top = bounds.top - TXS_COLLIDER_MARGIN;
  local.x -= left, local.x2 -= left;
  local.y -= top, local.y2 -= top;
  collider->corner[0] = -txs_round(local.x * TXS_TEXEL);
  collider->corner[1] = -txs_round(local.y * TXS_TEXEL);
  collider->position[0] = collider->target[0] = txs_round(shape->x * TXS_TEXEL);
  collider->position[1] = collider->target[1] = txs_round(shape->y * TXS_TEXEL);
  collider->shape.width = (int)ceil(width) + 2 * TXS_COLLIDER_MARGIN + 1;
  collider->shape.height = (int)ceil(height) + 2 * TXS_COLLIDER_MARGIN + 1;
  return txs_lattice_add(&collider->shape, &local);
}

static void vacate(txs_world *world, int index) {
  txs_colliders *colliders = &world->colliders;
  free(colliders->items[index].shape.words);
  colliders->items[index] = (txs_collider_state){0};
  while (colliders->count > 0 && !colliders->items[colliders->count - 1].handle) colliders->count--;
  world->settings_stale = world->disturbed = true;
}

txs_result txs_collider_add(txs_world *world, const txs_shape *shape, txs_collider *collider) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_shape_check(shape));
  TXS_TRY(check_position(world, shape->x, shape->y));
  txs_colliders *colliders = &world->colliders;
  int index = 0;
  while (index < TXS_MAX_COLLIDERS && colliders->items[index].handle) index++;
  if (index == TXS_MAX_COLLIDERS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a world has at most %d colliders", TXS_MAX_COLLIDERS);
  txs_collider_state *added = &colliders->items[index];
  colliders->count = txs_max(colliders->count, index + 1);
  txs_result result = bake(shape, added);
  if (result == TXS_OK) result = TXS_ON_GPU(world, txs_upload_colliders(world));
  if (result != TXS_OK) {
    vacate(world, index);
    return result;
  }
  added->handle = ++world->last_handle;
  added->weighed_from = world->step;
  if (collider) *collider = added->handle;
  return TXS_OK;
}

txs_result txs_collider_move(txs_world *world, txs_collider collider, double x, double y,
                             int steps) {
  TXS_REQUIRE(world);
  int index;
  TXS_TRY(TXS_FIND("collider", world->colliders, collider, &index));
  TXS_TRY(check_position(world, x, y));
  TXS_TRY(txs_check_range("steps", steps, 0, INT32_MAX));
  txs_collider_state *moved = &world->colliders.items[index];
  moved->target[0] = txs_round(x * TXS_TEXEL);
  moved->target[1] = txs_round(y * TXS_TEXEL);
  moved->steps_left = steps;
  world->disturbed |= steps == 0;
  for (int axis = 0; axis < 2; axis++) {
    if (steps == 0) moved->position[axis] = moved->target[axis];
    int distance = abs(moved->target[axis] - moved->position[axis]);
    moved->steps_left = txs_max(moved->steps_left, txs_divide_up(distance, TXS_TOP_VELOCITY));
  }
  world->settings_stale = true;
  return TXS_OK;
}

txs_result txs_collider_position(const txs_world *world, txs_collider collider, double *x,
                                 double *y) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(x);
  TXS_REQUIRE(y);
  int index;
  TXS_TRY(TXS_FIND("collider", world->colliders, collider, &index));
  *x = (double)world->colliders.items[index].position[0] / TXS_TEXEL;
  *y = (double)world->colliders.items[index].position[1] / TXS_TEXEL;
  return TXS_OK;
}

txs_result txs_collider_remove(txs_world *world, txs_collider collider) {
  TXS_REQUIRE(world);
  int index;
  TXS_TRY(TXS_FIND("collider", world->colliders, collider, &index));
  vacate(world, index);
  return TXS_OK;
}
