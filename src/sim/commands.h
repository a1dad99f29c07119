// Every command that changes particles becomes orders, which the GPU carries out in batches
// (glsl/passes/order.glsl). The result does not depend on where a batch ends.
#ifndef TXS_SIM_COMMANDS_H
#define TXS_SIM_COMMANDS_H

#include "sim/cell.h"

typedef enum txs_verb {
  TXS_BIRTH = 1,
  TXS_EMIT,  // scattered a little, and refused where it would overlap a particle
  TXS_PAINT, // passed over where it would, without counting as refused
  TXS_ERASE,
  TXS_RETYPE,
  TXS_RESIZE,
  TXS_PUSH,
  TXS_SET_DATA,
} txs_verb;

typedef struct txs_order {
  uint8_t verb, by_id, only, unused;
  uint32_t target; // a packed texel, or an ID
  int32_t value, padding;
  txs_cell cell;
  txs_data_texel data;
  uint32_t user[TXS_USER_WORDS];
} txs_order;

typedef struct txs_orders {
  txs_order *items;
  size_t count, capacity;
  uint8_t *targeted; // a bit for each texel or slot that a waiting order names
  bool has_user_words;
} txs_orders;

txs_result txs_orders_create(txs_world *world);
void txs_orders_destroy(txs_orders *orders);
txs_result txs_give_order(txs_world *world, const txs_order *order);
// Orders the birth of a checked particle whose ID has been taken. An order that looks for overlaps
// sees only earlier batches, so a run of those must have txs_flush_orders before and after it.
txs_result txs_order_birth(txs_world *world, txs_verb verb, const txs_spawn_desc *desc,
                           bool *clamped);
// The same for TXS_EMIT, with the `spread` of glsl/rules/birth.glsl. It is refused outside the
// world and in a texel that a waiting order names, so a step's births never see one another.
txs_result txs_order_emission(txs_world *world, const txs_spawn_desc *desc, int spread);
// How many texels away a particle can overlap a new one.
int txs_overlap_reach(txs_world *world);
// An order to add a velocity, after losing the share `damping` of the old one.
txs_order txs_push_order(const txs_world *world, double vx, double vy, double damping,
                         bool *clamped);
txs_result txs_flush_orders(txs_world *world);

#endif
