// Turns cells into an array of particles.
#include "bench/baseline.h"

// The array goes tile by tile, so that a compute group's discs are one another's neighbours.
enum { TILE_WIDTH = 32, TILE_HEIGHT = 8 };

static txs_result add_tile(const txs_world *world, const txs_cell *cells, int left, int top,
                           txs_discs *discs) {
  int width = world->desc.width;
  int right = txs_min(left + TILE_WIDTH, width);
  int bottom = txs_min(top + TILE_HEIGHT, world->desc.height);
  TXS_TRY(txs_reserve(&discs->items, &discs->capacity, discs->count + TILE_WIDTH * TILE_HEIGHT,
                      sizeof *discs->items));
  for (int y = top; y < bottom; y++)
    for (int x = left; x < right; x++) {
      txs_cell cell = cells[(size_t)y * width + x];
      if (!cell.id) continue;
      discs->material = txs_cell_material(cell);
      discs->items[discs->count++] =
          (txs_disc){x * TXS_TEXEL + txs_low(cell.offset), y * TXS_TEXEL + txs_high(cell.offset),
                     cell.velocity};
    }
  return TXS_OK;
}

txs_result txs_discs_from_cells(const txs_world *world, const txs_cell *cells, txs_discs *discs) {
  for (int top = 0; top < world->desc.height; top += TILE_HEIGHT)
    for (int left = 0; left < world->desc.width; left += TILE_WIDTH)
      TXS_TRY(add_tile(world, cells, left, top, discs));
  return TXS_OK;
}

void txs_discs_shuffle(txs_discs *discs) {
  for (size_t i = 1; i < discs->count; i++) {
    size_t other = (uint64_t)txs_scramble((uint32_t)i) * (i + 1) >> 32;
    txs_disc moved = discs->items[other];
    discs->items[other] = discs->items[i];
    discs->items[i] = moved;
  }
}
