// An emitter's schedule in integers, so that a shader with no host can keep to it too.
#ifndef TXS_SIM_EMITTERS_H
#define TXS_SIM_EMITTERS_H

#include "sim/world.h"

// Each step has `whole` births, and one more when adding `part` to `owed` carries. They take turns
// among lanes across the mouth, at most one a lane, and each uses up an ID, even if it is refused.
typedef struct txs_emission {
  uint32_t whole, part, owed; // the last two in 2^-32 of a birth
  int spread;                 // as for glsl/rules/birth.glsl
  int lanes;
  double across_x, across_y; // from one lane to the next
} txs_emission;

txs_emission txs_plan_emission(const txs_world *world, const struct txs_emitter_state *emitter);
// Where an emitter's birth of this number is, in 1/TXS_TEXEL.
void txs_lane_position(const txs_emitter_desc *desc, const txs_emission *plan, uint32_t birth,
                       int position[2]);

#endif
