// Finds a cloud's floor, and carries it on under whatever hides it. From the lowest places that
// face up, it spreads from column to column. It follows the points while they rise gently, and
// keeps its level where they are missing or far above it, as behind and under a sofa.
#include "effects/capture.h"

#include <stdlib.h>

#define HIGHEST_STEP 1.5 // voxels that it climbs from one column to the next
#define RIPPLE 0.75      // a floor that lies between two levels keeps to one
#define FACING_UP (-0.7) // a normal's y
#define STRAYS 0.02      // the share of the points that may be below where it starts

enum { UNKNOWN = -1 };

typedef struct survey {
  const txs_world *world;
  const txs_cloud *cloud;
  int *levels;
  int *lowest; // each column's lowest point
  int *queue, queued;
  int *by_level; // a count of the points
} survey;

// Returns the level above which nearly all the points are.
static int find_lowest_points(const survey *work) {
  const txs_cloud *cloud = work->cloud;
  int count = 0, level = work->world->desc.height - 1;
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    if (cloud->states[point] != TXS_POINT_SOLID) continue;
    txs_xyz at = txs_place_of(cloud, point);
    int *lowest = &work->lowest[(int)at.z * work->world->desc.width + (int)at.x];
    if (*lowest == UNKNOWN || at.y > txs_place_of(cloud, *lowest).y) *lowest = (int)point;
    work->by_level[(int)at.y]++;
    count++;
  }
  for (int below = work->by_level[level]; below <= STRAYS * count && level > 0;)
    below += work->by_level[--level];
  return level;
}

static void reach(survey *work, int column, int level) {
  if (work->levels[column] != UNKNOWN) return;
  if (work->lowest[column] != UNKNOWN) {
    double y = txs_place_of(work->cloud, work->lowest[column]).y;
    if (y >= level - HIGHEST_STEP && fabs(y - level) > RIPPLE) level = txs_round(y);
  }
  work->levels[column] = level;
  work->queue[work->queued++] = column;
}

static void spread(survey *work, int columns) {
  int width = work->world->desc.width, bottom = find_lowest_points(work), start = UNKNOWN;
  for (int column = 0; column < columns; column++) {
    if (work->lowest[column] == UNKNOWN) continue;
    txs_patch patch = txs_patch_of(work->cloud, work->lowest[column]);
    if (patch.middle.y < bottom - RIPPLE || patch.normal.y > FACING_UP) continue;
    if (start == UNKNOWN || patch.middle.y < start - HIGHEST_STEP)
      start = txs_round(patch.middle.y);
    reach(work, column, start);
  }
  for (int next = 0; next < work->queued; next++) {
    int column = work->queue[next], level = work->levels[column];
    if (column % width > 0) reach(work, column - 1, level);
    if (column % width < width - 1) reach(work, column + 1, level);
    if (column >= width) reach(work, column - width, level);
    if (column + width < columns) reach(work, column + width, level);
  }
}

txs_result txs_find_ground(const txs_world *world, const txs_cloud *cloud, int *levels) {
  int columns = world->desc.width * world->desc.depth;
  int *room = calloc(2 * (size_t)columns + world->desc.height, sizeof *room);
  if (!room) return TXS_OUT_OF_MEMORY();
  survey work = {world, cloud, levels, room, room + columns, 0, room + 2 * (size_t)columns};
  for (int column = 0; column < columns; column++) levels[column] = work.lowest[column] = UNKNOWN;
  spread(&work, columns);
  for (int column = 0; column < columns && work.queued == 0; column++)
    levels[column] = world->desc.height;
  free(room);
  return TXS_OK;
}
