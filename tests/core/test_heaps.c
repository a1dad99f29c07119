// Sand in bulk.
#include "support.h"

static void settle(txs_world *world, double most_seconds) {
  for (int quarter = 0; quarter < most_seconds * 4; quarter++) {
    run_for(world, 0.25);
    if (stats_of(world).moving == 0) return;
  }
  fail_msg("%d particles are still moving", (int)stats_of(world).moving);
}

static void a_column_collapses_into_a_heap_and_stops_dead(void **state) {
  (void)state;
  const double degrees = 180 / acos(-1);
  double drift = 0;
  for (uint32_t seed = 1; seed <= 3; seed++) {
    txs_world *world =
        make_world((txs_world_desc){.width = 96, .height = 48, .gravity_y = 200, .seed = seed});
    fill(world, "sand", txs_rect(38, 4, 20, 44));
    settle(world, 6);
    double peak = crowd_within(world, NULL, 45, 51).top;
    assert_between(atan((crowd_within(world, NULL, 27, 29).top - peak) / 20) * degrees, 15, 50);
    assert_between(atan((crowd_within(world, NULL, 67, 69).top - peak) / 20) * degrees, 15, 50);
    crowd heap = crowd_of(world, NULL);
    drift += (heap.x - 48) / 3;
    assert_ok(txs_set_sleep(world, false));
    assert_ok(txs_step(world, 200));
    assert_true(crowd_of(world, NULL).y == heap.y);
    txs_world_destroy(world);
  }
  assert_near(drift, 0, 0.6);
}

static void fills_and_piles_have_over_half_a_particle_a_texel(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 32, .height = 48, .gravity_y = 200});
  fill(world, "sand", txs_rect(0, 0, 32, 32));
  assert_between(stats_of(world).particles / (32.0 * 32), 0.53, 0.62);
  settle(world, 4);
  crowd pile = crowd_of(world, NULL);
  assert_between(pile.count / (32 * 2 * (48 - pile.y)), 0.55, 0.7);
  txs_world_destroy(world);
}

// The grains press on one another, which friction must not mistake for support.
static void a_pile_falls_when_its_floor_goes(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 24, .height = 80, .gravity_y = 200});
  txs_shape floor = txs_rect(-2, 40, 28, 2);
  wall(world, floor);
  fill(world, "sand", txs_rect(0, 0, 24, 36));
  settle(world, 4);
  assert_ok(txs_erase_walls(world, &floor));
  run_for(world, 1.5);
  assert_between(crowd_of(world, NULL).top, 40, 50);
  txs_world_destroy(world);
}

static void the_hourglass_runs_empty(void **state) {
  (void)state;
  txs_world *world = NULL;
  txs_world_desc desc;
  assert_ok(txs_world_load(device_for(TXS_API_GL), "hourglass", NULL, &world));
  assert_ok(txs_world_get_desc(world, &desc));
  assert_between(crowd_of(world, NULL).bottom, 0, desc.height / 2.0);
  settle(world, 12);
  assert_between(crowd_of(world, NULL).top, desc.height / 2.0, desc.height);
  assert_int_equal(stats_of(world).removed, 0);
  txs_world_destroy(world);
}

static void a_hopper_keeps_no_grain_on_its_walls(void **state) {
  (void)state;
  for (uint32_t seed = 1; seed <= 2; seed++) {
    txs_world *world = make_world((txs_world_desc){
        .width = 64, .height = 48, .gravity_y = 200, .seed = seed, .edges = TXS_EDGES_OPEN});
    wall(world, txs_line(2, 10, 28, 42, 1));
    wall(world, txs_line(62, 10, 36, 42, 1));
    fill(world, "sand", txs_rect(18, 2, 28, 26));
    settle(world, 10);
    assert_int_equal(stats_of(world).particles, 0);
    txs_world_destroy(world);
  }
}

static void sand_comes_to_rest_in_a_closed_funnel(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 40, .gravity_y = 200});
  wall(world, txs_line(0, 4, 24, 36, 1));
  wall(world, txs_line(48, 4, 24, 36, 1));
  fill(world, "sand", txs_rect(14, 2, 20, 18));
  settle(world, 6);
  assert_between(crowd_of(world, NULL).bottom, 32, 36);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_column_collapses_into_a_heap_and_stops_dead),
      cmocka_unit_test(fills_and_piles_have_over_half_a_particle_a_texel),
      cmocka_unit_test(a_pile_falls_when_its_floor_goes),
      cmocka_unit_test(the_hourglass_runs_empty),
      cmocka_unit_test(a_hopper_keeps_no_grain_on_its_walls),
      cmocka_unit_test(sand_comes_to_rest_in_a_closed_funnel),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
