// Turns cells into an array of particles.
#include "bench/baseline.h"

#include <stdlib.h>

// The array goes tile by tile, so that a compute group's discs are one another's neighbours.
static const txs_volume flat_tile = {0, 0, 0, 32, 8, 1}, deep_tile = {0, 0, 0, 8, 8, 4};

static txs_result add_tile(txs_volume all, const txs_cell *cells, const uint32_t *depths,
                           txs_volume tile, txs_discs *discs) {
  TXS_TRY(txs_reserve(&discs->items, &discs->capacity, discs->count + txs_volume_size(tile),
                      sizeof *discs->items));
  tile = txs_grown_volume(tile, 0, all);
  for (int z = tile.z; z < tile.z + tile.depth; z++)
    for (int y = tile.y; y < tile.y + tile.height; y++)
      for (int x = tile.x; x < tile.x + tile.width; x++) {
        size_t index = txs_index_in(&all, x, y, z);
        txs_cell cell = cells[index];
        if (!cell.id) continue;
        uint32_t depth = depths ? depths[index] : 0;
        discs->material = txs_cell_material(cell);
        discs->items[discs->count++] =
            (txs_disc){x * TXS_TEXEL + txs_low(cell.offset), y * TXS_TEXEL + txs_high(cell.offset),
                       z * TXS_TEXEL + txs_low(depth), cell.velocity, txs_high(depth)};
      }
  return TXS_OK;
}

static txs_result add_tiles(txs_volume all, const txs_cell *cells, const uint32_t *depths,
                            txs_discs *discs) {
  txs_volume tile = depths ? deep_tile : flat_tile;
  for (tile.z = 0; tile.z < all.depth; tile.z += tile.depth)
    for (tile.y = 0; tile.y < all.height; tile.y += tile.height)
      for (tile.x = 0; tile.x < all.width; tile.x += tile.width)
        TXS_TRY(add_tile(all, cells, depths, tile, discs));
  return TXS_OK;
}

txs_result txs_discs_from_cells(txs_world *world, const txs_resource *cells,
                                const txs_resource *depths, txs_discs *discs) {
  txs_cell *main_words = NULL;
  uint32_t *fifth_words = NULL;
  txs_result result = txs_read_texels(world, cells, &main_words);
  if (result == TXS_OK && txs_has_voxels(world))
    result = txs_read_texels(world, depths, &fifth_words);
  if (result == TXS_OK) result = add_tiles(txs_world_volume(world), main_words, fifth_words, discs);
  free(main_words);
  free(fifth_words);
  return result;
}

void txs_discs_shuffle(txs_discs *discs) {
  for (size_t i = 1; i < discs->count; i++) {
    size_t other = (uint64_t)txs_scramble((uint32_t)i) * (i + 1) >> 32;
    txs_disc moved = discs->items[other];
    discs->items[other] = discs->items[i];
    discs->items[i] = moved;
  }
}
