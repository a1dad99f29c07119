// Liquids and reactions in three dimensions.
#include "solid.h"

static void a_column_of_water_finds_its_level(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[1], box_of(16, 24, 16, 200));
  fill(world, "water", txs_box(0, 2, 0, 8, 22, 8));
  run_for(world, 3);
  particle_list all = particles_of(world);
  double counts[4] = {0}, top = 24, depth = (double)all.count * 2 / (16 * 16); // 2 voxels each
  for (const txs_particle *p = all.items; p < all.items + all.count; p++) {
    counts[(p->x > 8) + 2 * (p->z > 8)]++;
    top = fmin(top, p->y);
  }
  for (int quarter = 0; quarter < 4; quarter++)
    assert_near(counts[quarter] * 4 / (double)all.count, 1, 0.08);
  assert_near(24 - top, depth, 1);
  free(all.items);
  txs_world_destroy(world);
}

static void deep_water_keeps_its_height_and_comes_to_rest(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[1], box_of(10, 32, 10, 200));
  fill(world, "water", txs_box(0, 4, 0, 10, 28, 10));
  // A particle has 2 voxels, and an edge keeps a quarter of one clear.
  double level = 2.0 * count_of(world, "water") / (9.5 * 9.5) + 0.25;
  settle(world, 6);
  assert_near(2 * (32 - crowd_of(world, "water").y) / level, 1, 0.03);
  txs_world_destroy(world);
}

static void oil_rises_through_water_and_sand_sinks(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[1], box_of(8, 20, 8, 200));
  fill(world, "oil", txs_box(0, 16, 0, 8, 4, 8));
  fill(world, "water", txs_box(0, 9, 0, 8, 7, 8));
  fill(world, "sand", txs_box(0, 6, 0, 8, 3, 8));
  run_for(world, 2);
  assert_true(crowd_of(world, "oil").y + 3 < crowd_of(world, "water").y);
  assert_between(20 - crowd_of(world, "sand").y, 0.6, 1.5); // two layers, on the floor
  txs_world_destroy(world);
}

static void melted_ice_spreads_without_blowing_apart(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[1], box_of(12, 24, 12, 200));
  txs_shape block = txs_box(3, 18, 3, 6, 6, 6);
  fill(world, "ice", block);
  assert_ok(txs_convert(world, &block, 0, material_named(world, "water")));
  for (int i = 0; i < 10; i++) {
    run_for(world, 0.05);
    assert_true(crowd_of(world, "water").top > 15);
  }
  assert_int_equal(count_of(world, "water"), 6 * 6 * 6);
  assert_true(crowd_of(world, "water").right > 10.5);
  txs_world_destroy(world);
}

static void water_quenches_lava_that_it_meets_along_z(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[1], box_of(6, 8, 16, 200));
  fill(world, "lava", txs_box(0, 4, 0, 6, 4, 6));
  fill(world, "water", txs_box(0, 4, 10, 6, 4, 6));
  uint32_t lava = count_of(world, "lava");
  run_for(world, 0.6);
  assert_true(count_of(world, "stone") > 0);
  assert_int_equal(count_of(world, "stone") + count_of(world, "lava"), lava);
  assert_sound_3d(world);
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_column_of_water_finds_its_level),
      cmocka_unit_test(deep_water_keeps_its_height_and_comes_to_rest),
      cmocka_unit_test(oil_rises_through_water_and_sand_sinks),
      cmocka_unit_test(melted_ice_spreads_without_blowing_apart),
      cmocka_unit_test(water_quenches_lava_that_it_meets_along_z),
  };
  return RUN_TESTS(tests);
}
