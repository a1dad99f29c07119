#include "map.h"

#include <stdlib.h>
#include <xxhash.h>

enum { ELBOW_ROOM = 4 }; // tiles from a tree at which walking costs least

bool map_create(struct map *map, int width, int height) {
  *map = (struct map){width, height, calloc(width, height)};
  return map->tiles != NULL;
}

void map_free(struct map *map) {
  free(map->tiles);
  *map = (struct map){0};
}

uint32_t map_hash(const struct map *map) {
  if (!map) return 0;
  const int plan[] = {map->width, map_index(map, map->start), map_index(map, map->exit)};
  return XXH32(map->tiles, (size_t)map->width * map->height, XXH32(plan, sizeof plan, 0)) | 1U;
}

enum tile map_tile(const struct map *map, int x, int y) {
  bool inside = x >= 0 && y >= 0 && x < map->width && y < map->height;
  return inside ? map->tiles[y * map->width + x] : TILE_TREES;
}

static int toll_at(const struct map *map, int x, int y) {
  for (int gap = 1; gap <= ELBOW_ROOM; gap++)
    for (int i = 0; i < 9; i++)
      if (map_tile(map, x + (i % 3 - 1) * gap, y + (i / 3 - 1) * gap) == TILE_TREES)
        return 2 + ELBOW_ROOM - gap;
  return 1;
}

// A ring of the tiles that have been reached, and the cost at which each lets the flood through.
struct frontier {
  struct gate {
    int tile, opens;
  } * gates;
  int size, first, count;
};

static void enqueue(struct frontier *frontier, struct gate gate) {
  frontier->gates[(frontier->first + frontier->count++) % frontier->size] = gate;
}

static struct gate dequeue(struct frontier *frontier) {
  struct gate gate = frontier->gates[frontier->first];
  frontier->first = (frontier->first + 1) % frontier->size;
  frontier->count--;
  return gate;
}

static void reach(const struct map *map, struct frontier *frontier, int32_t *costs, int x, int y,
                  int cost) {
  int tile = y * map->width + x;
  if (map_tile(map, x, y) == TILE_TREES || costs[tile] != MAP_NO_ROUTE) return;
  costs[tile] = cost;
  enqueue(frontier, (struct gate){tile, cost + toll_at(map, x, y)});
}

// Tolls are small, so a tile can simply wait its turn, and each is reached first by its best way.
static void flood(const struct map *map, struct frontier *frontier, int32_t *costs) {
  static const int ways[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  for (int i = 0; i < frontier->size; i++) costs[i] = MAP_NO_ROUTE;
  reach(map, frontier, costs, (int)map->exit.x, (int)map->exit.y, 0);
  for (int cost = 1; frontier->count > 0; cost++)
    for (int turns = frontier->count; turns > 0; turns--) {
      struct gate gate = dequeue(frontier);
      int x = gate.tile % map->width, y = gate.tile / map->width;
      if (gate.opens > cost) enqueue(frontier, gate);
      for (int i = 0; i < COUNT_OF(ways) && gate.opens == cost; i++)
        reach(map, frontier, costs, x + ways[i][0], y + ways[i][1], cost);
    }
}

int32_t *map_costs(const struct map *map) {
  int size = map->width * map->height;
  struct frontier frontier = {calloc(size, sizeof(struct gate)), size};
  int32_t *costs = frontier.gates ? calloc(size, sizeof *costs) : NULL;
  if (costs) flood(map, &frontier, costs);
  free(frontier.gates);
  return costs;
}
