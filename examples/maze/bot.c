#include "bot.h"

#include <stdlib.h>

enum { SIGHT = 14, LOOK_AHEAD = 3, CROWDED = 2, OVERRUN = 3 };

static const double TOO_NEAR = 9, MOBBED = 5.5;

struct threat {
  vec2 nearest; // from the player, among the monsters in plain view
  double distance;
  int ahead, mob; // monsters that are in the way, and that are upon it
};

bool bot_begin(struct bot *bot, const struct map *map) {
  struct map backward = *map;
  backward.exit = map->start;
  *bot = (struct bot){map_costs(map), map_costs(&backward)};
  return bot->to_exit && bot->to_start;
}

void bot_end(struct bot *bot) {
  free(bot->to_exit);
  free(bot->to_start);
  *bot = (struct bot){0};
}

static bool is_open(const struct map *map, vec2 at) {
  return map_tile(map, (int)floor(at.x), (int)floor(at.y)) != TILE_TREES;
}

// A stray fireball would light a tree, so the line must be clear on both sides too.
static bool has_clear_shot(const struct map *map, vec2 from, vec2 to) {
  vec2 way = direction_of(vec2_sub(to, from)), side = {-way.y * 1.5, way.x * 1.5};
  for (int along = 3; along < exact_distance(from, to) - 3; along++) {
    vec2 at = vec2_add(from, vec2_scale(way, along));
    if (!is_open(map, vec2_add(at, side)) || !is_open(map, vec2_sub(at, side))) return false;
  }
  return true;
}

static vec2 downhill(const int32_t *costs, const struct game *game) {
  vec2 best = direction_of(vec2_sub(game->map->exit, game->at));
  int32_t least = MAP_NO_ROUTE;
  for (int y = -LOOK_AHEAD; y <= LOOK_AHEAD; y++)
    for (int x = -LOOK_AHEAD; x <= LOOK_AHEAD; x++) {
      vec2 offset = {x, y}, at = vec2_add(game->at, offset);
      if (!is_open(game->map, at) || costs[map_index(game->map, at)] >= least) continue;
      least = costs[map_index(game->map, at)];
      best = direction_of(offset);
    }
  return best;
}

static struct threat weigh_up(const struct game *game, const txs_answer *seen, vec2 way) {
  struct threat threat = {.distance = SIGHT};
  for (size_t i = 0; i < seen->particle_count; i++) {
    const txs_particle *particle = &seen->particles[i];
    vec2 at = {particle->x, particle->y}, offset = vec2_sub(at, game->at);
    if (!is_monster(&game->forest, particle->material) || !has_clear_shot(game->map, game->at, at))
      continue;
    double distance = exact_length(offset);
    bool outrun = distance > MOBBED && dot(offset, way) < 0; // shooting it would only light trees
    if (distance < threat.distance && !outrun) threat.distance = distance, threat.nearest = offset;
    threat.ahead += distance < TOO_NEAR && dot(offset, way) > 0.5 * distance;
    threat.mob += distance < MOBBED;
  }
  return threat;
}

static txs_result steer(void *user, const struct game *game, struct controls *controls) {
  txs_query query;
  txs_answer seen;
  TRY(txs_ask_region(game->forest.world, (int)game->at.x - SIGHT, (int)game->at.y - SIGHT,
                     2 * SIGHT, 2 * SIGHT, &query));
  TRY(txs_wait(game->forest.world, query, &seen));
  const struct bot *bot = user;
  vec2 way = downhill(bot->to_exit, game);
  struct threat threat = weigh_up(game, &seen, way);
  // It gives ground along the path: straight back, it would be pinned in the first corner.
  if (threat.ahead >= CROWDED)
    way = vec2_scale(downhill(bot->to_start, game), threat.distance < MOBBED ? 0.7 : 0);
  controls_tilt(way, &controls->move_x, &controls->move_y);
  controls_tilt(threat.nearest, &controls->aim_x, &controls->aim_y);
  controls->shoot = threat.distance < SIGHT;
  controls->blast = threat.mob >= OVERRUN;
  return TXS_OK;
}

struct pilot bot_pilot(struct bot *bot) {
  return (struct pilot){steer, bot};
}
