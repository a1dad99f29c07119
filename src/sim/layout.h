// A world's texels, whether it has two axes or three: how they are named, and where they are
// stored. On the host, the *rows* of all slices are numbered on, and a texel's *index* counts along
// those.
#ifndef TXS_SIM_LAYOUT_H
#define TXS_SIM_LAYOUT_H

#include "sim/world.h"

enum { TXS_TILE_WIDTH = 32, TXS_TILE_HEIGHT = 16 };
enum { TXS_BRICK_SIDE = 8 }; // as in glsl/voxels/bricks.glsl

static inline int txs_axes(const txs_world *world) { return txs_has_voxels(world) ? 3 : 2; }
static inline int txs_slices(const txs_world *world) { return txs_max(world->desc.depth, 1); }
static inline size_t txs_texel_count(const txs_world *world) {
  return txs_volume_size(txs_world_volume(world));
}
static inline int txs_row_of(const txs_world *world, int y, int z) {
  return y + world->desc.height * z;
}

// The word that names a texel to the GPU. The next along its row is one more.
static inline uint32_t txs_pack_texel(const txs_world *world, int x, int row) {
  return txs_has_voxels(world) ? (uint32_t)(row * world->desc.width + x) : txs_pack_pair(x, row);
}
static inline size_t txs_index_of(const txs_world *world, uint32_t texel) {
  if (txs_has_voxels(world)) return texel;
  return (size_t)txs_high(texel) * world->desc.width + txs_low(texel);
}
static inline uint32_t txs_texel_at(const txs_world *world, size_t index) {
  return txs_pack_texel(world, (int)(index % world->desc.width), (int)(index / world->desc.width));
}
void txs_unpack_texel(const txs_world *world, uint32_t texel, int place[3]);

// TXS_ERROR_LIMIT for a world of voxels that is too large.
txs_result txs_check_volume(const txs_world_desc *desc);
int txs_brick_shift(const txs_world *world);
// Of the cells, and of any texture that lies as they do.
txs_area txs_cells_area(const txs_world *world);
// The part of that which holds a box. In 3D it holds more besides.
txs_area txs_stored_area(const txs_world *world, txs_volume box);

// Each copies between texels by index, of `size` bytes each, and an area of whole bricks.
void txs_gather_bricks(const txs_world *world, txs_area area, const void *by_index, size_t size,
                       void *stored);
void txs_scatter_bricks(const txs_world *world, txs_area area, const void *stored, size_t size,
                        void *by_index);

// Its chunk has what format 1 lacks of the settings, and is read before the world is made.
extern const txs_part txs_voxels_part;
void txs_archive_depth(txs_archive *archive, txs_world_desc *desc);

#endif
