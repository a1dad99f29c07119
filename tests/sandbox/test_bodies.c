// The tools for bodies, ropes, pins and bombs.
#include "rig.h"

#include <string.h>

static void choose(const char *tool, const char *material) {
  click_text(tool);
  ink_choose(sandbox, material_named(sandbox->world, material));
}

static void tap(double x, double y) { stroke(over(x, y), over(x, y)); }

static void play_for(double seconds) {
  for (int i = 0; i < 20 * seconds; i++) {
    sandbox->simulation.single_steps = (int)(sandbox->settings.rate / 20);
    frame();
  }
}

static txs_body_state body(int index) {
  txs_body handle = txs_body_at(sandbox->world, index);
  txs_query query = 0;
  assert_int_not_equal(handle, 0);
  assert_ok(txs_ask_bodies(sandbox->world, &handle, 1, &query));
  return answer_to(sandbox->world, query).bodies[0];
}

static vec2 centre_of(int index) {
  txs_body_state state = body(index);
  return (vec2){state.x, state.y};
}

static txs_answer joints_of(txs_world *world) {
  txs_query query = 0;
  assert_ok(txs_ask_joints(world, &query));
  return answer_to(world, query);
}

static int joint_count(void) { return (int)joints_of(sandbox->world).joint_count; }

static txs_joint_desc joint(int index) {
  assert_true(index < joint_count());
  return joints_of(sandbox->world).joints[index].desc;
}

static void block(double left, double top, double right, double bottom) {
  choose("Block", "wood");
  stroke(over(left, top), over(right, bottom));
}

static void assert_says(const char *text) {
  if (!strstr(sandbox->notice.text, text)) fail_msg("the message is \"%s\"", sandbox->notice.text);
  sandbox->notice.text[0] = '\0';
}

TEST(a_block_is_dragged_out_and_falls_and_is_one_step) {
  uint64_t empty = hash_now();
  block(20, 30, 36, 40);
  assert_int_equal(sandbox->tool, TOOL_BLOCK);
  assert_at(centre_of(0), 28, 35, 0.01);
  assert_int_equal(body(0).kind, TXS_BODY_RIGID);
  assert_int_equal(body(0).particles, count_of(sandbox->world, "wood"));
  play_for(1);
  assert_at(centre_of(0), 28, 50, 0.7);
  uint64_t fallen = hash_now();
  press('z', true);
  assert_int_equal(hash_now(), empty);
  press('y', true);
  assert_int_equal(hash_now(), fallen);
  assert_at(centre_of(0), 28, 50, 0.7);
}

TEST(a_disc_grows_from_its_centre_and_can_be_soft_or_hollow) {
  choose("Disc", "stone");
  stroke(over(15, 20), over(15, 30));
  click_text("Hollow");
  click_text("Soft");
  stroke(over(50, 20), over(60, 20));
  assert_at(centre_of(0), 15, 20, 0.1);
  assert_at(centre_of(1), 50, 20, 0.1);
  assert_int_equal(body(1).kind, TXS_BODY_SOFT);
  assert_between(body(1).particles, 0.3 * body(0).particles, 0.6 * body(0).particles);
  assert_near(crowd_within(sandbox->world, "stone", 0, 30).left, 5.7, 0.4);
  assert_near(crowd_within(sandbox->world, "stone", 30, 80).right, 59.3, 0.4);
}

TEST(a_tap_makes_a_body_of_a_usual_size) {
  choose("Block", "wood");
  tap(40, 20);
  assert_at(centre_of(0), 40, 20, 0.01);
  assert_true(body(0).particles >= 25);
}

TEST(a_dropped_picture_becomes_a_body_in_its_colours) {
  enum { SIDE = 100 };
  static uint8_t pixels[SIDE][SIDE][4];
  for (int i = 0; i < SIDE * SIDE / 2; i++)
    memcpy(pixels[i / SIDE][i % SIDE], (uint8_t[]){200, 0, 50, 255}, 4);
  assert_ok(txs_picture_save(&(txs_picture){SIDE, SIDE, pixels[0][0]}, "flag.png"));
  choose("Block", "wood");
  drop("flag.png");
  assert_int_equal(sandbox->settings.width, 80);
  assert_at(centre_of(0), 40, 22, 1);
  assert_int_equal(particle_of(sandbox->world, 1).data.color, 0xC80032FF);
}

TEST(a_refusal_says_why_and_is_no_step) {
  uint64_t before = hash_now();
  choose("Block", "water");
  stroke(over(20, 10), over(30, 20));
  assert_says("cannot be made of a fluid");
  sandbox->ink = INK_WALL;
  stroke(over(20, 10), over(30, 20));
  assert_says("Choose a material");
  choose("Rope", "wood");
  tap(20, 10);
  assert_says("Drag from one end");
  click_text("Pin");
  tap(20, 10);
  assert_says("A pin needs a body");
  assert_int_equal(hash_now(), before);
  assert_int_equal(sandbox->history.count[BACK], 0);

  click_text("Block");
  click_text("Soft");
  block(20, 10, 30, 20);
  click_text("Pin");
  click_text("Motor");
  tap(25, 15);
  assert_says("motor needs rigid bodies");
  assert_int_equal(sandbox->history.count[BACK], 1);
}

TEST(a_rope_hangs_a_body_from_the_world) {
  block(35, 25, 45, 35);
  click_text("Rope");
  stroke(over(40, 5), over(40, 31));
  assert_int_equal(body(1).kind, TXS_BODY_ROPE);
  assert_int_equal(stats_of(sandbox->world).refused, 0);
  assert_int_equal(joint(0).other, 0);
  assert_int_equal(joint(1).other, body(0).id);
  play_for(1);
  assert_int_equal(joint_count(), 2);
  assert_at(centre_of(0), 40, 31, 2);
}

TEST(a_rope_can_be_slack_or_have_a_free_end_or_hang_from_the_ground) {
  fill(sandbox->world, "stone", txs_rect(50, 0, 20, 10));
  choose("Rope", "wood");
  stroke(over(60, 4), over(60, 30));
  assert_at(((vec2){joint(0).x, joint(0).y}), 60, 11, 0.5);
  click_text("Slack");
  click_text("Free end");
  stroke(over(5, 10), over(45, 10));
  assert_int_equal(joint_count(), 3);
  assert_between(centre_of(1).y, 15, 20);
  assert_int_equal(stats_of(sandbox->world).refused, 0);
}

TEST(a_pin_holds_a_body_until_it_is_pulled_out_or_erased) {
  block(20, 10, 50, 16);
  click_text("Pin");
  tap(23, 13);
  play_for(0.5);
  assert_near(vec2_distance(centre_of(0), (vec2){23, 13}), 12, 0.5);
  assert_true(body(0).angle > 20);
  assert_int_equal(sandbox->pins.count, 1);
  assert_at(sandbox->pins.items[0].at, 23, 13, 0.5);
  tap(23, 13);
  assert_int_equal(joint_count(), 0);
  assert_int_equal(sandbox->pins.count, 0);
  press('z', true);
  assert_int_equal(joint_count(), 1);
  press('e', false);
  tap(23, 13);
  assert_int_equal(joint_count(), 0);
}

TEST(a_pin_joins_two_bodies_where_they_meet_and_a_drag_ties) {
  block(10, 10, 30, 16);
  block(30, 10, 50, 16);
  click_text("Pin");
  tap(30, 13);
  assert_int_equal(joint(0).body + joint(0).other, body(0).id + body(1).id);
  stroke(over(60, 3), over(47, 13));
  txs_joint_desc tie = joint(1);
  assert_true(tie.kind == TXS_JOINT_TIE && tie.body == body(1).id && tie.other == 0);
  assert_at(((vec2){tie.x2, tie.y2}), 60, 3, 0.01);
  tap(53.5, 8);
  assert_int_equal(joint_count(), 1);
}

TEST(a_motor_goes_to_a_wheels_centre_and_turns_it) {
  choose("Disc", "wood");
  click_text("Hollow");
  stroke(over(40, 20), over(50, 20));
  click_text("Pin");
  click_text("Reverse");
  tap(40.8, 20.5);
  play_for(0.8);
  assert_at(centre_of(0), 40, 20, 0.4);
  assert_near(body(0).spin, -90, 9);
}

TEST(a_bomb_throws_what_is_rigid_and_breaks_what_is_brittle) {
  press('g', false);
  block(26, 22, 36, 32);
  click_text("Brittle");
  block(44, 17, 52, 37);
  int whole = body(1).particles;
  click_text("Bomb");
  tools_set_brush(sandbox, 6);
  tap(40, 27);
  play_for(0.25);
  assert_true(body(0).x < 28 && body(0).particles == 49);
  txs_body_state brittle = {0};
  if (txs_body_count(sandbox->world) > 1) brittle = body(1);
  assert_true(brittle.particles < whole);
  press('z', true);
  assert_int_equal(body(1).particles, whole);
}

TEST(the_collapse_switch_lets_ground_fall_and_is_one_step) {
  fill(sandbox->world, "stone", txs_rect(30, 10, 12, 6));
  click_text("Collapse");
  play_for(0.6);
  assert_true(centre_of(0).y > 16);
  press('z', true);
  assert_false(txs_get_collapse(sandbox->world));
  assert_int_equal(txs_body_count(sandbox->world), 0);
}

static void pick_up_a_block(void) {
  block(20, 45, 30, 55);
  click_text("Drag");
  touch_down(&touches, &input, 1, over(25, 50));
  frame();
  touch_move(&touches, &input, 1, over(45, 30));
  play_for(0.1);
  assert_int_equal(joint_count(), 1);
}

TEST(the_drag_tool_carries_a_body_and_leaves_no_joint) {
  pick_up_a_block();
  play_for(1);
  assert_at(centre_of(0), 45, 30, 1.5);
  assert_int_equal(sandbox->pins.count, 0);
  touch_up(&touches, &input, 1);
  frame();
  assert_int_equal(joint_count(), 0);
  assert_int_equal(sandbox->pins.count, 0);
  press('z', true);
  assert_at(centre_of(0), 25, 50, 0.01);
  assert_int_equal(joint_count(), 0);
}

TEST(the_hand_is_in_no_undo_step) {
  pick_up_a_block();
  press('z', true);
  press('y', true);
  assert_true(centre_of(0).y < 49.9);
  assert_int_equal(joint_count(), 0);
}

TEST(the_hand_is_in_no_autosave) {
  start_again(EMPTY_SCENE, 1000);
  pick_up_a_block();
  sandbox_checkpoint(sandbox);
  txs_world *saved = NULL;
  assert_ok(txs_world_load(device, sandbox->autosave.path, NULL, &saved));
  assert_int_equal(txs_body_count(saved), 1);
  assert_int_equal(joints_of(saved).joint_count, 0);
  txs_world_destroy(saved);
}

TEST(the_inspector_shows_a_particles_body) {
  block(10, 20, 20, 30);
  click_text("Inspect");
  tap(15, 25);
  for (int i = 0; i < 3; i++) frame();
  char text[64];
  snprintf(text, sizeof text, "%u, rigid", (unsigned)body(0).id);
  assert_true(place_of(text).y > 0);
  snprintf(text, sizeof text, "49 particles, mass %.0f", body(0).mass);
  assert_true(place_of(text).y > 0);
}

TEST(bodies_and_pins_last_through_a_save_and_a_change_of_path_until_clear) {
  start_again(EMPTY_SCENE, 0);
  block(20, 10, 50, 16);
  click_text("Pin");
  tap(23, 13);
  play_for(0.2);
  uint64_t swinging = hash_now();
  assert_true(save_as(sandbox, "./swing.txs"));
  for (int i = 0; i < 3; i++) {
    press('k', false);
    frame();
    assert_int_equal(hash_now(), swinging);
    assert_int_equal(sandbox->pins.count, 1);
  }
  press('n', true);
  assert_int_equal(txs_body_count(sandbox->world) + sandbox->pins.count, 0);
  assert_int_equal(stats_of(sandbox->world).particles, 0);
  drop("swing.txs");
  assert_int_equal(hash_now(), swinging);
  assert_int_equal(joint_count(), 1);
  assert_false(sandbox->notice.is_error && sandbox->notice.text[0]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FRESH(a_block_is_dragged_out_and_falls_and_is_one_step),
      FRESH(a_disc_grows_from_its_centre_and_can_be_soft_or_hollow),
      FRESH(a_tap_makes_a_body_of_a_usual_size),
      FRESH(a_dropped_picture_becomes_a_body_in_its_colours),
      FRESH(a_refusal_says_why_and_is_no_step),
      FRESH(a_rope_hangs_a_body_from_the_world),
      FRESH(a_rope_can_be_slack_or_have_a_free_end_or_hang_from_the_ground),
      FRESH(a_pin_holds_a_body_until_it_is_pulled_out_or_erased),
      FRESH(a_pin_joins_two_bodies_where_they_meet_and_a_drag_ties),
      FRESH(a_motor_goes_to_a_wheels_centre_and_turns_it),
      FRESH(a_bomb_throws_what_is_rigid_and_breaks_what_is_brittle),
      FRESH(the_collapse_switch_lets_ground_fall_and_is_one_step),
      FRESH(the_drag_tool_carries_a_body_and_leaves_no_joint),
      FRESH(the_hand_is_in_no_undo_step),
      FRESH(the_hand_is_in_no_autosave),
      FRESH(the_inspector_shows_a_particles_body),
      FRESH(bodies_and_pins_last_through_a_save_and_a_change_of_path_until_clear),
  };
  return cmocka_run_group_tests(tests, enter_scratch, finish);
}
