// The baselines must do the work that they are timed for.
#include "support.h"

#include <string.h>

enum { MOST_PARTICLES = 4096 };
static const test_path gl_compute = {TXS_API_GL, TXS_BACKEND_COMPUTE};

typedef struct roll {
  txs_particle items[MOST_PARTICLES];
  size_t count;
} roll;

static bool enrol(const txs_particle *particle, void *user) {
  roll *all = user;
  assert_true(all->count < MOST_PARTICLES);
  all->items[all->count++] = *particle;
  return true;
}

// Valid until the next call.
static const roll *after_steps(txs_world *world, txs_baseline_kind kind, int steps) {
  static roll all;
  txs_baseline *baseline;
  all.count = 0;
  assert_ok(txs_baseline_create(world, kind, &baseline));
  assert_ok(txs_baseline_step(baseline, steps));
  assert_ok(txs_baseline_each_particle(baseline, enrol, &all));
  txs_baseline_destroy(baseline);
  return &all;
}

static bool holds(const roll *all, const txs_particle *wanted) {
  for (size_t i = 0; i < all->count; i++) {
    const txs_particle *p = &all->items[i];
    if (p->x == wanted->x && p->y == wanted->y && p->vx == wanted->vx && p->vy == wanted->vy &&
        p->z == wanted->z && p->vz == wanted->vz)
      return true;
  }
  return false;
}

static void assert_same_particles(const roll *all, txs_world *world) {
  particle_list wanted = particles_of(world);
  assert_true(wanted.count > 0);
  assert_int_equal(all->count, wanted.count);
  for (size_t i = 0; i < wanted.count; i++) assert_true(holds(all, &wanted.items[i]));
  free(wanted.items);
}

static void the_copy_keeps_every_particle(void **state) {
  (void)state;
  for (int i = 0; i < PATH_COUNT; i++) {
    txs_world *world = make_world_on(all_paths[i], (txs_world_desc){.width = 37, .height = 21});
    fill(world, "sand", txs_rect(0, 0, 37, 21));
    assert_same_particles(after_steps(world, TXS_BASELINE_COPY, 3), world);
    txs_world_destroy(world);
  }
}

// No particle here is ever blocked by a taken texel, which is all that the two methods differ in.
static void the_bins_follow_the_engines_law_bit_for_bit(void **state) {
  (void)state;
  const char *const materials[] = {"sand", "ball"};
  for (size_t i = 0; i < COUNT(materials); i++) {
    txs_world *world =
        make_world_on(gl_compute, (txs_world_desc){.width = 24, .height = 8, .gravity_y = 200});
    txs_id left = spawn(world, materials[i], 6.5, 3.2, 40, 0);
    spawn(world, materials[i], 9.5, 3.7, -40, 0);
    spawn(world, materials[i], 20.5, 6.5, 30, 20); // strikes the floor, then the side
    const roll *bins = after_steps(world, TXS_BASELINE_BINS, 150);
    assert_ok(txs_step(world, 150));
    assert_true(particle_of(world, left).vx < 30);
    assert_same_particles(bins, world);
    txs_world_destroy(world);
  }
}

// The middle one touches nine others, which is more than the bins list. In reading order, they get
// the same IDs, and so radii, in both.
static void the_bins_lose_no_contact_in_a_crush(void **state) {
  (void)state;
  static const double places[][2] = {{7.8, 7.7}, {8.5, 7.6},  {9.1, 7.7}, {7.7, 8.5}, {8.8, 8.5},
                                     {9.4, 8.5}, {10.1, 8.6}, {7.9, 9.3}, {8.5, 9.4}, {9.2, 9.3}};
  txs_world *world = make_world_on(gl_compute, (txs_world_desc){.width = 16, .height = 16});
  txs_id ids[COUNT(places)];
  for (size_t i = 0; i < COUNT(places); i++)
    ids[i] = spawn(world, "sand", places[i][0], places[i][1], 0, 0);
  const roll *bins = after_steps(world, TXS_BASELINE_BINS, 1);
  assert_ok(txs_step(world, 1));
  txs_particle middle = particle_of(world, ids[4]);
  assert_true(middle.vx != 0 && holds(bins, &middle));
  txs_world_destroy(world);
}

static void shake(txs_world *world, const char *material) {
  txs_material_desc desc;
  assert_ok(txs_material_get(world, txs_material_find(world, material), &desc));
  desc.agitation = 4000;
  assert_ok(txs_material_define(world, &desc, NULL));
}

static void the_bins_feel_agitation_as_the_engine_does(void **state) {
  (void)state;
  txs_world *world = make_world_on(gl_compute, (txs_world_desc){.width = 24, .height = 8});
  shake(world, "sand");
  txs_id first = spawn(world, "sand", 4.5, 3.5, 0, 0);
  spawn(world, "sand", 19.5, 4.5, 0, 0);
  assert_ok(txs_step(world, 7)); // gusts depend on the step
  const roll *bins = after_steps(world, TXS_BASELINE_BINS, 100);
  assert_ok(txs_step(world, 100));
  assert_true(particle_of(world, first).vx != 0);
  assert_same_particles(bins, world);
  txs_world_destroy(world);
}

static double nearest_gap(const roll *all) {
  double least = INFINITY;
  for (size_t i = 0; i < all->count; i++)
    for (const txs_particle *other = all->items; other < &all->items[i]; other++)
      least = fmin(least, hypot(all->items[i].x - other->x, all->items[i].y - other->y));
  return least;
}

static void the_bins_pile_stands_on_the_floor(void **state) {
  (void)state;
  enum { WIDTH = 40, HEIGHT = 32 };
  txs_world *world = make_world_on(
      gl_compute, (txs_world_desc){.width = WIDTH, .height = HEIGHT, .gravity_y = 200});
  fill(world, "sand", txs_rect(0, 4, WIDTH, 14));
  txs_stats before = stats_of(world);
  double depth = (double)before.particles / 0.6 / WIDTH; // as piles pack
  for (txs_baseline_kind kind = TXS_BASELINE_BINS; kind <= TXS_BASELINE_MIXED_BINS; kind++) {
    const roll *pile = after_steps(world, kind, 1200);
    assert_int_equal(pile->count, before.particles);
    double mean_height = 0;
    for (const txs_particle *p = pile->items; p < pile->items + pile->count; p++) {
      assert_between(p->x, 0.5, WIDTH - 0.5);
      assert_between(p->y, HEIGHT - depth - 3, HEIGHT - 0.5);
      assert_between(hypot(p->vx, p->vy), 0, 5);
      mean_height += (HEIGHT - p->y) / (double)pile->count;
    }
    assert_near(mean_height, depth / 2, 0.7);
    assert_between(nearest_gap(pile), 1.2, 1.4);
  }
  assert_int_equal(stats_of(world).hash, before.hash);
  txs_world_destroy(world);
}

static double mean_stride(const roll *all) {
  double sum = 0;
  for (const txs_particle *p = all->items + 1; p < all->items + all->count; p++)
    sum += hypot(p->x - p[-1].x, p->y - p[-1].y);
  return sum / (double)all->count;
}

static void mixed_bins_hold_the_same_particles_out_of_order(void **state) {
  (void)state;
  txs_world *world = make_world_on(gl_compute, (txs_world_desc){.width = 36, .height = 36});
  fill(world, "sand", txs_rect(0, 0, 36, 36));
  assert_between(mean_stride(after_steps(world, TXS_BASELINE_BINS, 0)), 1, 6);
  const roll *mixed = after_steps(world, TXS_BASELINE_MIXED_BINS, 0);
  assert_near(mean_stride(mixed), 0.52 * 36, 2); // between random points of a square
  assert_same_particles(mixed, world);
  txs_world_destroy(world);
}

// The grid has a border.
static uint64_t bin_along(double coordinate) {
  const double bin_side = 95028.0 / 65536;
  return (uint64_t)(coordinate / bin_side) + 1;
}

// The sort goes by tiles of 16 x 8 bins in reading order, and so within each.
static uint64_t rank_of(const txs_particle *p) {
  uint64_t x = bin_along(p->x), y = bin_along(p->y);
  return y / 8 << 48 | x / 16 << 32 | y << 16 | x;
}

static bool is_in_order(const roll *all) {
  for (size_t i = 1; i < all->count; i++)
    if (rank_of(&all->items[i]) < rank_of(&all->items[i - 1])) return false;
  return true;
}

static void assert_same_by_id(const roll *all, const roll *by_id) {
  bool seen[MOST_PARTICLES] = {false};
  assert_int_equal(all->count, by_id->count);
  for (const txs_particle *p = all->items; p < all->items + all->count; p++) {
    assert_in_range(p->id, 1, all->count);
    assert_false(seen[p->id - 1]);
    seen[p->id - 1] = true;
    const txs_particle *same = &by_id->items[p->id - 1];
    assert_true(p->x == same->x && p->y == same->y && p->vx == same->vx && p->vy == same->vy &&
                p->z == same->z && p->vz == same->vz);
  }
}

// Radii, gusts and a fluid's slack all depend on IDs. The long worlds have more tiles in a line
// than a group of the sort has invocations.
static void sorting_orders_the_array_and_changes_no_particle(void **state) {
  (void)state;
  static const struct {
    const char *material;
    int width, height;
  } cases[] = {{"water", 61, 43}, {"sand", 3100, 8}, {"sand", 8, 1600}};
  static roll unsorted;
  for (size_t i = 0; i < COUNT(cases); i++) {
    int width = cases[i].width, height = cases[i].height;
    txs_world *world = make_world_on(
        gl_compute, (txs_world_desc){.width = width, .height = height, .gravity_y = 200});
    shake(world, cases[i].material);
    fill(world, cases[i].material, txs_rect(0, 0, 30, 30));
    fill(world, cases[i].material, txs_rect(width - 120, height - 120, 120, 120));
    assert_true(is_in_order(after_steps(world, TXS_BASELINE_SORTED_BINS, 0)));
    for (int early = 0; early <= 1; early++) {
      int steps = 2 * TXS_BASELINE_SORT_INTERVAL - early;
      unsorted = *after_steps(world, TXS_BASELINE_BINS, steps);
      const roll *sorted = after_steps(world, TXS_BASELINE_SORTED_BINS, steps);
      assert_same_by_id(sorted, &unsorted);
      assert_int_equal(is_in_order(sorted), !early);
    }
    txs_world_destroy(world);
  }
}

static void the_copy_keeps_every_voxel(void **state) {
  (void)state;
  for (int i = 0; i < PATH_COUNT; i++) {
    txs_world *world = make_world_on(all_paths[i], (txs_world_desc){19, 9, .depth = 11});
    txs_shape all = txs_box(0, 0, 0, 19, 9, 11);
    assert_ok(txs_paint(world, &all, &(txs_paint_desc){material_named(world, "sand"), .vz = -30}));
    assert_same_particles(after_steps(world, TXS_BASELINE_COPY, 3), world);
    txs_world_destroy(world);
  }
}

static txs_id launch(txs_world *world, double x, double y, double z, double vx, double vz) {
  txs_id id;
  txs_spawn_desc grain = {
      material_named(world, "sand"), .x = x, .y = y, .z = z, .vx = vx, .vz = vz};
  assert_ok(txs_spawn(world, &grain, &id));
  return id;
}

static void the_3d_bins_follow_the_engines_law_bit_for_bit(void **state) {
  (void)state;
  txs_world *world = make_world_on(gl_compute, (txs_world_desc){8, 8, 0, 200, .depth = 24});
  txs_id front = launch(world, 3.3, 3.2, 6.5, 0, 40);
  launch(world, 3.6, 3.7, 9.5, 0, -40);
  launch(world, 4.5, 6.5, 20.5, 10, 30); // strikes the floor, then the back
  const roll *bins = after_steps(world, TXS_BASELINE_BINS, 150);
  assert_ok(txs_step(world, 150));
  assert_true(particle_of(world, front).vz < 30 && particle_of(world, front).vx < 0);
  assert_same_particles(bins, world);
  txs_world_destroy(world);
}

// The middle one touches 26 others, in every bin round it. Reading order gives equal IDs.
static void the_3d_bins_lose_no_contact_in_a_crush(void **state) {
  (void)state;
  txs_world *world = make_world_on(gl_compute, (txs_world_desc){8, 8, .depth = 4});
  for (int z = -1; z <= 1; z++)
    for (int y = -1; y <= 1; y++)
      for (int x = -1; x <= 1; x++)
        launch(world, 4.5 + 0.7 * x + 0.1 * y, 4.5 + 0.7 * y, 1.5 + 0.7 * z, x * x, z * z);
  const roll *bins = after_steps(world, TXS_BASELINE_BINS, 1);
  assert_ok(txs_step(world, 1));
  txs_particle middle = particle_of(world, 14);
  assert_true(middle.vz != 0 && holds(bins, &middle));
  txs_world_destroy(world);
}

// Tiles of 8 x 4 x 4 bins.
static uint64_t rank_in_3d(const txs_particle *p) {
  uint64_t x = bin_along(p->x), y = bin_along(p->y), z = bin_along(p->z);
  return z / 4 << 40 | y / 4 << 32 | x / 8 << 24 | z << 16 | y << 8 | x;
}

static void sorting_in_3d_changes_no_particle(void **state) {
  (void)state;
  static roll unsorted;
  txs_world *world =
      make_world_on(gl_compute, (txs_world_desc){21, 13, 0, 200, .depth = 15, .gravity_z = 300});
  fill(world, "sand", txs_box(0, 0, 0, 21, 11, 12));
  unsorted = *after_steps(world, TXS_BASELINE_BINS, TXS_BASELINE_SORT_INTERVAL);
  const roll *sorted = after_steps(world, TXS_BASELINE_SORTED_BINS, TXS_BASELINE_SORT_INTERVAL);
  assert_true(sorted->count > 800);
  assert_same_by_id(sorted, &unsorted);
  for (size_t i = 1; i < sorted->count; i++)
    assert_true(rank_in_3d(&sorted->items[i]) >= rank_in_3d(&sorted->items[i - 1]));
  txs_world_destroy(world);
}

static void the_bins_refuse_what_they_cannot_simulate(void **state) {
  (void)state;
  txs_baseline *none = NULL;
  txs_world *world = make_world_on(gl_compute, (txs_world_desc){.width = 16, .height = 16});
  assert_fails(txs_baseline_create(world, TXS_BASELINE_BINS, &none), TXS_ERROR_UNAVAILABLE,
               "particles that can move");
  spawn(world, "sand", 2, 2, 0, 0);
  spawn(world, "ball", 8, 8, 0, 0);
  assert_fails(txs_baseline_create(world, TXS_BASELINE_BINS, &none), TXS_ERROR_UNAVAILABLE,
               "one plain material");
  assert_ok(txs_set_backend(world, TXS_BACKEND_FRAGMENT));
  assert_fails(txs_baseline_create(world, TXS_BASELINE_BINS, &none), TXS_ERROR_UNAVAILABLE,
               "compute path");
  assert_fails(txs_baseline_create(world, TXS_BASELINE_SORTED_BINS + 1, &none), TXS_ERROR_ARGUMENT,
               "kind");
  assert_fails(txs_baseline_step(none, 1), TXS_ERROR_ARGUMENT, "null");
  txs_baseline_destroy(none);
  txs_world_destroy(world);
}

static void count_contact_passes(const char *name, void *user) {
  *(int *)user += strcmp(name, "contact") == 0;
}

static void an_observer_hears_of_each_pass_until_it_stops(void **state) {
  (void)state;
  int heard = 0;
  txs_world *world = make_world((txs_world_desc){.width = 16, .height = 16, .gravity_y = 200});
  spawn(world, "sand", 2, 2, 0, 0);
  assert_ok(txs_observe_passes(world, count_contact_passes, &heard));
  assert_ok(txs_step(world, 5));
  assert_ok(txs_observe_passes(world, NULL, NULL));
  assert_ok(txs_step(world, 5));
  assert_int_equal(heard, 5);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_copy_keeps_every_particle),
      cmocka_unit_test(the_bins_follow_the_engines_law_bit_for_bit),
      cmocka_unit_test(the_bins_lose_no_contact_in_a_crush),
      cmocka_unit_test(the_bins_feel_agitation_as_the_engine_does),
      cmocka_unit_test(the_bins_pile_stands_on_the_floor),
      cmocka_unit_test(mixed_bins_hold_the_same_particles_out_of_order),
      cmocka_unit_test(sorting_orders_the_array_and_changes_no_particle),
      cmocka_unit_test(the_copy_keeps_every_voxel),
      cmocka_unit_test(the_3d_bins_follow_the_engines_law_bit_for_bit),
      cmocka_unit_test(the_3d_bins_lose_no_contact_in_a_crush),
      cmocka_unit_test(sorting_in_3d_changes_no_particle),
      cmocka_unit_test(the_bins_refuse_what_they_cannot_simulate),
      cmocka_unit_test(an_observer_hears_of_each_pass_until_it_stops),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
