// Walls and drains: a signed distance field, kept on the host and copied to the GPU.
#include "sim/fixtures.h"

#include <stdlib.h>

const txs_resource txs_wall_corners = {"walls", 1, txs_cells_area, .wakes = true};

txs_sdf *txs_own_walls(const txs_world *world) {
  txs_walls *walls = txs_walls_of(world);
  return walls->overlay ? &walls->own : &walls->felt;
}

txs_result txs_upload_walls(txs_world *world, txs_volume box) {
  txs_walls_of(world)->edits++;
  return TXS_ON_GPU(world,
                    txs_write_texels(world, &txs_wall_corners, txs_wall_sdf(world)->words, box));
}

txs_result txs_need_walls(txs_world *world) {
  if (txs_texture_of(world, &txs_wall_corners)) return TXS_OK;
  TXS_TRY(txs_sdf_allocate(&txs_walls_of(world)->felt));
  return txs_upload_walls(world, txs_world_volume(world));
}

static txs_result upload_near(txs_world *world, const txs_shape *shape) {
  txs_walls *walls = txs_walls_of(world);
  walls->own_edits++;
  return (walls->overlay ? walls->overlay : txs_upload_walls)(world,
                                                              txs_sdf_volume(&walls->felt, shape));
}

static void widen(double *start, double *length) {
  *start -= fmax(1 - *length, 0) / 2;
  *length = fmax(*length, 1);
}

// Thinner than a texel, a wall could miss every texel's centre and so stop nothing.
static txs_shape thickened(txs_shape wall) {
  bool is_box = wall.kind == TXS_SHAPE_BOX && wall.depth > 0;
  if ((is_box || wall.kind == TXS_SHAPE_RECT) && wall.width > 0 && wall.height > 0) {
    widen(&wall.x, &wall.width);
    widen(&wall.y, &wall.height);
    if (is_box) widen(&wall.z, &wall.depth);
  } else if (wall.kind == TXS_SHAPE_CONE && !wall.hollow) {
    txs_xyz run = {wall.x2 - wall.x, wall.y2 - wall.y, wall.z2 - wall.z};
    txs_xyz more = txs_scaled(txs_unit(run), fmax(1 - txs_magnitude(run), 0) / 2);
    wall.x -= more.x, wall.y -= more.y, wall.z -= more.z;
    wall.x2 += more.x, wall.y2 += more.y, wall.z2 += more.z;
  }
  return wall;
}

txs_result txs_add_wall(txs_world *world, const txs_shape *shape) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_mould(world, shape));
  txs_shape wall = thickened(*shape);
  // In this order, no failure leaves a particle inside a wall.
  TXS_TRY(txs_need_walls(world));
  TXS_TRY(txs_erase(world, &wall, 0));
  TXS_TRY(txs_sdf_add(txs_own_walls(world), &wall));
  return upload_near(world, &wall);
}

static txs_result drain_at(int x, int row, void *context) {
  txs_sdf *sdf = context;
  sdf->words[(size_t)row * sdf->width + x] |= TXS_DRAIN_TEXEL;
  return TXS_OK;
}

txs_result txs_add_drain(txs_world *world, const txs_shape *shape) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_mould(world, shape));
  TXS_TRY(txs_need_walls(world));
  txs_walls_of(world)->has_drains = true;
  TXS_TRY(txs_each_texel(shape, txs_world_volume(world), drain_at, txs_own_walls(world)));
  return upload_near(world, shape);
}

txs_result txs_erase_walls(txs_world *world, const txs_shape *shape) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_shape(world, shape));
  if (!txs_texture_of(world, &txs_wall_corners)) return TXS_OK;
  TXS_TRY(txs_sdf_cut(txs_own_walls(world), shape));
  return upload_near(world, shape);
}

static bool is_wall(const txs_world *world, double x, double y, double z) {
  return txs_is_within(world, x, y, z) &&
         txs_sdf_is_solid_3d(txs_wall_sdf(world), (int)x, (int)y, (int)z);
}

// On the wrong kind of world, these can only leave a message.
bool txs_is_wall(const txs_world *world, double x, double y) {
  return world && txs_check_axes(world, 2, __func__) == TXS_OK && is_wall(world, x, y, 0);
}

bool txs_is_wall_3d(const txs_world *world, double x, double y, double z) {
  return world && txs_check_axes(world, 3, __func__) == TXS_OK && is_wall(world, x, y, z);
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_sdf *sdf = txs_own_walls(world);
  bool any = !txs_sdf_is_blank(sdf);
  txs_archive_bool(archive, &any);
  if (any) TXS_TRY(txs_sdf_archive(sdf, archive));
  if (archive->mode != TXS_READING || !any) return TXS_OK;
  txs_walls *walls = txs_walls_of(world);
  for (size_t i = 0; i < txs_sdf_size(sdf); i++)
    walls->has_drains |= (sdf->words[i] & TXS_DRAIN_TEXEL) != 0;
  return txs_need_walls(world);
}

static txs_result create(txs_world *world) {
  txs_walls *walls = txs_walls_of(world);
  walls->felt = walls->own =
      (txs_sdf){world->desc.width, world->desc.height, NULL, world->desc.depth};
  return TXS_OK;
}

static void destroy(txs_world *world) {
  free(txs_walls_of(world)->felt.words);
  free(txs_walls_of(world)->own.words);
}

static void describe(const txs_world *world, txs_setup *setup) {
  txs_use(setup, TXS_WALLS, txs_texture_of(world, &txs_wall_corners) != NULL);
  txs_use(setup, TXS_TRACKING, txs_walls_of(world)->has_drains);
}

const txs_part txs_walls_part = {sizeof(txs_walls), .create = create, .destroy = destroy,
                                 .describe = describe, .archive = archive_state};
