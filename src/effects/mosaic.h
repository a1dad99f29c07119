// A picture fitted into the world and sampled at a grid of points: a portrait or a backdrop.
#ifndef TXS_EFFECTS_MOSAIC_H
#define TXS_EFFECTS_MOSAIC_H

#include "geometry/sdf.h"

typedef enum txs_point_state {
  TXS_POINT_ABSENT,   // transparent, or gone as a particle
  TXS_POINT_STANDING, // the picture shows here
  TXS_POINT_SOLID,    // the same, and it blocks particles
} txs_point_state;

// Point (column, row) stands for the square, desc.gap across, whose top-left corner is
// (left + column * gap, top + row * gap). Together the squares cover the picture.
typedef struct txs_mosaic {
  txs_mosaic_desc desc; // with null pictures
  txs_picture picture;  // no pixels if the world has none
  txs_picture mask;     // no pixels if nothing is solid
  double left, top;
  int columns, rows;
  txs_color *colors; // by point, row by row
  uint8_t *states;   // of a backdrop: a txs_point_state for each
  size_t standing;
  txs_id first_id, last_id; // of a portrait's particles
  // For the renderer: the first rises with a new picture or grid, the second with any new state.
  uint32_t picture_version, states_version;
} txs_mosaic;

// mosaic.c
// Checks a desc and samples its picture, or that of `old`, keeping at most `detail` pixels a texel.
// The caller frees `made`, even after a failure.
txs_result txs_mosaic_make(const txs_world *world, const txs_mosaic_desc *desc,
                           const txs_mosaic *old, double detail, txs_mosaic *made);
// Puts `made` in the place of `mosaic`, and takes over its memory.
void txs_mosaic_replace(txs_mosaic *mosaic, const txs_mosaic *made);
void txs_mosaic_free(txs_mosaic *mosaic);
static inline size_t txs_point_count(const txs_mosaic *mosaic) {
  return (size_t)mosaic->columns * mosaic->rows;
}
// Orders the birth of a checked particle, and sets its ID. With none left, it counts as refused.
txs_result txs_give_birth(txs_world *world, txs_spawn_desc *particle);
// The particle that a point stands for, at rest and without an ID.
txs_spawn_desc txs_point_particle(const txs_world *world, const txs_mosaic *mosaic, size_t point);

// portrait.c
#define TXS_PORTRAIT_DETAIL 1.0

// backdrop.c
#define TXS_BACKDROP_DETAIL 6.0
// All absent, and padded to whole words.
txs_result txs_allocate_states(txs_mosaic *backdrop);
// Notes the particles that it will give, so that no shader changes in the middle of a run of steps.
void txs_note_backdrop(txs_world *world);

// solids.c
// A backdrop's solid points are walls. While it has any, the world's other walls are kept apart in
// `own_walls`, and `walls` is the two together.
txs_lattice *txs_editable_walls(txs_world *world);
// Works `walls` out again wherever the texels of an area bear on it, and uploads that.
txs_result txs_merge_walls(txs_world *world, txs_area changed);
// Before a world takes this backdrop or setting: removes the particles that its solids would cover,
// and takes all the memory that raising them needs.
txs_result txs_make_way_for_solids(txs_world *world, txs_mosaic *backdrop, bool collisions);
// Afterwards: works `walls` out again everywhere.
txs_result txs_raise_solids(txs_world *world);
// That work is done in tiles: these are the ones that an area of texels bears on.
enum { TXS_SOLIDS_TILE = 32 };
txs_area txs_tiles_near(const txs_world *world, txs_area texels);
txs_result txs_merge_tile(txs_world *world, int column, int row);

#endif
