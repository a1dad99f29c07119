// Joins a backdrop's solid points to the world's own walls. The result depends only on those two,
// and not on the order in which points were loosened.
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

enum {
  TILE = TXS_SOLIDS_TILE,
  MARGIN = TXS_LATTICE_REACH + 3, // so that the cut edge of a tile's stencil is not felt in it
  SIDE = TILE + 2 * MARGIN,
};

txs_lattice *txs_editable_walls(txs_world *world) {
  return world->own_walls.words ? &world->own_walls : &world->walls;
}

static bool is_solid(const txs_mosaic *backdrop, int x, int y) {
  double column = floor((x + 0.5 - backdrop->left) / backdrop->desc.gap);
  double row = floor((y + 0.5 - backdrop->top) / backdrop->desc.gap);
  return column >= 0 && row >= 0 && column < backdrop->columns && row < backdrop->rows &&
         backdrop->states[(size_t)row * backdrop->columns + (size_t)column] == TXS_POINT_SOLID;
}

static txs_area grown(const txs_world *world, txs_area area, int margin) {
  int x = txs_max(area.x - margin, 0), y = txs_max(area.y - margin, 0);
  return (txs_area){x, y, txs_min(area.x + area.width + margin, world->desc.width) - x,
                    txs_min(area.y + area.height + margin, world->desc.height) - y};
}

static void copy_words(const txs_lattice *from, txs_area area, txs_lattice *to, int x, int y) {
  for (int row = 0; row < area.height; row++)
    memcpy(to->words + (size_t)(y + row) * to->width + x,
           from->words + (size_t)(area.y + row) * from->width + area.x,
           area.width * sizeof *to->words);
}

txs_result txs_merge_tile(txs_world *world, int column, int row) {
  txs_area tile = grown(world, (txs_area){column * TILE, row * TILE, TILE, TILE}, 0);
  txs_area around = grown(world, tile, MARGIN);
  uint32_t words[SIDE * SIDE], pixels[SIDE * SIDE], any = 0;
  float scratch[SIDE * SIDE];
  for (int y = 0; y < around.height; y++)
    for (int x = 0; x < around.width; x++)
      any |= pixels[y * around.width + x] =
          is_solid(&world->backdrop, around.x + x, around.y + y) ? UINT32_MAX : 0;
  txs_lattice part = {around.width, around.height, words};
  copy_words(&world->own_walls, around, &part, 0, 0);
  txs_picture solids = {around.width, around.height, (uint8_t *)pixels};
  txs_shape stencil = txs_stencil(&solids, 0, 0);
  if (any && !world->desc.no_collisions) txs_lattice_add_stencil(&part, &stencil, scratch);
  copy_words(&part, (txs_area){tile.x - around.x, tile.y - around.y, tile.width, tile.height},
             &world->walls, tile.x, tile.y);
  return TXS_ON_GPU(world, txs_upload_walls(world, tile));
}

txs_area txs_tiles_near(const txs_world *world, txs_area texels) {
  txs_area near = grown(world, texels, MARGIN);
  int left = near.x / TILE, top = near.y / TILE;
  return (txs_area){left, top, txs_divide_up(near.x + near.width, TILE) - left,
                    txs_divide_up(near.y + near.height, TILE) - top};
}

txs_result txs_merge_walls(txs_world *world, txs_area changed) {
  if (!world->own_walls.words) return TXS_ON_GPU(world, txs_upload_walls(world, changed));
  txs_area tiles = txs_tiles_near(world, changed);
  for (int row = tiles.y; row < tiles.y + tiles.height; row++)
    for (int column = tiles.x; column < tiles.x + tiles.width; column++)
      TXS_TRY(txs_merge_tile(world, column, row));
  return TXS_OK;
}

static txs_result erase_if_solid(txs_world *world, int x, int y, void *backdrop) {
  if (!is_solid(backdrop, x, y)) return TXS_OK;
  return txs_give_order(world, &(txs_order){.verb = TXS_ERASE, .target = txs_pack_pair(x, y)});
}

static txs_area everywhere(const txs_world *world) {
  return (txs_area){0, 0, world->desc.width, world->desc.height};
}

txs_result txs_make_way_for_solids(txs_world *world, txs_mosaic *backdrop, bool collisions) {
  if (!backdrop->mask.pixels) return TXS_OK;
  TXS_TRY(txs_need_walls(world));
  if (!world->own_walls.words) {
    TXS_TRY(txs_lattice_allocate(&world->own_walls));
    copy_words(&world->walls, everywhere(world), &world->own_walls, 0, 0);
  }
  if (!collisions || world->ids.attempts == 0) return TXS_OK;
  txs_shape whole = txs_rect(0, 0, world->desc.width, world->desc.height);
  return txs_each_texel(world, &whole, erase_if_solid, backdrop);
}

txs_result txs_raise_solids(txs_world *world) {
  if (!world->own_walls.words) return TXS_OK;
  if (!world->backdrop.mask.pixels) {
    free(world->walls.words);
    world->walls = world->own_walls;
    world->own_walls.words = NULL;
  }
  return txs_merge_walls(world, everywhere(world));
}
