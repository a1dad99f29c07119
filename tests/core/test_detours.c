// Colliders that feel walls stop at them, and slide along them.
#include "chaos.h"

static const double GAP = 0.125, PI = 3.141592653589793;

typedef struct place {
  double x, y;
} place;

static txs_collider feeler(txs_world *world, txs_shape shape) {
  txs_collider added = 0;
  assert_ok(txs_collider_add(world, &shape, &added));
  assert_ok(txs_collider_set(world, added, &(txs_collider_desc){.feels_walls = true}));
  return added;
}

static place place_of(const txs_world *world, txs_collider collider) {
  place at = {0};
  assert_ok(txs_collider_position(world, collider, &at.x, &at.y));
  return at;
}

static place glide(txs_world *world, txs_collider collider, double x, double y, int steps) {
  assert_ok(txs_collider_move(world, collider, x, y, steps));
  assert_ok(txs_step(world, steps));
  return place_of(world, collider);
}

static txs_touch touch_of(const txs_world *world, txs_collider collider) {
  txs_touch touch = {0};
  assert_ok(txs_collider_touch(world, collider, &touch));
  return touch;
}

static void a_box_stops_at_a_thin_wall_and_slides_into_the_corner(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 32});
  wall(world, txs_rect(30, 0, 1, 32));
  txs_collider box = feeler(world, txs_rect(4, 4, 6, 4));
  assert_false(touch_of(world, box).touches);
  place at = glide(world, box, 43, 14, 80); // at the top speed
  assert_near(at.x, 24 - GAP, 0.002);
  assert_near(at.y, 14, 0.002);
  txs_touch touch = touch_of(world, box);
  assert_true(touch.touches && touch.normal_x == -1 && touch.normal_y == 0);
  at = glide(world, box, 40, 50, 80);
  assert_near(at.x, 24 - GAP, 0.002);
  assert_near(at.y, 28 - GAP, 0.002);
  touch = touch_of(world, box);
  assert_true(touch.normal_x < -0.4 && touch.normal_y < -0.4);
  at = glide(world, box, 10, 10, 50);
  assert_true(at.x == 10 && at.y == 10 && !touch_of(world, box).touches);

  assert_ok(txs_set_edges(world, TXS_EDGES_OPEN));
  assert_true(glide(world, box, -20, 10, 80).x == -20);
  assert_true(glide(world, box, 35, 10, 0).x == 35);
  assert_ok(txs_collider_set(world, box, &(txs_collider_desc){0}));
  assert_true(glide(world, box, 10, 10, 60).x == 10);
  assert_fails(txs_collider_touch(world, box, &touch), TXS_ERROR_ARGUMENT, "does not feel walls");
  assert_fails(txs_collider_set(world, box, &(txs_collider_desc){.reserved = {1}}),
               TXS_ERROR_ARGUMENT, "reserved");
  txs_world_destroy(world);
}

// Of a push straight down, sin(slope) is left along the ramp.
static void a_ball_slides_down_a_ramp_at_the_part_of_its_pace_along_it(void **state) {
  (void)state;
  for (int degrees = 15; degrees <= 60; degrees += 15)
    for (int thickness = 1; thickness <= 4; thickness += 3) {
      double across = cos(degrees * PI / 180), down = sin(degrees * PI / 180);
      txs_world *world = make_world((txs_world_desc){.width = 64, .height = 64});
      wall(world, txs_line(2, 12, 2 + 70 * across, 12 + 70 * down, thickness));
      txs_collider ball = feeler(world, txs_circle(10, 4, 3));
      place from = glide(world, ball, 10, 30, 60), to = glide(world, ball, from.x, from.y + 20, 50);
      assert_near(hypot(to.x - from.x, to.y - from.y), 20 * down, thickness > 1 ? 0.2 : 1);
      assert_near((to.x - 2) * down - (to.y - 12) * across, thickness / 2.0 + 3 + GAP, 0.1);
      assert_near(touch_of(world, ball).normal_x, down, thickness > 1 ? 0.02 : 0.15);
      txs_world_destroy(world);
    }
}

static void a_box_pressed_to_the_floor_crosses_a_seam_and_a_slot_without_catching(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 24});
  wall(world, txs_rect(0, 16, 20, 4));
  wall(world, txs_rect(20, 16, 10, 4));
  wall(world, txs_rect(33, 16, 31, 4));
  txs_collider box = feeler(world, txs_rect(2, 10, 8, 6)); // right on it
  for (int frame = 1; frame <= 40; frame++) {
    place from = place_of(world, box), to = glide(world, box, from.x + 1.1, from.y + 1, 8);
    assert_near(to.x - from.x, 1.1, 0.02);
    assert_near(to.y, 10 - GAP, 0.01);
  }
  txs_world_destroy(world);
}

static void no_jerk_takes_a_shape_out_of_a_thin_round_pen(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 64});
  txs_shape pen = txs_circle(32, 32, 14);
  pen.hollow = true;
  wall(world, pen);
  txs_collider stick = feeler(world, txs_rect(28, 31.5, 8, 1));
  uint64_t random = 3;
  double furthest = 0;
  for (int leg = 0; leg < 30; leg++) {
    assert_ok(txs_collider_turn(world, stick, random_between(&random, -400, 400), 1));
    double x = random_between(&random, -30, 90), y = random_between(&random, -30, 90), degrees = 0;
    assert_ok(txs_collider_move(world, stick, x, y, 1));
    assert_ok(txs_step(world, 40));
    assert_ok(txs_collider_angle(world, stick, &degrees));
    place at = place_of(world, stick);
    for (int end = -4; end <= 4; end += 8)
      furthest = fmax(furthest, hypot(at.x + 4 - 32 + end * cos(degrees * PI / 180),
                                      at.y + 0.5 - 32 + end * sin(degrees * PI / 180)));
  }
  assert_between(furthest, 13, 13.5);
  txs_world_destroy(world);
}

static void a_bar_turns_until_its_end_meets_the_floor_but_a_wheel_goes_on(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 24});
  txs_collider bar = feeler(world, txs_line(4, 17, 28, 17, 2));
  txs_collider wheel = feeler(world, txs_circle(40, 19, 4));
  assert_ok(txs_collider_turn(world, bar, 90, 60));
  assert_ok(txs_collider_turn(world, wheel, 180, 60));
  assert_near(glide(world, wheel, 50, 25, 60).x, 50, 0.01);
  double degrees = 0;
  assert_ok(txs_collider_angle(world, bar, &degrees));
  assert_near(degrees, asin((7 - 1 - GAP / 2) / 12) * 180 / PI, 0.3);
  assert_true(touch_of(world, bar).normal_y == -1 && place_of(world, bar).y == 17);
  assert_ok(txs_collider_angle(world, wheel, &degrees));
  assert_true(degrees == 180);
  txs_world_destroy(world);
}

// If the GPU went on with the glide, the piston would strike the grain.
static void particles_feel_a_stopped_collider_where_it_is(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 32, .height = 24});
  wall(world, txs_rect(14, 0, 2, 8));
  txs_collider piston = feeler(world, txs_rect(4, 2, 4, 20));
  txs_id id = spawn(world, "sand", 15, 14, 0, 0);
  assert_near(glide(world, piston, 24, 2, 100).x, 10 - GAP, 0.002);
  txs_particle grain = particle_of(world, id);
  assert_true(grain.x == 15 && grain.vx == 0);
  txs_world_destroy(world);
}

static void a_detour_is_the_same_on_every_path_and_however_steps_are_split(void **state) {
  (void)state;
  txs_world *whole = make_world((txs_world_desc){48, 32, .gravity_y = 200, .no_sleep = true});
  wall(whole, txs_line(0, 16, 48, 30, 2));
  fill(whole, "sand", txs_rect(18, 10, 12, 8));
  txs_emitter_desc tap = {material_named(whole, "sand"), 40, 2, .per_second = 300, .vy = 100};
  assert_ok(txs_emitter_add(whole, &tap, NULL));
  txs_collider plough = feeler(whole, txs_rect(3, 4, 7, 5));
  assert_ok(txs_collider_move(whole, plough, 36, 40, 110));
  assert_ok(txs_collider_turn(whole, plough, 100, 90));
  txs_world *start = copy_world(whole, all_paths[0]);
  assert_ok(txs_step(whole, 120));
  assert_true(touch_of(whole, plough).touches);
  for (int path = 0; path < PATH_COUNT; path++) {
    txs_world *early = copy_world(start, all_paths[path]);
    for (int i = 0; i < 10; i++) assert_ok(txs_step(early, 6));
    txs_world *late = copy_world(early, all_paths[path]);
    assert_ok(txs_step(late, 60));
    assert_same_state(late, whole);
    txs_world_destroy(early);
    txs_world_destroy(late);
  }
  assert_sound(whole);
  txs_world_destroy(start);
  txs_world_destroy(whole);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_box_stops_at_a_thin_wall_and_slides_into_the_corner),
      cmocka_unit_test(a_ball_slides_down_a_ramp_at_the_part_of_its_pace_along_it),
      cmocka_unit_test(a_box_pressed_to_the_floor_crosses_a_seam_and_a_slot_without_catching),
      cmocka_unit_test(no_jerk_takes_a_shape_out_of_a_thin_round_pen),
      cmocka_unit_test(a_bar_turns_until_its_end_meets_the_floor_but_a_wheel_goes_on),
      cmocka_unit_test(particles_feel_a_stopped_collider_where_it_is),
      cmocka_unit_test(a_detour_is_the_same_on_every_path_and_however_steps_are_split),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
