// What the showpieces add to a world: pictures made of particles, shocks, the pointer and the
// chime.
#ifndef TXS_EFFECTS_EFFECTS_H
#define TXS_EFFECTS_EFFECTS_H

#include "geometry/sdf.h"
#include "sim/commands.h"
#include "sim/cues.h"

extern const txs_part txs_portrait_part, txs_backdrop_part, txs_pointer_part, txs_shocks_part,
    txs_chime_part;

// mosaic.c: a picture fitted into the world and sampled at a grid of points.
typedef enum txs_point_state {
  TXS_POINT_ABSENT,   // transparent, or gone as a particle
  TXS_POINT_STANDING, // the picture shows here
  TXS_POINT_SOLID,    // the same, and it blocks particles
} txs_point_state;

// What a backdrop with a mask was when it last stood whole, which makes mending quick.
typedef struct txs_whole {
  bool known; // and nothing that it came from has changed
  txs_sdf walls;
  uint8_t *states;
  size_t standing;
} txs_whole;

typedef struct txs_mosaic {
  txs_mosaic_desc desc; // with null pictures
  txs_picture picture;  // no pixels if the world has none
  txs_picture mask;     // no pixels if nothing is solid
  txs_grid grid;        // each point stands for a square, and together they cover the picture
  txs_color *colors;    // by point, row by row
  uint8_t *states;      // of a backdrop: a txs_point_state for each
  txs_whole whole;
  size_t standing;
  txs_id first_id, last_id; // of a portrait's particles
  // For the renderer: the first rises with a new picture or grid, the second with any new state.
  uint32_t picture_version, states_version;
} txs_mosaic;

// Checks a desc and samples its picture, or that of `old`, keeping at most `detail` pixels a texel.
// The caller frees `made`, even after a failure.
txs_result txs_mosaic_make(const txs_world *world, const txs_mosaic_desc *desc,
                           const txs_mosaic *old, double detail, txs_mosaic *made);
// Whether it could take the completed form of a desc and keep its pictures, grid and colours.
txs_result txs_mosaic_suits(const txs_world *world, const txs_mosaic *mosaic, txs_mosaic_desc *desc,
                            bool *suits);
// Puts `made` in the place of `mosaic`, and takes over its memory.
void txs_mosaic_replace(txs_mosaic *mosaic, const txs_mosaic *made);
void txs_mosaic_free(txs_mosaic *mosaic);
static inline size_t txs_point_count(const txs_mosaic *mosaic) {
  return (size_t)mosaic->grid.columns * mosaic->grid.rows;
}
// Where the points of a column or a row are, which is in the same texels as their particles.
double txs_column_middle(const txs_world *world, const txs_mosaic *mosaic, int column);
double txs_row_middle(const txs_world *world, const txs_mosaic *mosaic, int row);
// The particle that a point stands for, at rest and without an ID.
txs_spawn_desc txs_point_particle(const txs_world *world, const txs_mosaic *mosaic, int column,
                                  int row);
// When reading, `picture` starts empty, and the caller frees it.
txs_result txs_archive_picture(txs_archive *archive, txs_picture *picture);
txs_result txs_mosaic_archive(const txs_world *world, txs_mosaic *mosaic, txs_archive *archive);
// False if it has no picture. `desc` may be null.
bool txs_mosaic_get(const txs_mosaic *mosaic, txs_mosaic_desc *desc);

// The most pixels a texel that each keeps.
#define TXS_PORTRAIT_DETAIL 1.0
#define TXS_BACKDROP_DETAIL 6.0

// backdrop.c
static inline txs_mosaic *txs_backdrop_of(const txs_world *world) {
  return txs_state(world, &txs_backdrop_part);
}
// Visits, by column and row, its points in a ring that are in this state.
txs_result txs_each_point(const txs_mosaic *backdrop, txs_annulus ring, txs_point_state state,
                          txs_texel_visitor *visit, void *context);

// solids.c: a backdrop's solid points are an overlay on the walls.
// Keeps the world's own walls apart, for any overlay. This takes all the memory that it needs.
txs_result txs_lay_overlay(txs_world *world, txs_result overlay(txs_world *, txs_volume));
// Leaves only the world's own, if it has an overlay.
txs_result txs_lift_overlay(txs_world *world);
// Before a world takes this backdrop or setting: removes the particles that its solids would cover,
// and takes all the memory that raising them needs.
txs_result txs_make_way_for_solids(txs_world *world, const txs_mosaic *backdrop, bool collisions);
// Afterwards: works the walls out again everywhere.
txs_result txs_raise_solids(txs_world *world, bool collisions);
// The same for a backdrop that has just been stood up, and whose `whole` has its memory.
txs_result txs_raise_whole_solids(txs_world *world);
// Solid points in the ring stop being walls, and go on standing.
txs_result txs_soften(txs_world *world, txs_annulus ring);

// loosen.c
extern const txs_pass_desc txs_occupants_pass;
// Notes the particles that standing points will give, so that no shader changes in the middle of a
// run of steps.
void txs_expect_debris(const txs_world *world, txs_setup *setup, txs_material material,
                       double size);
// Gives a birth the next ID, after txs_need_free_ids, and schedules it.
txs_result txs_schedule_debris(txs_world *world, txs_cue birth);
// Pushes the first ring. Then standing points in the second become particles, where there is a
// texel and an ID. Waits if any stand.
txs_result txs_push_and_loosen(txs_world *world, const txs_shock_desc *shock, txs_annulus pushed,
                               txs_annulus loosened);

// shocks.c
enum { TXS_DEFAULT_SHOCK_SPEED = 150, TXS_DEFAULT_SHOCK_RADIUS = 40 };
// Checks it, and fills in its defaults.
txs_result txs_complete_shock(txs_shock_desc *desc);
int txs_shock_count(const txs_world *world);
// Leaves those that have yet to start.
void txs_end_spreading_shocks(txs_world *world);
static inline txs_xyz txs_centre_of(const txs_shock_desc *shock) {
  return (txs_xyz){shock->x, shock->y, shock->z};
}
// What a shock adds to the velocity of whatever is at a point. `who` draws the jitter.
txs_xyz txs_shock_push(const txs_world *world, const txs_shock_desc *shock, txs_xyz at,
                       uint32_t who);
// These schedule that, for a texel and for each of a ring.
txs_result txs_push_texel(txs_world *world, const txs_shock_desc *shock, int x, int y, int z);
txs_result txs_push_ring(txs_world *world, const txs_shock_desc *shock, txs_annulus ring);
static inline txs_grid txs_texel_grid(const txs_world *world) {
  return (txs_grid){0, 0, 1, world->desc.width, world->desc.height};
}

// pointer.c
enum { TXS_DEFAULT_POINTER_RADIUS = 16 };
typedef struct txs_pointer {
  txs_pointer_desc desc;
  bool present, pressed;
  double x, y, z;
  uint64_t step; // at which it was there
} txs_pointer;

static inline txs_pointer *txs_pointer_of(const txs_world *world) {
  return txs_state(world, &txs_pointer_part);
}
// Whether it acts as a field now, and if so, which.
bool txs_pointer_field(const txs_pointer *pointer, txs_field_desc *field);

// chime.c
#define TXS_FASTEST_HIT 1e6 // texels/s

typedef struct txs_chime {
  txs_chime_desc desc; // its per_second is 0 if there is none
  uint64_t next_ring;  // the first step at which it may play again; not saved
} txs_chime;

static inline txs_chime *txs_chime_of(const txs_world *world) {
  return txs_state(world, &txs_chime_part);
}

#endif
