// Colliders that turn: their angles, what particles feel of them, and the torque on them.
#include "chaos.h"

#include <stdio.h>
#include <string.h>

static const double PI = 3.141592653589793;

static txs_collider add(txs_world *world, txs_shape shape) {
  txs_collider added = 0;
  assert_ok(txs_collider_add(world, &shape, &added));
  return added;
}

static double angle_of(const txs_world *world, txs_collider collider) {
  double degrees = NAN;
  assert_ok(txs_collider_angle(world, collider, &degrees));
  return degrees;
}

static txs_answer load_on(txs_world *world, txs_collider collider) {
  txs_query query = 0;
  assert_ok(txs_ask_force(world, collider, &query));
  return answer_to(world, query);
}

static txs_answer cast(txs_world *world, txs_ray_desc ray) {
  txs_query query = 0;
  assert_ok(txs_ask_filtered_ray(world, &ray, &query));
  return answer_to(world, query);
}

static void an_angle_glides_and_keeps_the_rim_to_the_top_speed(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 32, .height = 32});
  txs_collider wheel = add(world, txs_circle(16, 16, 10));
  assert_ok(txs_collider_turn(world, wheel, -90, 40));
  assert_ok(txs_step(world, 10));
  assert_near(angle_of(world, wheel), -22.5, 1e-5);
  assert_ok(txs_step(world, 35));
  assert_true(angle_of(world, wheel) == -90);
  assert_ok(txs_collider_turn(world, wheel, 630, 1));
  assert_ok(txs_step(world, 100));
  assert_near((angle_of(world, wheel) + 90) * PI / 180 * 10 / 100, 0.488, 0.003);
  assert_ok(txs_collider_turn(world, wheel, 1080, 0));
  assert_true(angle_of(world, wheel) == 1080);
  assert_fails(txs_collider_turn(world, wheel, 2e9, 0), TXS_ERROR_ARGUMENT, "degrees");
  txs_collider vast = add(world, txs_circle(16, 16, 100));
  assert_fails(txs_collider_turn(world, vast, 1e9, 1), TXS_ERROR_LIMIT, "top speed");
  assert_true(angle_of(world, vast) == 0);
  txs_world_destroy(world);
}

static void assert_same_bytes(txs_world *a, txs_world *b) {
  void *bytes[2];
  size_t sizes[2];
  assert_ok(txs_world_save_memory(a, &bytes[0], &sizes[0]));
  assert_ok(txs_world_save_memory(b, &bytes[1], &sizes[1]));
  assert_int_equal(sizes[0], sizes[1]);
  assert_memory_equal(bytes[0], bytes[1], sizes[0]);
  txs_free(bytes[0]);
  txs_free(bytes[1]);
}

// The second world has the shaders for turning, for a collider that is far outside it.
static void a_collider_that_never_turns_is_as_it_was(void **state) {
  (void)state;
  txs_world *worlds[2];
  for (int i = 0; i < 2; i++) {
    txs_world *world = worlds[i] = make_world((txs_world_desc){40, 32, .gravity_y = 200});
    fill(world, "sand", txs_rect(4, 18, 14, 13));
    fill(world, "water", txs_rect(20, 18, 14, 13));
    txs_collider plough = add(world, txs_line(1.3, 12, 3, 29, 2));
    txs_collider other = add(world, txs_circle(-500, 0, 4));
    assert_ok(txs_collider_turn(world, i ? other : plough, i * 77, 50));
    assert_ok(txs_collider_move(world, plough, 25, 10, 80));
    assert_ok(txs_step(world, 100));
    assert_ok(txs_collider_remove(world, other));
  }
  assert_same_bytes(worlds[0], worlds[1]);
  txs_world_destroy(worlds[0]);
  txs_world_destroy(worlds[1]);
}

// Turned by half a turn, what was the right-hand end is as far to the left of the centre.
static void every_shape_turns_about_the_middle_of_its_bounds(void **state) {
  (void)state;
  uint8_t pixels[3][12][4] = {0};
  memset(pixels[1][2], 255, sizeof(uint8_t[6][4])); // columns 2 to 7, so 4 are transparent after it
  txs_picture picture = {12, 3, (uint8_t *)pixels};
  txs_shape ring = txs_circle(20.3, 10, 4.2);
  ring.hollow = true;
  const struct {
    txs_shape shape;
    double left;
  } cases[] = {{txs_rect(14.1, 8, 7.3, 4), 14.1},   {txs_rect(12.1, 8, 4, 4), 12.1},
               {txs_rect(12.01, 8, 7, 4), 12.01},   {txs_line(24.4, 10, 13.2, 10, 3), 11.7},
               {txs_circle(20.3, 10, 4.2), 16.1},   {ring, 15.6},
               {txs_stencil(&picture, 14, 8.5), 18}};
  txs_world *world = make_world((txs_world_desc){.width = 40, .height = 20});
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_collider turned = add(world, cases[i].shape);
    assert_ok(txs_collider_turn(world, turned, 180, 0));
    assert_near(cast(world, (txs_ray_desc){0, 10, 39, 10}).hit_x, cases[i].left, 0.06);
    assert_ok(txs_collider_remove(world, turned));
  }
  txs_world_destroy(world);
}

static void a_ball_leaves_a_turned_wall_as_light_leaves_a_mirror(void **state) {
  (void)state;
  for (int degrees = 20; degrees < 360; degrees += 65) {
    txs_world *world = make_world((txs_world_desc){.width = 40, .height = 40});
    assert_ok(txs_material_define(world, &(txs_material_desc){"puck", .bounce = 0.9}, NULL));
    assert_ok(txs_collider_turn(world, add(world, txs_rect(8, 18, 24, 4)), degrees, 0));
    double across = cos(degrees * PI / 180), down = sin(degrees * PI / 180);
    // From 6 texels above the wall's middle, in its own axes.
    txs_id id = spawn(world, "puck", 20 + 6 * down, 20 - 6 * across, 40 * across - 60 * down,
                      40 * down + 60 * across);
    assert_ok(txs_step(world, 110));
    txs_particle puck = particle_of(world, id);
    assert_near(puck.vx * across + puck.vy * down, 40, 0.5);
    assert_near(puck.vx * down - puck.vy * across, 0.9 * 60, 4);
    txs_world_destroy(world);
  }
}

// Struck at rest by a surface at speed v, a ball leaves at (1 + bounce) v.
static void a_bat_throws_a_ball_by_its_arm_and_takes_its_angular_momentum(void **state) {
  (void)state;
  enum { STEPS = 60 };
  const double degrees = 15, rate = 960, spin = degrees * PI / 180 / (STEPS / rate);
  for (int arm = -6; arm <= 12; arm += 9) {
    txs_world *world = make_world((txs_world_desc){.width = 48, .height = 72});
    txs_material_desc desc = {"puck", .mass = 3, .bounce = 0.8};
    assert_ok(txs_material_define(world, &desc, NULL));
    txs_collider bat = add(world, txs_rect(8, 35, 32, 2));
    txs_id id = spawn(world, "puck", 24 + arm, 36 + copysign(1.9, arm), 0, 0);
    assert_ok(txs_collider_turn(world, bat, degrees, STEPS));
    assert_ok(txs_step(world, STEPS));
    txs_particle puck = particle_of(world, id);
    assert_near(puck.vy / (spin * arm), 1.8, 0.1);
    double carried = desc.mass * ((puck.x - 24) * puck.vy - (puck.y - 36) * puck.vx);
    assert_near(load_on(world, bat).torque * STEPS / rate / carried, -1, 0.02);
    txs_world_destroy(world);
  }
}

// It leaves no slower than the surface, and at most twice as fast.
static void a_bat_throws_a_rigid_body_too(void **state) {
  (void)state;
  enum { STEPS = 120 };
  const double degrees = 15, speed = degrees * PI / 180 / (STEPS / 960.0) * 12;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 48});
  txs_collider bat = add(world, txs_rect(4, 15, 40, 2));
  txs_shape ball = txs_circle(36, 20.5, 3);
  txs_body_desc desc = {.material = material_named(world, "wood")};
  assert_ok(txs_body_add(world, &ball, &desc, NULL));
  assert_ok(txs_collider_turn(world, bat, degrees, STEPS));
  assert_ok(txs_step(world, STEPS));
  txs_query query = 0;
  assert_ok(txs_ask_bodies(world, NULL, 0, &query));
  assert_between(answer_to(world, query).bodies->vy / speed, 0.95, 2);
  txs_world_destroy(world);
}

static void a_load_gives_its_weight_times_its_arm_and_tilts_with_a_plank(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){64, 36, .gravity_y = 200});
  txs_collider plank = add(world, txs_rect(4, 20, 56, 2));
  fill(world, "sand", txs_rect(40, 14, 10, 5));
  run_for(world, 1.5);
  for (int tilt = 0; tilt <= 8; tilt += 8) {
    crowd before = crowd_of(world, NULL);
    assert_ok(txs_collider_turn(world, plank, -tilt, 480));
    run_for(world, 0.8);
    load_on(world, plank);
    run_for(world, 0.2);
    crowd heap = crowd_of(world, NULL);
    double weight = 1.6 * 200 * (double)heap.count, slope = tilt * PI / 180;
    txs_answer load = load_on(world, plank);
    assert_near(load.torque / (weight * (heap.x - 32)), 1, 0.05);
    assert_near(heap.x - 32, (before.x - 32) * cos(slope) + (before.y - 21) * sin(slope), 0.3);
    assert_near(heap.y - 21, (before.y - 21) * cos(slope) - (before.x - 32) * sin(slope), 0.3);
  }
  txs_world_destroy(world);
}

// Buoyancy acts at the centroid of what is under water. That is a trapezoid, whose slanting end
// takes width^2 / 8 / length off the middle of its axis.
static void water_turns_a_leaning_post_further_over(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){48, 40, .gravity_y = 200});
  txs_collider post = add(world, txs_rect(4, 15, 40, 6));
  assert_ok(txs_collider_turn(world, post, 45, 0));
  fill(world, "water", txs_rect(0, 26, 24, 14));
  fill(world, "water", txs_rect(40, 14, 8, 26));
  fill(world, "water", txs_rect(0, 10, 6, 15));
  run_for(world, 2.5);
  load_on(world, post);
  run_for(world, 0.5);
  txs_answer load = load_on(world, post);
  double level = 40 - 2 * (40 - crowd_within(world, NULL, 0, 20).y);
  double wet_from = (level - 18) * sqrt(2);
  double arm = ((wet_from + 20) / 2 - 6.0 * 6 / 8 / (20 - wet_from)) / sqrt(2);
  assert_near(-load.force_y / (200 / 1.73 * 6 * (20 - wet_from)), 1, 0.25);
  assert_near(load.torque / load.force_y, arm, 1);
  txs_world_destroy(world);
}

static txs_world *filled_drum(txs_world_desc desc, txs_collider *drum) {
  txs_world *world = make_world(desc);
  txs_shape ring = txs_circle(20, 20, 16);
  ring.hollow = true;
  ring.thickness = 2;
  *drum = add(world, ring);
  fill(world, "sand", txs_circle(20, 24, 10));
  return world;
}

// The slope at which a drum holds sand, in degrees. It holds that weight off its centre, and that
// is the torque.
static double slope_in_drum(int seconds_a_turn) {
  txs_collider drum = 0;
  txs_world *world = filled_drum((txs_world_desc){40, 40, .gravity_y = 200}, &drum);
  assert_ok(txs_collider_turn(world, drum, 360, seconds_a_turn * 960));
  run_for(world, seconds_a_turn * 3.0 / 8);
  load_on(world, drum);
  particle_list before = particles_of(world);
  double x = 0, y = 0, travel = 0;
  for (int i = 0; i < 50; i++) {
    run_for(world, seconds_a_turn / 80.0);
    crowd sand = crowd_of(world, NULL);
    x += (sand.x - 20) / 50, y += (sand.y - 20) / 50;
  }
  for (const txs_particle *was = before.items; was < before.items + before.count; was++) {
    txs_particle now = particle_of(world, was->id);
    travel += hypot(now.x - was->x, now.y - was->y) / (double)before.count;
  }
  free(before.items);
  crowd sand = crowd_of(world, NULL);
  assert_near(load_on(world, drum).torque / (1.6 * 200 * (double)sand.count * x), 1, 0.25);
  assert_between(travel, 5, 30);
  txs_world_destroy(world);
  return atan2(-x, y) * 180 / PI;
}

// At a Froude number of 0.05 sand rolls, near its angle of repose. At 0.19 it is thrown, and
// cascades more steeply.
static void a_drum_lifts_sand_to_its_slope_and_tumbles_it(void **state) {
  (void)state;
  double rolling = slope_in_drum(8);
  assert_between(rolling, 20, 40);
  assert_between(slope_in_drum(4), rolling + 3, 45);
}

static void a_square_cup_keeps_its_contents_at_the_top_speed(void **state) {
  (void)state;
  const char *materials[] = {"sand", "ball", "water"};
  for (size_t i = 0; i < COUNT(materials); i++) {
    txs_world *world = make_world((txs_world_desc){56, 40, .gravity_y = 200});
    txs_shape shape = txs_rect(10, 10, 20, 20);
    shape.hollow = true;
    shape.thickness = 2;
    txs_collider cup = add(world, shape);
    fill(world, materials[i], txs_rect(11.7, 15, 16.6, 13.3));
    assert_ok(txs_collider_move(world, cup, 24, 10, 300));
    for (int leg = 0; leg < 3; leg++) {
      assert_ok(txs_collider_turn(world, cup, leg % 2 ? -180 : 180, 1));
      while (fabs(angle_of(world, cup)) != 180 || (angle_of(world, cup) < 0) != leg % 2)
        assert_ok(txs_step(world, 10));
    }
    crowd all = crowd_of(world, NULL);
    assert_between(all.left, 24.5, 34);
    assert_between(all.right, 34, 43.5);
    assert_between(all.top, 10.5, 29.5);
    assert_between(all.bottom, 10.5, 29.5);
    assert_sound(world);
    txs_world_destroy(world);
  }
}

// A heap is asleep on a shelf above it when the wheel sets off, and again after it stops.
static txs_world *paddle_wheel(txs_collider paddles[2]) {
  txs_world *world = make_world((txs_world_desc){192, 96, .gravity_y = 200});
  paddles[0] = add(world, txs_rect(20, 79, 28, 2));
  paddles[1] = add(world, txs_rect(33, 66, 2, 28));
  fill(world, "sand", txs_rect(12, 88, 20, 7));
  fill(world, "water", txs_rect(37, 90, 14, 5));
  fill(world, "stone", txs_rect(16, 12, 30, 1));
  fill(world, "sand", txs_rect(28, 8, 8, 4));
  return world;
}

static void a_paddle_wheel_throws_sand_alike_on_every_path_and_across_a_snapshot(void **state) {
  (void)state;
  txs_collider paddles[2];
  txs_world *first = paddle_wheel(paddles);
  assert_ok(txs_set_sleep(first, false));
  assert_ok(txs_step(first, 60));
  txs_world *before = copy_world(first, all_paths[0]);
  txs_answer wanted = {0};
  for (int path = -1; path < PATH_COUNT; path++) {
    txs_world *world = path < 0 ? first : copy_world(before, all_paths[path]);
    for (int i = 0; i < 2; i++) {
      assert_ok(txs_collider_turn(world, paddles[i], 200, 130));
      assert_ok(txs_collider_move(world, paddles[i], i ? 36.3 : 23.3, i ? 66 : 79, 77));
    }
    assert_ok(txs_step(world, 45));
    if (path >= 0) {
      txs_world *copy = copy_world(world, all_paths[path]);
      txs_world_destroy(world);
      world = copy;
    }
    assert_ok(txs_step(world, 31));
    load_on(world, paddles[0]);
    assert_ok(txs_step(world, 74));
    txs_answer load = load_on(world, paddles[0]);
    if (path < 0) wanted = load;
    assert_true(load.torque == wanted.torque && load.force_x == wanted.force_x);
    assert_same_state(world, first);
    if (path >= 0) txs_world_destroy(world);
  }
  assert_true(wanted.torque < 0);
  assert_between(crowd_of(first, "sand").energy, 1e5, INFINITY);
  assert_sound(first);
  txs_world_destroy(first);
  txs_world_destroy(before);
}

static void sleeping_sand_wakes_as_a_bar_swings_into_it(void **state) {
  (void)state;
  uint64_t hashes[2];
  for (int sleeps = 0; sleeps < 2; sleeps++) {
    txs_world *world = make_world((txs_world_desc){128, 80, .gravity_y = 200, .no_sleep = !sleeps});
    txs_collider bar = add(world, txs_rect(63, 2, 2, 76));
    fill(world, "stone", txs_rect(90, 44, 30, 1));
    fill(world, "sand", txs_rect(96, 41, 6, 3));
    assert_ok(txs_collider_turn(world, bar, 1, 10));
    run_for(world, 0.7);
    assert_int_equal(stats_of(world).moving, 0);
    double from = crowd_of(world, "sand").x;
    assert_ok(txs_collider_turn(world, bar, 92, 200));
    assert_ok(txs_step(world, 260));
    assert_true(fabs(crowd_of(world, "sand").x - from) > 0.1);
    hashes[sleeps] = stats_of(world).hash;
    txs_world_destroy(world);
  }
  assert_int_equal(hashes[0], hashes[1]);
}

static void a_ray_passes_through_what_it_skips(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 16});
  txs_collider both[] = {add(world, txs_circle(4, 8.5, 3)), add(world, txs_rect(6, 7.5, 12, 2))};
  assert_ok(txs_collider_turn(world, both[1], 30, 0));
  txs_material kinds[] = {material_named(world, "water"), material_named(world, "sand")};
  txs_id drop = spawn(world, "water", 24, 8.5, 0, 0), grain = spawn(world, "sand", 30, 8.5, 0, 0);
  wall(world, txs_rect(40, 0, 2, 16));
  txs_ray_desc ray = {4, 8.5, 47, 8.5, both, 0, kinds, 0};
  assert_int_equal(cast(world, ray).hit_collider, both[0]);
  ray.skipped_collider_count = 1;
  assert_int_equal(cast(world, ray).hit_collider, both[1]);
  assert_near(cast(world, ray).hit_x, 12 - 1 / sin(PI / 6), 0.05);
  ray.skipped_collider_count = 2;
  assert_int_equal(cast(world, ray).particles->id, drop);
  ray.skipped_material_count = 1;
  assert_int_equal(cast(world, ray).particles->id, grain);
  ray.skipped_material_count = 2;
  assert_int_equal(cast(world, ray).hit, TXS_HIT_WALL);
  assert_near(cast(world, ray).hit_x, 40, 0.02);
  txs_query query = 0;
  ray.reserved[1] = 1;
  assert_fails(txs_ask_filtered_ray(world, &ray, &query), TXS_ERROR_ARGUMENT, "reserved");
  ray.reserved[1] = 0;
  assert_ok(txs_collider_remove(world, both[1]));
  assert_fails(txs_ask_filtered_ray(world, &ray, &query), TXS_ERROR_HANDLE, "collider");
  txs_world_destroy(world);
}

// The last collider and the last material have the top bits of their masks.
static void each_open_ray_keeps_its_own_skips_on_every_path(void **state) {
  (void)state;
  for (int path = 0; path < PATH_COUNT; path++) {
    txs_world *world = make_world_on(all_paths[path], (txs_world_desc){48, 16, .bare = true});
    txs_material last = 0;
    for (int i = 1; i <= TXS_MAX_MATERIALS; i++) {
      txs_material_desc desc = {0};
      snprintf(desc.name, sizeof desc.name, "kind %d", i);
      assert_ok(txs_material_define(world, &desc, &last));
    }
    txs_collider all[TXS_MAX_COLLIDERS];
    for (int i = 0; i < TXS_MAX_COLLIDERS; i++) all[i] = add(world, txs_circle(8, 8, 3));
    txs_id first = spawn(world, "kind 255", 20, 8, 0, 0),
           second = spawn(world, "kind 1", 30, 8, 0, 0);
    txs_query queries[3];
    for (int i = 0; i < 3; i++) {
      txs_ray_desc ray = {1, 8, 47, 8, all, TXS_MAX_COLLIDERS - (i == 0), &last, i == 2};
      assert_ok(txs_ask_filtered_ray(world, &ray, &queries[i]));
    }
    last = 1;
    assert_int_equal(answer_to(world, queries[0]).hit_collider, all[TXS_MAX_COLLIDERS - 1]);
    assert_int_equal(answer_to(world, queries[1]).particles->id, first);
    assert_int_equal(answer_to(world, queries[2]).particles->id, second);
    txs_world_destroy(world);
  }
}

// The second collider stands after a gap in the list.
static void a_snapshot_keeps_options_and_a_colour_leaves_the_hash_alone(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 32, .height = 32});
  txs_collider gone = add(world, txs_circle(4, 4, 2)), bar = add(world, txs_rect(8, 14, 16, 3));
  assert_ok(txs_collider_remove(world, gone));
  txs_world *plain = copy_world(world, all_paths[0]);
  assert_ok(txs_collider_set(world, bar, &(txs_collider_desc){0x11223344}));
  assert_int_equal(stats_of(world).hash, stats_of(plain).hash);
  assert_ok(txs_collider_set(world, bar, &(txs_collider_desc){0x11223344, true}));
  assert_int_not_equal(stats_of(world).hash, stats_of(plain).hash);
  assert_ok(txs_collider_set(world, bar, &(txs_collider_desc){0}));
  assert_same_bytes(world, plain);

  assert_ok(txs_collider_set(world, bar, &(txs_collider_desc){0x11223344, true}));
  assert_ok(txs_collider_turn(world, bar, -1000, 0));
  txs_world *copy = copy_world(world, all_paths[0]);
  txs_collider_desc desc = {0};
  assert_ok(txs_collider_get(copy, bar, &desc));
  assert_true(desc.color == 0x11223344 && desc.feels_walls);
  assert_true(angle_of(copy, bar) == angle_of(world, bar));
  assert_same_bytes(world, copy);
  txs_world_destroy(copy);
  txs_world_destroy(plain);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_angle_glides_and_keeps_the_rim_to_the_top_speed),
      cmocka_unit_test(a_collider_that_never_turns_is_as_it_was),
      cmocka_unit_test(every_shape_turns_about_the_middle_of_its_bounds),
      cmocka_unit_test(a_ball_leaves_a_turned_wall_as_light_leaves_a_mirror),
      cmocka_unit_test(a_bat_throws_a_ball_by_its_arm_and_takes_its_angular_momentum),
      cmocka_unit_test(a_bat_throws_a_rigid_body_too),
      cmocka_unit_test(a_load_gives_its_weight_times_its_arm_and_tilts_with_a_plank),
      cmocka_unit_test(water_turns_a_leaning_post_further_over),
      cmocka_unit_test(a_drum_lifts_sand_to_its_slope_and_tumbles_it),
      cmocka_unit_test(a_square_cup_keeps_its_contents_at_the_top_speed),
      cmocka_unit_test(a_paddle_wheel_throws_sand_alike_on_every_path_and_across_a_snapshot),
      cmocka_unit_test(sleeping_sand_wakes_as_a_bar_swings_into_it),
      cmocka_unit_test(a_ray_passes_through_what_it_skips),
      cmocka_unit_test(each_open_ray_keeps_its_own_skips_on_every_path),
      cmocka_unit_test(a_snapshot_keeps_options_and_a_colour_leaves_the_hash_alone),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
