// The rules of one level. It draws nothing and knows no clock: the same seed and the same controls
// give the same game on every path, however its steps are shared out among frames.
#ifndef MAZE_GAME_H
#define MAZE_GAME_H

#include "forest.h"

enum {
  STEPS_A_SECOND = 60, // the scene's rate
  STEPS_A_TICK = 2,    // the game thinks once a tick
  TICKS_A_SECOND = STEPS_A_SECOND / STEPS_A_TICK,
  FULL_HEALTH = 10,
  IMMUNE_TICKS = 24,
  EASY_HEALING_TICKS = 15 * TICKS_A_SECOND,
  RECHARGE_TICKS = 6 * TICKS_A_SECOND,
  FULL_TILT = 100,
};

#define PLAYER_RADIUS 1.4
#define PLAYER_SPEED 12.0
#define BLAST_RADIUS 11.0
#define EXIT_RADIUS 3.0

// All that a player can do in a tick. Whole numbers, so that a recording is exact.
struct controls {
  int move_x, move_y, aim_x, aim_y; // each within FULL_TILT of 0
  bool shoot, blast;
};

enum outcome { PLAYING, WON, LOST };

// What there is to hear and see.
enum cue {
  CUE_IGNITED, // these five come from the event stream
  CUE_ROSE,
  CUE_WOUNDED,
  CUE_BEATEN,
  CUE_BANISHED,
  CUE_SHOT,
  CUE_BLAST,
  CUE_HURT,
  CUE_WISP,
  CUE_WON,
  CUE_LOST,
  CUE_COUNT,
};

struct game;

// Whoever plays: a person, the bot or a recording. It is asked once a tick.
struct pilot {
  txs_result (*steer)(void *user, const struct game *game, struct controls *controls);
  void *user;
};

struct game {
  struct forest forest;
  const struct map *map;
  int level;
  bool easy;
  void (*on_cue)(void *user, enum cue cue, vec2 at); // may be null
  void *user;

  txs_collider body;
  vec2 at, before; // now, and a step ago
  vec2 aim, velocity;
  vec2 burden; // what the player is pushing against, as a smoothed force
  int health, score;
  int immunity, reload, recharge; // ticks left
  int rest;                       // ticks since the last wound or healing
  enum outcome outcome;
  int tally[CUE_COUNT];
  vec2 wisps[MOST_WISPS]; // where forest.wisps are

  // Asked in one tick, and collected in the next.
  struct {
    bool pending;
    uint64_t step;
    bool heard; // the force and the events have been collected already
    vec2 at, felt;
    txs_query probe, force, events, wisps;
  } asked;
};

// The map must outlive the game. After a failure too, call game_end.
txs_result game_begin(struct game *game, const struct forest_desc *desc);
void game_end(struct game *game);
// Takes that many steps, or fewer if the game is decided.
txs_result game_advance(struct game *game, int steps, struct pilot pilot);
double game_seconds(const struct game *game);
// Does all that needs no more controls, which may decide the game. After that, a snapshot of the
// world and a copy of this struct are the whole game. It changes nothing of what follows.
txs_result game_settle(struct game *game);
// Makes a game on the same map carry on from those two. It takes the world, even if it fails.
txs_result game_restore(struct game *game, const struct game *settled, txs_world *world);

// Sets a pair of controls to a vector, which is shortened if it is longer than 1.
void controls_tilt(vec2 vector, int *x, int *y);

// Unlike hypot, a square root gives the same bits in every C library.
static inline double exact_length(vec2 a) { return sqrt(a.x * a.x + a.y * a.y); }
static inline double exact_distance(vec2 a, vec2 b) { return exact_length(vec2_sub(a, b)); }
static inline vec2 direction_of(vec2 a) { return vec2_scale(a, 1 / fmax(exact_length(a), 1e-9)); }
static inline double dot(vec2 a, vec2 b) { return a.x * b.x + a.y * b.y; }

#endif
