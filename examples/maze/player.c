#include "player.h"

enum { BLAST_SPARKS = 16 };

static const double HALVING_FORCE = 700; // pushing against this halves the player's speed
static const double AGILITY = 0.5;       // the share of a change of pace that one tick makes
static const double FIREBALL_SPEED = 29, BLAST_SPEED = 29, SCORCH_RADIUS = 4.5;
static const double MUZZLE = 1.85;    // nearer than a monster can come, so its texel is mostly free
static const double SPARK_RING = 3.6; // wide enough for the sparks not to touch

void controls_tilt(vec2 vector, int *x, int *y) {
  double scale = FULL_TILT / fmax(exact_length(vector), 1);
  *x = (int)lround(vector.x * scale);
  *y = (int)lround(vector.y * scale);
}

// The force is two ticks old. A burden that comes quickly and fades slowly cannot oscillate.
void player_feel(struct game *game, vec2 force) {
  bool growing = exact_length(force) > exact_length(game->burden);
  game->burden = vec2_mix(game->burden, force, growing ? 0.5 : 0.15);
}

// Only the part of a velocity that goes against the burden is slowed, so walls can be slid along.
static vec2 slowed(vec2 velocity, vec2 burden) {
  vec2 normal = direction_of(burden);
  double against = fmin(dot(velocity, normal), 0), weight = exact_length(burden);
  return vec2_sub(velocity, vec2_scale(normal, against * weight / (weight + HALVING_FORCE)));
}

static vec2 kept_inside(const struct map *map, vec2 at, double margin) {
  double across = fmin(margin, map->width / 2.0), down = fmin(margin, map->height / 2.0);
  return (vec2){clamp(at.x, across, map->width - across), clamp(at.y, down, map->height - down)};
}

txs_result player_walk(struct game *game, const struct controls *controls) {
  vec2 tilt = {controls->move_x, controls->move_y};
  vec2 wish = vec2_scale(tilt, PLAYER_SPEED / fmax(exact_length(tilt), FULL_TILT));
  game->velocity = vec2_mix(game->velocity, wish, AGILITY);
  vec2 stride = vec2_scale(slowed(game->velocity, game->burden), 1.0 / TICKS_A_SECOND);
  vec2 to = kept_inside(game->map, vec2_add(game->at, stride), PLAYER_RADIUS);
  return txs_collider_move(game->forest.world, game->body, to.x, to.y, STEPS_A_TICK);
}

static txs_spawn_desc fireball(const struct game *game, vec2 way, double away) {
  vec2 at = kept_inside(game->map, vec2_add(game->at, vec2_scale(way, away)), 0.5);
  vec2 velocity = vec2_scale(way, FIREBALL_SPEED);
  return (txs_spawn_desc){game->forest.materials[FIREBALL], .x = at.x, .y = at.y, .vx = velocity.x,
                          .vy = velocity.y};
}

txs_result player_shoot(const struct game *game) {
  txs_spawn_desc shot = fireball(game, game->aim, MUZZLE);
  return txs_spawn_many(game->forest.world, &shot, 1, NULL); // txs_spawn would wait for the GPU
}

txs_result player_blast(const struct game *game) {
  const struct forest *forest = &game->forest;
  txs_shape reach = txs_circle(game->at.x, game->at.y, BLAST_RADIUS);
  txs_shape core = txs_circle(game->at.x, game->at.y, SCORCH_RADIUS);
  TRY(txs_push(forest->world, &reach, &(txs_push_desc){.outward = BLAST_SPEED, .damping = 1}));
  for (int tree = 0; tree <= LAST_TREE; tree++)
    TRY(txs_convert(forest->world, &core, forest->materials[tree], forest->materials[BURNING]));

  const vec2 turn = {0.9238795325112867, 0.3826834323650898}; // a sixteenth, as cosine and sine
  txs_spawn_desc sparks[BLAST_SPARKS];
  vec2 way = game->aim;
  for (int i = 0; i < BLAST_SPARKS; i++) {
    sparks[i] = fireball(game, way, SPARK_RING);
    way = (vec2){way.x * turn.x - way.y * turn.y, way.x * turn.y + way.y * turn.x};
  }
  return txs_spawn_many(forest->world, sparks, BLAST_SPARKS, NULL);
}
