// Bodies against worked-out mechanics.
#include "things.h"

static txs_world *space(int width, int height) {
  return make_world((txs_world_desc){.width = width, .height = height});
}

static txs_world *room(int width, int height) {
  return make_world((txs_world_desc){.width = width, .height = height, .gravity_y = 200});
}

static void mass_and_inertia_are_those_of_the_shape(void **state) {
  (void)state;
  txs_world *world = space(128, 64);
  txs_body_state box =
      state_of(world, add_body(world, txs_rect(4, 8, 40, 20), (txs_body_desc){.density = 2}));
  double mass = 2 * 40 * 20 / 1.73; // water has a particle in 1.73 texels
  assert_near(box.mass / mass, 1, 0.01);
  assert_near(box.inertia / (mass * (40 * 40 + 20 * 20) / 12), 1, 0.02);
  assert_near(box.x, 24, 0.01);
  assert_near(box.y, 18, 0.01);
  txs_body_state disc =
      state_of(world, add_body(world, txs_circle(90, 30, 15), (txs_body_desc){0}));
  mass = 0.7 * PI * 15 * 15 / 1.73;
  assert_near(disc.mass / mass, 1, 0.02);
  assert_near(disc.inertia / (mass * 15 * 15 / 2), 1, 0.03);
  assert_int_equal(box.particles + disc.particles, stats_of(world).particles);
  txs_world_destroy(world);
}

static void a_thrown_body_follows_a_parabola_and_keeps_its_spin(void **state) {
  (void)state;
  for (txs_body_kind kind = TXS_BODY_RIGID; kind <= TXS_BODY_SOFT; kind++) {
    txs_world *world = room(64, 64);
    txs_body body = add_body(world, txs_rect(6, 12, 12, 8),
                             (txs_body_desc){.kind = kind, .vx = 60, .vy = -20, .spin = 180});
    run_for(world, 0.5);
    txs_body_state now = state_of(world, body);
    assert_near(now.x, 12 + 30, 0.1);
    assert_near(now.y, 16 - 10 + 25, 0.2);
    assert_near(now.vy, 80, 0.5);
    assert_near(now.angle, 90, 2);
    assert_near(now.spin, 180, 4);
    txs_world_destroy(world);
  }
}

static void assert_kept(motion before, motion after, double momentum, double moment) {
  assert_near(hypot(after.x - before.x, after.y - before.y) / momentum, 0, 0.01);
  assert_near((after.moment - before.moment) / moment, 0, 0.03);
  assert_between(after.energy / before.energy, 0, 1.0001);
}

// The moment is taken about the struck body's first place, so that it is all in the blow.
static motion motion_about(txs_world *world, double x, double y) {
  motion all = motion_of(world);
  all.moment -= x * all.y - y * all.x;
  return all;
}

static void collisions_keep_momentum_and_gain_no_energy(void **state) {
  (void)state;
  uint64_t random = 17;
  for (int trial = 0; trial < 16; trial++) {
    txs_world *world = space(112, 96);
    double speed = random_between(&random, 30, 250), aside = random_between(&random, 5, 9);
    txs_body_desc thrown = {.vx = speed,
                            .density = random_between(&random, 0.5, 3),
                            .angle = random_between(&random, 0, 90),
                            .kind = trial % 4 == 3};
    txs_body_desc struck = {.density = random_between(&random, 0.5, 3),
                            .angle = random_between(&random, -20, 20),
                            .kind = trial % 8 >= 6};
    add_body(world, trial % 3 ? txs_rect(20, 43 - aside, 10, 10) : txs_circle(25, 48 - aside, 6),
             thrown);
    txs_body target = add_body(world, txs_rect(44, 36, 8, 24), struck);
    motion before = motion_about(world, 48, 48);
    run_for(world, 36 / speed);
    assert_true(state_of(world, target).vx > speed / 20);
    assert_kept(before, motion_about(world, 48, 48), before.x, before.moment);
    txs_world_destroy(world);
  }
}

static void a_body_and_grains_trade_momentum(void **state) {
  (void)state;
  txs_world *world = space(128, 96);
  txs_body body =
      add_body(world, txs_rect(20, 32, 8, 16), (txs_body_desc){.vx = 100, .density = 2});
  fill(world, "sand", txs_circle(44, 48, 6));
  motion before = motion_about(world, 44, 48);
  run_for(world, 0.35);
  assert_between(state_of(world, body).vx, 40, 85);
  assert_kept(before, motion_about(world, 44, 48), before.x, before.moment);
  txs_world_destroy(world);
}

// How far any member is from where it would be if `shape` had moved as the body has.
static double distortion(txs_world *world, txs_body body, particle_list shape,
                         txs_body_state start) {
  txs_body_state now = state_of(world, body);
  particle_list list = particles_of(world);
  double turn = RADIANS(now.angle - start.angle), worst = 0;
  for (size_t i = 0; i < shape.count; i++) {
    double x = shape.items[i].x - start.x, y = shape.items[i].y - start.y;
    assert_int_equal(list.items[i].id, shape.items[i].id);
    worst = fmax(worst, hypot(now.x + x * cos(turn) - y * sin(turn) - list.items[i].x,
                              now.y + x * sin(turn) + y * cos(turn) - list.items[i].y));
  }
  free(list.items);
  return worst;
}

static void a_long_body_keeps_its_shape_while_it_spins(void **state) {
  (void)state;
  static const double spins[] = {45, 200, 500}, widths[] = {6, 10, 4};
  for (size_t i = 0; i < COUNT(spins); i++) {
    txs_world *world = space(112, 112);
    txs_body body =
        add_body(world, txs_rect(6, 53, 100, widths[i]), (txs_body_desc){.spin = spins[i]});
    particle_list shape = particles_of(world);
    txs_body_state start = state_of(world, body);
    for (int look = 0; look < 40; look++) {
      assert_ok(txs_step(world, 23));
      assert_between(distortion(world, body, shape, start), 0, 0.5);
    }
    assert_near(state_of(world, body).spin, spins[i], spins[i] / 100);
    free(shape.items);
    txs_world_destroy(world);
  }
}

static void a_beam_bears_ten_times_its_weight(void **state) {
  (void)state;
  txs_world *world = room(112, 48);
  wall(world, txs_rect(0, 36, 12, 12));
  wall(world, txs_rect(100, 36, 12, 12));
  txs_body beam = add_body(world, txs_rect(6, 32, 100, 4), (txs_body_desc){.density = 1});
  particle_list shape = particles_of(world);
  txs_body_state start = state_of(world, beam);
  txs_body load = add_body(world, txs_rect(46, 11, 20, 20), (txs_body_desc){.density = 10});
  assert_near(state_of(world, load).mass / start.mass, 10, 0.5);
  run_for(world, 2.5);
  assert_between(distortion(world, beam, shape, start), 0, 0.5);
  assert_near(state_of(world, beam).y, 34, 0.5);
  assert_near(state_of(world, load).y, 22, 0.8);
  assert_int_equal(stats_of(world).moving, 0);
  free(shape.items);
  txs_world_destroy(world);
}

static void ten_stacked_crates_come_to_rest_and_stay(void **state) {
  (void)state;
  uint64_t random = 5;
  for (int side = 8; side <= 12; side += 4) {
    txs_world *world = room(40, 10 * side + 16);
    txs_body crates[10];
    for (int i = 0; i < 10; i++)
      crates[i] = add_body(world,
                           txs_rect(14 + random_between(&random, -0.7, 0.7),
                                    10 * side + 16 - (i + 1) * (side + 0.5), side, side),
                           (txs_body_desc){0});
    run_for(world, 4);
    assert_int_equal(stats_of(world).moving, 0);
    txs_body_state top = state_of(world, crates[9]);
    assert_near(top.x, 14 + side / 2.0, 2);
    assert_near(top.y, 16 + side / 2.0, 2.5);
    run_for(world, 2);
    assert_near(state_of(world, crates[9]).x, top.x, 0);
    assert_near(state_of(world, crates[9]).y, top.y, 0);
    txs_world_destroy(world);
  }
}

static void a_light_board_does_not_sink_under_a_very_heavy_block(void **state) {
  (void)state;
  txs_world *world = room(40, 32);
  add_body(world, txs_rect(5, 27.8, 30, 4.2), (txs_body_desc){0});
  txs_body block = add_body(world, txs_rect(13, 13.5, 14.3, 14.3), (txs_body_desc){.density = 20});
  run_for(world, 2);
  assert_near(state_of(world, block).y, 13.5 + 7.15, 0.2);
  txs_world_destroy(world);
}

// A box tips once its centre is past its corner: here, at the angle whose tangent is 8 / 24.
static void a_tall_box_tips_only_past_its_balance(void **state) {
  (void)state;
  for (int angle = 12; angle <= 24; angle += 12) {
    txs_world *world = room(64, 40);
    double height = 12 * cos(RADIANS(angle)) + 4 * sin(RADIANS(angle));
    txs_body box =
        add_body(world, txs_rect(16, 28 - height, 8, 24), (txs_body_desc){.angle = angle});
    run_for(world, 3);
    assert_near(state_of(world, box).angle, angle < 18 ? 0 : 90, 1);
    assert_int_equal(stats_of(world).moving, 0);
    txs_world_destroy(world);
  }
}

// Wood's friction is 0.6, and a disc that rolls gets two thirds of the slope's pull.
static void on_a_slope_a_box_holds_or_slides_and_a_disc_rolls(void **state) {
  (void)state;
  static const struct {
    double degrees, acceleration;
    bool round;
  } cases[] = {
      {20, 0, false}, {45, 200 * 0.7071 * (1 - 0.6), false}, {20, 200 * 0.342 * 2 / 3, true}};
  for (size_t i = 0; i < COUNT(cases); i++) {
    double slope = RADIANS(cases[i].degrees);
    txs_world *world = make_world((txs_world_desc){96, 24, 200 * sin(slope), 200 * cos(slope)});
    txs_body body =
        add_body(world, cases[i].round ? txs_circle(14, 14, 10) : txs_rect(4, 18, 20, 6),
                 (txs_body_desc){0});
    run_for(world, 1);
    assert_near(state_of(world, body).vx, cases[i].acceleration, cases[i].acceleration / 10);
    txs_world_destroy(world);
  }
}

static void no_body_passes_through_a_thin_wall(void **state) {
  (void)state;
  uint64_t random = 3;
  for (int trial = 0; trial < 18; trial++) {
    txs_world *world = space(64, 48);
    double lean = trial % 3 == 1 ? 14 : 0;
    if (trial % 3 == 2)
      fill(world, "stone", txs_rect(40, 0, 1, 48));
    else
      wall(world, txs_line(40.5 - lean, -1, 40.5 + lean, 49, 1));
    txs_body_desc desc = {.kind = trial % 4 == 3,
                          .vx = 480,
                          .vy = random_between(&random, -99, 99),
                          .angle = random_between(&random, 0, 180),
                          .spin = random_between(&random, -900, 900),
                          .density = trial % 2 ? 50 : 0.5};
    txs_body body = add_body(
        world, txs_rect(8, 20, random_between(&random, 3, 16), random_between(&random, 1.4, 10)),
        desc);
    for (int push = 0; push < 4; push++) {
      run_for(world, 0.1);
      particle_list list = particles_of(world);
      for (const txs_particle *p = list.items; p < list.items + list.count; p++)
        if (p->body) assert_between(p->x - lean * (p->y - 24) / 25, 0 - lean, 40.5);
      free(list.items);
      txs_body_state now = state_of(world, body);
      assert_between(now.x - lean * (now.y - 24) / 25, 0 - lean, 40.5);
      assert_ok(txs_body_push(world, body, 400, 0));
    }
    assert_sound(world);
    txs_world_destroy(world);
  }
}

// What is in a loose, hollow box is flung at its sides at nearly the top speed, again and again.
static void nothing_passes_through_a_body_two_particles_thick(void **state) {
  (void)state;
  static const char *const materials[] = {"sand", "water", "ball"};
  for (size_t i = 0; i < COUNT(materials); i++) {
    txs_world *world = room(56, 56);
    txs_shape shell = txs_rect(12, 12, 32, 32);
    shell.hollow = true;
    shell.thickness = 2.8;
    txs_body box = add_body(world, shell, (txs_body_desc){.density = 2, .spin = 90});
    fill(world, materials[i], txs_rect(15, 18, 26, 23));
    for (int push = 0; push < 12; push++) {
      txs_shape all = txs_circle(state_of(world, box).x, state_of(world, box).y, 14);
      txs_push_desc fling = {.vx = push % 2 ? 0 : 450, .outward = push % 2 ? 450 : 0};
      assert_ok(txs_push(world, &all, &fling));
      run_for(world, 0.06);
    }
    txs_body_state now = state_of(world, box);
    double cosine = cos(RADIANS(now.angle)), sine = sin(RADIANS(now.angle));
    particle_list list = particles_of(world);
    for (const txs_particle *p = list.items; p < list.items + list.count; p++) {
      double x = p->x - now.x, y = p->y - now.y;
      if (!p->body)
        assert_between(fmax(fabs(x * cosine + y * sine), fabs(y * cosine - x * sine)), 0,
                       16.7); // the outer row
    }
    free(list.items);
    txs_world_destroy(world);
  }
}

static void no_shot_passes_through_a_thin_plank(void **state) {
  (void)state;
  uint64_t random = 9;
  for (int trial = 0; trial < 12; trial++) {
    txs_world *world = space(64, 64);
    double angle = random_between(&random, -30, 30);
    txs_body plank = add_body(world, txs_rect(30, 8, 2.8, 48),
                              (txs_body_desc){.kind = trial % 3 == 2,
                                              .density = trial % 2        ? 5
                                                         : trial % 3 == 2 ? 0.7
                                                                          : 0.1,
                                              .angle = angle});
    for (int y = 22; y < 42; y += 3)
      spawn(world, trial % 4 < 2 ? "sand" : "water", random_between(&random, 14, 20),
            y + random_between(&random, 0, 1), 480, 0);
    assert_ok(txs_step(world, 60));
    txs_body_state now = state_of(world, plank);
    assert_true(now.vx > 1);
    particle_list list = particles_of(world);
    for (const txs_particle *p = list.items; p < list.items + list.count; p++) {
      double beyond = -INFINITY; // the least that it has still to go, past the members beside it
      for (const txs_particle *member = list.items; member < list.items + now.particles; member++)
        if (fabs(member->y - p->y) < 1) beyond = fmax(beyond, member->x - p->x);
      if (!p->body) assert_between(beyond, 1, 64);
    }
    free(list.items);
    txs_world_destroy(world);
  }
}

static void a_body_placed_into_the_floor_is_not_launched(void **state) {
  (void)state;
  txs_world *world = room(32, 32);
  txs_body crate = add_body(world, txs_rect(10, 24.6, 8, 8), (txs_body_desc){0});
  for (int look = 0; look < 20; look++) {
    assert_ok(txs_step(world, 16));
    assert_between(state_of(world, crate).y, 27, 28.6);
  }
  txs_world_destroy(world);
}

static void a_crate_rests_on_sand_and_wakes_when_that_is_dug_away(void **state) {
  (void)state;
  txs_world *world = room(48, 48);
  fill(world, "sand", txs_rect(0, 34, 48, 14));
  txs_body crate = add_body(world, txs_rect(18, 18, 12, 12), (txs_body_desc){0});
  run_for(world, 3);
  assert_int_equal(stats_of(world).moving, 0);
  assert_between(state_of(world, crate).y, 28, 32);
  txs_shape all = txs_rect(0, 0, 48, 48);
  assert_ok(txs_erase(world, &all, material_named(world, "sand")));
  run_for(world, 1.5);
  assert_near(state_of(world, crate).y, 42, 0.2);
  txs_world_destroy(world);
}

static void a_collider_bears_a_body_and_carries_it(void **state) {
  (void)state;
  for (txs_body_kind kind = TXS_BODY_RIGID; kind <= TXS_BODY_SOFT; kind++) {
    txs_world *world = room(80, 32);
    txs_shape tray = txs_rect(4, 24, 30, 3);
    txs_collider collider = 0;
    txs_query query = 0;
    assert_ok(txs_collider_add(world, &tray, &collider));
    txs_body crate =
        add_body(world, txs_rect(16, 15, 12, 8), (txs_body_desc){.kind = kind, .density = 2});
    for (int i = 0; i < 2; i++) {
      run_for(world, 1);
      assert_ok(txs_ask_force(world, collider, &query));
      txs_answer felt = answer_to(world, query);
      double weight = 200 * state_of(world, crate).mass;
      if (i == 0) continue;
      assert_near(felt.force_y / weight, 1, 0.03);
      assert_near(felt.torque / weight, 22 - 19, 0.3);
    }
    assert_ok(txs_collider_move(world, collider, 34, 24, 1440));
    run_for(world, 1);
    assert_near(state_of(world, crate).vx, 20, 0.5);
    assert_near(state_of(world, crate).x, 22 + 20 - 1.7, 1); // friction takes that to start it
    txs_world_destroy(world);
  }
}

static void a_soft_body_droops_by_its_stiffness_and_comes_to_rest(void **state) {
  (void)state;
  double droops[2];
  for (int stiff = 0; stiff < 2; stiff++) {
    txs_world *world = room(40, 24);
    wall(world, txs_rect(16, 10, 8, 14));
    add_body(world, txs_rect(9, 4, 22, 5.8),
             (txs_body_desc){.kind = TXS_BODY_SOFT, .stiffness = stiff ? 1 : 0.25});
    double level = crowd_of(world, NULL).bottom;
    run_for(world, 6);
    droops[stiff] = crowd_of(world, NULL).bottom - level;
    assert_int_equal(stats_of(world).moving, 0);
    txs_world_destroy(world);
  }
  assert_between(droops[0] / droops[1], 2, 4); // its particles still meet as grains
}

static void a_light_body_on_the_floor_stops_a_far_heavier_one(void **state) {
  (void)state;
  for (int density = 5; density <= 50; density *= 10) {
    txs_world *world = room(48, 64);
    txs_body crate = add_body(world, txs_rect(19, 54, 10, 10), (txs_body_desc){0});
    txs_body block =
        add_body(world, txs_rect(9, 12, 30, 30), (txs_body_desc){.density = density, .vy = 100});
    for (int look = 0; look < 60; look++) {
      assert_ok(txs_step(world, 10));
      assert_between(state_of(world, block).y, look < 12 ? 27 : 30, 39 + 1.5);
    }
    assert_int_equal(state_of(world, crate).particles, 49);
    assert_near(state_of(world, crate).y, 59, 1);
    txs_world_destroy(world);
  }
}

static void a_resting_body_slides_or_rolls_when_gravity_tilts(void **state) {
  (void)state;
  txs_world *world = room(96, 24);
  txs_body ice = add_body(world, txs_rect(4, 16, 10, 8),
                          (txs_body_desc){.material = material_named(world, "ice")});
  txs_body disc = add_body(world, txs_circle(44, 16, 8), (txs_body_desc){0});
  run_for(world, 1);
  assert_int_equal(stats_of(world).moving, 0);
  assert_ok(txs_set_gravity(world, 45, 195));
  run_for(world, 1);
  assert_near(state_of(world, ice).vx, 45 - 0.02 * 195, 2);
  assert_between(state_of(world, disc).vx, 15, 45 * 2 / 3.0); // it is a polygon
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(mass_and_inertia_are_those_of_the_shape),
      cmocka_unit_test(a_thrown_body_follows_a_parabola_and_keeps_its_spin),
      cmocka_unit_test(collisions_keep_momentum_and_gain_no_energy),
      cmocka_unit_test(a_body_and_grains_trade_momentum),
      cmocka_unit_test(a_long_body_keeps_its_shape_while_it_spins),
      cmocka_unit_test(a_beam_bears_ten_times_its_weight),
      cmocka_unit_test(ten_stacked_crates_come_to_rest_and_stay),
      cmocka_unit_test(a_light_board_does_not_sink_under_a_very_heavy_block),
      cmocka_unit_test(a_tall_box_tips_only_past_its_balance),
      cmocka_unit_test(on_a_slope_a_box_holds_or_slides_and_a_disc_rolls),
      cmocka_unit_test(no_body_passes_through_a_thin_wall),
      cmocka_unit_test(nothing_passes_through_a_body_two_particles_thick),
      cmocka_unit_test(no_shot_passes_through_a_thin_plank),
      cmocka_unit_test(a_body_placed_into_the_floor_is_not_launched),
      cmocka_unit_test(a_crate_rests_on_sand_and_wakes_when_that_is_dug_away),
      cmocka_unit_test(a_collider_bears_a_body_and_carries_it),
      cmocka_unit_test(a_soft_body_droops_by_its_stiffness_and_comes_to_rest),
      cmocka_unit_test(a_light_body_on_the_floor_stops_a_far_heavier_one),
      cmocka_unit_test(a_resting_body_slides_or_rolls_when_gravity_tilts),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
