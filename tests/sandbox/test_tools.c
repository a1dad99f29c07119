// The sandbox's tools, used with a real mouse and keyboard in a real window.
#include "player.h"

#include <stdio.h>

#define BLOCK "[fill block]\nmaterial = stone\nrect = 20 20 40 10\n"
#define GRAINS "[particles grains]\nfile = grains.csv\n"

// Grains 1 and 2, four texels apart across the middle, and grain 3 far from both.
static void play_with_grains(void) {
  write_file("grains.csv", "id,material,x,y\n1,sand,38.5,27.5\n2,sand,42.5,27.5\n3,sand,5.5,5.5\n");
  play(BLANK_SCENE GRAINS, "");
}

static long step_on_screen(void) {
  wait_until(shows("Paused at step"));
  return (long)txs_step_count(save());
}

// Holds the button where the pointer is, for one step.
static void hold_for_a_step(void) {
  char after[64];
  snprintf(after, sizeof after, "Paused at step %ld\n", step_on_screen() + 1);
  xdotool("mousedown 1 key n");
  wait_until(shows(after));
  xdotool("mouseup 1");
}

TEST(a_fast_stroke_has_no_gaps) {
  play(BLANK_SCENE, "");
  click("Stone");
  xdotool("mousemove %.0f %.0f mousedown 1 mousemove_relative 480 0 mousemove_relative 0 240 "
          "mouseup 1",
          pixel_of(10, 10).x, pixel_of(10, 10).y);
  save();
  assert_int_equal(count_in((rect){10, 8, 60, 4}, "stone"), 60 * 4);
  assert_int_equal(count_in((rect){68, 10, 4, 30}, "stone"), 4 * 30);
  assert_int_equal(count_in((rect){0, 13, 67, 42}, NULL), 0); // the corner was not cut
}

TEST(the_brush_paints_the_chosen_material_at_the_chosen_size) {
  play(BLANK_SCENE, "");
  tap(15, 15);
  click("Water");
  press("bracketright bracketright bracketright bracketright");
  wait_until(shows("8 texels"));
  tap(50, 30);
  save();
  assert_in_range(count_all("sand"), 4, 13);
  assert_int_equal(count_in((rect){12.5, 12.5, 5, 5}, "sand"), count_all("sand"));
  assert_in_range(count_all("water"), 22, 50);
  assert_int_equal(count_in((rect){45.5, 25.5, 9, 9}, "water"), count_all("water"));
}

TEST(line_box_and_fill) {
  play(BLANK_SCENE, "");
  click("Stone");
  click("Line");
  sweep(1, 5, 50, 75, 50);
  click("Box");
  sweep(1, 69.5, 14.5, 60.5, 5.5);
  xdotool("keydown shift");
  sweep(1, 10.5, 10.5, 39.5, 39.5);
  xdotool("keyup shift");
  click("Fill");
  click("Water");
  tap(25, 25);
  click("Wood");
  tap(65, 10);
  save();
  assert_int_equal(count_in((rect){5, 45, 70, 10}, "stone"), 70 * 4);
  assert_int_equal(count_in((rect){60, 5, 10, 10}, "wood"), 100);
  assert_int_equal(count_all("wood"), 100);
  assert_in_range(count_all("water"), 200, 26 * 26);
  assert_int_equal(count_in((rect){12, 12, 26, 26}, "water"), count_all("water"));
}

TEST(walls_emitters_and_the_eraser) {
  play(BLANK_SCENE BLOCK, "");
  click("Water");
  click("Emitter");
  sweep(1, 10, 10, 30, 10);
  click("Wall");
  sweep(1, 10, 45, 70, 45);
  txs_world *world = save();
  txs_emitter_desc emitter = {0};
  assert_true(txs_emitter_at(world, 0, &emitter));
  assert_int_equal(emitter.material, txs_material_find(world, "water"));
  assert_at(((vec2){emitter.x, emitter.y}), 10, 10, 0.2);
  assert_at(((vec2){emitter.vx, emitter.vy}), 100, 0, 1);
  for (int x = 10; x < 70; x++) assert_true(txs_is_wall(world, x, 45));

  sweep(3, 40, 2, 40, 53);
  click("Eraser");
  tap(10, 10);
  world = save();
  assert_int_equal(count_all("stone"), 36 * 10);
  assert_true(!txs_is_wall(world, 40, 45) && txs_is_wall(world, 35, 45));
  assert_false(txs_emitter_at(world, 0, NULL));
  click("Clear");
  assert_false(txs_is_wall(save(), 35, 45));
  assert_int_equal(count_all(NULL), 0);
}

TEST(push_pull_and_drag) {
  play_with_grains();
  click("Push");
  point_at(40.5, 27.5);
  hold_for_a_step();
  save();
  assert_true(particle(1).vx < -1 && particle(2).vx > 1 && particle(3).vx == 0);
  press("ctrl+z u");
  hold_for_a_step();
  save();
  assert_true(particle(1).vx > 1 && particle(2).vx < -1 && particle(3).vx == 0);

  press("ctrl+z d");
  point_at(5.5, 5.5);
  xdotool("mousedown 1 mousemove_relative 16 0 key --repeat 12 n mouseup 1");
  save();
  assert_at(((vec2){particle(3).x, particle(3).y}), 7.5, 5.5, 1.5);
  assert_true(particle(3).x > 6 && particle(1).x == 38.5);
}

TEST(undo_and_redo_retrace_every_edit) {
  play(BLANK_SCENE BLOCK, "");
  uint64_t hashes[3];
  for (int i = 0; i < 3; i++) {
    if (i > 0) sweep(i == 1 ? 1 : 3, 10, 10, 70, 20.0 * i);
    save();
    hashes[i] = world_hash();
  }
  assert_true(hashes[0] != hashes[1] && hashes[1] != hashes[2]);
  static const struct {
    const char *keys;
    int reaches;
  } moves[] = {{"ctrl+z", 1}, {"ctrl+z ctrl+z", 0}, {"ctrl+y", 1}, {"ctrl+shift+z", 2}};
  for (int i = 0; i < COUNT_OF(moves); i++) {
    press(moves[i].keys);
    save();
    assert_int_equal(world_hash(), hashes[moves[i].reaches]);
  }
}

TEST(the_inspector_shows_and_changes_a_particle_by_its_id) {
  play_with_grains();
  click("Inspect");
  tap(5.5, 5.5);
  wait_until(shows("Particle 3") && shows("5.50, 5.50"));
  click("Water");
  click("Make it water");
  click("Larger");
  click("Larger");
  txs_world *world = save();
  assert_int_equal(particle(3).material, txs_material_find(world, "water"));
  assert_true(fabs(particle(3).size - 2) < 0.01);
  assert_int_equal(count_all("sand"), 2);
  click("Delete");
  wait_until(shows("It is gone"));
  save();
  assert_true(!particle(3).alive && count_all(NULL) == 2);
}

TEST(the_camera_follows_a_particle_and_labels_it) {
  write_file("grains.csv", "id,material,x,y,vx\n77,ball,10.5,20.5,384\n");
  play(BLANK_SCENE GRAINS, "");
  press("ctrl+f");
  answer("Find a particle", "77");
  wait_until(shows("Particle 77"));
  press("equal equal equal");
  press("--repeat 50 n"); // 20 texels, which is far out of the first view
  wait_until(shows("30.50, 20.50"));
  wait_until(vec2_distance(place_of("77"), pixel_of(40, 27.5)) < 2);
}

TEST(the_wheel_zooms_at_the_pointer_and_the_middle_button_pans) {
  play(BLANK_SCENE, "");
  click("Stone");
  press("r");
  point_at(20.5, 15.5);
  xdotool("click --delay 5 --repeat 3 4");
  double zoomed = 8 * pow(1.25, 3);
  expect_view(vec2_sub(pixel_of(20.5, 15.5), (vec2){20.5 * zoomed, 15.5 * zoomed}), zoomed);
  sweep(1, 20.5, 15.5, 29.5, 19.5);
  sweep(2, 40, 30, 20, 20);
  tap(20.5, 15.5);
  click("Fit");
  expect_view(vec2_sub(pixel_of(20.5, 15.5), (vec2){20.5 * 8, 15.5 * 8}), 8);
  tap(1.5, 53.5);
  save();
  assert_int_equal(count_in((rect){20, 15, 10, 5}, NULL), 50);
  assert_int_equal(count_in((rect){40, 25, 1, 1}, NULL), 1);
  assert_int_equal(count_in((rect){1, 53, 1, 1}, NULL), 1);
  assert_int_equal(count_all(NULL), 52);
}

TEST(pause_step_speed_and_gravity) {
  play_with_grains();
  click("Step");
  press("n n");
  assert_int_equal(txs_step_count(save()), 3);
  vec2 label = place_of("GRAVITY");
  click_at((vec2){14, label.y + 23}); // the left of the dial
  press("comma comma");
  wait_until(shows("1/4×") && shows("400 texels/s²"));
  click("Play");
  wait_until(!shows("Paused"));
  wait_until(save() && particle(1).x < 38);
  assert_true(particle(1).y == 27.5);
  press("space");
  assert_int_equal(step_on_screen(), step_on_screen());
}

TEST(switching_path_and_renderer_leaves_the_world_intact) {
  play("[world]\nsize = 80 55\n[fill heap]\nmaterial = sand\ncircle = 40 45 9\n",
       "--backend fragment");
  txs_world *reference = save();
  assert_ok(txs_step(reference, 30));
  uint64_t expected = world_hash();
  click("View");
  click("Quads");
  press("--repeat 10 n");
  click("Compute");
  wait_until(shows("Stepping on the compute path"));
  click("Full-screen");
  press("--repeat 10 n");
  click("WebGPU");
  wait_until(shows(HAS_WEBGPU ? "Stepping on the webgpu path" : "no webgpu back end"));
  assert_true(shows("not timed yet"));
  press("--repeat 10 n");
  wait_until(shows("Paused at step 30") && shows("not timed yet") == !HAS_WEBGPU);
  save();
  assert_int_equal(world_hash(), expected);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      PLAYED(a_fast_stroke_has_no_gaps),
      PLAYED(the_brush_paints_the_chosen_material_at_the_chosen_size),
      PLAYED(line_box_and_fill),
      PLAYED(walls_emitters_and_the_eraser),
      PLAYED(push_pull_and_drag),
      PLAYED(undo_and_redo_retrace_every_edit),
      PLAYED(the_inspector_shows_and_changes_a_particle_by_its_id),
      PLAYED(the_camera_follows_a_particle_and_labels_it),
      PLAYED(the_wheel_zooms_at_the_pointer_and_the_middle_button_pans),
      PLAYED(pause_step_speed_and_gravity),
      PLAYED(switching_path_and_renderer_leaves_the_world_intact),
  };
  return cmocka_run_group_tests(tests, desktop_start, player_stop);
}
