// What a shock does to a backdrop.
#include "base/bytes.h"
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

enum {
  TILES_A_SIDE = TXS_MAX_WORLD_SIDE / TXS_SOLIDS_TILE,
  POINTS_AT_A_TIME = 16384,
};

static txs_grid grid_of(const txs_mosaic *backdrop) {
  return (txs_grid){backdrop->left, backdrop->top, backdrop->desc.gap, backdrop->columns,
                    backdrop->rows};
}

typedef struct softening {
  txs_world *world;
  uint8_t stale[TILES_A_SIDE * TILES_A_SIDE / 8]; // a bit for each tile of the walls
  bool any;
} softening;

static txs_result soften_run(int row, int first, int end, void *context) {
  softening *work = context;
  txs_mosaic *backdrop = &work->world->backdrop;
  uint8_t *states = backdrop->states + (size_t)row * backdrop->columns;
  double gap = backdrop->desc.gap;
  for (int column = first; column < end; column++) {
    if (states[column] != TXS_POINT_SOLID) continue;
    states[column] = TXS_POINT_STANDING;
    txs_area square = {(int)(backdrop->left + column * gap), (int)(backdrop->top + row * gap),
                       (int)gap + 2, (int)gap + 2};
    txs_area tiles = txs_tiles_near(work->world, square);
    for (int y = tiles.y; y < tiles.y + tiles.height; y++)
      for (int x = tiles.x; x < tiles.x + tiles.width; x++)
        txs_set_bit(work->stale, y * TILES_A_SIDE + x);
    work->any = true;
  }
  return TXS_OK;
}

txs_result txs_soften(txs_world *world, txs_ring_shape ring) {
  softening work = {world};
  TXS_TRY(txs_each_run(ring, grid_of(&world->backdrop), soften_run, &work));
  if (!work.any) return TXS_OK;
  world->backdrop.states_version++;
  for (int tile = 0; tile < TILES_A_SIDE * TILES_A_SIDE; tile++)
    if (txs_bit(work.stale, tile))
      TXS_TRY(txs_merge_tile(world, tile % TILES_A_SIDE, tile / TILES_A_SIDE));
  return TXS_OK;
}

typedef struct candidates {
  const txs_world *world;
  uint32_t *points, *texels;
  size_t count, point_capacity, texel_capacity;
} candidates;

static txs_result list_run(int row, int first, int end, void *context) {
  candidates *found = context;
  const txs_mosaic *backdrop = &found->world->backdrop;
  const uint8_t *states = backdrop->states + (size_t)row * backdrop->columns, *at = states + first;
  for (; (at = memchr(at, TXS_POINT_STANDING, states + end - at)); at++) {
    size_t point = at - backdrop->states;
    txs_spawn_desc place = txs_point_particle(found->world, backdrop, point);
    if (txs_lattice_is_solid(&found->world->walls, (int)place.x, (int)place.y)) continue;
    TXS_TRY(
        txs_reserve(&found->points, &found->point_capacity, found->count + 1, sizeof(uint32_t)));
    TXS_TRY(
        txs_reserve(&found->texels, &found->texel_capacity, found->count + 1, sizeof(uint32_t)));
    found->points[found->count] = (uint32_t)point;
    found->texels[found->count++] = txs_pack_pair((int)place.x, (int)place.y);
  }
  return TXS_OK;
}

static txs_result release(txs_world *world, const txs_shock *shock, uint32_t point) {
  txs_mosaic *backdrop = &world->backdrop;
  txs_spawn_desc particle = txs_point_particle(world, backdrop, point);
  double velocity[2];
  txs_shock_push(world, &shock->desc, particle.x, particle.y, velocity);
  particle.vx = velocity[0];
  particle.vy = velocity[1];
  TXS_TRY(txs_give_birth(world, &particle));
  backdrop->states[point] = TXS_POINT_ABSENT;
  backdrop->standing--;
  backdrop->states_version++;
  return TXS_OK;
}

// Only the GPU knows where debris is. Without asking, a point behind some would be refused, and
// lost.
static txs_result release_free(txs_world *world, const txs_shock *shock, const candidates *found,
                               txs_record *occupants) {
  for (size_t first = 0; first < found->count; first += POINTS_AT_A_TIME) {
    size_t count =
        found->count - first < POINTS_AT_A_TIME ? found->count - first : POINTS_AT_A_TIME;
    TXS_TRY(txs_inspect_now(world, found->texels + first, count, false, occupants));
    for (size_t i = 0; i < count; i++)
      if (!occupants[i].cell.id) TXS_TRY(release(world, shock, found->points[first + i]));
  }
  return TXS_OK;
}

txs_result txs_loosen(txs_world *world, const txs_shock *shock, txs_ring_shape ring) {
  candidates found = {world};
  txs_result result = txs_each_run(ring, grid_of(&world->backdrop), list_run, &found);
  if (result == TXS_OK && found.count > 0) {
    txs_record *occupants = malloc(POINTS_AT_A_TIME * sizeof *occupants);
    result = occupants ? release_free(world, shock, &found, occupants) : TXS_OUT_OF_MEMORY();
    free(occupants);
  }
  free(found.points);
  free(found.texels);
  return result;
}
