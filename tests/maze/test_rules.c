// The game's rules, one at a time, in a small arena.
#include "arena.h"
#include "round.h"

#define TICK (1.0 / TICKS_A_SECOND)

static const rect WALL = {20, 0, 8, ARENA_HEIGHT};

static struct game *begin_with(rect area, enum tile tile) {
  struct map *map = arena_map();
  arena_fill(map, area, tile);
  return arena_begin(map);
}

static uint32_t count_trees(txs_world *world) {
  return count_of(world, "pine") + count_of(world, "fir") + count_of(world, "oak");
}

static void assert_is(const struct game *game, txs_id id, enum group group) {
  assert_int_equal(particle_of(game->forest.world, id).material, game->forest.materials[group]);
}

static void hit(struct game *game, txs_id id) {
  txs_particle target = particle_of(game->forest.world, id);
  spawn(game->forest.world, "fireball", target.x - 1.8, target.y, 25, 0);
  arena_play(game, 6 * TICK, STILL);
}

TEST(a_shot_tree_burns_and_rises_as_a_zombie) {
  struct game *game = arena_begin(arena_map());
  txs_id tree = spawn(game->forest.world, "oak", START_X + 12, START_Y, 0, 0);
  arena_play(game, TICK, SHOOT_EAST);
  assert_int_equal(count_of(game->forest.world, "fireball"), 1);
  arena_play(game, 1, STILL);
  assert_is(game, tree, BURNING);
  assert_int_equal(game->tally[CUE_IGNITED], 1);
  assert_int_equal(count_of(game->forest.world, "fireball"), 0);
  int counter = particle_of(game->forest.world, tree).counter;
  arena_play(game, 0.2, STILL);
  assert_true(particle_of(game->forest.world, tree).counter < counter);
  game->score = 100;
  arena_play(game, 2.5, STILL);
  assert_is(game, tree, ZOMBIE);
  assert_int_equal(game->tally[CUE_ROSE], 1);
  assert_int_equal(game->score, 75);
}

TEST(a_beaten_zombie_is_a_ghost_and_a_beaten_ghost_is_gone) {
  struct game *game = arena_begin(arena_map());
  txs_id monster = spawn(game->forest.world, "zombie", 50, 10, 0, 0);
  hit(game, monster);
  assert_is(game, monster, ZOMBIE);
  assert_int_equal(particle_of(game->forest.world, monster).counter, 1);
  hit(game, monster);
  assert_is(game, monster, GHOST);
  hit(game, monster);
  assert_false(particle_of(game->forest.world, monster).alive);
  for (int cue = CUE_WOUNDED; cue <= CUE_BANISHED; cue++) assert_int_equal(game->tally[cue], 1);
  assert_int_equal(game->score, 25);
}

TEST(fire_spreads_a_little_and_dies_out) {
  struct game *game = begin_with((rect){30, 0, 34, ARENA_HEIGHT}, TILE_TREES);
  txs_world *world = game->forest.world;
  uint32_t trees = count_trees(world);
  txs_shape line = txs_rect(48, 0, 1.4, ARENA_HEIGHT);
  assert_ok(txs_convert(world, &line, 0, game->forest.materials[BURNING]));
  uint32_t lit = count_of(world, "burning");
  arena_play(game, 20, STILL);
  assert_between(game->tally[CUE_IGNITED], 2, 2 * lit);
  assert_int_equal(count_of(world, "burning"), 0);
  assert_int_equal(count_of(world, "zombie"), trees - count_trees(world));
}

TEST(monsters_go_round_a_wall) {
  struct map *map = arena_map();
  arena_fill(map, (rect){18, 0, 6, 32}, TILE_TREES);
  arena_fill(map, (rect){26, 16, 7, 7}, TILE_LAIR);
  struct game *game = arena_begin(map);
  size_t monsters = crowd_of(game->forest.world, "zombie").count;
  assert_true(monsters > 15);
  double lowest = 0;
  for (int second = 0; second < 16 && game->outcome == PLAYING; second++) {
    arena_play(game, 1, STILL);
    lowest = fmax(lowest, crowd_of(game->forest.world, "zombie").y);
  }
  assert_true(lowest > 29);
  assert_int_equal(crowd_within(game->forest.world, "zombie", 0, 20).count, monsters);
}

TEST(the_player_walks_at_one_speed_in_any_direction_and_stays_in_the_world) {
  struct game *game = arena_begin(arena_map());
  const struct controls ways[] = {EAST, {FULL_TILT, -FULL_TILT}};
  for (int i = 0; i < COUNT_OF(ways); i++) {
    arena_play(game, 0.5, ways[i]);
    vec2 from = game->at;
    arena_play(game, 1, ways[i]);
    assert_near(vec2_distance(from, game->at), PLAYER_SPEED, 0.05);
  }
  arena_play(game, 4, ways[1]);
  assert_at(game->at, ARENA_WIDTH - PLAYER_RADIUS, PLAYER_RADIUS, 0.01);
}

TEST(trees_slow_the_player_and_give_way_but_do_not_hurt) {
  struct game *game = begin_with(WALL, TILE_TREES);
  uint32_t trees = count_trees(game->forest.world);
  arena_play(game, 3, EAST);
  assert_between(game->at.x, WALL.x - PLAYER_RADIUS, WALL.x + WALL.width / 2);
  int seconds = 3;
  for (; seconds < 30 && game->at.x < WALL.x + WALL.width + 6; seconds++) arena_play(game, 1, EAST);
  assert_between(seconds, 6, 20);
  assert_true(crowd_of(game->forest.world, NULL).right > WALL.x + WALL.width + 1);
  assert_int_equal(count_trees(game->forest.world), trees);
  assert_int_equal(game->health, FULL_HEALTH);
}

TEST(monsters_hurt_once_for_each_spell_of_immunity) {
  struct game *game = begin_with((rect){18, 16, 8, 8}, TILE_LAIR);
  for (int i = 0; i < 100 && game->health == FULL_HEALTH; i++) arena_play(game, TICK, STILL);
  for (int health = FULL_HEALTH - 1; health > 0; health--) {
    arena_play(game, (IMMUNE_TICKS - 1) * TICK, STILL);
    assert_int_equal(game->health, health);
    assert_int_equal(game->outcome, PLAYING);
    arena_play(game, TICK, STILL);
    assert_int_equal(game->health, health - 1);
  }
  assert_int_equal(game->outcome, LOST);
  uint64_t steps = txs_step_count(game->forest.world);
  arena_play(game, 1, EAST);
  assert_int_equal(txs_step_count(game->forest.world), steps);
}

TEST(a_ghost_hurts_too) {
  struct game *game = arena_begin(arena_map());
  spawn(game->forest.world, "ghost", START_X + 5, START_Y, 0, 0);
  arena_play(game, 1, STILL);
  assert_int_equal(game->health, FULL_HEALTH - 1);
}

TEST(the_blast_repels_ignites_and_recharges) {
  struct game *game = arena_begin(arena_map());
  txs_world *world = game->forest.world;
  txs_id tree = spawn(world, "pine", START_X, START_Y - 2.5, 0, 0);
  txs_id far_tree = spawn(world, "pine", START_X + 30, START_Y, 0, 0);
  txs_id zombie = spawn(world, "zombie", START_X + 8, START_Y + 1.6, 0, 0);
  const struct controls blast = {.blast = true};
  arena_play(game, 0.3, blast);
  assert_is(game, tree, BURNING);
  assert_true(particle_of(world, zombie).x > START_X + 11);
  assert_near(particle_of(world, far_tree).x, START_X + 30, 0.001);
  arena_play(game, RECHARGE_TICKS * TICK - 0.3, blast);
  assert_int_equal(game->tally[CUE_BLAST], 1);
  arena_play(game, TICK, blast);
  assert_int_equal(game->tally[CUE_BLAST], 2);
}

TEST(a_wisp_is_tracked_and_heals_once) {
  struct game *game = begin_with((rect){START_X + 8, START_Y, 1, 1}, TILE_WISP);
  assert_int_equal(game->forest.wisp_count, 1);
  assert_at(game->wisps[0], START_X + 8.5, START_Y + 0.5, 0.01);
  game->health = 5;
  arena_play(game, 1.5, EAST);
  assert_int_equal(game->health, 6);
  assert_int_equal(game->score, 100);
  assert_int_equal(game->forest.wisp_count + count_of(game->forest.world, "wisp"), 0);
}

TEST(reaching_the_exit_wins) {
  struct map *map = arena_map();
  map->exit = (vec2){START_X + 20, START_Y};
  struct game *game = arena_begin(map);
  arena_play(game, 1, EAST);
  assert_int_equal(game->outcome, PLAYING);
  arena_play(game, 1, EAST);
  assert_int_equal(game->outcome, WON);
  assert_int_equal(game->score, 1000 + 10 * 100 + 88 * 10); // level, health, seconds under par
}

TEST(when_easy_far_monsters_never_notice_and_wounds_heal) {
  struct map *map = arena_map();
  map->start.x = 3;
  arena_fill(map, (rect){54, 10, 10, 20}, TILE_LAIR);
  uint32_t usual = count_of(arena_begin(map)->forest.world, "zombie");
  struct game *game = arena_begin_easy(map);
  assert_between(count_of(game->forest.world, "zombie"), 0.2 * usual, 0.45 * usual);
  game->health = 5;
  arena_play(game, (EASY_HEALING_TICKS - 1) * TICK, STILL);
  assert_int_equal(game->health, 5);
  arena_play(game, TICK, STILL);
  assert_int_equal(game->health, 6);
}

// A whole level would take an hour without a GPU.
TEST(the_bot_fights_through_a_stretch_of_the_last_level_when_easy) {
  struct map *map = arena_map();
  map->start = (vec2){4, 20};
  map->exit = (vec2){60, 20};
  arena_fill(map, (rect){0, 8, ARENA_WIDTH, 6}, TILE_TREES);
  arena_fill(map, (rect){0, 26, ARENA_WIDTH, 6}, TILE_TREES);
  arena_fill(map, (rect){26, 16, 8, 8}, TILE_LAIR);
  arena_fill(map, (rect){48, 16, 8, 8}, TILE_LAIR);
  struct round round = {0};
  struct round_desc desc = {
      {device_for(TXS_API_GL), .map = map, .level = LEVEL_COUNT, .seed = 1, .easy = true},
      .autoplay = true};
  assert_ok(round_begin(&round, &desc));
  assert_ok(game_advance(&round.game, 30 * STEPS_A_SECOND, round.pilot));
  assert_int_equal(round.game.outcome, WON);
  assert_true(round.game.tally[CUE_BANISHED] >= 12 && round.game.tally[CUE_HURT] <= 1);
  round_end(&round);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_shot_tree_burns_and_rises_as_a_zombie),
      cmocka_unit_test(a_beaten_zombie_is_a_ghost_and_a_beaten_ghost_is_gone),
      cmocka_unit_test(fire_spreads_a_little_and_dies_out),
      cmocka_unit_test(monsters_go_round_a_wall),
      cmocka_unit_test(the_player_walks_at_one_speed_in_any_direction_and_stays_in_the_world),
      cmocka_unit_test(trees_slow_the_player_and_give_way_but_do_not_hurt),
      cmocka_unit_test(monsters_hurt_once_for_each_spell_of_immunity),
      cmocka_unit_test(a_ghost_hurts_too),
      cmocka_unit_test(the_blast_repels_ignites_and_recharges),
      cmocka_unit_test(a_wisp_is_tracked_and_heals_once),
      cmocka_unit_test(reaching_the_exit_wins),
      cmocka_unit_test(when_easy_far_monsters_never_notice_and_wounds_heal),
      cmocka_unit_test(the_bot_fights_through_a_stretch_of_the_last_level_when_easy),
  };
  return cmocka_run_group_tests(tests, NULL, arena_end);
}
