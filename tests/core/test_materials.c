// The built-in materials behave as a player expects.
#include "support.h"

static txs_world *tank(int width, int height) {
  txs_world *world =
      make_world((txs_world_desc){.width = width, .height = height, .gravity_y = 200, .seed = 1});
  assert_ok(txs_prepare(world, TXS_READY_FOR_ANYTHING)); // so that all the tests share a shader
  return world;
}

static void water_levels_across_a_u_tube(void **state) {
  (void)state;
  txs_world *world = tank(48, 64);
  wall(world, txs_rect(22, 0, 4, 57));
  fill(world, "water", txs_rect(0, 4, 22, 60));
  run_for(world, 6);
  crowd left = crowd_within(world, NULL, 0, 22), right = crowd_within(world, NULL, 26, 48);
  assert_near(2 * (left.y - right.y), 0, 2.5); // twice the mean height is the level
  txs_world_destroy(world);
}

static void water_spreads_evenly_to_both_sides(void **state) {
  (void)state;
  txs_world *world = tank(64, 32);
  fill(world, "water", txs_rect(22, 2, 20, 30));
  run_for(world, 3);
  assert_near(crowd_of(world, NULL).x, 32, 1);
  assert_near(crowd_within(world, NULL, 0, 12).y, crowd_within(world, NULL, 26, 38).y, 1);
  txs_world_destroy(world);
}

static void oil_floats_up_and_sand_sinks(void **state) {
  (void)state;
  txs_world *world = tank(24, 64);
  fill(world, "oil", txs_rect(0, 52, 24, 12));
  fill(world, "water", txs_rect(0, 14, 24, 38));
  fill(world, "sand", txs_rect(0, 8, 24, 6));
  run_for(world, 6);
  crowd oil = crowd_of(world, "oil"), water = crowd_of(world, "water");
  assert_between(oil.bottom, 0, water.y - 8);
  assert_between(oil.y, 0, water.top);
  assert_between(crowd_of(world, "sand").top, 54, 64);
  txs_world_destroy(world);
}

static void fire_spreads_through_wood_and_burns_out(void **state) {
  (void)state;
  txs_world *world = tank(32, 32);
  fill(world, "wood", txs_rect(4, 20, 24, 4));
  fill(world, "fire", txs_rect(4, 24, 5, 5));
  run_for(world, 0.5);
  assert_between(count_of(world, "wood"), 24, 95);
  assert_true(count_of(world, "ember") > 0);
  run_for(world, 4.5);
  assert_int_equal(count_of(world, "wood"), 0);
  assert_int_equal(count_of(world, "ember") + count_of(world, "fire"), 0);
  assert_true(count_of(world, "smoke") > 0);
  txs_world_destroy(world);
}

static void oil_burns_and_water_puts_fire_out(void **state) {
  (void)state;
  txs_world *world = tank(32, 16);
  wall(world, txs_rect(15, 0, 2, 16));
  fill(world, "oil", txs_rect(0, 0, 15, 8));
  fill(world, "water", txs_rect(17, 0, 15, 8));
  fill(world, "fire", txs_rect(0, 8, 32, 4));
  run_for(world, 0.25);
  assert_int_equal(crowd_within(world, "fire", 17, 32).count, 0);
  assert_true(count_of(world, "steam") > 0);
  run_for(world, 0.75);
  assert_int_equal(count_of(world, "oil"), 0);
  txs_world_destroy(world);
}

static void a_fire_runs_the_length_of_a_slick(void **state) {
  (void)state;
  txs_world *world = tank(64, 16);
  fill(world, "water", txs_rect(0, 12, 64, 4));
  fill(world, "oil", txs_rect(0, 8, 64, 4));
  fill(world, "fire", txs_rect(4, 3, 8, 5));
  run_for(world, 3);
  assert_between(count_of(world, "oil"), 0, 2);
  txs_world_destroy(world);
}

static void fire_does_not_cross_a_thin_diagonal_wall(void **state) {
  (void)state;
  txs_world *world = tank(16, 16);
  wall(world, txs_line(0, 0, 16, 16, 1));
  fill(world, "ember", txs_rect(10, 4, 3, 3));
  fill(world, "plant", txs_rect(0, 0, 16, 16));
  run_for(world, 2);
  assert_int_equal(count_of(world, "plant"), (16 * 16 - 16) / 2);
  txs_world_destroy(world);
}

static void smoke_and_steam_rise_and_then_go(void **state) {
  (void)state;
  txs_world *world = tank(32, 48);
  fill(world, "smoke", txs_circle(8, 42, 5));
  fill(world, "steam", txs_circle(24, 42, 5));
  uint32_t steam = count_of(world, "steam");
  run_for(world, 1.5);
  assert_between(crowd_of(world, "smoke").y, 0, 20);
  assert_between(crowd_of(world, "steam").y, 0, 20);
  run_for(world, 3.6);
  assert_int_equal(count_of(world, "smoke") + count_of(world, "steam"), 0);
  assert_between(count_of(world, "water"), 0.1 * steam, 0.5 * steam);
  txs_world_destroy(world);
}

static void lava_and_water_give_stone_and_steam(void **state) {
  (void)state;
  txs_world *world = tank(24, 32);
  fill(world, "lava", txs_rect(0, 26, 24, 6));
  fill(world, "water", txs_rect(0, 18, 24, 6));
  uint32_t lava = count_of(world, "lava"), water = count_of(world, "water");
  run_for(world, 1);
  assert_between(count_of(world, "stone"), 15, lava);
  assert_int_equal(count_of(world, "stone"), lava - count_of(world, "lava"));
  assert_int_equal(count_of(world, "steam"), water - count_of(world, "water"));
  assert_near(count_of(world, "steam"), (double)count_of(world, "stone"), 4);
  txs_world_destroy(world);
}

static void ice_melts_in_heat_and_keeps_without_it(void **state) {
  (void)state;
  txs_world *world = tank(32, 16);
  wall(world, txs_rect(15, 0, 2, 16));
  fill(world, "ice", txs_rect(0, 12, 32, 4));
  fill(world, "lava", txs_rect(0, 6, 15, 5));
  run_for(world, 1);
  assert_between(crowd_within(world, "ice", 0, 15).count, 0, 48);
  assert_true(count_of(world, "water") + count_of(world, "steam") >= 12);
  assert_int_equal(crowd_within(world, "ice", 17, 32).count, 60);
  txs_world_destroy(world);
}

static void acid_eats_and_is_used_up(void **state) {
  (void)state;
  txs_world *world = tank(16, 32);
  fill(world, "stone", txs_rect(0, 20, 16, 12));
  fill(world, "acid", txs_rect(0, 12, 16, 7));
  uint32_t acid = count_of(world, "acid");
  run_for(world, 2.5);
  assert_int_equal(count_of(world, "acid"), 0);
  assert_near(16 * 12 - count_of(world, "stone"), (double)acid, 0.15 * acid);
  txs_world_destroy(world);
}

static void plants_grow_only_by_water(void **state) {
  (void)state;
  txs_world *world = tank(32, 16);
  wall(world, txs_rect(15, 0, 2, 16));
  fill(world, "plant", txs_rect(6, 13, 2, 3));
  fill(world, "plant", txs_rect(24, 13, 2, 3));
  fill(world, "water", txs_rect(0, 6, 15, 10));
  run_for(world, 2);
  assert_between(crowd_within(world, "plant", 0, 15).count, 30, 100);
  assert_int_equal(crowd_within(world, "plant", 17, 32).count, 6);
  txs_world_destroy(world);
}

static void gunpowder_explodes_and_throws_sand(void **state) {
  (void)state;
  txs_world *world = tank(48, 64);
  fill(world, "gunpowder", txs_rect(16, 56, 16, 8));
  fill(world, "sand", txs_rect(0, 52, 48, 12));
  run_for(world, 0.3);
  assert_between(crowd_of(world, "sand").top, 50, 64);
  txs_shape spark = txs_circle(24, 61, 1.5);
  assert_ok(txs_convert(world, &spark, 0, material_named(world, "fire")));
  run_for(world, 0.3);
  assert_between(count_of(world, "gunpowder"), 0, 5);
  assert_between(crowd_of(world, "sand").top, 0, 25);
  txs_world_destroy(world);
}

static void the_dam_breaks_and_the_volcano_erupts(void **state) {
  (void)state;
  txs_world *dam = NULL, *volcano = NULL;
  txs_load_options small = {.width = 96, .height = 54};
  assert_ok(txs_world_load(device_for(TXS_API_GL), "dam", &small, &dam));
  assert_ok(txs_world_load(device_for(TXS_API_GL), "volcano", &small, &volcano));
  assert_between(crowd_of(dam, "water").right, 0, 30);
  run_for(dam, 0.6);
  assert_between(crowd_of(dam, "water").right, 45, 96);
  run_for(volcano, 0.6);
  assert_true(count_of(volcano, "lava") > 10);
  txs_world_destroy(dam);
  txs_world_destroy(volcano);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(water_levels_across_a_u_tube),
      cmocka_unit_test(water_spreads_evenly_to_both_sides),
      cmocka_unit_test(oil_floats_up_and_sand_sinks),
      cmocka_unit_test(fire_spreads_through_wood_and_burns_out),
      cmocka_unit_test(oil_burns_and_water_puts_fire_out),
      cmocka_unit_test(a_fire_runs_the_length_of_a_slick),
      cmocka_unit_test(fire_does_not_cross_a_thin_diagonal_wall),
      cmocka_unit_test(smoke_and_steam_rise_and_then_go),
      cmocka_unit_test(lava_and_water_give_stone_and_steam),
      cmocka_unit_test(ice_melts_in_heat_and_keeps_without_it),
      cmocka_unit_test(acid_eats_and_is_used_up),
      cmocka_unit_test(plants_grow_only_by_water),
      cmocka_unit_test(gunpowder_explodes_and_throws_sand),
      cmocka_unit_test(the_dam_breaks_and_the_volcano_erupts),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
