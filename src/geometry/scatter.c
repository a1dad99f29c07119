// Poisson-disc sampling by a growing front, as in Bridson's method, but with each new point at the
// very spacing from its parent, which packs tighter.
#include "geometry/scatter.h"
#include "base/bytes.h"

#include <stdlib.h>

enum { PARTS = 256, INSET = 3, TRIES = 34 }; // lengths are in 1/PARTS of a texel

// Of the golden angle, by which a few tries go evenly round a circle.
#define TURN_COS (-0.7373688780783197)
#define TURN_SIN 0.6754902942615238

typedef struct point {
  int x, y; // from the area's corner
} point;

typedef struct scatter {
  const txs_scatter_desc *desc;
  txs_area area;
  int spacing;
  uint32_t random;
  uint8_t (*offsets)[2]; // of each texel's point, or zero
  point *front;
  size_t count, capacity;
} scatter;

static uint8_t *offset_in(const scatter *all, int column, int row) {
  return all->offsets[(size_t)row * all->area.width + column];
}

static bool is_crowded(const scatter *all, point at) {
  if (offset_in(all, at.x / PARTS, at.y / PARTS)[0]) return true;
  int left = txs_max(at.x - all->spacing, 0) / PARTS, top = txs_max(at.y - all->spacing, 0) / PARTS;
  int right = txs_min((at.x + all->spacing) / PARTS, all->area.width - 1);
  int bottom = txs_min((at.y + all->spacing) / PARTS, all->area.height - 1);
  for (int row = top; row <= bottom; row++)
    for (int column = left; column <= right; column++) {
      const uint8_t *offset = offset_in(all, column, row);
      int across = column * PARTS + offset[0] - at.x, down = row * PARTS + offset[1] - at.y;
      if (offset[0] && across * across + down * down < all->spacing * all->spacing) return true;
    }
  return false;
}

static int inset(int length) {
  return length - length % PARTS + txs_min(txs_max(length % PARTS, INSET), PARTS - INSET);
}

static txs_result try_point(scatter *all, point at) {
  const txs_scatter_desc *desc = all->desc;
  if (at.x < 0 || at.y < 0 || at.x >= all->area.width * PARTS || at.y >= all->area.height * PARTS)
    return TXS_OK;
  at = (point){inset(at.x), inset(at.y)};
  if (is_crowded(all, at)) return TXS_OK;
  double x = all->area.x + (double)at.x / PARTS, y = all->area.y + (double)at.y / PARTS;
  if (!txs_shape_contains(desc->shape, x, y, 0) || !desc->admits(x, y, desc->context))
    return TXS_OK;
  TXS_TRY(txs_reserve(&all->front, &all->capacity, all->count + 1, sizeof at));
  all->front[all->count++] = at;
  uint8_t *offset = offset_in(all, at.x / PARTS, at.y / PARTS);
  offset[0] = at.x % PARTS;
  offset[1] = at.y % PARTS;
  return TXS_OK;
}

// No sine is taken, as its last bit differs between C libraries.
static txs_result surround(scatter *all, point parent) {
  double x, y, length;
  do {
    x = txs_draw_signed(&all->random);
    y = txs_draw_signed(&all->random);
    length = txs_length(x, y);
  } while (length > 1);
  double scale = (all->spacing + 1) / length; // a part more, to survive rounding
  for (int i = 0; i < TRIES; i++) {
    TXS_TRY(try_point(all, (point){parent.x + txs_round_quickly(x * scale),
                                   parent.y + txs_round_quickly(y * scale)}));
    double turned = x * TURN_COS - y * TURN_SIN;
    y = x * TURN_SIN + y * TURN_COS;
    x = turned;
  }
  return TXS_OK;
}

static int draw_below(scatter *all, size_t count) {
  return (int)((txs_draw_signed(&all->random) + 1) / 2 * (double)count);
}

// Every texel gets a try, so that a part of the shape that no front has reached starts its own.
static txs_result grow_from(int x, int y, void *context) {
  scatter *all = context;
  point start = {(x - all->area.x) * PARTS, (y - all->area.y) * PARTS};
  start.x += draw_below(all, PARTS);
  start.y += draw_below(all, PARTS);
  TXS_TRY(try_point(all, start));
  while (all->count > 0) {
    point *chosen = &all->front[draw_below(all, all->count)], parent = *chosen;
    *chosen = all->front[--all->count];
    TXS_TRY(surround(all, parent));
  }
  return TXS_OK;
}

static txs_result visit_all(const scatter *all) {
  for (int row = 0; row < all->area.height; row++)
    for (int column = 0; column < all->area.width; column++) {
      const uint8_t *offset = offset_in(all, column, row);
      if (offset[0])
        TXS_TRY(all->desc->visit(all->area.x + column + (double)offset[0] / PARTS,
                                 all->area.y + row + (double)offset[1] / PARTS,
                                 all->desc->context));
    }
  return TXS_OK;
}

txs_result txs_scatter(const txs_scatter_desc *desc) {
  txs_area area = txs_area_of(txs_shape_volume(desc->shape, 0, desc->grid));
  scatter all = {desc, area, (int)ceil(desc->spacing * PARTS), desc->seed};
  if (all.area.width <= 0 || all.area.height <= 0) return TXS_OK;
  all.offsets = calloc((size_t)all.area.width * all.area.height, sizeof *all.offsets);
  if (!all.offsets) return TXS_OUT_OF_MEMORY();
  txs_result result = txs_each_texel(desc->shape, desc->grid, grow_from, &all);
  if (result == TXS_OK) result = visit_all(&all);
  free(all.offsets);
  free(all.front);
  return result;
}
