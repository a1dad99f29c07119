#include "draw/space.h"
#include "effects/effects.h"
#include "sim/store.h"

// The glass's shimmer repeats after this, which keeps a float's seconds fine enough.
static const double SHIMMER_SECONDS = 200 * 3.141592653589793;

txs_result txs_clip_matrices(const txs_sight *sight, txs_matrix *to_clip, txs_matrix *from_clip) {
  txs_matrix view = txs_matrix_from(sight->view), projection = txs_matrix_from(sight->projection);
  *to_clip = txs_matrix_product(&projection, &view);
  if (txs_matrix_invert(to_clip, from_clip)) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_ARGUMENT, "the view and the projection must be finite and invertible");
}

static txs_xyz row_of(const txs_matrix *matrix, int row) {
  return (txs_xyz){matrix->at[row], matrix->at[4 + row], matrix->at[8 + row]};
}

// It is the point whose x, y and w in clip space are all zero.
bool txs_eye_of(const txs_matrix *to_clip, const txs_matrix *from_clip, txs_xyz *eye) {
  const double *column = &from_clip->at[8];
  if (txs_magnitude(row_of(to_clip, 3)) == 0 || column[3] == 0) return false;
  *eye = (txs_xyz){column[0] / column[3], column[1] / column[3], column[2] / column[3]};
  return true;
}

static void set_eye(txs_space *space, const txs_matrix *to_clip, const txs_matrix *from_clip) {
  txs_xyz eye = txs_unit((txs_xyz){-from_clip->at[8], -from_clip->at[9], -from_clip->at[10]});
  bool is_point = txs_eye_of(to_clip, from_clip, &eye);
  txs_set_vector(space->eye, eye, is_point);
  txs_xyz ahead = txs_moved(row_of(to_clip, 2), row_of(to_clip, 3), 1);
  txs_set_vector(space->near_plane, txs_unit(ahead),
                 (to_clip->at[14] + to_clip->at[15]) / txs_magnitude(ahead));
  space->focus = (float)(txs_magnitude(row_of(to_clip, 1)) * space->picture_size[1] / 2);
}

// The list of blocks runs towards the eye, and slowest along the axis that points most nearly at
// it.
static void order_blocks(txs_space *space) {
  const float *ahead = space->near_plane;
  for (int axis = 0; axis < 3; axis++) {
    int rank = 0;
    for (int other = 0; other < 3; other++)
      rank += fabsf(ahead[other]) < fabsf(ahead[axis]) ||
              (fabsf(ahead[other]) == fabsf(ahead[axis]) && other < axis);
    space->order_axes[rank] = axis;
    space->order_flips |= (ahead[axis] > 0) << axis;
  }
}

static void lay_out_blocks(txs_space *space) {
  int32_t *blocks = space->blocks;
  for (int axis = 0; axis < 3; axis++)
    blocks[axis] = txs_divide_up(space->world_size[axis], TXS_BLOCK_SIDE);
  double for_square = ceil(sqrt((double)blocks[2] * blocks[1] / blocks[0]));
  space->slices_a_row = txs_min((int)for_square, blocks[2]);
  order_blocks(space);
}

static void set_pointer(txs_space *space, const txs_pointer *pointer) {
  if (!pointer->present || pointer->desc.kind == TXS_POINTER_NONE) return;
  txs_set_vector(space->pointer, (txs_xyz){pointer->x, pointer->y, pointer->z},
                 pointer->desc.radius);
  space->pointer_brightness = (float)pointer->desc.brightness;
}

txs_result txs_lay_out_space(const txs_world *world, const txs_draw_3d_desc *desc,
                             const txs_sight *sight, txs_space *space) {
  txs_matrix to_clip, from_clip;
  TXS_TRY(txs_clip_matrices(sight, &to_clip, &from_clip));
  *space = (txs_space){
      .world_size = {world->desc.width, world->desc.height, world->desc.depth},
      .brick_shift = txs_brick_shift(world),
      .slots = {txs_ids_of(world)->shift, txs_ids_of(world)->rows},
      .picture_size = {(float)desc->width, (float)desc->height},
      .coloring = desc->coloring,
      .lag = (float)desc->lag,
      .seconds = (float)fmod(((double)world->step - desc->lag) / world->desc.rate, SHIMMER_SECONDS),
      .has_gradient = !desc->overlay && desc->background == 0,
  };
  txs_matrix_to(&to_clip, space->to_clip);
  txs_matrix_to(&from_clip, space->from_clip);
  if (!desc->overlay) txs_premultiply(desc->background, space->background);
  set_eye(space, &to_clip, &from_clip);
  lay_out_blocks(space);
  set_pointer(space, txs_pointer_of(world));
  return TXS_OK;
}
