// The sandbox's sums: camera, strokes, flood fill, undo and pacing.
#include "camera.h"
#include "checks.h"
#include "flood.h"
#include "history.h"
#include "pace.h"
#include "stroke.h"

#include <stdlib.h>
#include <string.h>

static const double EXACTLY = 1e-9;

// A 100 x 50 world in an 800 x 600 viewport: 8 points a texel, with 100 spare above and below.
static struct camera fitted_camera(void) {
  struct camera camera = {0};
  camera_frame(&camera, (rect){200, 40, 800, 600}, (vec2){100, 50});
  return camera;
}

TEST(the_camera_fits_the_world_until_it_is_moved) {
  struct camera camera = fitted_camera();
  assert_at(camera_to_screen(&camera, (vec2){0, 0}), 200, 140, EXACTLY);
  assert_at(camera_to_world(&camera, (vec2){1000, 540}), 100, 50, EXACTLY);
  camera_frame(&camera, (rect){0, 0, 400, 100}, (vec2){100, 50});
  assert_true(camera.scale == 2);
  camera_pan(&camera, (vec2){20, -10});
  camera_frame(&camera, (rect){0, 0, 800, 600}, (vec2){100, 50});
  assert_true(camera.scale == 2);
  assert_at(camera.centre, 40, 30, EXACTLY);
}

TEST(zooming_keeps_the_point_under_the_pointer_even_at_the_limit) {
  struct camera camera = fitted_camera();
  vec2 pointer = {280, 220};
  for (int i = 0; i < 12; i++) {
    camera_zoom(&camera, pointer, 1.7);
    assert_at(camera_to_world(&camera, pointer), 10, 10, EXACTLY);
  }
  assert_true(camera.scale == CAMERA_CLOSEST);
}

TEST(the_world_cannot_be_lost) {
  struct camera camera = fitted_camera();
  camera_zoom(&camera, rect_centre(camera.viewport), 1e-6);
  assert_true(camera.scale == 4);
  camera_pan(&camera, (vec2){1e6, -1e6});
  assert_at(camera.centre, 0, 50, EXACTLY);
}

TEST(the_visible_texels_are_clipped_to_the_world) {
  struct camera camera = fitted_camera();
  camera_zoom(&camera, rect_centre(camera.viewport), 10); // 10 x 7.5 texels
  camera_look_at(&camera, (vec2){2, 20});
  rect seen = camera_visible(&camera);
  assert_at(((vec2){seen.x, seen.y}), 0, 16, 0);
  assert_at(((vec2){seen.width, seen.height}), 7, 8, 0);
}

TEST(a_stroke_keeps_its_ends_corners_and_turning_points) {
  vec2 points[] = {{0, 0}, {1, 0.1}, {2, 0}, {9, 0}, {9, 4}, {9, 8}, {9, 2}};
  assert_int_equal(stroke_simplify(points, COUNT_OF(points), 0.25), 4);
  assert_at(points[0], 0, 0, 0);
  assert_at(points[1], 9, 0, 0);
  assert_at(points[2], 9, 8, 0);
  assert_at(points[3], 9, 2, 0);
  assert_int_equal(stroke_simplify(points, 1, 0.25), 1);
}

TEST(a_simplified_stroke_passes_every_point_of_the_original) {
  enum { LENGTH = 100 };
  for (int shape = 1; shape <= 50; shape++) {
    vec2 original[LENGTH], kept[LENGTH];
    for (int i = 0; i < LENGTH; i++)
      original[i] = kept[i] = (vec2){shape * sin(i * 0.05), 20 * cos(i * 0.003 * shape)};
    int count = stroke_simplify(kept, LENGTH, 0.25);
    assert_in_range(count, 2, LENGTH / 2);
    for (int i = 0; i < LENGTH; i++) {
      double nearest = INFINITY;
      for (int k = 1; k < count; k++)
        nearest = fmin(nearest, distance_to_segment(original[i], kept[k - 1], kept[k]));
      assert_true(nearest <= 0.25);
    }
  }
}

TEST(lines_snap_to_eight_directions) {
  assert_at(snap_to_compass((vec2){1, 1}, (vec2){13, 1 + 5 * 0.9}), 1 + hypot(12, 4.5), 1, EXACTLY);
  assert_at(snap_to_compass((vec2){0, 0}, (vec2){-3, 4}), -5 / sqrt(2), 5 / sqrt(2), EXACTLY);
}

enum { MAP_WIDTH = 6, MAP_HEIGHT = 3, MAP_TEXELS = MAP_WIDTH * MAP_HEIGHT };

static void assert_region(uint16_t *contents, int x, int y, const char *expected) {
  txs_picture region = flood_region(&(struct flood_map){MAP_WIDTH, MAP_HEIGHT, contents}, x, y);
  char found[MAP_TEXELS + 1] = "";
  for (int i = 0; i < MAP_TEXELS; i++) found[i] = region.pixels[4 * i + 3] ? 'x' : '.';
  free(region.pixels);
  assert_string_equal(found, expected);
}

TEST(a_fill_stops_at_a_diagonal_wall_and_keeps_to_one_material) {
  enum { W = FLOOD_WALL };
  uint16_t contents[] = {0, 0, W, 0, 7, 7, //
                         0, W, 0, 0, 8, 7, //
                         W, 0, 0, 7, 8, 7};
  assert_region(contents, 0, 0, "xx....x...........");
  assert_region(contents, 3, 0, "...x....xx...xx...");
  assert_region(contents, 5, 2, "....xx.....x.....x");
  assert_region(contents, 6, 0, "..................");
}

TEST(a_fill_does_not_seep_between_grains_that_touch) {
  uint16_t contents[MAP_TEXELS] = {0};
  struct flood_map map = {MAP_WIDTH, MAP_HEIGHT, contents};
  flood_map_mark(&map, &(txs_particle){.material = 1, .x = 2.5, .y = 0.85, .size = 4.0 / 3});
  flood_map_mark(&map, &(txs_particle){.material = 1, .x = 2.5, .y = 2.15, .size = 4.0 / 3});
  flood_map_mark(&map, &(txs_particle){.material = 2, .x = 5.5, .y = 1.5, .size = 1});
  assert_region(contents, 0, 1, "x.....xx....x.....");
  assert_region(contents, 5, 1, "...........x......");
}

static int released;
static void count_release(void *bytes __attribute__((unused))) { released++; }

static struct moment moment_of(size_t size) { return (struct moment){.size = size}; }

static struct history *new_history(size_t budget) {
  static struct history history;
  history = (struct history){budget, count_release};
  released = 0;
  return &history;
}

TEST(undo_is_fifty_deep_and_redo_retraces_it) {
  struct history *history = new_history(1000000);
  for (size_t i = 1; i <= 60; i++) history_record(history, moment_of(i));
  for (size_t present = 61; present > 11; present--) {
    assert_int_equal(history_nearest(history, BACK)->size, present - 1);
    history_travel(history, BACK, moment_of(present));
  }
  assert_null(history_nearest(history, BACK));
  for (size_t present = 11; present < 61; present++) {
    assert_int_equal(history_nearest(history, FORWARD)->size, present + 1);
    history_travel(history, FORWARD, moment_of(present));
  }
  assert_null(history_nearest(history, FORWARD));
  history_clear(history);
  assert_int_equal(released, 160);
}

TEST(undo_keeps_within_its_budget_by_forgetting_the_oldest) {
  struct history *history = new_history(100);
  for (size_t size = 31; size <= 34; size++) history_record(history, moment_of(size));
  assert_int_equal(history_bytes(history), 32 + 33 + 34);
  history_travel(history, BACK, moment_of(60));
  assert_int_equal(history_bytes(history), 33 + 60);
  history_record(history, moment_of(10));
  assert_null(history_nearest(history, FORWARD));
  assert_int_equal(history_bytes(history), 33 + 10);
  history_record(history, moment_of(101)); // the latest step can always be undone
  assert_int_equal(history_nearest(history, BACK)->size, 101);
  assert_int_equal(history_bytes(history), 101);
  assert_int_equal(released, 6);
}

TEST(a_gauge_ignores_a_hiccup_and_follows_a_change) {
  struct gauge gauge = {0};
  const double readings[] = {2, 900, 3, 2, 4};
  for (int i = 0; i < COUNT_OF(readings); i++) gauge_add(&gauge, readings[i]);
  assert_true(gauge_value(&gauge) == 3);
  for (int i = 0; i < 4; i++) gauge_add(&gauge, 10);
  assert_true(gauge_value(&gauge) == 10);
}

TEST(steps_fill_what_drawing_leaves_of_a_frame) {
  assert_int_equal(affordable_steps(0.002, 0.011), 15); // of 1/24 s
  assert_int_equal(affordable_steps(0.002, 0.101), 25); // half as long as a slow drawing
  assert_int_equal(affordable_steps(3, 0.01), 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_camera_fits_the_world_until_it_is_moved),
      cmocka_unit_test(zooming_keeps_the_point_under_the_pointer_even_at_the_limit),
      cmocka_unit_test(the_world_cannot_be_lost),
      cmocka_unit_test(the_visible_texels_are_clipped_to_the_world),
      cmocka_unit_test(a_stroke_keeps_its_ends_corners_and_turning_points),
      cmocka_unit_test(a_simplified_stroke_passes_every_point_of_the_original),
      cmocka_unit_test(lines_snap_to_eight_directions),
      cmocka_unit_test(a_fill_stops_at_a_diagonal_wall_and_keeps_to_one_material),
      cmocka_unit_test(a_fill_does_not_seep_between_grains_that_touch),
      cmocka_unit_test(undo_is_fifty_deep_and_redo_retraces_it),
      cmocka_unit_test(undo_keeps_within_its_budget_by_forgetting_the_oldest),
      cmocka_unit_test(a_gauge_ignores_a_hiccup_and_follows_a_change),
      cmocka_unit_test(steps_fill_what_drawing_leaves_of_a_frame),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
