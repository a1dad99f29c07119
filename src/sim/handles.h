// What a world holds by handle: emitters, fields and colliders.
#ifndef TXS_SIM_HANDLES_H
#define TXS_SIM_HANDLES_H

#include "geometry/sdf.h"
#include "sim/settings.h"

// Each kind of item begins with its handle.
txs_result txs_find_handle(const char *kind, const void *items, size_t item_size, int count,
                           uint32_t handle, int *index);
#define TXS_FIND(kind, list, handle, index)                                                        \
  txs_find_handle(kind, (list).items, sizeof *(list).items, (list).count, handle, index)

typedef struct txs_emitters {
  struct txs_emitter_state {
    txs_emitter handle;
    txs_emitter_desc desc;
    uint32_t births;
    double owed; // the part of a birth carried to the next step
  } items[TXS_MAX_EMITTERS];
  int count;
} txs_emitters;

// Orders this step's births.
txs_result txs_emit(txs_world *world);

typedef struct txs_fields {
  struct txs_field_state {
    txs_field handle;
    txs_field_desc desc;
  } items[TXS_MAX_FIELDS];
  int count;
} txs_fields;

bool txs_has_field(const txs_world *world, txs_field_kind kind);

enum {
  TXS_MAX_COLLIDER_SIDE = 1024,
  TXS_COLLIDER_MARGIN = TXS_LATTICE_REACH,
  TXS_MOMENTUM_SHARES = 256, // as in glsl/passes/weigh.glsl
};

// Positions are in 1/TXS_TEXEL.
typedef struct txs_collider_state {
  txs_collider handle; // 0 in a place that is free
  txs_lattice shape;
  int32_t corner[2]; // of the lattice, from the position
  int32_t position[2], target[2];
  int32_t steps_left;
  int first_corner;      // in the texture of all shapes
  uint64_t weighed_from; // the step from which its momentum has been summed
} txs_collider_state;

typedef struct txs_colliders {
  txs_collider_state items[TXS_MAX_COLLIDERS]; // they keep their places: momenta go by index
  int count;
} txs_colliders;

void txs_colliders_destroy(txs_colliders *colliders);
txs_collider_settings txs_collider_settings_now(const txs_collider_state *collider);
// The rest are on the GPU.
txs_result txs_upload_colliders(txs_world *world);
// Sums what particles give them in the coming step.
txs_result txs_weigh_colliders(txs_world *world);
void txs_advance_colliders(txs_world *world);

#endif
