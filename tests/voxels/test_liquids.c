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

static void fill_with_syrup(txs_world *world, double viscosity, txs_shape shape) {
  txs_material_desc desc = {"syrup", .mass = 1, .fluid = true, .viscosity = viscosity};
  assert_ok(txs_material_define(world, &desc, NULL));
  fill(world, "syrup", shape);
}

// An open channel is half of a duct. In one of sides a >= b, pulled along by g, the mean speed is
// g b^2 / (12 viscosity), less a share for the two narrow walls.
static void a_channel_creeps_as_its_viscosity_says(void **state) {
  (void)state;
  enum { LENGTH = 64, HEIGHT = 12, BREADTH = 18, SAMPLES = 5 };
  const double viscosity = 240, pull = 60;
  txs_world_desc desc = box_of(LENGTH, HEIGHT, BREADTH, 100);
  desc.gravity_x = pull;
  txs_world *world = make_world_on(all_paths[1], desc);
  fill_with_syrup(world, viscosity, txs_box(0, 3, 0, LENGTH, HEIGHT, BREADTH));
  run_for(world, 0.4); // for the fill to reach the sides
  double ratio = 0;
  for (int i = 0; i < SAMPLES; i++) {
    run_for(world, 0.05);
    crowd middle = crowd_within(world, NULL, LENGTH / 2.0 - 6, LENGTH / 2.0 + 6);
    double twice_depth = 4 * (HEIGHT - middle.y);
    double a = fmax(BREADTH, twice_depth), b = fmin(BREADTH, twice_depth);
    double share = 1 - 0.627 * b / a * tanh(1.571 * a / b);
    ratio += middle.vx / (pull * b * b / (12 * viscosity) * share) / SAMPLES;
  }
  assert_near(ratio, 1, 0.25);
  txs_world_destroy(world);
}

static void the_thickest_liquid_does_not_chatter(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[1], box_of(10, 12, 10, 600));
  fill_with_syrup(world, 240, txs_box(0, 1, 0, 10, 11, 10));
  run_for(world, 0.8);
  crowd syrup = crowd_of(world, NULL);
  assert_between(syrup.energy / (double)syrup.count, 0, 0.05);
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_column_of_water_finds_its_level),
      cmocka_unit_test(deep_water_keeps_its_height_and_comes_to_rest),
      cmocka_unit_test(oil_rises_through_water_and_sand_sinks),
      cmocka_unit_test(melted_ice_spreads_without_blowing_apart),
      cmocka_unit_test(water_quenches_lava_that_it_meets_along_z),
      cmocka_unit_test(a_channel_creeps_as_its_viscosity_says),
      cmocka_unit_test(the_thickest_liquid_does_not_chatter),
  };
  return RUN_TESTS(tests);
}
