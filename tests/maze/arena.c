#include "arena.h"

static struct map the_map;
static struct game the_game;

struct map *arena_map(void) {
  map_free(&the_map);
  assert_true(map_create(&the_map, ARENA_WIDTH, ARENA_HEIGHT));
  the_map.start = (vec2){START_X, START_Y};
  the_map.exit = (vec2){ARENA_WIDTH - 4, ARENA_HEIGHT - 4};
  return &the_map;
}

void arena_fill(struct map *map, rect area, enum tile tile) {
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width; x++)
      if (rect_holds(area, (vec2){x, y})) map->tiles[y * map->width + x] = tile;
}

static struct game *begin(const struct map *map, bool easy) {
  game_end(&the_game);
  struct forest_desc desc = {device_for(TXS_API_GL), .map = map, .level = 1, .seed = 1,
                             .easy = easy};
  assert_ok(game_begin(&the_game, &desc));
  return &the_game;
}

struct game *arena_begin(const struct map *map) {
  return begin(map, false);
}
struct game *arena_begin_easy(const struct map *map) {
  return begin(map, true);
}

static txs_result hold(void *held, const struct game *game, struct controls *controls) {
  (void)game;
  *controls = *(struct controls *)held;
  return TXS_OK;
}

void arena_play(struct game *game, double seconds, struct controls controls) {
  int steps = (int)lround(seconds * STEPS_A_SECOND);
  assert_ok(game_advance(game, steps, (struct pilot){hold, &controls}));
}

int arena_end(void **state) {
  game_end(&the_game);
  map_free(&the_map);
  return close_devices(state);
}
