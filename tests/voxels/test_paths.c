// Nothing lost, and the same bits on every path, asleep or awake.
#include "solid.h"

#include <string.h>

// It takes the world's events.
static uint64_t digest_of_events(txs_world *world) {
  txs_answer answer = events_of(world);
  uint64_t digest = 0;
  assert_true(answer.event_count > 0);
  for (const txs_event *e = answer.events; e < answer.events + answer.event_count; e++) {
    const double parts[] = {(double)e->step, e->action, e->id, e->other, e->x, e->y, e->z,
                            e->speed};
    for (size_t i = 0; i < COUNT(parts); i++) digest = digest * 1000003 + (uint64_t)(parts[i] * 4);
  }
  return digest;
}

static void an_abused_world_loses_nothing_and_agrees_on_every_path(void **state) {
  (void)state;
  txs_world *worlds[PATH_COUNT];
  uint64_t digests[PATH_COUNT];
  for (int path = 0; path < PATH_COUNT; path++) {
    uint64_t random = 1;
    worlds[path] = chaotic_volume(all_paths[path], 1);
    churn_volume(worlds[path], &random, 30);
    assert_sound_3d(worlds[path]);
    assert_same_state(worlds[path], worlds[0]);
    digests[path] = digest_of_events(worlds[path]);
    assert_int_equal(digests[path], digests[0]);
  }
  assert_true(stats_of(worlds[0]).removed > 0);
  for (int path = 0; path < PATH_COUNT; path++) txs_world_destroy(worlds[path]);
}

static void a_snapshot_or_a_change_of_path_changes_nothing(void **state) {
  (void)state;
  for (uint64_t seed = 3; seed <= 7; seed += 2) {
    txs_world *steady = chaotic_volume(all_paths[0], seed),
              *changing = chaotic_volume(all_paths[1], seed);
    uint64_t random = seed, same = seed;
    for (int round = 0; round < 9; round++) {
      churn_volume(steady, &random, 3);
      churn_volume(changing, &same, 3);
      assert_ok(txs_set_backend(changing, all_paths[round % 2].backend));
      if (round % 3 != 2) continue;
      txs_world *copy = copy_world(changing, all_paths[round % 2]);
      txs_world_destroy(changing);
      changing = copy;
      assert_ok(txs_watch(changing, &(txs_event_filter){0}));
    }
    assert_same_state(steady, changing);
    assert_sound_3d(changing);
    txs_world_destroy(steady);
    txs_world_destroy(changing);
  }
}

// A ball flies down a long tray, through vacant bricks, into sand and water that have gone to
// sleep.
static txs_world *tray_after_a_throw(test_path path, bool sleeps) {
  txs_world_desc desc = box_of(7, 10, 51, 400);
  desc.no_sleep = !sleeps;
  txs_world *world = make_world_on(path, desc);
  wall(world, txs_box(0, 6, 40, 7, 4, 1));
  fill(world, "sand", txs_box(0, 7, 30, 7, 3, 7));
  fill(world, "water", txs_box(0, 8, 41, 7, 2, 10));
  run_for(world, 0.75);
  spawn_at(world, "ball", (double[]){3, 7, 2}, (double[]){10, -20, 300});
  spawn_at(world, "sand", (double[]){4, 1, 20}, (double[]){0, 0, 150});
  run_for(world, 0.3);
  return world;
}

static void sleep_changes_nothing(void **state) {
  (void)state;
  txs_world *awake = tray_after_a_throw(all_paths[1], false);
  for (int path = 0; path < 2; path++) {
    txs_world *asleep = tray_after_a_throw(all_paths[path], true);
    assert_same_state(asleep, awake);
    txs_world_destroy(asleep);
  }
  txs_world_destroy(awake);
}

static txs_world *pour_of_sizes(test_path path, bool collisions) {
  txs_world_desc desc = box_of(13, 21, 11, 2000);
  desc.no_collisions = !collisions;
  txs_world *world = make_world_on(path, desc);
  for (int i = 0; i < 3; i++) {
    txs_shape layer = txs_box(0, 7 * i, 0, 13, 6, 11);
    assert_ok(txs_paint(world, &layer,
                        &(txs_paint_desc){material_named(world, "sand"), 30 * i,
                                          .size = 3 - i * 5.0 / 6, .vz = -50}));
  }
  assert_ok(txs_step(world, 120));
  return world;
}

static void several_sizes_and_ghosts_agree(void **state) {
  (void)state;
  for (int collisions = 0; collisions < 2; collisions++) {
    txs_world *first = pour_of_sizes(all_paths[0], collisions),
              *second = pour_of_sizes(all_paths[1], collisions);
    assert_same_state(first, second);
    assert_sound_3d(first);
    assert_int_equal(stats_of(first).removed, 0);
    txs_world_destroy(first);
    txs_world_destroy(second);
  }
}

static void assert_pinned(test_path path) {
  uint64_t random = 1;
  txs_world *world = chaotic_volume(path, 1);
  churn_volume(world, &random, 30);
  assert_int_equal(stats_of(world).hash, 0x2C30B84DCE61A46AU);
  txs_world_destroy(world);
}

static void a_world_of_everything_has_its_hash(void **state) {
  (void)state;
  assert_pinned(all_paths[0]);
  assert_pinned(all_paths[2]);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_abused_world_loses_nothing_and_agrees_on_every_path),
      cmocka_unit_test(a_snapshot_or_a_change_of_path_changes_nothing),
      cmocka_unit_test(sleep_changes_nothing),
      cmocka_unit_test(several_sizes_and_ghosts_agree),
      cmocka_unit_test(a_world_of_everything_has_its_hash),
  };
  if (argc > 1 && strcmp(argv[1], "oldest") == 0) argv[1] = "*has_its_hash";
  return RUN_TESTS(tests);
}
