#include "map.h"

#include <stdlib.h>

enum { ELBOW_ROOM = 4 }; // tiles from a tree at which walking costs least

bool map_create(struct map *map, int width, int height) {
  *map = (struct map){width, height, calloc(width, height)};
  return map->tiles != NULL;
}

void map_free(struct map *map) {
  free(map->tiles);
  *map = (struct map){0};
}

enum tile map_tile(const struct map *map, int x, int y) {
  bool inside = x >= 0 && y >= 0 && x < map->width && y < map->height;
  return inside ? map->tiles[y * map->width + x] : TILE_TREES;
}

static int toll_at(const struct map *map, int x, int y) {
  for (int reach = 1; reach <= ELBOW_ROOM; reach++)
    for (int i = 0; i < 9; i++)
      if (map_tile(map, x + (i % 3 - 1) * reach, y + (i / 3 - 1) * reach) == TILE_TREES)
        return 2 + ELBOW_ROOM - reach;
  return 1;
}

// A ring of the tiles whose cost has fallen. Each is in it at most once.
struct frontier {
  int *tiles;
  bool *waiting;
  int size, first, count;
};

static void enqueue(struct frontier *frontier, int tile) {
  if (frontier->waiting[tile]) return;
  frontier->waiting[tile] = true;
  frontier->tiles[(frontier->first + frontier->count++) % frontier->size] = tile;
}

static void flood(const struct map *map, struct frontier *frontier, int32_t *costs) {
  static const int ways[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  for (int i = 0; i < frontier->size; i++) costs[i] = MAP_NO_ROUTE;
  costs[map_index(map, map->exit)] = 0;
  enqueue(frontier, map_index(map, map->exit));
  while (frontier->count > 0) {
    int tile = frontier->tiles[frontier->first], x = tile % map->width, y = tile / map->width;
    frontier->first = (frontier->first + 1) % frontier->size;
    frontier->count--;
    frontier->waiting[tile] = false;
    int32_t onward = costs[tile] + toll_at(map, x, y);
    for (int i = 0; i < COUNT_OF(ways); i++) {
      int next = tile + ways[i][1] * map->width + ways[i][0];
      if (map_tile(map, x + ways[i][0], y + ways[i][1]) == TILE_TREES || costs[next] <= onward)
        continue;
      costs[next] = onward;
      enqueue(frontier, next);
    }
  }
}

int32_t *map_costs(const struct map *map) {
  int size = map->width * map->height;
  struct frontier frontier = {calloc(size, sizeof(int)), calloc(size, sizeof(bool)), size};
  int32_t *costs = frontier.tiles && frontier.waiting ? calloc(size, sizeof *costs) : NULL;
  if (costs) flood(map, &frontier, costs);
  free(frontier.tiles);
  free(frontier.waiting);
  return costs;
}
