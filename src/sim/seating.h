// A wall holds a particle off by more than its radius, and radii differ by ID, so one that is
// placed just touching a wall or an edge starts on a squeezed spring. It is seated where that is
// slack.
#ifndef TXS_SIM_SEATING_H
#define TXS_SIM_SEATING_H

#include "sim/world.h"

#define TXS_RADIUS_SPREAD (1.0 / 32) // either way, as in radiusOf() of glsl/rules/cell.glsl

// As in glsl/rules/boundary.glsl.
static inline double txs_wall_clearance(const txs_world *world) {
  return txs_has_voxels(world) ? 0.875 : 0.75;
}

// The particles of one call.
typedef struct txs_company {
  const txs_spawn_desc *descs;
  size_t count;
  struct txs_company_member *by_x; // made when it is first needed; the owner frees it
} txs_company;

// Where a checked particle belongs, if it is alone and its radius is `excess` over the nominal one.
txs_spawn_desc txs_seated(const txs_world *world, txs_spawn_desc desc, double excess);
// Moves a member of the company there, unless another is in the way. It must have its ID.
txs_result txs_seat(const txs_world *world, txs_company *company, txs_spawn_desc *desc);

#endif
