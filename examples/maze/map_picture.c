// Reads a maze from a picture: dark is trees, green the start, red the exit and blue a lair.
#include "map.h"

#include <stdlib.h>

enum ink { INK_RED, INK_GREEN, INK_BLUE, INK_DARK, INK_LIGHT };

// Loose enough for any paint program's palette, and for a JPEG's fringes. Dark green is trees.
static enum ink ink_at(const txs_picture *picture, int x, int y) {
  const uint8_t *pixel = picture->pixels + ((size_t)y * picture->width + x) * 4;
  if (pixel[3] < 128) return INK_LIGHT;
  for (int i = INK_RED; i <= INK_BLUE; i++)
    if (pixel[i] >= 120 && fmax(pixel[(i + 1) % 3], pixel[(i + 2) % 3]) < 0.55 * pixel[i]) return i;
  return pixel[0] + pixel[1] + pixel[2] < 3 * 128 ? INK_DARK : INK_LIGHT;
}

// The pixel of this ink that is nearest to the middle of them all. False if there is none.
static bool find_mark(const txs_picture *picture, enum ink ink, int zoom, vec2 *mark) {
  vec2 sum = {0, 0};
  double count = 0, least = INFINITY;
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++)
      if (ink_at(picture, x, y) == ink) sum = vec2_add(sum, (vec2){x, y}), count++;
  for (int y = 0; y < picture->height && count > 0; y++)
    for (int x = 0; x < picture->width; x++) {
      double off = fabs(x - sum.x / count) + fabs(y - sum.y / count);
      if (off >= least || ink_at(picture, x, y) != ink) continue;
      least = off;
      *mark = (vec2){(x + 0.5) * zoom, (y + 0.5) * zoom};
    }
  return count > 0;
}

static const char *read_tiles(struct map *map, const txs_picture *picture, int zoom) {
  if (!find_mark(picture, INK_GREEN, zoom, &map->start))
    return "the map has no start; mark it in bright green";
  if (!find_mark(picture, INK_RED, zoom, &map->exit))
    return "the map has no exit; mark it in bright red";
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++) {
      enum ink ink = ink_at(picture, x / zoom, y / zoom);
      if (ink == INK_DARK) map->tiles[y * map->width + x] = TILE_TREES;
      if (ink == INK_BLUE) map->tiles[y * map->width + x] = TILE_LAIR;
    }
  int32_t *costs = map_costs(map);
  if (!costs) return "out of memory";
  bool solvable = costs[map_index(map, map->start)] != MAP_NO_ROUTE;
  free(costs);
  return solvable ? NULL : "the map has no route: dark pixels cut the green mark off from the red";
}

const char *map_from_picture(struct map *map, const txs_picture *picture) {
  int longer = picture->width > picture->height ? picture->width : picture->height;
  if (longer > MAP_MOST_SIDE) return "a map may be at most 2048 pixels on a side";
  int zoom = (MAP_LEAST_SIDE + longer - 1) / longer;
  if (!map_create(map, picture->width * zoom, picture->height * zoom)) return "out of memory";
  const char *fault = read_tiles(map, picture, zoom);
  if (fault) map_free(map);
  return fault;
}
