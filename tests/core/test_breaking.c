// Bodies that are cut, burnt, struck and blown up, and ground that falls.
#include "things.h"

static txs_world *watched(int width, int height, double gravity) {
  txs_world *world = make_world((txs_world_desc){width, height, .gravity_y = gravity});
  assert_ok(txs_watch(world, &(txs_event_filter){.actions = 1U << TXS_ACTION_SPLIT}));
  return world;
}

static int count_in(txs_world *world, txs_body body) {
  particle_list list = particles_of(world);
  int count = 0;
  for (size_t i = 0; i < list.count; i++) count += list.items[i].body == body;
  free(list.items);
  return count;
}

static void a_cut_bar_becomes_two_with_their_own_mass_and_motion(void **state) {
  (void)state;
  txs_world *world = watched(128, 96, 0);
  txs_body bar =
      add_body(world, txs_rect(30, 44, 60, 8), (txs_body_desc){"bar", .vx = 10, .spin = 30});
  txs_body_state whole = state_of(world, bar);
  txs_shape blade = txs_rect(48, 40, 4, 16);
  assert_ok(txs_erase(world, &blade, 0));
  run_for(world, 0.1);
  assert_int_equal(txs_body_count(world), 2);
  txs_body_state pieces[] = {state_of(world, bar), state_of(world, txs_body_at(world, 1))};
  assert_near(pieces[0].mass / whole.mass, 38 / 60.0, 0.02);
  assert_near(pieces[1].mass / whole.mass, 18 / 60.0, 0.02);
  assert_near(pieces[0].vy, RADIANS(30) * (71 - 60), 0.3);
  assert_near(pieces[1].vy, RADIANS(30) * (39 - 60), 0.3);
  for (int i = 0; i < 2; i++) {
    assert_near(pieces[i].vx, 10, 0.5);
    assert_near(pieces[i].spin, 30, 0.1);
    assert_string_equal(pieces[i].name, "bar");
    assert_int_equal(pieces[i].particles, count_in(world, pieces[i].id));
  }
  assert_int_equal(pieces[1].parent, bar);
  txs_answer answer = events_of(world);
  assert_int_equal(answer.event_count, 1);
  assert_string_equal(txs_action_name(world, answer.events[0].action), "split");
  assert_int_equal(answer.events[0].other, bar);
  assert_int_equal(answer.events[0].body, pieces[1].id);
  assert_near(answer.events[0].x, 39.5, 1);
  txs_world_destroy(world);
}

static void a_soft_body_is_cut_too_and_a_joint_follows_its_piece(void **state) {
  (void)state;
  for (txs_body_kind kind = TXS_BODY_RIGID; kind <= TXS_BODY_ROPE; kind++) {
    txs_world *world = watched(24, 64, 200);
    txs_body body = add_body(world, txs_line(12, 6, 12, 36, 4), (txs_body_desc){.kind = kind});
    hinge(world, body, 0, 12, 6);
    txs_shape blade = txs_rect(0, 14, 24, 4);
    assert_ok(txs_erase(world, &blade, 0));
    run_for(world, 2);
    assert_int_equal(txs_body_count(world), 2);
    assert_between(state_of(world, body).y, 50, 64);
    assert_near(state_of(world, txs_body_at(world, 1)).y, 9.5, 1.5);
    txs_world_destroy(world);
  }
}

static void a_beam_burns_through(void **state) {
  (void)state;
  txs_world *world = watched(64, 32, 200);
  wall(world, txs_rect(0, 14, 8, 18));
  wall(world, txs_rect(56, 14, 8, 18));
  txs_body beam = add_body(world, txs_rect(2, 11, 60, 3), (txs_body_desc){0});
  txs_shape middle = txs_rect(30, 0, 4, 32);
  assert_ok(txs_convert(world, &middle, 0, material_named(world, "ember")));
  run_for(world, 1.6);
  assert_true(txs_body_count(world) >= 2);
  assert_true(events_of(world).event_count > 0);
  assert_true(fabs(state_of(world, beam).angle) > 15);
  assert_sound(world);
  txs_world_destroy(world);
}

static void what_melts_leaves_its_body_calmly_and_keeps_its_id(void **state) {
  (void)state;
  txs_world *world = watched(64, 64, 0);
  txs_body block = add_body(world, txs_rect(22, 22, 20, 20),
                            (txs_body_desc){.material = material_named(world, "ice")});
  txs_body_state before = state_of(world, block);
  txs_shape half = txs_rect(32, 0, 32, 64);
  assert_ok(txs_convert(world, &half, 0, material_named(world, "oil")));
  run_for(world, 0.25);
  assert_int_equal(state_of(world, block).particles, count_of(world, "ice"));
  assert_near(state_of(world, block).mass / before.mass, 0.5, 0.05);
  assert_int_equal(stats_of(world).particles, before.particles);
  crowd oil = crowd_of(world, "oil");
  assert_between(sqrt(2 * oil.energy / (double)oil.count), 0, 10);
  txs_world_destroy(world);
}

static void a_body_breaks_only_if_it_is_struck_past_its_strength(void **state) {
  (void)state;
  static const double speeds[] = {80, 130, 400};
  for (txs_body_kind kind = TXS_BODY_RIGID; kind <= TXS_BODY_SOFT; kind++)
    for (size_t i = 0; i < COUNT(speeds); i++) {
      txs_world *world = watched(96, 96, 0);
      wall(world, txs_circle(64, 48, 5));
      txs_body body = add_body(world, txs_rect(44, 33, 8, 30),
                               (txs_body_desc){.kind = kind, .vx = speeds[i], .strength = 100});
      int particles = state_of(world, body).particles;
      run_for(world, 0.25);
      int pieces = txs_body_count(world), crumbs = count_in(world, 0);
      if (i == 0) assert_int_equal(pieces + crumbs, 1);
      if (i == 2 || (i == 1 && kind == TXS_BODY_RIGID)) assert_true(pieces >= 2);
      if (i == 2) assert_true(crumbs > 0);
      assert_true((int)events_of(world).event_count >= pieces - 1);
      assert_int_equal(stats_of(world).particles, particles);
      txs_world_destroy(world);
    }
}

static void a_weak_rope_snaps_under_a_weight(void **state) {
  (void)state;
  for (int heavy = 0; heavy < 2; heavy++) {
    txs_world *world = watched(32, 64, 200);
    txs_body rope = add_body(world, txs_line(16, 2, 16, 20, 1),
                             (txs_body_desc){.kind = TXS_BODY_ROPE, .strength = 60});
    txs_body ball =
        add_body(world, txs_circle(16, 27, 6), (txs_body_desc){.density = heavy ? 20 : 0.2});
    hinge(world, rope, 0, 16, 2);
    hinge(world, rope, ball, 16, 20);
    run_for(world, 2);
    assert_near(state_of(world, ball).y, heavy ? 58 : 28, 2);
    txs_world_destroy(world);
  }
}

static void crumbs_fall_and_come_to_rest_as_grains(void **state) {
  (void)state;
  txs_world *world = watched(32, 32, 200);
  txs_body bar = add_body(world, txs_rect(8, 4, 16, 1.4), (txs_body_desc){0});
  for (int x = 11; x < 24; x += 4) {
    txs_shape blade = txs_rect(x, 0, 2, 32);
    assert_ok(txs_erase(world, &blade, 0));
  }
  run_for(world, 2.5);
  assert_false(state_of(world, bar).alive);
  assert_true(count_in(world, 0) >= 4);
  assert_near(crowd_of(world, "wood").top, 31.3, 0.2);
  assert_int_equal(stats_of(world).moving, 0);
  txs_answer answer = events_of(world);
  assert_true(answer.event_count >= 3);
  assert_int_equal(answer.events[0].body, 0);
  txs_world_destroy(world);
}

static void an_undercut_ledge_falls_only_with_collapse(void **state) {
  (void)state;
  for (int collapse = 0; collapse < 2; collapse++) {
    txs_world *world = watched(64, 48, 200);
    assert_ok(txs_set_collapse(world, collapse));
    wall(world, txs_rect(4, 4, 4, 20));
    fill(world, "stone", txs_rect(8, 10, 40, 6));
    run_for(world, 0.2);
    assert_int_equal(txs_body_count(world), 0);
    txs_shape blade = txs_rect(16, 0, 3, 48);
    assert_ok(txs_erase(world, &blade, 0));
    run_for(world, 2);
    assert_int_equal(txs_body_count(world), collapse);
    assert_near(crowd_within(world, "stone", 0, 16).y, 13, 1e-9);
    assert_near(crowd_within(world, "stone", 17, 64).y, collapse ? 45 : 13, 0.3);
    assert_int_equal(count_of(world, "stone"), 37 * 6);
    assert_int_equal(stats_of(world).moving, 0);
    txs_answer answer = events_of(world);
    assert_int_equal(answer.event_count, collapse);
    if (collapse) assert_int_equal(answer.events[0].other, 0);
    txs_world_destroy(world);
  }
}

static void a_felled_tree_topples_and_keeps_its_particles(void **state) {
  (void)state;
  txs_world *world = watched(96, 64, 200);
  assert_ok(txs_set_collapse(world, true));
  fill(world, "wood", txs_rect(20, 22, 6, 42));
  fill(world, "plant", txs_circle(30, 18, 8));
  txs_shape axe = txs_line(18, 58, 28, 60, 2);
  assert_ok(txs_erase(world, &axe, 0));
  uint64_t particles = stats_of(world).particles;
  run_for(world, 4);
  assert_int_equal(txs_body_count(world), 1);
  txs_body_state tree = state_of(world, txs_body_at(world, 0));
  assert_between(tree.angle, 60, 120);
  assert_int_equal(stats_of(world).particles, particles);
  assert_int_equal(stats_of(world).moving, 0);
  particle_list list = particles_of(world);
  for (const txs_particle *p = list.items; p < list.items + list.count; p++)
    if (p->body) assert_between(hypot(p->x - tree.x, p->y - tree.y), 0, 36);
  free(list.items);
  assert_sound(world);
  txs_world_destroy(world);
}

static void an_explosion_pushes_less_with_distance(void **state) {
  (void)state;
  txs_world *world = watched(96, 96, 0);
  txs_id near = spawn(world, "sand", 58.5, 48.5, 0, 0),
         far = spawn(world, "sand", 48.5, 18.5, 0, 0),
         beyond = spawn(world, "sand", 90.5, 48.5, 0, 0);
  txs_body crate = add_body(world, txs_rect(25.5, 45.5, 6, 6), (txs_body_desc){0});
  assert_ok(txs_explode(world, &(txs_explosion_desc){48.5, 48.5, 40, 200}));
  assert_ok(txs_step(world, 2));
  assert_near(particle_of(world, near).vx, 150, 0.1);
  assert_near(particle_of(world, far).vy, -50, 0.1);
  assert_near(particle_of(world, beyond).vx, 0, 0);
  assert_near(state_of(world, crate).vx, -100, 3);
  txs_world_destroy(world);
}

static void an_explosion_loosens_and_breaks_only_what_is_weaker(void **state) {
  (void)state;
  txs_world *world = watched(128, 128, 0);
  assert_ok(txs_material_define(
      world, &(txs_material_desc){"steel", .fixed = true, .strength = 500}, NULL));
  fill(world, "stone", txs_rect(70, 60, 30, 8));
  fill(world, "steel", txs_rect(28, 60, 30, 8));
  txs_body weak = add_body(world, txs_rect(54, 48, 20, 8), (txs_body_desc){.strength = 100});
  txs_body strong = add_body(world, txs_rect(54, 72, 20, 8), (txs_body_desc){.strength = 400});
  int whole = state_of(world, strong).particles;
  uint64_t particles = stats_of(world).particles;
  assert_ok(txs_explode(world, &(txs_explosion_desc){64, 64, 30, 300}));
  run_for(world, 0.1);
  assert_near(crowd_of(world, "steel").x, 43, 1e-9);
  assert_int_equal(state_of(world, strong).particles, whole);
  assert_true(state_of(world, weak).particles < whole * 2 / 3);
  particle_list list = particles_of(world);
  int unmoved = 0; // its strength of 100 is passed out to 20 texels
  for (const txs_particle *p = list.items; p < list.items + list.count; p++)
    unmoved +=
        p->material == material_named(world, "stone") && p->x == floor(p->x) + 0.5 && p->vx == 0;
  assert_near(unmoved, 16 * 8, 4);
  free(list.items);
  assert_int_equal(stats_of(world).particles, particles);
  txs_world_destroy(world);
}

static void gunpowder_bursts_a_stone_box_once_it_has_a_blast(void **state) {
  (void)state;
  for (int blast = 0; blast <= 300; blast += 300) {
    txs_world *world = watched(96, 64, 200);
    txs_material powder = material_named(world, "gunpowder"),
                 flash = material_named(world, "blast");
    assert_ok(
        txs_reaction_define(world, &(txs_reaction_desc){powder, flash, flash, .blast = blast}));
    txs_shape box = txs_rect(38, 44, 20, 20);
    box.hollow = true;
    box.thickness = 3;
    fill(world, "stone", box);
    fill(world, "gunpowder", txs_rect(40, 48, 16, 14));
    crowd before = crowd_of(world, "stone");
    txs_shape spark = txs_circle(48, 54, 1.5);
    assert_ok(txs_convert(world, &spark, powder, flash));
    run_for(world, 1);
    crowd stone = crowd_of(world, "stone");
    assert_int_equal(stone.count, before.count);
    double spread = (stone.right - stone.left) / (before.right - before.left);
    assert_between(spread, blast ? 2 : 1, blast ? 5 : 1);
    assert_sound(world);
    txs_world_destroy(world);
  }
}

static void a_body_that_a_wall_is_drawn_across_comes_to_rest_in_the_world(void **state) {
  (void)state;
  txs_world *world = watched(48, 48, 200);
  txs_body bar = add_body(world, txs_rect(21, 4, 6, 24), (txs_body_desc){.vy = 200});
  wall(world, txs_rect(0, 14, 48, 2));
  run_for(world, 3);
  assert_int_equal(stats_of(world).moving, 0);
  assert_between(state_of(world, bar).y, 0, 48);
  assert_sound(world);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_cut_bar_becomes_two_with_their_own_mass_and_motion),
      cmocka_unit_test(a_soft_body_is_cut_too_and_a_joint_follows_its_piece),
      cmocka_unit_test(a_beam_burns_through),
      cmocka_unit_test(what_melts_leaves_its_body_calmly_and_keeps_its_id),
      cmocka_unit_test(a_body_breaks_only_if_it_is_struck_past_its_strength),
      cmocka_unit_test(a_weak_rope_snaps_under_a_weight),
      cmocka_unit_test(crumbs_fall_and_come_to_rest_as_grains),
      cmocka_unit_test(an_undercut_ledge_falls_only_with_collapse),
      cmocka_unit_test(a_felled_tree_topples_and_keeps_its_particles),
      cmocka_unit_test(an_explosion_pushes_less_with_distance),
      cmocka_unit_test(an_explosion_loosens_and_breaks_only_what_is_weaker),
      cmocka_unit_test(gunpowder_bursts_a_stone_box_once_it_has_a_blast),
      cmocka_unit_test(a_body_that_a_wall_is_drawn_across_comes_to_rest_in_the_world),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
