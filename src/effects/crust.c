// Makes walls of a cloud: its ground, and a crust just behind its other points. Working a field out
// again as a front passes would take several frames, so that is done once, and each of its words is
// given to the nearest point. The result depends on which points are solid, and not on the order in
// which the others were loosened.
#include "effects/capture.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLE_GAP 0.7 // voxels between the places of a patch that are made solid

enum { THICKNESS = 2, MOST_SAMPLES = 64, NO_OWNER = 0 };
enum { FAR_WORD = 0x1FFC }; // as in glsl/rules/surface.glsl

typedef struct casting {
  const txs_world *world;
  const txs_cloud *cloud;
  txs_volume all;
  int *levels;                // of the ground
  uint8_t *covered, *scratch; // by voxel
  uint32_t *owners;           // by voxel and its least corner: 1 more than a point's index
  uint32_t *queue;            // those that have one
  size_t queued, queue_capacity;
  txs_sdf field;
} casting;

static txs_result press_covered(const casting *work, txs_sdf *field) {
  *field = (txs_sdf){work->all.width, work->all.height, .depth = work->all.depth};
  TXS_TRY(txs_sdf_allocate(field));
  txs_sdf_add_stencil(field, work->all, (txs_stencil_bytes){work->all, work->covered},
                      work->scratch);
  return TXS_OK;
}

static int level_at(const casting *work, int x, int z) {
  return work->levels[z * work->all.width + x];
}

static txs_result claim(casting *work, size_t index, uint32_t owner) {
  if (work->queued == work->queue_capacity)
    TXS_TRY(
        txs_reserve(&work->queue, &work->queue_capacity, work->queued + 1, sizeof *work->queue));
  work->owners[index] = owner;
  work->queue[work->queued++] = (uint32_t)index;
  return TXS_OK;
}

static txs_result cover(casting *work, txs_xyz at, size_t point) {
  if (!txs_is_within(work->world, at.x, at.y, at.z)) return TXS_OK;
  size_t index = txs_index_in(&work->all, (int)at.x, (int)at.y, (int)at.z);
  if (work->covered[index]) return TXS_OK;
  work->covered[index] = 1;
  return claim(work, index, (uint32_t)point + 1);
}

static int samples_along(txs_xyz side) {
  return (int)txs_clamp(ceil(txs_magnitude(side) / SAMPLE_GAP), 1, MOST_SAMPLES);
}

static txs_result cover_patch(casting *work, size_t point) {
  txs_patch patch = txs_patch_of(work->cloud, point);
  int level = level_at(work, (int)patch.middle.x, (int)patch.middle.z);
  if (level < work->all.height && patch.middle.y >= level - 1) return TXS_OK; // it is the floor
  int columns = samples_along(patch.across), rows = samples_along(patch.down);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      txs_xyz at = txs_moved(patch.middle, patch.across, (column + 0.5) / columns - 0.5);
      at = txs_moved(at, patch.down, (row + 0.5) / rows - 0.5);
      for (int layer = 0; layer < THICKNESS; layer++)
        TXS_TRY(cover(work, txs_moved(at, patch.normal, -0.5 - layer), point));
    }
  return TXS_OK;
}

// Breadth first, from the solid voxels to every word that they bear on.
static txs_result share_out(casting *work) {
  const size_t sides[] = {work->all.width, work->all.height, work->all.depth};
  for (size_t next = 0; next < work->queued; next++) {
    size_t index = work->queue[next], stride = 1;
    for (int axis = 0; axis < 3; stride *= sides[axis++]) {
      size_t place = index / stride % sides[axis];
      size_t both[] = {place > 0 ? index - stride : index,
                       place + 1 < sides[axis] ? index + stride : index};
      for (int i = 0; i < 2; i++)
        if (work->owners[both[i]] == NO_OWNER && work->field.words[both[i]] != FAR_WORD)
          TXS_TRY(claim(work, both[i], work->owners[index]));
    }
  }
  return TXS_OK;
}

static txs_result sort_by_owner(const casting *work, txs_crust *made) {
  size_t points = txs_cloud_size(work->cloud);
  made->firsts = calloc(points + 1, sizeof *made->firsts);
  made->words = calloc(work->queued + 1, sizeof *made->words);
  if (!made->firsts || !made->words) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < work->queued; i++) made->firsts[work->owners[work->queue[i]] - 1]++;
  for (size_t point = 0; point < points; point++) made->firsts[point + 1] += made->firsts[point];
  for (size_t i = 0; i < work->queued; i++) {
    uint32_t corner = work->queue[i];
    made->words[--made->firsts[work->owners[corner] - 1]] =
        (txs_crust_word){corner, work->field.words[corner]};
  }
  return TXS_OK;
}

static txs_result cast(casting *work, txs_crust *made) {
  if (!work->levels || !work->covered || !work->scratch || !work->owners)
    return TXS_OUT_OF_MEMORY();
  TXS_TRY(txs_find_ground(work->world, work->cloud, work->levels));
  uint8_t *covered = work->covered;
  TXS_EACH_ROW(y, z, work->all) {
    for (int x = 0; x < work->all.width; x++) *covered++ = y >= level_at(work, x, z);
  }
  TXS_TRY(press_covered(work, &made->ground));
  memset(work->covered, 0, txs_volume_size(work->all));
  for (size_t point = 0; point < txs_cloud_size(work->cloud); point++)
    if (work->cloud->states[point] == TXS_POINT_SOLID) TXS_TRY(cover_patch(work, point));
  TXS_TRY(press_covered(work, &work->field));
  TXS_TRY(share_out(work));
  return sort_by_owner(work, made);
}

txs_result txs_crust_make(const txs_world *world, const txs_cloud *cloud, txs_crust *made) {
  txs_volume all = txs_world_volume(world);
  size_t voxels = txs_volume_size(all);
  casting work = {world,
                  cloud,
                  all,
                  .levels = calloc((size_t)all.width * all.depth, sizeof *work.levels),
                  .covered = malloc(voxels),
                  .scratch = malloc(voxels),
                  .owners = calloc(voxels, sizeof *work.owners)};
  *made = (txs_crust){0};
  txs_result result = cast(&work, made);
  free(work.levels);
  free(work.covered);
  free(work.scratch);
  free(work.owners);
  free(work.queue);
  free(work.field.words);
  return result;
}

void txs_crust_free(txs_crust *crust) {
  free(crust->ground.words);
  free(crust->words);
  free(crust->firsts);
}
