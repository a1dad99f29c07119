// What the shaders know of a 3D frame.
#ifndef TXS_DRAW_SPACE_H
#define TXS_DRAW_SPACE_H

#include "draw/layout.h"
#include "geometry/matrix.h"
#include "geometry/xyz.h"

enum { TXS_BLOCK_SIDE = 4 }; // as in glsl/draw/space/blocks.glsl

// The block `Settings` of glsl/draw/space/view.glsl, which explains it.
typedef struct txs_space {
  float to_clip[16], from_clip[16], from_capture[16];
  float eye[4], near_plane[4], background[4], pointer[4];
  float bulge_points[TXS_MOST_BULGES][4], bulge_moves[TXS_MOST_BULGES][4];
  int32_t world_size[3], brick_shift, blocks[3], slices_a_row, order_axes[3], order_flips;
  int32_t slots[2];
  float picture_size[2];
  int32_t coloring;
  float lag, seconds, focus, pointer_brightness;
  int32_t bulge_count, has_gradient, padding;
} txs_space;

// From the world's voxels to clip space, and back. Fails if there is no way back.
txs_result txs_clip_matrices(const txs_sight *sight, txs_matrix *to_clip, txs_matrix *from_clip);
// False, and leaves `eye` alone, if the lines of sight are parallel.
bool txs_eye_of(const txs_matrix *to_clip, const txs_matrix *from_clip, txs_xyz *eye);
// `desc` has been checked.
txs_result txs_lay_out_space(const txs_world *world, const txs_draw_3d_desc *desc,
                             const txs_sight *sight, txs_space *space);

static inline void txs_set_vector(float vector[4], txs_xyz xyz, double w) {
  const double values[] = {xyz.x, xyz.y, xyz.z, w};
  for (int i = 0; i < 4; i++) vector[i] = (float)values[i];
}

static inline int txs_block_count(const txs_space *space) {
  return space->blocks[0] * space->blocks[1] * space->blocks[2];
}
// Of a sheet with a texel for each block.
static inline txs_area txs_block_area(const txs_space *space) {
  return (txs_area){0, 0, space->blocks[0] * space->slices_a_row,
                    space->blocks[1] * txs_divide_up(space->blocks[2], space->slices_a_row)};
}

#endif
