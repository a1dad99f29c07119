// Hinges, ties, motors and ropes, against worked-out mechanics.
#include "things.h"

static txs_world *room(int width, int height, double gravity) {
  return make_world((txs_world_desc){.width = width, .height = height, .gravity_y = gravity});
}

// The mean of two, between the times at which it passes under the pin.
static double period_of(txs_world *world, txs_body body, double pin_x) {
  double times[5], before = state_of(world, body).x - pin_x;
  for (int passes = 0; passes < 5;) {
    assert_ok(txs_step(world, 16));
    assert_between(txs_step_count(world), 0, 20000);
    double now = state_of(world, body).x - pin_x;
    if (now * before < 0)
      times[passes++] = (double)txs_step_count(world) - 16 * now / (now - before);
    before = now;
  }
  return (times[4] - times[0]) / 2 / 960;
}

static void a_pinned_rod_swings_as_a_physical_pendulum(void **state) {
  (void)state;
  static const struct {
    double length, arm, gravity;
  } cases[] = {{40, 19, 200}, {24, 4, 200}, {60, 20, 800}};
  for (size_t i = 0; i < COUNT(cases); i++) {
    double length = cases[i].length, arm = cases[i].arm, swing = RADIANS(10);
    txs_world *world = room(40, 72, cases[i].gravity);
    txs_body rod = add_body(
        world, txs_rect(18 - arm * sin(swing), 14 + arm * cos(swing) - length / 2, 4, length),
        (txs_body_desc){.angle = 10});
    hinge(world, rod, 0, 20, 14);
    double inertia = (length * length + 4 * 4) / 12 + arm * arm;
    double period = 2 * PI * sqrt(inertia / (cases[i].gravity * arm)) * (1 + swing * swing / 16);
    assert_near(period_of(world, rod, 20) / period, 1, 0.03);
    txs_world_destroy(world);
  }
}

// A catenary's length is 2 a sinh(span / 2a), and its sag a (cosh(span / 2a) - 1).
static double catenary_sag(double span, double length) {
  double least = 1e-3, most = 20;
  for (int i = 0; i < 60; i++) {
    double u = (least + most) / 2;
    *(sinh(u) / u > length / span ? &most : &least) = u;
  }
  return span / 2 / least * (cosh(least) - 1);
}

static void a_rope_sags_as_a_catenary_and_comes_to_rest(void **state) {
  (void)state;
  static const double spans[] = {80, 40, 120}, lengths[] = {88, 80, 124};
  for (size_t i = 0; i < COUNT(spans); i++) {
    txs_world *world = room(128, 48, 200);
    txs_body rope = add_rope(world, txs_line(4, 4, 4 + spans[i], 4, 1), lengths[i]);
    hinge(world, rope, 0, 4, 4);
    hinge(world, rope, 0, 4 + spans[i], 4);
    assert_ok(txs_body_push(world, rope, 10, -20));
    run_for(world, 12);
    assert_near((crowd_of(world, NULL).bottom - 4) / catenary_sag(spans[i], lengths[i]), 1, 0.1);
    assert_int_equal(stats_of(world).moving, 0);
    txs_world_destroy(world);
  }
}

static void a_rope_holds_a_heavy_ball_and_drops_it_when_cut(void **state) {
  (void)state;
  txs_world *world = room(96, 72, 200);
  txs_body rope = add_rope(world, txs_line(48, 4, 78, 4, 1), 0);
  txs_body ball = add_body(world, txs_circle(85, 4 + 3, 6), (txs_body_desc){.density = 8});
  hinge(world, rope, 0, 48, 4);
  hinge(world, rope, ball, 78, 4);
  double leftmost = 85;
  for (int look = 0; look < 30; look++) {
    run_for(world, 0.05);
    txs_body_state now = state_of(world, ball);
    assert_between(hypot(now.x - 48, now.y - 4), 0, 30 + 7.7 + 1.5);
    leftmost = fmin(leftmost, now.x);
  }
  assert_between(leftmost, 9, 18);
  txs_shape blade = txs_circle(48, 4, 8);
  assert_ok(txs_erase(world, &blade, 0));
  run_for(world, 3);
  assert_near(state_of(world, ball).y, 66, 1.5);
  txs_world_destroy(world);
}

static void a_rope_bridge_bears_a_crate(void **state) {
  (void)state;
  txs_world *world = room(72, 56, 200);
  txs_body rope = add_rope(world, txs_line(6, 20, 66, 20, 1), 63);
  hinge(world, rope, 0, 6, 20);
  hinge(world, rope, 0, 66, 20);
  txs_body crate = add_body(world, txs_rect(31, 8, 10, 10), (txs_body_desc){0});
  run_for(world, 4);
  assert_between(state_of(world, crate).y, 22, 28);
  txs_world_destroy(world);
}

static void a_tie_is_slack_within_its_length(void **state) {
  (void)state;
  txs_world *world = room(32, 64, 200);
  txs_body ball = add_body(world, txs_circle(16, 12, 4), (txs_body_desc){0});
  txs_joint tie = add_joint(world, (txs_joint_desc){TXS_JOINT_TIE, ball, 0, 16, 12, 16, 2, 40});
  run_for(world, 0.4);
  assert_near(state_of(world, ball).y, 12 + 16, 0.1);
  run_for(world, 2);
  assert_near(state_of(world, ball).y, 42, 0.1);
  assert_int_equal(stats_of(world).moving, 0);
  assert_ok(txs_joint_remove(world, tie));
  run_for(world, 1.5);
  assert_near(state_of(world, ball).y, 60, 0.3);
  txs_world_destroy(world);
}

static void a_motor_keeps_its_spin_and_can_brake(void **state) {
  (void)state;
  txs_world *world = room(48, 48, 200);
  txs_body arm = add_body(world, txs_rect(22, 22, 20, 4), (txs_body_desc){0});
  txs_joint motor =
      add_joint(world, (txs_joint_desc){TXS_JOINT_MOTOR, arm, 0, 24, 24, .spin = -90});
  run_for(world, 1);
  assert_near(state_of(world, arm).spin, -90, 1);
  assert_near(state_of(world, arm).angle, -90, 3);
  assert_ok(txs_joint_set_spin(world, motor, 0));
  run_for(world, 1);
  assert_near(state_of(world, arm).angle, -90, 3);
  txs_world_destroy(world);
}

static void a_cart_drives_on_its_motors(void **state) {
  (void)state;
  txs_world *world = room(128, 32, 200);
  txs_body cart = add_body(world, txs_rect(4, 15, 32, 4), (txs_body_desc){0});
  for (int x = 9; x <= 31; x += 22) {
    txs_body wheel = add_body(world, txs_circle(x, 26, 6), (txs_body_desc){0});
    add_joint(world, (txs_joint_desc){TXS_JOINT_MOTOR, wheel, cart, x, 26, .spin = 270});
  }
  run_for(world, 1.5);
  assert_near(state_of(world, cart).vx / (RADIANS(270) * 6), 1, 0.1);
  assert_near(state_of(world, cart).angle, 0, 2);
  txs_world_destroy(world);
}

static void a_hinged_pair_keeps_its_momentum_and_stays_joined(void **state) {
  (void)state;
  txs_world *world = room(96, 96, 0);
  txs_body left = add_body(world, txs_rect(20, 46, 20, 4), (txs_body_desc){.vy = 30});
  txs_body right =
      add_body(world, txs_rect(46, 46, 12, 4), (txs_body_desc){.density = 3, .vx = 10});
  hinge(world, left, right, 43, 48);
  motion before = motion_of(world);
  run_for(world, 1);
  motion after = motion_of(world);
  assert_near(after.x / before.x, 1, 0.01);
  assert_near(after.y / before.y, 1, 0.01);
  assert_between(after.energy / before.energy, 0.3, 1);
  txs_query query = 0;
  assert_ok(txs_ask_joints(world, &query));
  txs_answer answer = answer_to(world, query);
  assert_int_equal(answer.joint_count, 1);
  txs_joint_desc now = answer.joints[0].desc;
  assert_near(hypot(now.x - now.x2, now.y - now.y2), 0, 0.05);
  txs_world_destroy(world);
}

static void a_moved_hinge_carries_a_body_but_not_through_a_wall(void **state) {
  (void)state;
  for (txs_body_kind kind = TXS_BODY_RIGID; kind <= TXS_BODY_SOFT; kind++) {
    txs_world *world = room(80, 48, 200);
    wall(world, txs_rect(56, 0, 1, 48));
    txs_body crate = add_body(world, txs_rect(4, 38, 10, 10), (txs_body_desc){.kind = kind});
    txs_joint hand = hinge(world, crate, 0, 9, 43);
    assert_ok(txs_joint_move(world, hand, 30, 16));
    run_for(world, 1.5);
    assert_near(hypot(state_of(world, crate).x - 30, state_of(world, crate).y - 16), 0, 2);
    assert_ok(txs_joint_move(world, hand, 75, 16));
    run_for(world, 1);
    assert_between(crowd_of(world, NULL).right, 54, 56);
    assert_between(state_of(world, crate).x, 48, 53);
    txs_world_destroy(world);
  }
}

static void a_chain_of_light_links_holds_a_heavy_ball(void **state) {
  (void)state;
  txs_world *world = room(32, 80, 200);
  txs_body above = 0;
  for (int y = 4; y < 52; y += 8) {
    txs_body link = add_body(world, txs_rect(14.5, y + 0.5, 3, 7), (txs_body_desc){0});
    hinge(world, link, above, 16, y);
    above = link;
  }
  txs_body ball = add_body(world, txs_circle(16, 58, 5), (txs_body_desc){.density = 30});
  hinge(world, above, ball, 16, 52);
  run_for(world, 1.5);
  assert_near(state_of(world, ball).y, 58, 0.3);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_pinned_rod_swings_as_a_physical_pendulum),
      cmocka_unit_test(a_rope_sags_as_a_catenary_and_comes_to_rest),
      cmocka_unit_test(a_rope_holds_a_heavy_ball_and_drops_it_when_cut),
      cmocka_unit_test(a_rope_bridge_bears_a_crate),
      cmocka_unit_test(a_tie_is_slack_within_its_length),
      cmocka_unit_test(a_motor_keeps_its_spin_and_can_brake),
      cmocka_unit_test(a_cart_drives_on_its_motors),
      cmocka_unit_test(a_hinged_pair_keeps_its_momentum_and_stays_joined),
      cmocka_unit_test(a_moved_hinge_carries_a_body_but_not_through_a_wall),
      cmocka_unit_test(a_chain_of_light_links_holds_a_heavy_ball),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
