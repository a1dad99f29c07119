// A seed and its controls are the whole game.
#include "arena.h"
#include "round.h"

enum { STEPS = 6 * STEPS_A_SECOND };

struct ending {
  uint64_t hash;
  int health, score;
};

static struct round played;

// Fights, burns and shoves, differently in each tick.
static txs_result flail(void *random, const struct game *game, struct controls *controls) {
  *controls = (struct controls){random_below(random, 100),
                                random_below(random, 161) - 80,
                                100,
                                random_below(random, 201) - 100,
                                true,
                                game->health < 10};
  return TXS_OK;
}

static struct ending play(test_path path, struct round_desc desc, int steps_a_frame) {
  struct map *map = arena_map();
  arena_fill(map, (rect){26, 0, 6, 30}, TILE_TREES);
  arena_fill(map, (rect){4, 26, 12, 10}, TILE_LAIR);
  desc.forest = (struct forest_desc){device_for(path.api), path.backend, map, 1, desc.forest.seed};
  assert_ok(round_begin(&played, &desc));
  for (int step = 0; step < STEPS; step += steps_a_frame)
    assert_ok(game_advance(&played.game, steps_a_frame, played.pilot));
  return (struct ending){stats_of(played.game.forest.world).hash, played.game.health,
                         played.game.score};
}

TEST(a_recording_replays_alike_on_every_path_and_at_any_frame_rate) {
  uint64_t random = 1;
  struct ending first = play(all_paths[0], (struct round_desc){.person = {flail, &random}}, 2);
  assert_true(played.game.tally[CUE_ROSE] > 0 && played.game.tally[CUE_BLAST] > 0);
  struct recording recording = played.recording;
  played.recording = (struct recording){0};

  const int steps_a_frame[] = {1, 3, 5, STEPS};
  for (int i = 0; i < PATH_COUNT; i++) {
    struct ending again =
        play(all_paths[i], (struct round_desc){.replay = &recording}, steps_a_frame[i % 4]);
    assert_memory_equal(&again, &first, sizeof first);
  }
  struct round_desc reseeded = {.forest.seed = 1, .replay = &recording};
  assert_int_not_equal(play(all_paths[0], reseeded, 2).hash, first.hash);
  recording.ticks[10].move_y = FULL_TILT;
  assert_int_not_equal(play(all_paths[0], (struct round_desc){.replay = &recording}, 2).hash,
                       first.hash);
  recording_free(&recording);
  round_end(&played);
}

TEST(the_large_levels_hold_a_quarter_of_a_million_particles) {
  struct round_desc desc = {.forest = {device_for(TXS_API_GL), .level = 8, .seed = 1}};
  assert_ok(round_begin(&played, &desc));
  assert_true(stats_of(played.game.forest.world).particles >= 250000);
  assert_true(count_of(played.game.forest.world, "zombie") >= 10000);
  round_end(&played);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_recording_replays_alike_on_every_path_and_at_any_frame_rate),
      cmocka_unit_test(the_large_levels_hold_a_quarter_of_a_million_particles),
  };
  return cmocka_run_group_tests(tests, NULL, arena_end);
}
