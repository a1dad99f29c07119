#include "sim/layout.h"

#include <string.h>

static int bricks_along(int side) { return txs_divide_up(side, TXS_BRICK_SIDE); }

static txs_volume bricks_of(const txs_world_desc *desc) {
  return (txs_volume){
      0, 0, 0, bricks_along(desc->width), bricks_along(desc->height), bricks_along(desc->depth)};
}

static void place_in(txs_volume grid, size_t index, int place[3]) {
  place[0] = (int)(index % grid.width);
  place[1] = (int)(index / grid.width % grid.height);
  place[2] = (int)(index / grid.width / grid.height);
}

void txs_unpack_texel(const txs_world *world, uint32_t texel, int place[3]) {
  place_in(txs_world_volume(world), txs_index_of(world, texel), place);
}

txs_result txs_check_volume(const txs_world_desc *desc) {
  enum { BRICK = TXS_BRICK_SIDE * TXS_BRICK_SIDE * TXS_BRICK_SIDE };
  int longest = txs_max(txs_max(desc->width, desc->height), desc->depth);
  if (longest <= TXS_MAX_VOXEL_SIDE && txs_volume_size(bricks_of(desc)) <= TXS_MAX_VOXELS / BRICK)
    return TXS_OK;
  return TXS_FAIL(TXS_ERROR_LIMIT,
                  "size is %d x %d x %d, but the limit is %d a side, and %d voxels with each side "
                  "rounded up to a multiple of %d, as in 512 x 512 x 256",
                  desc->width, desc->height, desc->depth, TXS_MAX_VOXEL_SIDE, TXS_MAX_VOXELS,
                  TXS_BRICK_SIDE);
}

// The narrowest texture that is no higher than it is wide.
int txs_brick_shift(const txs_world *world) {
  int bricks = (int)txs_volume_size(bricks_of(&world->desc)), shift = 0;
  while (txs_divide_up(bricks, 1 << shift) * TXS_TILE_HEIGHT > TXS_TILE_WIDTH << shift) shift++;
  return shift;
}

txs_area txs_cells_area(const txs_world *world) {
  if (!txs_has_voxels(world)) return txs_world_area(world);
  int across = 1 << txs_brick_shift(world);
  int rows = txs_divide_up((int)txs_volume_size(bricks_of(&world->desc)), across);
  return (txs_area){0, 0, across * TXS_TILE_WIDTH, rows * TXS_TILE_HEIGHT};
}

static int brick_holding(const txs_world *world, int x, int y, int z) {
  txs_volume bricks = bricks_of(&world->desc);
  return (int)txs_index_in(&bricks, x / TXS_BRICK_SIDE, y / TXS_BRICK_SIDE, z / TXS_BRICK_SIDE);
}

txs_area txs_stored_area(const txs_world *world, txs_volume box) {
  if (!txs_has_voxels(world)) return txs_area_of(box);
  if (box.width <= 0 || box.height <= 0 || box.depth <= 0) return (txs_area){0};
  int across = 1 << txs_brick_shift(world), first = brick_holding(world, box.x, box.y, box.z);
  int last =
      brick_holding(world, box.x + box.width - 1, box.y + box.height - 1, box.z + box.depth - 1);
  int rows = last / across - first / across + 1;
  return (txs_area){
      rows > 1 ? 0 : first % across * TXS_TILE_WIDTH, first / across * TXS_TILE_HEIGHT,
      (rows > 1 ? across : last - first + 1) * TXS_TILE_WIDTH, rows * TXS_TILE_HEIGHT};
}

// Goes through an area by the rows of its bricks' slices.
static void copy_bricks(const txs_world *world, txs_area area, const char *from, size_t size,
                        char *to, bool to_bricks) {
  txs_volume all = txs_world_volume(world), bricks = bricks_of(&world->desc);
  int shift = txs_brick_shift(world);
  for (int top = area.y; top < area.y + area.height; top += TXS_BRICK_SIDE)
    for (int left = area.x; left < area.x + area.width; left += TXS_BRICK_SIDE) {
      int at[3];
      place_in(bricks, (size_t)(top / TXS_TILE_HEIGHT << shift) + left / TXS_TILE_WIDTH, at);
      int x = at[0] * TXS_BRICK_SIDE, y = at[1] * TXS_BRICK_SIDE;
      int z = at[2] * TXS_BRICK_SIDE + left / TXS_BRICK_SIDE % 4 + top / TXS_BRICK_SIDE % 2 * 4;
      int rows = z < all.depth ? txs_min(TXS_BRICK_SIDE, all.height - y) : 0;
      for (int row = 0; row < rows; row++) {
        size_t stored = ((size_t)(top + row - area.y) * area.width + left - area.x) * size;
        size_t indexed = txs_index_in(&all, x, y + row, z) * size;
        memcpy(to + (to_bricks ? stored : indexed), from + (to_bricks ? indexed : stored),
               txs_min(TXS_BRICK_SIDE, all.width - x) * size);
      }
    }
}

void txs_gather_bricks(const txs_world *world, txs_area area, const void *by_index, size_t size,
                       void *stored) {
  memset(stored, 0, (size_t)area.width * area.height * size);
  copy_bricks(world, area, by_index, size, stored, true);
}

void txs_scatter_bricks(const txs_world *world, txs_area area, const void *stored, size_t size,
                        void *by_index) {
  copy_bricks(world, area, stored, size, by_index, false);
}

void txs_archive_depth(txs_archive *archive, txs_world_desc *desc) {
  txs_archive_words(archive, &desc->depth, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc->gravity_z);
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_archive_depth(
      archive, &(txs_world_desc){.depth = world->desc.depth, .gravity_z = world->desc.gravity_z});
  return TXS_OK;
}

const txs_part txs_voxels_part = {
    .archive = archive_state, .chunk = "voxels", .in_use = txs_has_voxels};
