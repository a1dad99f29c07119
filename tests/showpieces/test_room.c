// Shocks in 3D, and the debris of a capture.
#include "yard.h"

enum { VOXELS = YARD_WIDTH * YARD_HEIGHT * YARD_DEPTH, GRAVITY = 120 };

static const double STANDOFF = 0.866; // of a grain from any wall: half a voxel's diagonal
static const txs_shock_desc on_the_wall = {30, 13, .z = YARD_WALL, .speed = 120, .radius = 8};

static double distance_from(const txs_shock_desc *shock, double x, double y, double z) {
  return hypot(hypot(x - shock->x, y - shock->y), z - shock->z);
}

// By the rays themselves, and not by the capture.
static double points_within(int pixels, const txs_shock_desc *shock, double radius) {
  yard_camera camera = {0, 25, pixels, pixels * 3 / 4};
  int count = 0;
  double seen[3];
  for (int y = 1; y < camera.height; y += 2)
    for (int x = 1; x < camera.width; x += 2)
      count += yard_seen_at(camera, x, y, seen) &&
               distance_from(shock, seen[0], seen[1], seen[2]) <= radius;
  return count;
}

static txs_id drop(txs_world *world, double x, double y, double z) {
  txs_id id;
  assert_ok(txs_spawn(
      world, &(txs_spawn_desc){material_named(world, "sand"), .x = x, .y = y, .z = z}, &id));
  return id;
}

static void map_walls(const txs_world *world, bool walls[VOXELS]) {
  for (int z = 0; z < YARD_DEPTH; z++)
    for (int y = 0; y < YARD_HEIGHT; y++)
      for (int x = 0; x < YARD_WIDTH; x++) *walls++ = txs_is_wall_3d(world, x, y, z);
}

static void the_front_has_a_speed_and_stops_at_the_cap(void **state) {
  (void)state;
  txs_world *world = yard_world(all_paths[0], (txs_world_desc){0}, 64);
  size_t whole = txs_standing_points(world);
  txs_shock_desc shock = on_the_wall;
  shock.delay = 0.05;
  shock.push = 30;
  assert_ok(txs_add_shock(world, &shock));
  assert_ok(txs_step(world, 12));
  assert_int_equal(txs_standing_points(world), whole);
  assert_ok(txs_step(world, 10));
  assert_between(stats_of(world).particles, points_within(64, &shock, 3),
                 points_within(64, &shock, 5.01));
  assert_ok(txs_step(world, 60));
  assert_between(stats_of(world).particles, points_within(64, &shock, 7.99),
                 points_within(64, &shock, 8.01));
  assert_int_equal(txs_standing_points(world) + stats_of(world).particles, whole);
  assert_false(txs_is_wall_3d(world, 30, 13, YARD_WALL + 0.5));
  assert_true(txs_is_wall_3d(world, 40, 13, YARD_WALL + 0.5));
  txs_world_destroy(world);
}

static void the_push_fades_and_nothing_moves_beyond_the_cap(void **state) {
  (void)state;
  for (int jitter = 0; jitter <= 3; jitter += 3) {
    txs_world *world = make_world((txs_world_desc){41, 39, .depth = 43, .rate = 240});
    txs_shock_desc shock = {20, 19, 0, 400, 15, 12, jitter, 22};
    uint64_t random = 3;
    for (int i = 0; i < 9 * 9 * 9; i++) {
      int column = i % 9, row = i / 9 % 9, slice = i / 81;
      drop(world, 2.5 + 4 * column + random_below(&random, 2), 2.5 + 4 * row, 4.5 + 4 * slice);
    }
    assert_ok(txs_add_shock(world, &shock));
    assert_ok(txs_step(world, 10));
    particle_list all = particles_of(world);
    double stray[3] = {0};
    for (size_t i = 0; i < all.count; i++) {
      const txs_particle *p = &all.items[i];
      double away[] = {p->data.home_x - shock.x, p->data.home_y - shock.y,
                       p->data.home_z - shock.z};
      double far = hypot(hypot(away[0], away[1]), away[2]), velocity[] = {p->vx, p->vy, p->vz};
      if (far > 15) assert_true(p->vx == 0 && p->vy == 0 && p->vz == 0);
      for (int axis = 0; axis < 3 && far < 14; axis++)
        stray[axis] =
            fmax(stray[axis], fabs(velocity[axis] - away[axis] / far * 12 * (1 - far / 15)));
    }
    for (int axis = 0; axis < 3; axis++) assert_between(stray[axis], 0.9 * jitter, jitter + 0.1);
    free(all.items);
    txs_world_destroy(world);
  }
}

static void debris_is_pushed_out_of_its_surface(void **state) {
  (void)state;
  const txs_shock_desc shocks[] = {{30, 13, 0, 2000, 8, 20, .z = YARD_WALL},
                                   {32, YARD_FLOOR, 0, 2000, 8, 20, .z = 12}};
  for (int on_floor = 0; on_floor < 2; on_floor++) {
    txs_world *world = yard_world(all_paths[0], (txs_world_desc){.no_collisions = true}, 64);
    const txs_shock_desc *shock = &shocks[on_floor];
    assert_ok(txs_add_shock(world, shock));
    assert_ok(txs_step(world, 1));
    particle_list all = particles_of(world);
    assert_between(all.count, 20, 200);
    for (size_t i = 0; i < all.count; i++) {
      const txs_particle *p = &all.items[i];
      double seen[3];
      yard_seen_at((yard_camera){0, 25, 64, 48}, 2 * (p->data.color >> 24) + 1,
                   2 * (p->data.color >> 16 & 0xFFU) + 1, seen);
      double push = 20 * (1 - distance_from(shock, seen[0], seen[1], seen[2]) / 8);
      assert_near(on_floor ? p->vy : p->vz, -0.6 * push, 0.1);
      assert_near(hypot(p->vx, on_floor ? p->vz : p->vy), push, 0.1);
    }
    free(all.items);
    txs_world_destroy(world);
  }
}

// There are about seven points to a voxel of the wall.
static void every_point_of_a_crowded_voxel_becomes_one_particle(void **state) {
  (void)state;
  txs_world *world = yard_world(all_paths[0], (txs_world_desc){.gravity_y = GRAVITY}, 400);
  size_t whole = txs_standing_points(world);
  txs_shock_desc shock = {30, 13, 0, 120, 6, 40, 5, YARD_WALL};
  assert_ok(txs_add_shock(world, &shock));
  for (int i = 0; i < 10; i++) {
    assert_ok(txs_step(world, 15));
    assert_int_equal(txs_standing_points(world) + stats_of(world).particles, whole);
  }
  particle_list all = particles_of(world);
  assert_between(all.count, points_within(400, &shock, 5.999), points_within(400, &shock, 6.001));
  assert_true(all.count > 700);
  assert_int_equal(stats_of(world).refused, 0);
  static bool met[1 << 16];
  for (size_t i = 0; i < all.count; i++) {
    assert_false(met[all.items[i].data.color >> 16]);
    met[all.items[i].data.color >> 16] = true;
  }
  free(all.items);
  txs_world_destroy(world);
}

static void a_point_with_no_room_or_no_id_stands_on(void **state) {
  (void)state;
  for (int walled = 0; walled < 2; walled++) {
    txs_world *world = yard_world(all_paths[0], (txs_world_desc){0}, 64);
    size_t whole = txs_standing_points(world);
    if (walled)
      wall(world, txs_box(20, 3, 27, 22, 21, 10));
    else
      assert_ok(txs_reserve_ids(world, &(txs_id){TXS_MAX_ID}, 1));
    assert_ok(txs_add_shock(world, &on_the_wall));
    assert_ok(txs_step(world, 60));
    assert_int_equal(txs_standing_points(world), whole);
    assert_int_equal(stats_of(world).particles + stats_of(world).refused, 0);
    txs_world_destroy(world);
  }
}

static void the_floor_and_the_block_bear_grains_and_only_the_floor_stays(void **state) {
  (void)state;
  txs_world *world = yard_world(all_paths[0], (txs_world_desc){.gravity_y = GRAVITY}, 128);
  txs_id on_block = drop(world, 14.5, 17, 17.5), in_view = drop(world, 32.5, 24, 10.5);
  txs_id hidden = drop(world, 14.5, 24, 27.5); // the block is in front of it
  run_for(world, 0.8);
  assert_near(particle_of(world, on_block).y, BLOCK_TOP - STANDOFF, 0.05);
  assert_near(particle_of(world, in_view).y, YARD_FLOOR - STANDOFF, 0.05);
  assert_near(particle_of(world, hidden).y, YARD_FLOOR - STANDOFF, 0.05);

  txs_shock_desc shock = {14, 24, .z = 17, .radius = 13};
  assert_ok(txs_add_shock(world, &shock));
  run_for(world, 2);
  crowd debris = crowd_of(world, NULL);
  assert_near(debris.count, points_within(128, &shock, 13), 20); // the points at edges vary
  assert_near(debris.bottom, YARD_FLOOR - STANDOFF, 0.05);
  assert_between(debris.top, BLOCK_TOP + 3, YARD_FLOOR - 1.8); // some lies on the rest
  assert_between(particle_of(world, on_block).y, BLOCK_TOP + 3, YARD_FLOOR);
  txs_world_destroy(world);
}

static void with_collisions_off_debris_falls_through_the_floor(void **state) {
  (void)state;
  txs_world *world = yard_world(
      all_paths[0], (txs_world_desc){.gravity_y = GRAVITY, .edges = TXS_EDGES_COLLIDING}, 64);
  assert_ok(txs_add_shock(world, &on_the_wall));
  run_for(world, 1);
  uint64_t landed = stats_of(world).particles;
  assert_near(landed, points_within(64, &on_the_wall, 8), 1);
  assert_ok(txs_set_collisions(world, false));
  run_for(world, 0.8);
  assert_int_equal(stats_of(world).particles, 0);
  assert_int_equal(stats_of(world).removed, landed);
  assert_ok(txs_set_collisions(world, true));
  assert_true(txs_is_wall_3d(world, 30, YARD_FLOOR, 20));
  assert_false(txs_is_wall_3d(world, 30, 13, YARD_WALL + 0.5));
  txs_world_destroy(world);
}

static void mending_stands_it_all_up_and_keeps_the_worlds_own_walls(void **state) {
  (void)state;
  static bool whole[VOXELS], now[VOXELS];
  txs_world *world = yard_world(all_paths[0], (txs_world_desc){0}, 64);
  size_t points = txs_standing_points(world);
  wall(world, txs_box(28, 11, 33, 2, 2, 3));
  map_walls(world, whole);
  assert_ok(txs_add_shock(world, &on_the_wall));
  assert_ok(txs_step(world, 10));
  assert_true(txs_is_wall_3d(world, 28, 11, YARD_WALL));
  txs_id in_the_hole = drop(world, 32.5, 14.5, YARD_WALL + 1.5);
  assert_true(particle_of(world, in_the_hole).alive);

  assert_ok(txs_set_capture(world, &(txs_capture_desc){0}));
  assert_false(particle_of(world, in_the_hole).alive);
  assert_ok(txs_step(world, 20)); // the shock has ended
  assert_int_equal(txs_standing_points(world), points);
  map_walls(world, now);
  assert_memory_equal(now, whole, sizeof now);

  assert_ok(txs_set_capture(world, NULL));
  map_walls(world, now);
  int own = 0;
  for (int i = 0; i < VOXELS; i++) own += now[i];
  assert_int_equal(own, 2 * 2 * 3);
  txs_world_destroy(world);
}

// The others start from a snapshot, in which the walls are worked out afresh, and take their steps
// in other portions.
static void every_path_gives_the_same_hash(void **state) {
  (void)state;
  txs_world *worlds[PATH_COUNT] = {
      yard_world(all_paths[0], (txs_world_desc){.gravity_y = GRAVITY}, 120)};
  assert_ok(txs_add_shock(worlds[0], &(txs_shock_desc){18, 21, 0, 60, 8, 40, 6, 13}));
  assert_ok(txs_add_shock(worlds[0], &(txs_shock_desc){22, 24, 0.12, 150, 9, 30, 6, 12}));
  assert_ok(txs_step(worlds[0], 13));
  for (int path = 1; path < PATH_COUNT; path++)
    worlds[path] = copy_world(worlds[0], all_paths[path]);
  assert_ok(txs_set_sleep(worlds[1], false));
  for (int path = 0; path < PATH_COUNT; path++) {
    for (int i = 0; i <= path; i++) assert_ok(txs_step(worlds[path], 60 / (path + 1)));
    assert_int_equal(stats_of(worlds[path]).hash, stats_of(worlds[0]).hash);
    assert_int_equal(txs_standing_points(worlds[path]), txs_standing_points(worlds[0]));
  }
  assert_between(stats_of(worlds[0]).particles, 200, 1000);
  for (int path = 0; path < PATH_COUNT; path++) txs_world_destroy(worlds[path]);
}

static void the_built_in_room_is_small_and_shatters_by_itself(void **state) {
  (void)state;
  txs_world *world = load_builtin(all_paths[0], "room", (txs_load_options){0});
  assert_int_equal(txs_standing_points(world), 160 * 90);
  run_for(world, 1);
  assert_between(stats_of(world).moving, 500, 5000);
  assert_int_equal(txs_standing_points(world) + stats_of(world).particles, 160 * 90);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_front_has_a_speed_and_stops_at_the_cap),
      cmocka_unit_test(the_push_fades_and_nothing_moves_beyond_the_cap),
      cmocka_unit_test(debris_is_pushed_out_of_its_surface),
      cmocka_unit_test(every_point_of_a_crowded_voxel_becomes_one_particle),
      cmocka_unit_test(a_point_with_no_room_or_no_id_stands_on),
      cmocka_unit_test(the_floor_and_the_block_bear_grains_and_only_the_floor_stays),
      cmocka_unit_test(with_collisions_off_debris_falls_through_the_floor),
      cmocka_unit_test(mending_stands_it_all_up_and_keeps_the_worlds_own_walls),
      cmocka_unit_test(every_path_gives_the_same_hash),
      cmocka_unit_test(the_built_in_room_is_small_and_shatters_by_itself),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
