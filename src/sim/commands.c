#include "base/bytes.h"
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

enum { BATCH = 16384, TEXELS_AN_ORDER = 4, TEXELS_A_VERDICT = 2 };

txs_result txs_orders_create(txs_world *world) {
  world->orders.targeted = calloc(world->ids.slots / 8, 1);
  return world->orders.targeted ? TXS_OK : TXS_OUT_OF_MEMORY();
}

void txs_orders_destroy(txs_orders *orders) {
  free(orders->items);
  free(orders->targeted);
}

static size_t target_bit(const txs_world *world, const txs_order *order) {
  if (order->by_id) return txs_slot_of(&world->ids, order->target);
  return (size_t)txs_high(order->target) * world->desc.width + txs_low(order->target);
}

// A batch is carried out all at once, so no two of its orders may mean the same particle.
static bool fits_batch(const txs_world *world, const txs_order *order) {
  const txs_orders *orders = &world->orders;
  return orders->count == 0 || (orders->count < BATCH && orders->items[0].by_id == order->by_id &&
                                !txs_bit(orders->targeted, target_bit(world, order)));
}

txs_result txs_give_order(txs_world *world, const txs_order *order) {
  static const uint32_t no_words[TXS_USER_WORDS];
  txs_orders *orders = &world->orders;
  if (!fits_batch(world, order)) TXS_TRY(txs_flush_orders(world));
  TXS_TRY(txs_reserve(&orders->items, &orders->capacity, orders->count + 1, sizeof *order));
  orders->items[orders->count++] = *order;
  txs_set_bit(orders->targeted, target_bit(world, order));
  orders->has_user_words |= memcmp(order->user, no_words, sizeof no_words) != 0;
  return TXS_OK;
}

// Rounding must not carry a position into the next texel.
static int fixed_position(double position) {
  return txs_min(txs_round(position * TXS_TEXEL), ((int)position + 1) * TXS_TEXEL - 1);
}

static txs_order birth_order(const txs_world *world, txs_verb verb, const txs_spawn_desc *desc,
                             bool *clamped) {
  int x = fixed_position(desc->x), y = fixed_position(desc->y);
  int size_class = txs_size_class(&world->materials.descs[desc->material], desc->size);
  txs_order order = {
      .verb = verb,
      .target = txs_pack_pair(x / TXS_TEXEL, y / TXS_TEXEL),
      .cell = {txs_pack_pair(x, y), txs_pack_velocity(world, desc->vx, desc->vy, clamped), desc->id,
               txs_pack_kind(desc->material, size_class)},
      .data = {desc->color, x, y, 0},
  };
  memcpy(order.user, desc->user, sizeof order.user);
  return order;
}

static txs_result attempt_birth(txs_world *world, const txs_order *order) {
  if (!txs_lattice_is_solid(&world->walls, txs_low(order->target), txs_high(order->target))) {
    txs_note_placed(world, txs_cell_material(order->cell), txs_cell_class(order->cell));
    TXS_TRY(txs_give_order(world, order));
  }
  world->ids.attempts++;
  return TXS_OK;
}

txs_result txs_order_birth(txs_world *world, txs_verb verb, const txs_spawn_desc *desc,
                           bool *clamped) {
  txs_order order = birth_order(world, verb, desc, clamped);
  return attempt_birth(world, &order);
}

txs_result txs_order_emission(txs_world *world, const txs_spawn_desc *desc, int spread) {
  if (txs_is_inside(world, desc->x, desc->y)) {
    bool clamped = false;
    txs_order order = birth_order(world, TXS_EMIT, desc, &clamped);
    order.value = spread;
    if (!txs_bit(world->orders.targeted, target_bit(world, &order)))
      return attempt_birth(world, &order);
  }
  world->ids.attempts++;
  return TXS_OK;
}

int txs_overlap_reach(txs_world *world) {
  return (int)txs_class_diameter(txs_survey_materials(world).largest_class) + 1;
}

txs_order txs_push_order(const txs_world *world, double vx, double vy, double damping,
                         bool *clamped) {
  return (txs_order){.verb = TXS_PUSH,
                     .value = txs_round((1 - damping) * 1024),
                     .cell.velocity = txs_pack_velocity(world, vx, vy, clamped)};
}

static txs_result carry_out(txs_world *world) {
  // The buffers in the order of glsl/passes/carry_out.glsl.
  static const txs_texture_name buffers[] = {TXS_CELLS, TXS_TRACKER, TXS_DATA,
                                             TXS_USER,  TXS_ACTIONS, TXS_QUIET_TILES};
  const txs_orders *orders = &world->orders;
  if (orders->items[0].by_id) TXS_TRY(txs_need_tracker(world));
  if (orders->has_user_words) TXS_TRY(txs_need_slot_texture(world, TXS_USER));
  TXS_TRY(txs_write_list(world, TXS_LIST, orders->items, orders->count * TEXELS_AN_ORDER));
  TXS_TRY(txs_need_list(world, TXS_RESULTS, orders->count * TEXELS_A_VERDICT));
  TXS_TRY(txs_need_program(world, TXS_PASS_CARRY_OUT));
  TXS_TRY(txs_need_program(world, TXS_PASS_CARRY_OUT_WORD));

  txs_texture *list = world->textures[TXS_LIST], *verdicts = world->textures[TXS_RESULTS];
  TXS_TRY(txs_run(world, &(txs_run_desc){.pass = TXS_PASS_DECIDE,
                                         .area = txs_list_area(orders->count * TEXELS_A_VERDICT),
                                         .option = txs_overlap_reach(world),
                                         .list = list,
                                         .outputs = {verdicts}}));
  for (size_t i = 0; i < sizeof buffers / sizeof *buffers; i++) {
    txs_texture *buffer = world->textures[buffers[i]];
    if (!buffer) continue;
    txs_run_desc run = {
        .pass = buffer->words == 1 ? TXS_PASS_CARRY_OUT_WORD : TXS_PASS_CARRY_OUT,
        .area = {0, 0, (int)orders->count, 1},
        .option = (int)i,
        .list = list,
        .earlier = verdicts,
        .outputs = {buffer},
    };
    TXS_TRY(txs_run(world, &run));
  }
  return TXS_OK;
}

txs_result txs_flush_orders(txs_world *world) {
  txs_orders *orders = &world->orders;
  if (orders->count == 0) return TXS_OK;
  TXS_TRY(TXS_ON_GPU(world, carry_out(world)));
  for (size_t i = 0; i < orders->count; i++)
    orders->targeted[target_bit(world, &orders->items[i]) / 8] = 0;
  orders->count = 0;
  return TXS_OK;
}
