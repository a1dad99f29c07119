// The plan of a maze, a tile for each texel: generated from a seed, or read from a picture.
#ifndef MAZE_MAP_H
#define MAZE_MAP_H

#include "geometry.h"

#include <texelsand.h>

enum tile { TILE_OPEN, TILE_TREES, TILE_LAIR, TILE_WISP };
enum { LEVEL_COUNT = 10, MAP_LEAST_SIDE = 160, MAP_MOST_SIDE = 2048, MAP_NO_ROUTE = INT32_MAX };

struct map {
  int width, height;
  uint8_t *tiles; // row by row
  vec2 start, exit;
};

// All open. These two return false if there is no memory.
bool map_create(struct map *map, int width, int height);
// Level 1 to LEVEL_COUNT.
bool map_generate(struct map *map, int level, uint32_t seed);
// Returns null, or why the picture is not a maze.
const char *map_from_picture(struct map *map, const txs_picture *picture);
void map_free(struct map *map);
// Only null gives 0.
uint32_t map_hash(const struct map *map);

// Beyond the map there are trees.
enum tile map_tile(const struct map *map, int x, int y);
static inline int map_index(const struct map *map, vec2 at) {
  return (int)at.y * map->width + (int)at.x;
}

// For each tile, the cost of walking to the exit, or MAP_NO_ROUTE. Tiles near trees cost more, so
// the cheapest way keeps to the middle of a path. The caller frees it; null if there is no memory.
int32_t *map_costs(const struct map *map);

#endif
