// A maze is a grid of glades. A random walk joins every one, so there is always a way out.
#include "map.h"

#include <stdlib.h>
#include <string.h>

enum { PATH_WIDTH = 12, LOOP_PERCENT = 12, SAFE_GLADES = 2 };

static const struct plan {
  int columns, rows, wall, lair_percent;
} plans[LEVEL_COUNT] = {
    {8, 6, 7, 14},   {10, 7, 7, 18},   {13, 9, 8, 22},   {17, 12, 8, 25},  {23, 17, 9, 28},
    {30, 22, 9, 31}, {40, 30, 10, 34}, {54, 40, 10, 37}, {60, 45, 10, 40}, {68, 51, 10, 43},
};

struct glade {
  vec2 centre;
  int paths, came_from;
};

struct builder {
  struct map *map;
  struct plan plan;
  struct glade *glades;
  uint64_t random;
};

static int random_below(struct builder *builder, int count) {
  builder->random = builder->random * 6364136223846793005U + 1442695040888963407U;
  return (int)((builder->random >> 32) * count >> 32);
}

static double wobble(struct builder *builder) { return random_below(builder, 201) / 100.0 - 1; }

static void stamp(struct map *map, vec2 centre, double radius, enum tile tile) {
  for (int y = (int)(centre.y - radius); y <= (int)(centre.y + radius); y++)
    for (int x = (int)(centre.x - radius); x <= (int)(centre.x + radius); x++) {
      vec2 away = vec2_sub((vec2){x + 0.5, y + 0.5}, centre);
      if (away.x * away.x + away.y * away.y <= radius * radius)
        map->tiles[y * map->width + x] = tile;
    }
}

static void join(struct builder *builder, int from, int to) {
  enum { STAMPS = 6 };
  struct glade *a = &builder->glades[from], *b = &builder->glades[to];
  a->paths++;
  b->paths++;
  for (int i = 0; i <= STAMPS; i++)
    stamp(builder->map, vec2_mix(a->centre, b->centre, (double)i / STAMPS),
          PATH_WIDTH / 2.0 + 0.6 * wobble(builder), TILE_OPEN);
}

// A random neighbour, or -1 if there is none.
static int pick_neighbour(struct builder *builder, int glade, bool untouched) {
  int columns = builder->plan.columns, column = glade % columns, row = glade / columns;
  int found[4], count = 0;
  const bool exists[4] = {column > 0, column + 1 < columns, row > 0, row + 1 < builder->plan.rows};
  const int neighbours[4] = {glade - 1, glade + 1, glade - columns, glade + columns};
  for (int i = 0; i < 4; i++)
    if (exists[i] && !(untouched && builder->glades[neighbours[i]].paths > 0))
      found[count++] = neighbours[i];
  return count ? found[random_below(builder, count)] : -1;
}

static void cut_paths(struct builder *builder, int count) {
  builder->glades[0].came_from = -1;
  for (int glade = 0; glade >= 0;) {
    int next = pick_neighbour(builder, glade, true);
    if (next >= 0) {
      join(builder, glade, next);
      builder->glades[next].came_from = glade;
    }
    glade = next >= 0 ? next : builder->glades[glade].came_from;
  }
  for (int glade = 0; glade < count; glade++)
    if (random_below(builder, 100) < LOOP_PERCENT)
      join(builder, glade, pick_neighbour(builder, glade, false));
}

// Dead ends hold a wisp. Lairs are dealt out evenly, so that no seed is empty or overrun.
static void populate(struct builder *builder, int count) {
  int owed = random_below(builder, 100);
  for (int i = 1; i + 1 < count; i++) {
    const struct glade *glade = &builder->glades[i];
    bool safe = i % builder->plan.columns + i / builder->plan.columns <= SAFE_GLADES;
    owed += safe ? 0 : random_below(builder, 2 * builder->plan.lair_percent + 1);
    if (glade->paths == 1) {
      builder->map->tiles[map_index(builder->map, glade->centre)] = TILE_WISP;
    } else if (!safe && owed >= 100) {
      stamp(builder->map, glade->centre, 3.2 + builder->plan.lair_percent / 30.0, TILE_LAIR);
      owed -= 100;
    }
  }
}

bool map_generate(struct map *map, int level, uint32_t seed) {
  struct plan plan = plans[level - 1];
  int pitch = PATH_WIDTH + plan.wall, count = plan.columns * plan.rows;
  struct builder builder = {map, plan, calloc(count, sizeof(struct glade)),
                            (uint64_t)seed * LEVEL_COUNT + level};
  bool made = builder.glades &&
              map_create(map, plan.columns * pitch + plan.wall, plan.rows * pitch + plan.wall);
  if (made) {
    memset(map->tiles, TILE_TREES, (size_t)map->width * map->height);
    for (int i = 0; i < count; i++) {
      int column = i % plan.columns, row = i / plan.columns;
      builder.glades[i].centre.x = (column + 1) * pitch - PATH_WIDTH / 2.0 + wobble(&builder);
      builder.glades[i].centre.y = (row + 1) * pitch - PATH_WIDTH / 2.0 + wobble(&builder);
    }
    cut_paths(&builder, count);
    populate(&builder, count);
    map->start = builder.glades[0].centre;
    map->exit = builder.glades[count - 1].centre;
  }
  free(builder.glades);
  return made;
}
