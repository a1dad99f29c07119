// Joins a backdrop's solid points to the world's own walls. The result depends only on those two,
// and not on the order in which points were loosened.
#include "effects/effects.h"
#include "sim/fixtures.h"
#include "sim/schedule.h"

#include <stdlib.h>
#include <string.h>

enum {
  TILE = 32,                  // the walls are worked out a tile at a time
  MARGIN = TXS_SDF_REACH + 1, // so that the cut edge of a tile's stencil is not felt in it
  SIDE = TILE + 2 * MARGIN,
  MOST_TILES = TXS_MAX_WORLD_SIDE / TILE * (TXS_MAX_WORLD_SIDE / TILE),
};

// The column or row of the point over a texel's middle, or -1.
static int point_over(int texel, double first, double gap, int count) {
  double index = floor((texel + 0.5 - first) / gap);
  return index >= 0 && index < count ? (int)index : -1;
}

// Sets a byte for each texel of an area up to SIDE across, and returns whether any is solid.
static bool find_solids(const txs_mosaic *backdrop, txs_area area, uint8_t *solid) {
  txs_grid grid = backdrop->grid;
  int columns[SIDE], any = 0;
  for (int x = 0; x < area.width; x++)
    columns[x] = point_over(area.x + x, grid.left, grid.gap, grid.columns);
  memset(solid, 0, (size_t)area.width * area.height);
  for (int y = 0, last_row = -1; y < area.height; y++, solid += area.width) {
    int row = point_over(area.y + y, grid.top, grid.gap, grid.rows);
    if (row < 0) continue;
    const uint8_t *states = backdrop->states + (size_t)row * grid.columns;
    if (row == last_row)
      memcpy(solid, solid - area.width, area.width);
    else
      for (int x = 0; x < area.width; x++)
        any |= solid[x] = columns[x] >= 0 && states[columns[x]] == TXS_POINT_SOLID;
    last_row = row;
  }
  return any;
}

static txs_area texels_of(const txs_world *world, txs_area tiles) {
  txs_area texels = {tiles.x * TILE, tiles.y * TILE, tiles.width * TILE, tiles.height * TILE};
  return txs_grown(texels, 0, world->desc.width, world->desc.height);
}

static void merge_tile(txs_world *world, int column, int row, bool collisions) {
  txs_walls *walls = txs_walls_of(world);
  txs_area tile = texels_of(world, (txs_area){column, row, 1, 1});
  txs_area around = txs_grown(tile, MARGIN, world->desc.width, world->desc.height);
  uint8_t solid[SIDE * SIDE], scratch[SIDE * SIDE];
  txs_sdf_copy(&walls->own, txs_volume_of(tile), &walls->felt);
  if (collisions && find_solids(txs_backdrop_of(world), around, solid))
    txs_sdf_add_stencil(&walls->felt, txs_volume_of(tile),
                        (txs_stencil_bytes){txs_volume_of(around), solid}, scratch);
}

static txs_result merge_tiles(txs_world *world, txs_area tiles, bool collisions) {
  for (int row = tiles.y; row < tiles.y + tiles.height; row++)
    for (int column = tiles.x; column < tiles.x + tiles.width; column++)
      merge_tile(world, column, row, collisions);
  return txs_upload_walls(world, txs_volume_of(texels_of(world, tiles)));
}

// Those that an area of texels bears on.
static txs_area tiles_near(const txs_world *world, txs_area texels) {
  txs_area near = txs_grown(texels, MARGIN, world->desc.width, world->desc.height);
  int left = near.x / TILE, top = near.y / TILE;
  return (txs_area){left, top, txs_divide_up(near.x + near.width, TILE) - left,
                    txs_divide_up(near.y + near.height, TILE) - top};
}

static txs_result merge_near(txs_world *world, txs_volume changed) {
  txs_backdrop_of(world)->whole.known = false;
  return merge_tiles(world, tiles_near(world, txs_area_of(changed)), !world->desc.no_collisions);
}

static txs_result erase_under_solids(txs_world *world, const txs_mosaic *backdrop, txs_area tile) {
  uint8_t solid[TILE * TILE];
  if (!find_solids(backdrop, tile, solid)) return TXS_OK;
  for (int y = 0; y < tile.height; y++)
    for (int x = 0, end; x < tile.width; x = end + 1) {
      for (end = x; end < tile.width && solid[y * tile.width + end];) end++;
      txs_span span = {tile.x + x, end - x};
      if (span.count)
        TXS_TRY(txs_command_span(world, span, tile.y + y, (txs_command){.verb = TXS_ERASE}));
    }
  return TXS_OK;
}

txs_result txs_lay_overlay(txs_world *world, txs_result overlay(txs_world *, txs_volume)) {
  TXS_TRY(txs_need_walls(world));
  txs_walls *walls = txs_walls_of(world);
  if (walls->overlay) return TXS_OK;
  TXS_TRY(txs_sdf_allocate(&walls->own));
  txs_sdf_copy(&walls->felt, txs_world_volume(world), &walls->own);
  walls->overlay = overlay;
  return TXS_OK;
}

txs_result txs_lift_overlay(txs_world *world) {
  txs_walls *walls = txs_walls_of(world);
  if (!walls->overlay) return TXS_OK;
  free(walls->felt.words);
  walls->felt = walls->own;
  walls->own.words = NULL;
  walls->overlay = NULL;
  return txs_upload_walls(world, txs_world_volume(world));
}

txs_result txs_make_way_for_solids(txs_world *world, const txs_mosaic *backdrop, bool collisions) {
  if (!backdrop->mask.pixels) return TXS_OK;
  TXS_TRY(txs_lay_overlay(world, merge_near));
  if (!collisions || txs_ids_of(world)->attempts == 0) return TXS_OK;
  txs_area tiles = tiles_near(world, txs_world_area(world));
  for (int row = 0; row < tiles.height; row++)
    for (int column = 0; column < tiles.width; column++)
      TXS_TRY(erase_under_solids(world, backdrop, texels_of(world, (txs_area){column, row, 1, 1})));
  return TXS_OK;
}

txs_result txs_raise_solids(txs_world *world, bool collisions) {
  if (txs_walls_of(world)->overlay != merge_near) return TXS_OK;
  if (!txs_backdrop_of(world)->mask.pixels) return txs_lift_overlay(world);
  return merge_tiles(world, tiles_near(world, txs_world_area(world)), collisions);
}

txs_result txs_raise_whole_solids(txs_world *world) {
  txs_mosaic *backdrop = txs_backdrop_of(world);
  txs_sdf *felt = &txs_walls_of(world)->felt;
  txs_volume all = txs_world_volume(world);
  if (!backdrop->mask.pixels || world->desc.no_collisions)
    return txs_raise_solids(world, !world->desc.no_collisions);
  if (backdrop->whole.known) {
    txs_sdf_copy(&backdrop->whole.walls, all, felt);
    return txs_upload_walls(world, all);
  }
  TXS_TRY(txs_raise_solids(world, true));
  txs_sdf_copy(felt, all, &backdrop->whole.walls);
  memcpy(backdrop->whole.states, backdrop->states, txs_point_count(backdrop));
  backdrop->whole.standing = backdrop->standing;
  backdrop->whole.known = true;
  return TXS_OK;
}

typedef struct softening {
  const txs_world *world;
  txs_mosaic *backdrop;
  txs_area tiles;
  uint8_t stale[MOST_TILES / 8]; // a bit for each
} softening;

static txs_result soften(int column, int row, void *context) {
  softening *work = context;
  txs_grid grid = work->backdrop->grid;
  work->backdrop->states[(size_t)row * grid.columns + column] = TXS_POINT_STANDING;
  work->backdrop->states_version++;
  txs_area square = {(int)(grid.left + column * grid.gap), (int)(grid.top + row * grid.gap),
                     (int)grid.gap + 2, (int)grid.gap + 2};
  txs_area tiles = tiles_near(work->world, square);
  for (int y = tiles.y; y < tiles.y + tiles.height; y++)
    for (int x = tiles.x; x < tiles.x + tiles.width; x++)
      txs_set_bit(work->stale, y * work->tiles.width + x);
  return TXS_OK;
}

txs_result txs_soften(txs_world *world, txs_annulus ring) {
  softening work = {world, txs_backdrop_of(world), tiles_near(world, txs_world_area(world))};
  if (!work.backdrop->mask.pixels) return TXS_OK;
  TXS_TRY(txs_catch_up(world));
  TXS_TRY(txs_each_point(work.backdrop, ring, TXS_POINT_SOLID, soften, &work));
  for (int row = 0; row < work.tiles.height; row++)
    for (int column = 0, end; column < work.tiles.width; column = end + 1) {
      for (end = column;
           end < work.tiles.width && txs_bit(work.stale, row * work.tiles.width + end);)
        end++;
      if (end > column)
        TXS_TRY(merge_tiles(world, (txs_area){column, row, end - column, 1},
                            !world->desc.no_collisions));
    }
  return TXS_OK;
}
