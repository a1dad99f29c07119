// The same bits on every path, asleep or awake, watched or not.
#include "chaos.h"

static void random_worlds_agree_on_every_path(void **state) {
  (void)state;
  for (uint64_t seed = 1; seed <= 2; seed++) {
    txs_world *worlds[PATH_COUNT];
    for (int path = 0; path < PATH_COUNT; path++) {
      uint64_t random = seed;
      worlds[path] = chaotic_world(all_paths[path], seed);
      churn(worlds[path], &random, 30);
      assert_same_state(worlds[path], worlds[0]);
    }
    assert_sound(worlds[0]);
    assert_true(stats_of(worlds[0]).removed > 0);
    for (int path = 0; path < PATH_COUNT; path++) txs_world_destroy(worlds[path]);
  }
}

static void the_path_can_change_at_any_step(void **state) {
  (void)state;
  txs_world *steady = chaotic_world(all_paths[0], 3), *changing = chaotic_world(all_paths[0], 3);
  uint64_t random = 3, same = 3;
  for (int round = 0; round < 12; round++) {
    assert_ok(txs_set_backend(changing, all_paths[round % 2].backend));
    churn(steady, &random, 2);
    churn(changing, &same, 2);
  }
  assert_same_state(steady, changing);
  txs_world_destroy(steady);
  txs_world_destroy(changing);
}

// The plain world has the leanest shaders, and the other those with every feature.
static void looking_and_preparing_change_nothing(void **state) {
  (void)state;
  txs_world_desc desc = {.width = 45, .height = 31, .gravity_y = 200};
  txs_world *plain = make_world(desc), *observed = make_world(desc);
  fill(plain, "sand", txs_circle(20, 18, 11));
  fill(observed, "sand", txs_circle(20, 18, 11));
  assert_ok(txs_step(plain, 300));
  assert_ok(txs_prepare(observed, TXS_READY_FOR_ANYTHING));
  assert_ok(txs_watch(observed, &(txs_event_filter){0}));
  for (int i = 0; i < 3; i++) {
    assert_ok(txs_step(observed, 100));
    assert_true(particle_of(observed, 7).alive);
    assert_ok(txs_prepare(observed, TXS_READY_FOR_PRESENT));
  }
  assert_true(events_of(observed).event_count > 0);
  assert_same_state(plain, observed);
  txs_world_destroy(plain);
  txs_world_destroy(observed);
}

static void large_discs_agree_and_leave_small_ones_alone(void **state) {
  (void)state;
  txs_world *worlds[3];
  for (int i = 0; i < 3; i++) {
    txs_world_desc desc = {.width = 70, .height = 35, .gravity_y = 2000};
    worlds[i] = make_world_on(all_paths[i % 2], desc);
    wall(worlds[i], txs_rect(20, 0, 8, 35));
    fill(worlds[i], "sand", txs_circle(10, 24, 8));
    txs_shape right = txs_rect(30, 10, 40, 25);
    for (int size = 6; size >= 2 && i < 2; size -= 2) {
      txs_paint_desc paint = {material_named(worlds[i], "ball"), .size = size, .density = 0.5};
      assert_ok(txs_paint(worlds[i], &right, &paint));
    }
    assert_ok(txs_step(worlds[i], 80));
  }
  assert_same_state(worlds[0], worlds[1]);
  crowd beside = crowd_of(worlds[0], "sand"), alone = crowd_of(worlds[2], "sand");
  assert_true(beside.x == alone.x && beside.energy == alone.energy);
  for (int i = 0; i < 3; i++) txs_world_destroy(worlds[i]);
}

static void the_hash_follows_the_state(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 16, .height = 16});
  txs_id id = spawn(world, "sand", 4.5, 4.5, 0, 0);
  uint64_t hashes[5] = {stats_of(world).hash};
  assert_ok(txs_push_id(world, id, 0.02, 0));
  hashes[1] = stats_of(world).hash;
  assert_ok(txs_set_data(world, id, &(txs_data){.user = {0, 0, 0, 1}}));
  hashes[2] = stats_of(world).hash;
  wall(world, txs_circle(12, 12, 1));
  hashes[3] = stats_of(world).hash;
  assert_ok(txs_set_gravity(world, 0, 1));
  hashes[4] = stats_of(world).hash;
  for (size_t i = 1; i < COUNT(hashes); i++) assert_int_not_equal(hashes[i], hashes[i - 1]);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(random_worlds_agree_on_every_path),
      cmocka_unit_test(the_path_can_change_at_any_step),
      cmocka_unit_test(looking_and_preparing_change_nothing),
      cmocka_unit_test(large_discs_agree_and_leave_small_ones_alone),
      cmocka_unit_test(the_hash_follows_the_state),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
