// [body], [rope] and [joint], and the built-in scenes that show them.
#include "things.h"

#include <string.h>

static txs_body_state named(txs_world *world, const char *name) {
  return state_of(world, txs_body_find(world, name));
}

static void every_key_takes_effect(void **state) {
  (void)state;
  txs_world *world =
      load_text("[world]\nsize = 128 64\ngravity = 0 0\ncollapse = yes\n"
                "[material stone]\nstrength = 250\n"
                "[reaction]\nmaterial = gunpowder\ntouching = fire\ninto = fire\nblast = "
                "200\nblast_radius = 5\n"
                "[body crate]\nmaterial = stone\nrect = 20 10 12 12\nkind = rigid\ndensity = "
                "0.5\nangle = 30\n"
                "velocity = 3 4\nspin = -20\nstrength = 0\n"
                "[body wheel]\ncircle = 60 40 8\npin = 60 40\nmotor = 90\n"
                "[body jelly]\nrect = 90 30 10 10\nkind = soft\nstiffness = 1\n"
                "[rope bridge]\nline = 40 4 120 4\nlength = 88\npin = end\n"
                "[joint]\nbody = jelly\nother = bridge\nat = 95 30\nto = 95 10\nlength = 30\n");
  txs_body_state crate = named(world, "crate");
  assert_near(crate.mass, 0.5 * 144 / 1.73, 0.5);
  assert_near(crate.angle, 30, 1e-6);
  assert_near(crate.vy, 4, 1e-3);
  assert_near(crate.spin, -20, 1e-2);
  assert_int_equal(named(world, "jelly").kind, TXS_BODY_SOFT);
  assert_near(named(world, "bridge").particles, 88 / 1.43 + 1, 1);
  txs_material_desc stone;
  assert_ok(txs_material_get(world, material_named(world, "stone"), &stone));
  assert_true(stone.strength == 250 && txs_get_collapse(world));
  txs_query query = 0;
  assert_ok(txs_ask_joints(world, &query));
  txs_answer answer = answer_to(world, query);
  assert_int_equal(answer.joint_count, 3);
  assert_near(answer.joints[0].desc.spin, 90, 1e-3);
  assert_near(answer.joints[1].desc.x, 120, 0.01);
  assert_near(answer.joints[2].desc.length, 30, 1e-3);
  txs_world_destroy(world);
}

static void a_mistake_is_named_with_its_line(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"[body]\nrect = 4 4 8 8\nmotor = 5", ":3: motor needs a pin"},
      {"[body]\nrect = 4 4 8 8\nmaterial = water", "fluid"},
      {"[body]\nrect = 4 4 8 8\nkind = sof", ":3: "},
      {"[body]\nrect = 4 4 8 8\ndensity = 99", "density"},
      {"[body]\ndensity = 1", "rect"},
      {"[rope]\nline = 4 4 40 4\nlength = 20", "length"},
      {"[rope]\nline = 4 4 40 4\nlength = 900", "outside the world"},
      {"[rope]\nline = 4 4 40 4\npin = middle", ":3: "},
      {"[body a]\nrect = 4 4 8 8\n[joint]\nbody = a\nother = b\nat = 4 4",
       ":5: other is b, but no"},
      {"[body a]\nrect = 4 4 8 8\n[joint]\nbody = a\nat = 4 4\nlength = 3", "tie"},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_world *world = NULL;
    assert_fails(txs_world_load_memory(device_for(TXS_API_GL), "bad.ini", cases[i][0],
                                       strlen(cases[i][0]), NULL, &world),
                 TXS_ERROR_INPUT, cases[i][1]);
  }
}

static txs_world *built_in(const char *name) {
  txs_world *world = NULL;
  assert_ok(txs_world_load(device_for(TXS_API_GL), name, NULL, &world));
  return world;
}

static void in_the_harbour_the_wheel_turns_and_the_boat_and_bridge_bear_their_loads(void **state) {
  (void)state;
  txs_world *world = built_in("harbour");
  run_for(world, 6);
  txs_body_state boat = named(world, "boat");
  assert_between(named(world, "wheel").spin, 10, 200);
  assert_near(boat.angle, 0, 6);
  assert_between(boat.y, 68, 76);
  assert_near(named(world, "large crate").x, boat.x, 15);
  assert_between(boat.y - named(world, "large crate").y, 1, 8);
  assert_between(named(world, "barrel").y, 28, 42);
  assert_int_equal(txs_body_count(world), 7);
  txs_world_destroy(world);
}

static void the_tower_stands_until_the_ball_brings_it_down(void **state) {
  (void)state;
  txs_world *world = built_in("wrecking");
  int bodies = txs_body_count(world);
  txs_body_state bell = named(world, "bell");
  run_for(world, 1.3);
  assert_near(named(world, "bell").y, bell.y, 1);
  run_for(world, 5);
  assert_true(named(world, "bell").y > bell.y + 45);
  assert_true(txs_body_count(world) > bodies);
  assert_int_equal(stats_of(world).removed, 0);
  txs_world_destroy(world);
}

static void a_joint_holds_though_the_ropes_end_had_no_room(void **state) {
  (void)state;
  static const char *const scenes[] = {
      "[body load]\nrect = 15 35 10 10\n[rope r]\nline = 20 5 20 35\npin = start\n"
      "[joint]\nbody = r\nother = load\nat = 20 35",
      "[rope r]\nline = 20 5 20 35\npin = start\n[body load]\nrect = 15 35 10 10\n"
      "[joint]\nbody = r\nother = load\nat = 20 35",
      "[fill]\nmaterial = stone\nrect = 0 0 40 20\n[rope load]\nline = 20 20 20 60\npin = start",
      "[wall]\nrect = 0 0 10 80\n[wall]\nrect = 90 0 10 80\n"
      "[rope load]\nline = 8 30 92 30\nlength = 92"};
  for (size_t i = 0; i < COUNT(scenes); i++) {
    txs_world *world = load_text(scenes[i]);
    run_for(world, 0.6);
    assert_near(named(world, "load").y, 41, 3);
    txs_world_destroy(world);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_key_takes_effect),
      cmocka_unit_test(a_mistake_is_named_with_its_line),
      cmocka_unit_test(in_the_harbour_the_wheel_turns_and_the_boat_and_bridge_bear_their_loads),
      cmocka_unit_test(the_tower_stands_until_the_ball_brings_it_down),
      cmocka_unit_test(a_joint_holds_though_the_ropes_end_had_no_room),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
