// Poisson-disc sampling by a growing front, as in Bridson's method, but with each new point at the
// very spacing from its parent, which packs tighter.
#include "geometry/scatter.h"
#include "base/bytes.h"

#include <stdlib.h>

enum { PARTS = 256, INSET = 3, TRIES = 34 }; // lengths are in 1/PARTS of a texel

// Rounding and insetting move a try by less than SLACK. Balls half a spacing in radius, round
// points within two spacings and that, do not overlap: fewer than 5.2^3 fit.
enum { SLACK = 16, MOST_NEAR = 141 };

// Of the golden angle, by which a few tries go evenly round a circle.
#define TURN_COS (-0.7373688780783197)
#define TURN_SIN 0.6754902942615238

typedef struct point {
  int x, y, z; // from the box's corner; in 2D, z is 0
} point;

typedef struct scatter {
  const txs_scatter_desc *desc;
  txs_volume box;
  bool deep;
  int spacing;
  uint32_t random;
  uint8_t (*offsets)[3]; // of each texel's point, or zero
  point *front;
  size_t count, capacity;
  point near[MOST_NEAR]; // all that can crowd the coming tries
  int near_count;
} scatter;

static uint8_t *offset_in(const scatter *all, int column, int row, int slice) {
  return all->offsets[((size_t)slice * all->box.height + row) * all->box.width + column];
}

static point point_in(const uint8_t *offset, int column, int row, int slice) {
  return (point){column * PARTS + offset[0], row * PARTS + offset[1], slice * PARTS + offset[2]};
}

static txs_xyz in_grid(const scatter *all, point at) {
  return (txs_xyz){all->box.x + (double)at.x / PARTS, all->box.y + (double)at.y / PARTS,
                   all->box.z + (double)at.z / PARTS};
}

static int square_between(point a, point b) {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) + (a.z - b.z) * (a.z - b.z);
}

static void gather_near(scatter *all, point at, int reach) {
  int left = txs_max(at.x - reach, 0) / PARTS, top = txs_max(at.y - reach, 0) / PARTS;
  int right = txs_min((at.x + reach) / PARTS, all->box.width - 1);
  int bottom = txs_min((at.y + reach) / PARTS, all->box.height - 1);
  int back = txs_min((at.z + reach) / PARTS, all->box.depth - 1), count = 0;
  for (int slice = txs_max(at.z - reach, 0) / PARTS; slice <= back; slice++)
    for (int row = top; row <= bottom; row++)
      for (int column = left; column <= right; column++) {
        const uint8_t *offset = offset_in(all, column, row, slice);
        point other = all->near[count] = point_in(offset, column, row, slice);
        count += (offset[0] != 0) & (square_between(at, other) < reach * reach); // no branch
      }
  all->near_count = count;
}

static bool is_crowded(const scatter *all, point at) {
  if (offset_in(all, at.x / PARTS, at.y / PARTS, at.z / PARTS)[0]) return true;
  for (int i = 0; i < all->near_count; i++)
    if (square_between(at, all->near[i]) < all->spacing * all->spacing) return true;
  return false;
}

static int inset(int length) {
  return length - length % PARTS + txs_min(txs_max(length % PARTS, INSET), PARTS - INSET);
}

static txs_result try_point(scatter *all, point at) {
  const txs_scatter_desc *desc = all->desc;
  if (at.x < 0 || at.y < 0 || at.z < 0 || at.x >= all->box.width * PARTS ||
      at.y >= all->box.height * PARTS || at.z >= all->box.depth * PARTS)
    return TXS_OK;
  at = (point){inset(at.x), inset(at.y), all->deep ? inset(at.z) : 0};
  if (is_crowded(all, at)) return TXS_OK;
  txs_xyz place = in_grid(all, at);
  if (!txs_shape_contains(desc->shape, place.x, place.y, place.z) ||
      !desc->admits(place, desc->context))
    return TXS_OK;
  TXS_TRY(txs_reserve(&all->front, &all->capacity, all->count + 1, sizeof at));
  all->front[all->count++] = all->near[all->near_count++] = at;
  uint8_t *offset = offset_in(all, at.x / PARTS, at.y / PARTS, at.z / PARTS);
  offset[0] = at.x % PARTS;
  offset[1] = at.y % PARTS;
  offset[2] = at.z % PARTS;
  return TXS_OK;
}

// No sine is taken, as its last bit differs between C libraries.
static txs_xyz draw_in_ball(scatter *all, bool deep) {
  txs_xyz way = {0};
  do {
    way.x = txs_draw_signed(&all->random);
    way.y = txs_draw_signed(&all->random);
    if (deep) way.z = txs_draw_signed(&all->random);
  } while (txs_magnitude(way) > 1);
  return way;
}

// In 3D the tries also go from pole to pole of a random axis, which spreads them over a sphere.
static txs_result surround(scatter *all, point parent) {
  txs_xyz way = draw_in_ball(all, false), pole = {0}, first = {1, 0, 0}, second = {0, 1, 0};
  if (all->deep) {
    pole = txs_unit(draw_in_ball(all, true));
    first = txs_unit(txs_cross(pole, second));
    second = txs_cross(pole, first);
  }
  double reach = all->spacing + 1, scale = reach / txs_magnitude(way); // a part more, for rounding
  gather_near(all, parent, 2 * all->spacing + SLACK);
  for (int i = 0; i < TRIES; i++) {
    txs_xyz step = {way.x * scale, way.y * scale};
    if (all->deep) {
      double height = 1 - (2.0 * i + 1) / TRIES, girth = sqrt(1 - height * height);
      step = txs_moved(txs_moved(txs_scaled(pole, height * reach), first, step.x * girth), second,
                       step.y * girth);
    }
    TXS_TRY(try_point(all, (point){parent.x + txs_round_quickly(step.x),
                                   parent.y + txs_round_quickly(step.y),
                                   parent.z + txs_round_quickly(step.z)}));
    way = (txs_xyz){way.x * TURN_COS - way.y * TURN_SIN, way.x * TURN_SIN + way.y * TURN_COS};
  }
  return TXS_OK;
}

static int draw_below(scatter *all, size_t count) {
  return (int)((txs_draw_signed(&all->random) + 1) / 2 * (double)count);
}

// Every texel gets a try, so that a part of the shape that no front has reached starts its own.
static txs_result grow_from(int x, int row, void *context) {
  scatter *all = context;
  int height = all->desc->grid.height;
  point start = {(x - all->box.x) * PARTS, (row % height - all->box.y) * PARTS,
                 (row / height - all->box.z) * PARTS};
  start.x += draw_below(all, PARTS);
  start.y += draw_below(all, PARTS);
  if (all->deep) start.z += draw_below(all, PARTS);
  gather_near(all, start, all->spacing + SLACK);
  TXS_TRY(try_point(all, start));
  while (all->count > 0) {
    point *chosen = &all->front[draw_below(all, all->count)], parent = *chosen;
    *chosen = all->front[--all->count];
    TXS_TRY(surround(all, parent));
  }
  return TXS_OK;
}

static txs_result visit_all(const scatter *all) {
  for (int slice = 0; slice < all->box.depth; slice++)
    for (int row = 0; row < all->box.height; row++)
      for (int column = 0; column < all->box.width; column++) {
        const uint8_t *offset = offset_in(all, column, row, slice);
        if (offset[0])
          TXS_TRY(all->desc->visit(in_grid(all, point_in(offset, column, row, slice)),
                                   all->desc->context));
      }
  return TXS_OK;
}

txs_result txs_scatter(const txs_scatter_desc *desc) {
  scatter all = {desc, txs_shape_volume(desc->shape, 0, desc->grid), txs_shape_is_3d(desc->shape),
                 (int)ceil(desc->spacing * PARTS), desc->seed};
  if (txs_volume_size(all.box) == 0) return TXS_OK;
  all.offsets = calloc(txs_volume_size(all.box), sizeof *all.offsets);
  if (!all.offsets) return TXS_OUT_OF_MEMORY();
  txs_result result = txs_each_texel(desc->shape, desc->grid, grow_from, &all);
  if (result == TXS_OK) result = visit_all(&all);
  free(all.offsets);
  free(all.front);
  return result;
}
