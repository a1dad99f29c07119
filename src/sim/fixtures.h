// What stands in a world besides its particles: walls, emitters, fields and colliders.
#ifndef TXS_SIM_FIXTURES_H
#define TXS_SIM_FIXTURES_H

#include "geometry/outline.h"
#include "sim/store.h"

extern const txs_part txs_walls_part, txs_handles_part, txs_emitters_part, txs_fields_part,
    txs_colliders_part, txs_shoves_part, txs_turns_part, txs_detours_part, txs_wall_feelers_part,
    txs_collider_colors_part;

// walls.c
typedef struct txs_walls {
  txs_sdf felt; // by particles
  // A part may lay walls of its own over the world's. Those are then kept apart in `own`, and this
  // works `felt` out again wherever a box bears on it, and uploads that.
  txs_result (*overlay)(txs_world *world, txs_volume changed);
  txs_sdf own;
  bool has_drains;
  uint32_t edits, own_edits; // a count of them, and of those that were not an overlay's
} txs_walls;

extern const txs_resource txs_wall_corners;
static inline txs_walls *txs_walls_of(const txs_world *world) {
  return txs_state(world, &txs_walls_part);
}
static inline const txs_sdf *txs_wall_sdf(const txs_world *world) {
  return &txs_walls_of(world)->felt;
}
// Without any overlay.
txs_sdf *txs_own_walls(const txs_world *world);
// Makes their field and texture, so that no later upload needs memory.
txs_result txs_need_walls(txs_world *world);
txs_result txs_upload_walls(txs_world *world, txs_volume box);

// handles.c
uint32_t txs_new_handle(txs_world *world);
// Each kind of item begins with its handle.
txs_result txs_find_handle(const char *kind, const void *items, size_t item_size, int count,
                           uint32_t handle, int *index);
#define TXS_FIND(kind, list, handle, index)                                                        \
  txs_find_handle(kind, (list)->items, sizeof *(list)->items, (list)->count, handle, index)
// The items after it move down.
txs_result txs_remove_handle(const char *kind, void *items, size_t item_size, int *count,
                             uint32_t handle);
#define TXS_REMOVE(kind, list, handle)                                                             \
  txs_remove_handle(kind, (list)->items, sizeof *(list)->items, &(list)->count, handle)
// TXS_ERROR_LIMIT if the list has no room for another.
txs_result txs_check_room(const char *kind, int count, int most);
#define TXS_CHECK_ROOM(kind, list) txs_check_room(kind, (list)->count, TXS_COUNT((list)->items))

// emitters.c
enum { TXS_DEFAULT_EMITTER_WIDTH = 1, TXS_DEFAULT_BIRTHS_A_SECOND = 100 };
typedef struct txs_emitters {
  struct txs_emitter_state {
    txs_emitter handle;
    txs_emitter_desc desc;
    uint32_t births;
    double owed; // the part of a birth carried to the next step
  } items[TXS_MAX_EMITTERS];
  int count;
} txs_emitters;

static inline txs_emitters *txs_emitters_of(const txs_world *world) {
  return txs_state(world, &txs_emitters_part);
}

// A schedule in integers, so that a shader with no host can keep to it too.
// Each step has `whole` births, and one more when adding `part` to `owed` carries. They take turns
// among lanes across the mouth, at most one a lane, and each uses up an ID, even if it is refused.
typedef struct txs_emission {
  uint32_t whole, part, owed; // the last two in 2^-32 of a birth
  int spread;                 // as for glsl/rules/birth.glsl
  int lanes;
  txs_xyz across; // from one lane to the next
  // A round mouth has its lanes in rings.
  txs_xyz aside;    // as long as `across`, and square to it
  int lanes_across; // 0 in 2D
  int stride;       // from the lane of one birth to that of the next
} txs_emission;

txs_emission txs_plan_emission(const txs_world *world, const struct txs_emitter_state *emitter);
// Where an emitter's birth of this number is, in 1/TXS_TEXEL.
void txs_lane_position(const txs_emitter_desc *desc, const txs_emission *plan, uint32_t birth,
                       int position[3]);

// fields.c
enum { TXS_DEFAULT_EDDY = 32 };
void txs_describe_field(const txs_world *world, const txs_field_desc *desc, txs_settings *settings);

// colliders.c
enum { TXS_MOMENTUM_SHARES = 256 }; // as in glsl/passes/weigh.glsl

// Positions are in 1/TXS_TEXEL, and angles in 1/TXS_TURN, with whole turns counted. In 2D, the
// third axis of a position or a size is 0.
typedef struct txs_stance {
  int32_t place[3];
  int64_t angle;
} txs_stance;

typedef struct txs_collider_state {
  txs_collider handle; // 0 in a place that is free
  txs_sdf shape;
  int32_t corner[3];                    // of the SDF, from the position
  int32_t pivot[2];                     // the centre, from that corner; only in 2D
  int32_t target[3], pace[3], spare[3]; // of its latest glide
  uint64_t arrival;                     // the step at which that ends
  struct txs_turn {
    int64_t target;
    int32_t pace, spare;
    uint64_t arrival;
  } turn;                // the same, of its latest turn
  double radius;         // about the centre; 0 until it first turns
  int first_corner;      // in the texture of all shapes
  uint64_t weighed_from; // the step from which its momentum has been summed
  txs_collider_desc desc;
  txs_outline outline; // while it feels walls
  bool has_detour;     // in the step that is being taken, which then ends at `detour`
  txs_stance detour;
  txs_stance previous; // before the last step, for drawing
} txs_collider_state;

typedef struct txs_colliders {
  txs_collider_state items[TXS_MAX_COLLIDERS]; // they keep their places: momenta go by index
  int count;
  uint32_t jumps; // and removals: changes that could wake any tile
} txs_colliders;

// An upright box that holds its distance field, at any angle once it has turned.
typedef struct txs_collider_box {
  int32_t corner[3]; // from the position
  int size[3];       // in texels
} txs_collider_box;

extern const txs_resource txs_collider_shapes, txs_momenta, txs_moments;
static inline txs_colliders *txs_colliders_of(const txs_world *world) {
  return txs_state(world, &txs_colliders_part);
}
#define TXS_EACH_COLLIDER(each, world)                                                             \
  for (txs_collider_state * (each) = txs_colliders_of(world)->items,                               \
                            *end_of_all = (each) + txs_colliders_of(world)->count;                 \
       (each) < end_of_all; (each)++)

txs_result txs_find_collider(const txs_world *world, txs_collider handle,
                             txs_collider_state **collider);
static inline int32_t txs_steps_until(uint64_t arrival, uint64_t step) {
  return arrival > step ? (int32_t)(arrival - step) : 0;
}
// Before a step of its glide and its turn, if no wall is in the way.
txs_stance txs_pose_at(const txs_collider_state *collider, uint64_t step);
// After the step that is being taken.
txs_stance txs_next_pose(const txs_world *world, const txs_collider_state *collider);
txs_collider_box txs_box_of(const txs_collider_state *collider);
// These two are in texels.
static inline txs_vector txs_pivot_of(const txs_collider_state *collider) {
  return (txs_vector){(double)collider->pivot[0] / TXS_TEXEL,
                      (double)collider->pivot[1] / TXS_TEXEL};
}
txs_vector txs_centre_at(const txs_collider_state *collider, txs_stance pose);

// turns.c
static inline bool txs_has_turned(const txs_collider_state *collider) {
  return collider->radius > 0;
}
int64_t txs_angle_at(const struct txs_turn *turn, uint64_t step);
struct txs_turn txs_plan_turn(const txs_world *world, int64_t from, int64_t to, int32_t steps);
// As turnStride in glsl/entry/settings.glsl.
int txs_turn_stride(const txs_collider_state *collider);

#endif
