// The three built-in showpieces, and the pictures that people give them.
#include "scratch.h"
#include "showpiece.h"

#include <string.h>

static const char *const showpieces[] = {"portrait", "shatter", "chimes"};

static void each_is_small_and_starts_by_itself(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT(showpieces); i++) {
    txs_world *world = load_builtin(all_paths[0], showpieces[i], (txs_load_options){0});
    txs_world_desc desc;
    assert_ok(txs_world_get_desc(world, &desc));
    assert_true(desc.width <= 256 && desc.height <= 144);
    assert_ok(txs_step(world, 300));
    assert_between(stats_of(world).moving, 10, 1e5);
    txs_world_destroy(world);
  }
}

static void play(txs_world *world, int round) {
  assert_ok(txs_point(world, 40 + 9 * round, 40, round % 3 != 0));
  if (round == 4) assert_ok(txs_set_collisions(world, true));
  if (round == 6) assert_ok(txs_set_collisions(world, false));
  assert_ok(txs_step(world, 40));
}

// All but the first path start from a snapshot, and one does not sleep.
static void each_gives_the_same_hash_on_every_path(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT(showpieces); i++) {
    txs_world *worlds[PATH_COUNT] = {
        load_builtin(all_paths[0], showpieces[i], (txs_load_options){.width = 128, .height = 72})};
    for (int round = 0; round < 2; round++) play(worlds[0], round);
    for (int path = 1; path < PATH_COUNT; path++)
      worlds[path] = copy_world(worlds[0], all_paths[path]);
    assert_ok(txs_set_sleep(worlds[1], false));
    for (int path = 0; path < PATH_COUNT; path++) {
      for (int round = 2; round < 8; round++) play(worlds[path], round);
      assert_int_equal(stats_of(worlds[path]).hash, stats_of(worlds[0]).hash);
    }
    for (int path = 0; path < PATH_COUNT; path++) txs_world_destroy(worlds[path]);
  }
}

static void the_bubbles_stay_in_the_glass_and_keep_ringing_it(void **state) {
  (void)state;
  txs_world *world = load_builtin(all_paths[0], "chimes", (txs_load_options){0});
  size_t bubbles = crowd_of(world, NULL).count;
  run_for(world, 4);
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  run_for(world, 4);
  txs_answer answer = events_of(world);
  int rings = 0, impacts = 0;
  for (size_t i = 0; i < answer.event_count; i++) {
    rings += answer.events[i].action == TXS_ACTION_COLLIDER;
    impacts += answer.events[i].action == TXS_ACTION_IMPACT;
  }
  assert_between(rings, 4, 100);
  assert_between(impacts, 4, 1000);
  particle_list all = particles_of(world);
  assert_int_equal(all.count, bubbles);
  for (size_t i = 0; i < all.count; i++)
    assert_between(hypot(all.items[i].x - 64, all.items[i].y - 36), 0, 32);
  free(all.items);
  txs_world_destroy(world);
}

static void the_bubbles_start_in_the_glass_in_a_world_of_any_shape(void **state) {
  (void)state;
  const int sizes[][2] = {{128, 400}, {400, 72}, {96, 96}};
  for (size_t i = 0; i < COUNT(sizes); i++) {
    int width = sizes[i][0], height = sizes[i][1];
    txs_world *world =
        load_builtin(all_paths[0], "chimes", (txs_load_options){.width = width, .height = height});
    particle_list all = particles_of(world);
    assert_between(all.count, 10, 60);
    for (size_t j = 0; j < all.count; j++)
      assert_between(hypot(all.items[j].x - width / 2.0, all.items[j].y - height / 2.0), 0,
                     30 * fmin(width / 128.0, height / 72.0));
    free(all.items);
    txs_world_destroy(world);
  }
}

// Otherwise its threshold could only be raised.
static void the_chime_leaves_some_hits_silent(void **state) {
  (void)state;
  txs_world *world = load_builtin(all_paths[0], "chimes", (txs_load_options){0});
  txs_world_desc desc;
  txs_chime_desc chime;
  assert_ok(txs_world_get_desc(world, &desc));
  assert_true(txs_get_chime(world, &chime) && chime.least_speed > desc.impact_speed);
  txs_world_destroy(world);
}

static void the_town_reaches_every_edge(void **state) {
  (void)state;
  txs_world *world = load_builtin(all_paths[0], "shatter", (txs_load_options){0});
  txs_mosaic_desc town;
  assert_true(txs_get_backdrop(world, &town));
  assert_near((double)txs_standing_points(world) * town.gap * town.gap, 256 * 144, 1e-6);
  txs_world_destroy(world);
}

static txs_load_options with_picture(int width, int height, bool transparent) {
  txs_picture picture = numbered_picture(width, height);
  if (transparent) memset(picture.pixels, 0, (size_t)width * height * 4);
  assert_ok(txs_picture_save(&picture, "own.png"));
  txs_picture_free(&picture);
  return (txs_load_options){.picture = "own.png"};
}

static void any_picture_is_fitted(void **state) {
  (void)state;
  // The portrait's frame holds 137 x 77 points, and the backdrop's 160 x 90.
  const struct {
    int width, height;
    bool transparent;
    int particles, points;
  } cases[] = {{1, 1, false, 77 * 77, 90 * 90},
               {3000, 1000, false, 137 * 45, 160 * 53},
               {1, 5000, false, 77, 90},
               {40, 30, true, 0, 0}};
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_load_options options = with_picture(cases[i].width, cases[i].height, cases[i].transparent);
    txs_world *portrait = load_builtin(all_paths[0], "portrait", options);
    txs_world *shatter = load_builtin(all_paths[0], "shatter", options);
    assert_int_equal(stats_of(portrait).particles, cases[i].particles);
    assert_int_equal(txs_standing_points(shatter), cases[i].points);
    assert_false(txs_is_wall(shatter, 128, 141)); // the town's mask went with the town
    txs_world_destroy(portrait);
    txs_world_destroy(shatter);
  }
}

static void a_picture_that_cannot_be_used_is_named(void **state) {
  (void)state;
  txs_device *device = device_for(TXS_API_GL);
  txs_world *world;
  txs_load_options options = with_picture(2, 2, false);
  assert_fails(txs_world_load(device, "chimes", &options, &world), TXS_ERROR_ARGUMENT,
               "no [portrait] or [backdrop]");
  assert_fails(txs_world_load(device, "own.png", &options, &world), TXS_ERROR_ARGUMENT,
               "no [portrait] or [backdrop]");
  world = load_builtin(all_paths[0], "portrait", options);
  assert_ok(txs_world_save(world, "own.txs"));
  txs_world_destroy(world);
  assert_fails(txs_world_load(device, "own.txs", &options, &world), TXS_ERROR_ARGUMENT,
               "is a snapshot");
  options.mask = "own.png";
  assert_fails(txs_world_load(device, "portrait", &options, &world), TXS_ERROR_ARGUMENT,
               "no [backdrop]");
  write_text("own.png", "");
  assert_fails(txs_world_load(device, "shatter", &options, &world), TXS_ERROR_INPUT, "own.png: ");
  assert_non_null(strstr(txs_error_message(), "empty"));
}

static int finish(void **state) { return close_devices(state) || leave_scratch(state); }

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_is_small_and_starts_by_itself),
      cmocka_unit_test(each_gives_the_same_hash_on_every_path),
      cmocka_unit_test(the_bubbles_stay_in_the_glass_and_keep_ringing_it),
      cmocka_unit_test(the_bubbles_start_in_the_glass_in_a_world_of_any_shape),
      cmocka_unit_test(the_chime_leaves_some_hits_silent),
      cmocka_unit_test(the_town_reaches_every_edge),
      cmocka_unit_test(any_picture_is_fitted),
      cmocka_unit_test(a_picture_that_cannot_be_used_is_named),
  };
  return cmocka_run_group_tests(tests, enter_scratch, finish);
}
