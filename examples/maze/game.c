#include "game.h"
#include "embedded.h"
#include "player.h"

enum {
  RELOAD_TICKS = 2,
  PROBE_SIDE = 8,
  FIRST_SCENT = 40, // texels
  SCENT_A_SECOND = 2,
  POINTS_A_LEVEL = 1000,
  POINTS_A_HEART = 100,
  PAR_SECONDS_A_LEVEL = 90,
  POINTS_A_SECOND = 10,
};

static const double BITE_REACH = PLAYER_RADIUS + 0.9, WISP_REACH = PLAYER_RADIUS + 1.8;

// A risen tree costs what beating it earns, so burning the forest is no way to score.
static const int points[CUE_COUNT] = {
    [CUE_ROSE] = -25, [CUE_BEATEN] = 10, [CUE_BANISHED] = 15, [CUE_WISP] = 100};

static void cue(struct game *game, enum cue what, vec2 at) {
  game->tally[what]++;
  game->score += points[what];
  if (game->score < 0) game->score = 0;
  if (game->on_cue) game->on_cue(game->user, what, at);
}

double game_seconds(const struct game *game) {
  return (double)txs_step_count(game->forest.world) / STEPS_A_SECOND;
}

static void take_events(struct game *game, const txs_answer *answer) {
  const struct forest *forest = &game->forest;
  const txs_action actions[] = {[CUE_IGNITED] = TXS_ACTION_IGNITED,
                                [CUE_ROSE] = forest->rose,
                                [CUE_WOUNDED] = forest->wounded,
                                [CUE_BEATEN] = forest->beaten,
                                [CUE_BANISHED] = TXS_ACTION_DIED};
  for (size_t i = 0; i < answer->event_count; i++)
    for (int what = 0; what < COUNT_OF(actions); what++)
      if (answer->events[i].action == actions[what])
        cue(game, what, (vec2){answer->events[i].x, answer->events[i].y});
}

static void take_probe(struct game *game, const txs_answer *answer) {
  for (size_t i = 0; i < answer->particle_count && game->immunity == 0; i++) {
    const txs_particle *near = &answer->particles[i];
    if (!is_monster(&game->forest, near->material) ||
        exact_distance((vec2){near->x, near->y}, game->asked.at) > BITE_REACH)
      continue;
    game->health--;
    game->immunity = IMMUNE_TICKS;
    game->rest = 0;
    cue(game, CUE_HURT, game->at);
  }
}

static txs_result take_wisps(struct game *game, const txs_answer *answer) {
  struct forest *forest = &game->forest;
  forest->wisp_count = 0;
  for (size_t i = 0; i < answer->particle_count; i++) {
    const txs_particle *wisp = &answer->particles[i];
    vec2 at = {wisp->x, wisp->y};
    if (!wisp->alive) continue;
    if (exact_distance(at, game->asked.at) > WISP_REACH) {
      game->wisps[forest->wisp_count] = at;
      forest->wisps[forest->wisp_count++] = wisp->id;
    } else {
      if (game->health < FULL_HEALTH) game->health++;
      cue(game, CUE_WISP, at);
      TRY(txs_remove(forest->world, wisp->id));
    }
  }
  return TXS_OK;
}

// About how things stand, so it can be asked again of a restored world.
static txs_result look(struct game *game) {
  const struct forest *forest = &game->forest;
  TRY(txs_ask_region(forest->world, (int)game->at.x - PROBE_SIDE / 2,
                     (int)game->at.y - PROBE_SIDE / 2, PROBE_SIDE, PROBE_SIDE, &game->asked.probe));
  return txs_ask_ids(forest->world, forest->wisps, forest->wisp_count, &game->asked.wisps);
}

static txs_result ask(struct game *game) {
  txs_world *world = game->forest.world;
  game->asked.step = txs_step_count(world);
  game->asked.pending = true;
  game->asked.heard = false;
  game->asked.at = game->at;
  TRY(txs_ask_force(world, game->body, &game->asked.force));
  TRY(txs_ask_events(world, &game->asked.events));
  return look(game);
}

// Collects what has happened, of which a restored world would know nothing.
static txs_result hear(struct game *game) {
  if (game->asked.heard) return TXS_OK;
  game->asked.heard = true;
  txs_answer answer;
  TRY(txs_wait(game->forest.world, game->asked.force, &answer));
  game->asked.felt = (vec2){answer.force_x, answer.force_y};
  TRY(txs_wait(game->forest.world, game->asked.events, &answer));
  take_events(game, &answer);
  return TXS_OK;
}

// Polling would act on an answer at a step that depends on the GPU's speed, and break replays.
// These were asked a tick ago, so they have nearly always arrived.
static txs_result collect(struct game *game) {
  txs_answer answer;
  game->asked.pending = false;
  TRY(txs_wait(game->forest.world, game->asked.probe, &answer));
  take_probe(game, &answer);
  TRY(hear(game));
  player_feel(game, game->asked.felt);
  TRY(txs_wait(game->forest.world, game->asked.wisps, &answer));
  return take_wisps(game, &answer);
}

static void judge(struct game *game) {
  if (game->health <= 0) {
    game->outcome = LOST;
    cue(game, CUE_LOST, game->at);
  } else if (exact_distance(game->at, game->map->exit) < EXIT_RADIUS) {
    int spare = (int)fmax(0, game->level * PAR_SECONDS_A_LEVEL - game_seconds(game));
    game->outcome = WON;
    game->score +=
        game->level * POINTS_A_LEVEL + game->health * POINTS_A_HEART + spare * POINTS_A_SECOND;
    cue(game, CUE_WON, game->at);
  }
}

static txs_result obey(struct game *game, const struct controls *controls) {
  if (controls->aim_x || controls->aim_y)
    game->aim = direction_of((vec2){controls->aim_x, controls->aim_y});
  if (controls->blast && game->recharge == 0) {
    game->recharge = RECHARGE_TICKS;
    cue(game, CUE_BLAST, game->at);
    TRY(player_blast(game));
  } else if (controls->shoot && game->reload == 0) {
    game->reload = RELOAD_TICKS;
    cue(game, CUE_SHOT, game->at);
    TRY(player_shoot(game));
  }
  return player_walk(game, controls);
}

static void heal(struct game *game) {
  if (++game->rest < EASY_HEALING_TICKS) return;
  game->rest = 0;
  if (game->health < FULL_HEALTH) game->health++;
}

// The part of a tick that needs no controls. It is done once, by the tick or by game_settle.
static txs_result sense(struct game *game) {
  if (game->asked.pending && game->asked.step == txs_step_count(game->forest.world)) return TXS_OK;
  game->immunity -= game->immunity > 0;
  game->reload -= game->reload > 0;
  game->recharge -= game->recharge > 0;
  if (game->asked.pending) TRY(collect(game));
  judge(game);
  if (game->outcome != PLAYING) return TXS_OK;
  if (game->easy) heal(game);
  return ask(game);
}

static txs_result tick(struct game *game, struct pilot pilot) {
  TRY(sense(game));
  if (game->outcome != PLAYING) return TXS_OK;
  struct controls controls = {0};
  TRY(pilot.steer(pilot.user, game, &controls));
  TRY(obey(game, &controls));
  int scent = FIRST_SCENT + (game->easy ? 0 : (int)(game_seconds(game) * SCENT_A_SECOND));
  return forest_lure(&game->forest, game->at, scent);
}

static txs_result step(struct game *game) {
  TRY(txs_step(game->forest.world, 1));
  return txs_collider_position(game->forest.world, game->body, &game->at.x, &game->at.y);
}

txs_result game_advance(struct game *game, int steps, struct pilot pilot) {
  for (int i = 0; i < steps && game->outcome == PLAYING; i++) {
    game->before = game->at;
    if (txs_step_count(game->forest.world) % STEPS_A_TICK == 0) TRY(tick(game, pilot));
    if (game->outcome == PLAYING) TRY(step(game));
  }
  return TXS_OK;
}

txs_result game_settle(struct game *game) {
  if (game->outcome != PLAYING) return TXS_OK;
  while (txs_step_count(game->forest.world) % STEPS_A_TICK != 0) TRY(step(game));
  TRY(sense(game));
  return hear(game);
}

txs_result game_restore(struct game *game, const struct game *settled, txs_world *world) {
  struct game restored = *settled;
  restored.forest.world = world;
  restored.map = game->map;
  restored.on_cue = game->on_cue;
  restored.user = game->user;
  game_end(game);
  *game = restored;
  TRY(forest_watch(&game->forest));
  TRY(look(game));
  return txs_prepare(world, TXS_READY_FOR_PRESENT);
}

txs_result game_begin(struct game *game, const struct forest_desc *desc) {
  *game = (struct game){.map = desc->map,
                        .level = desc->level,
                        .easy = desc->easy,
                        .at = desc->map->start,
                        .before = desc->map->start,
                        .aim = {1, 0},
                        .health = FULL_HEALTH};
  TRY(forest_plant(&game->forest, desc));
  txs_world *world = game->forest.world;
  txs_shape body = txs_circle(game->at.x, game->at.y, PLAYER_RADIUS);
  TRY(txs_collider_add(world, &body, &game->body));
  // A round of questions finds the wisps, and compiles what asking needs before play begins.
  TRY(ask(game));
  TRY(collect(game));
  // A hook compiles when it is set, so it comes last, once the world has all its features.
  TRY(txs_set_hook(world, maze_assets[ASSET_HOOK].path, maze_assets[ASSET_HOOK].text));
  return txs_prepare(world, TXS_READY_FOR_PRESENT);
}

void game_end(struct game *game) {
  txs_world_destroy(game->forest.world);
  game->forest.world = NULL;
}
