// Skipping quiet tiles never changes a result, whatever should wake them.
#include "chaos.h"

// Two heaps that have stopped dead, tiles apart, on a shelf, with wood and ice further on.
static txs_world *settled;
static int width;

static int settle(void **state) {
  (void)state;
  settled = make_world((txs_world_desc){.width = width, .height = 67, .gravity_y = 800});
  wall(settled, txs_rect(0, 50, 70, 2));
  fill(settled, "sand", txs_rect(26, 44, 12, 6));
  fill(settled, "sand", txs_rect(122, 62, 12, 5));
  fill(settled, "wood", txs_rect(90, 10, 12, 3));
  for (int i = 0; i < 20 && (i == 0 || stats_of(settled).moving); i++) run_for(settled, 0.25);
  assert_int_equal(stats_of(settled).moving, 0);
  return 0;
}

static int tear_down(void **state) {
  txs_world_destroy(settled);
  return close_devices(state);
}

enum { COLLIDER = 1, FIELD = 2, DISTURBANCES = 16 };

static void disturb(txs_world *world, int how) {
  txs_shape heap = txs_rect(24, 48, 16, 2), shelf = txs_rect(20, 49, 24, 4);
  txs_material_desc sand;
  assert_ok(txs_material_get(world, material_named(world, "sand"), &sand));
  sand.friction = 0;
  txs_emitter_desc tap = {material_named(world, "sand"), 32, 30, 1, 200, 0, 400};
  switch (how) {
  case 0: assert_ok(txs_set_gravity(world, 900, 100)); break;
  case 1: assert_ok(txs_erase(world, &heap, 0)); break;
  case 2: assert_ok(txs_erase_walls(world, &shelf)); break;
  case 3: assert_ok(txs_push_id(world, 20, 0, -200)); break;
  case 4: assert_ok(txs_collider_move(world, COLLIDER, 30, 47, 1)); break;
  case 5: assert_ok(txs_collider_move(world, COLLIDER, 128, 63, 0)); break;
  case 6: assert_ok(txs_field_set(world, FIELD, &(txs_field_desc){0, 0, 30, 52, 20, 5000})); break;
  case 7: assert_ok(txs_material_define(world, &sand, NULL)); break;
  case 8: assert_ok(txs_set_edges(world, TXS_EDGES_OPEN)); break;
  case 9: assert_ok(txs_add_drain(world, &heap)); break;
  case 10: assert_ok(txs_emitter_add(world, &tap, NULL)); break;
  case 11: spawn(world, "ball", 70, 46, -460, 0); break;   // a neighbour, from two tiles away
  case 12: spawn(world, "ember", 95.5, 13.5, 0, 0); break; // a timer, and a chance
  case 13: assert_ok(txs_set_collisions(world, false)); break;
  case 14:
    assert_ok(txs_set_pointer(world, &(txs_pointer_desc){TXS_POINTER_PUSH, 20, 5000}));
    assert_ok(txs_step(world, 4));
    assert_ok(txs_point(world, 30, 52, false));
    break;
  default:
    assert_ok(txs_set_hook(
        world, "lift",
        "ivec2 hookForce(Particle p) { return ivec2(0, (stepIndex & 64u) == 0u ? 0 : -2000); }"));
  }
}

static txs_world *disturbed(test_path path, bool sleep, int how) {
  txs_world *world = copy_world(settled, path);
  txs_shape paddle = txs_circle(80, 47, 3);
  assert_ok(txs_set_sleep(world, sleep));
  assert_ok(txs_collider_add(world, &paddle, NULL));
  assert_ok(txs_field_add(world, &(txs_field_desc){.radius = 1}, NULL));
  assert_ok(txs_step(world, 4));
  disturb(world, how);
  assert_ok(txs_step(world, 110));
  return world;
}

static void every_disturbance_wakes_what_it_reaches(void **state) {
  (void)state;
  crowd before = crowd_of(settled, NULL);
  for (int how = 0; how < DISTURBANCES; how++) {
    txs_world *awake = disturbed(all_paths[0], false, how);
    assert_true(crowd_of(awake, NULL).y != before.y);
    for (int path = 0; path < 2; path++) {
      txs_world *asleep = disturbed(all_paths[path], true, how);
      assert_same_state(asleep, awake);
      txs_world_destroy(asleep);
    }
    txs_world_destroy(awake);
  }
}

// Forces far below one unit a step move a particle only now and then.
static void a_weak_force_keeps_a_still_particle_awake(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 16, .height = 16, .gravity_y = 0.5});
  txs_id id = spawn(world, "sand", 8, 4, 0, 0);
  run_for(world, 1);
  assert_near(particle_of(world, id).vy, 0.5, 0.03);
  txs_world_destroy(world);
}

static void random_stirs_give_the_same_asleep(void **state) {
  (void)state;
  for (uint64_t seed = 1; seed <= 4; seed++) {
    txs_world *worlds[2];
    for (int sleep = 0; sleep < 2; sleep++) {
      uint64_t random = seed;
      txs_shape paddle = txs_circle(80, 30, 3);
      worlds[sleep] = copy_world(settled, all_paths[sleep * (seed % 2)]);
      assert_ok(txs_set_sleep(worlds[sleep], sleep));
      assert_ok(txs_collider_add(worlds[sleep], &paddle, NULL));
      assert_ok(txs_prepare(worlds[sleep], TXS_READY_FOR_ANYTHING));
      churn(worlds[sleep], &random, 40);
    }
    assert_same_state(worlds[0], worlds[1]);
    txs_world_destroy(worlds[0]);
    txs_world_destroy(worlds[1]);
  }
}

// A hook that breaks its promise to be steady is the one way to see that a tile really sleeps.
// The world is large enough for sleep to be worth it on any GPU.
static void a_quiet_tile_is_really_skipped(void **state) {
  (void)state;
  const char *liar = "#define HOOK_IS_STEADY\n"
                     "ivec2 hookForce(Particle p) { return ivec2(stepIndex > 9u ? 500 : 0, 0); }";
  for (int i = 0; i < 4; i++) {
    txs_world_desc desc = {.width = 420, .height = 220, .no_sleep = i >= 2};
    txs_world *world = make_world_on(all_paths[i % 2], desc);
    spawn(world, "sand", 8, 8, 0, 0);
    assert_ok(txs_set_hook(world, "liar", liar));
    assert_ok(txs_step(world, 20));
    assert_int_equal(stats_of(world).moving, desc.no_sleep);
    txs_world_destroy(world);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_disturbance_wakes_what_it_reaches),
      cmocka_unit_test(a_weak_force_keeps_a_still_particle_awake),
      cmocka_unit_test(random_stirs_give_the_same_asleep),
      cmocka_unit_test(a_quiet_tile_is_really_skipped),
  };
  const struct CMUnitTest listed[] = {tests[0], tests[2]};
  // On Mesa, the compute path lists the awake tiles of the wider world alone.
  width = 161;
  int failures = cmocka_run_group_tests(tests, settle, tear_down);
  width = 193;
  return failures + cmocka_run_group_tests(listed, settle, tear_down);
}
