// The benchmark's scenes are what their names say, for as long as they are timed.
#include "cli/bench_scenes.h"
#include "support.h"

enum { SIDE = 160, TEXELS = SIDE * SIDE, LAST_TIMED_STEP = 336 };

// By then sand has fallen 12 texels, which packs at most the lowest 48 into a pile.
#define PILE_DEPTH 48.0

static txs_world *scene_after(bench_scene scene, int steps) {
  txs_world *world = make_world((txs_world_desc){.width = SIDE, .height = SIDE});
  assert_ok(build_scene(world, scene));
  assert_ok(txs_step(world, steps));
  return world;
}

static void each_scene_has_its_density_and_keeps_moving(void **state) {
  (void)state;
  const struct {
    bench_scene scene;
    int particles;
    double least_moving, most_moving;
  } cases[] = {
      {SCENE_DENSE, TEXELS * 2 / 5, 1 - PILE_DEPTH / (SIDE * 0.8), 1},
      {SCENE_WATER, TEXELS * 2 / 5, 0.95, 1},
      {SCENE_SETTLED, TEXELS * 2 / 5, 0.01, 0.065}, // sand fills 5% of the world, of 80% filled
      {SCENE_SPARSE, TEXELS / 100, 0.9, 1},
      {SCENE_FALL, 64 * 64 / 2, 0.95, 1},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_world *world = scene_after(cases[i].scene, LAST_TIMED_STEP);
    txs_stats stats = stats_of(world);
    assert_int_equal(stats.particles, cases[i].particles);
    assert_between((double)stats.moving / cases[i].particles, cases[i].least_moving,
                   cases[i].most_moving);
    txs_world_destroy(world);
  }
}

static void each_cube_has_its_density_and_moves(void **state) {
  (void)state;
  enum { CUBE = 20, VOXELS = CUBE * CUBE * CUBE, LEAD_IN = 32 };
  const struct {
    bench_scene scene;
    int particles;
    double least_moving, most_moving;
  } cases[] = {
      {SCENE_DENSE, VOXELS * 2 / 5, 0.95, 1},
      {SCENE_SETTLED, VOXELS * 2 / 5, 0.03, 0.075},
      {SCENE_SPARSE, VOXELS / 125, 1, 1},
      {SCENE_PACKED, VOXELS / 2, 0.99, 1},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_world *world = make_world((txs_world_desc){CUBE, CUBE, .depth = CUBE});
    assert_ok(build_scene(world, cases[i].scene));
    assert_ok(txs_step(world, LEAD_IN));
    txs_stats stats = stats_of(world);
    assert_int_equal(stats.particles, cases[i].particles);
    assert_between((double)stats.moving / cases[i].particles, cases[i].least_moving,
                   cases[i].most_moving);
    txs_world_destroy(world);
  }
}

static void the_mixed_scene_reacts(void **state) {
  (void)state;
  txs_world *world = scene_after(SCENE_MIXED, 64);
  const char *const products[] = {"steam", "stone", "ember"};
  for (size_t i = 0; i < COUNT(products); i++) assert_true(count_of(world, products[i]) > 0);
  assert_between(stats_of(world).removed, 1, TEXELS / 50.0);
  txs_world_destroy(world);
}

enum { BED_SIDE = 48, BED_GRAINS = BED_SIDE * BED_SIDE * 3 / 5, PATCH = 16 };

// What a step's cost depends on, but for the size of the world.
static double neighbours_in_touch(particle_list bed) {
  int pairs = 0;
  for (const txs_particle *a = bed.items; a < bed.items + bed.count; a++)
    for (const txs_particle *b = bed.items; b < a; b++)
      pairs += fabs(a->y - b->y) < TXS_DEFAULT_SIZE &&
               hypot(a->x - b->x, a->y - b->y) < TXS_DEFAULT_SIZE;
  return 2.0 * pairs / (double)bed.count;
}

// A patch is half of a tile, and a tile with a grain in motion is awake.
static void assert_each_patch_is_full_and_moving(particle_list bed) {
  enum { ACROSS = BED_SIDE / PATCH };
  int grains[ACROSS * ACROSS] = {0}, moving[ACROSS * ACROSS] = {0};
  for (const txs_particle *p = bed.items; p < bed.items + bed.count; p++) {
    int patch = (int)p->y / PATCH * ACROSS + (int)p->x / PATCH;
    grains[patch]++;
    moving[patch] += p->vx != 0 || p->vy != 0;
  }
  for (size_t i = 0; i < COUNT(grains); i++) {
    assert_near((double)grains[i] / PATCH / PATCH, 0.6, 0.06);
    assert_between((double)moving[i] / grains[i], 0.98, 1);
  }
}

static double mean_distance(particle_list from, particle_list to) {
  double sum = 0;
  for (size_t i = 0; i < to.count; i++)
    sum += hypot(to.items[i].x - from.items[i].x, to.items[i].y - from.items[i].y);
  return sum / (double)to.count;
}

static void the_packed_scene_flows_and_stays_the_same(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = BED_SIDE, .height = BED_SIDE});
  assert_ok(build_scene(world, SCENE_PACKED));
  particle_list before = {0};
  const int looks[] = {32, LAST_TIMED_STEP, 1000, 2000, 3000};
  for (size_t i = 0; i < COUNT(looks); i++) {
    int steps = looks[i] - (int)txs_step_count(world);
    assert_ok(txs_step(world, steps));
    particle_list bed = particles_of(world);
    assert_near(bed.count, BED_GRAINS, 1);
    assert_each_patch_is_full_and_moving(bed);
    assert_near(neighbours_in_touch(bed), 3, 0.2);
    // Grains that only rattled would stay within a texel.
    if (i > 0) assert_between(mean_distance(before, bed) / steps * 1000, 3, BED_SIDE);
    free(before.items);
    before = bed;
  }
  free(before.items);
  txs_world_destroy(world);
}

// One particle in each of three rows, of the materials that `user` lists.
static void fill_test_row(int y, txs_settler *row, void *user) {
  const txs_material *materials = user;
  if (y < 3) row[4 * y + 1] = (txs_settler){materials[y], 30, -15};
}

static void a_populated_world_is_like_a_spawned_one(void **state) {
  (void)state;
  for (int i = 0; i < PATH_COUNT; i++) {
    txs_world *world = make_world_on(all_paths[i], (txs_world_desc){.width = 20, .height = 9});
    txs_material materials[] = {material_named(world, "sand"), material_named(world, "fire"),
                                material_named(world, "stone")};
    assert_ok(txs_populate(world, fill_test_row, materials));
    txs_stats stats = stats_of(world);
    assert_true(stats.created == 3 && stats.refused == 0 && stats.moving == 2);
    txs_particle fire = particle_of(world, 2);
    assert_true(fire.material == materials[1] && fire.counter > 1);
    assert_true(fire.x == 5.5 && fire.y == 1.5 && fire.vx == 30 && fire.vy == -15);
    assert_int_equal(spawn(world, "sand", 15, 5, 0, 0), 4);
    assert_fails(txs_populate(world, fill_test_row, materials), TXS_ERROR_ARGUMENT, "new world");
    txs_world_destroy(world);
  }
}

static void a_bad_row_leaves_the_books_right(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 20, .height = 9});
  txs_material materials[] = {1, 1, 999};
  assert_fails(txs_populate(world, fill_test_row, materials), TXS_ERROR_HANDLE, "999");
  assert_int_equal(stats_of(world).particles, 2);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_scene_has_its_density_and_keeps_moving),
      cmocka_unit_test(each_cube_has_its_density_and_moves),
      cmocka_unit_test(the_mixed_scene_reacts),
      cmocka_unit_test(the_packed_scene_flows_and_stays_the_same),
      cmocka_unit_test(a_populated_world_is_like_a_spawned_one),
      cmocka_unit_test(a_bad_row_leaves_the_books_right),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
