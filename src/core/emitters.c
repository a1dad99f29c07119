// Emitters. The host orders their births, so IDs come in the same order on every path.
#include "core/world.h"

#include <string.h>

#define LANE_GAP 0.09 // beyond the nominal size, so that neighbouring lanes never overlap
#define JITTER 0.01

static txs_result complete_emitter(txs_world *world, txs_emitter_desc *desc) {
  if (desc->width == 0) desc->width = 1;
  if (desc->per_second == 0) desc->per_second = 100;
  TXS_TRY(txs_check_material(world, desc->material));
  TXS_TRY(txs_check_point(world, desc->x, desc->y));
  TXS_TRY(txs_check_velocity(desc->vx, desc->vy));
  TXS_TRY(txs_check_range("width", desc->width, 0, TXS_MAX_WORLD_SIDE));
  TXS_TRY(txs_check_range("per_second", desc->per_second, 0, 1e9));
  TXS_TRY(txs_check_range("spread", desc->spread, 0, 1e9));
  bool clamped = false;
  txs_pack_velocity(world, desc->vx, desc->vy, &clamped);
  if (clamped) txs_warn_of_speed(world);
  double top = TXS_TOP_SPEED * world->desc.rate;
  desc->vx = txs_clamp(desc->vx, -top, top);
  desc->vy = txs_clamp(desc->vy, -top, top);
  txs_note_placed(world, desc->material, 0);
  return TXS_OK;
}

txs_result txs_emitter_add(txs_world *world, const txs_emitter_desc *desc, txs_emitter *emitter) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  txs_emitters *emitters = &world->emitters;
  if (emitters->count == TXS_MAX_EMITTERS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a world has at most %d emitters", TXS_MAX_EMITTERS);
  txs_emitter_desc complete = *desc;
  TXS_TRY(complete_emitter(world, &complete));
  emitters->items[emitters->count++] =
      (struct txs_emitter_state){++world->last_handle, complete, 0, 0.5};
  if (emitter) *emitter = world->last_handle;
  return TXS_OK;
}

txs_result txs_emitter_set(txs_world *world, txs_emitter emitter, const txs_emitter_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  int index;
  TXS_TRY(TXS_FIND("emitter", world->emitters, emitter, &index));
  txs_emitter_desc complete = *desc;
  TXS_TRY(complete_emitter(world, &complete));
  world->emitters.items[index].desc = complete;
  return TXS_OK;
}

txs_result txs_emitter_remove(txs_world *world, txs_emitter emitter) {
  TXS_REQUIRE(world);
  int index;
  TXS_TRY(TXS_FIND("emitter", world->emitters, emitter, &index));
  struct txs_emitter_state *gone = &world->emitters.items[index];
  memmove(gone, gone + 1, (--world->emitters.count - index) * sizeof *gone);
  return TXS_OK;
}

txs_emitter txs_emitter_at(const txs_world *world, int index, txs_emitter_desc *desc) {
  if (!world || index < 0 || index >= world->emitters.count) return 0;
  if (desc) *desc = world->emitters.items[index].desc;
  return world->emitters.items[index].handle;
}

// Births take turns among lanes across the mouth.
typedef struct mouth {
  int lanes;
  double across_x, across_y; // from one lane to the next
} mouth;

// A lane is free again once its last particle has gone a spacing. A mouth too narrow for its rate
// widens, by half and two texels at most.
static mouth mouth_of(const txs_world *world, const txs_emitter_desc *desc) {
  const txs_material_desc *material = &world->materials.descs[desc->material];
  double spacing = material->size + LANE_GAP, speed = txs_length(desc->vx, desc->vy);
  double fall =
      txs_length(world->desc.gravity_x, world->desc.gravity_y) * fabs(1 - material->buoyancy);
  double clears_a_second = (speed + sqrt(speed * speed + 2 * fall * spacing)) / (2 * spacing);
  double needed = clears_a_second > 0 ? ceil(desc->per_second / clears_a_second) : 0;
  double fitting = floor(desc->width / spacing), most = floor((desc->width * 1.5 + 2) / spacing);
  int lanes = (int)fmax(txs_clamp(needed, fitting, most), 1);
  if (speed == 0) return (mouth){lanes, spacing, 0};
  return (mouth){lanes, -desc->vy / speed * spacing, desc->vx / speed * spacing};
}

// Even lanes, then odd ones, so that a stream is not a row of saw teeth.
static double lane_of(mouth opening, uint32_t birth) {
  int turn = (int)(birth % (uint32_t)opening.lanes), evens = (opening.lanes + 1) / 2;
  return (turn < evens ? 2 * turn : 2 * (turn - evens) + 1) - (opening.lanes - 1) / 2.0;
}

static txs_result emit_one(txs_world *world, struct txs_emitter_state *emitter, mouth opening) {
  const txs_emitter_desc *desc = &emitter->desc;
  uint32_t random = txs_random_seed(world, txs_scramble(emitter->handle) + emitter->births);
  double lane = lane_of(opening, emitter->births++) + JITTER * txs_draw_signed(&random);
  txs_spawn_desc particle = {.material = desc->material,
                             .x = desc->x + lane * opening.across_x,
                             .y = desc->y + lane * opening.across_y,
                             .color = desc->color};
  particle.vx = desc->vx + desc->spread * txs_draw_signed(&random);
  particle.vy = desc->vy + desc->spread * txs_draw_signed(&random);
  txs_result result =
      txs_is_inside(world, particle.x, particle.y) ? txs_need_free_ids(world, 1) : TXS_ERROR_FULL;
  if (result == TXS_ERROR_FULL) {
    world->ids.attempts++;
    return TXS_OK;
  }
  TXS_TRY(result);
  particle.id = txs_take_id(&world->ids);
  bool clamped = false;
  return txs_order_birth(world, TXS_BIRTH_IF_ROOM, &particle, &clamped);
}

txs_result txs_emit(txs_world *world) {
  TXS_TRY(txs_flush_orders(world));
  for (int i = 0; i < world->emitters.count; i++) {
    struct txs_emitter_state *emitter = &world->emitters.items[i];
    emitter->owed += emitter->desc.per_second / world->desc.rate;
    double due = floor(emitter->owed);
    if (due == 0) continue;
    emitter->owed -= due;
    mouth opening = mouth_of(world, &emitter->desc);
    int births = (int)fmin(due, opening.lanes);
    world->ids.attempts += (uint64_t)due - births;
    for (int birth = 0; birth < births; birth++) TXS_TRY(emit_one(world, emitter, opening));
  }
  return txs_flush_orders(world);
}
