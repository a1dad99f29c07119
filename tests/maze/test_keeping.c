// A round lasts until it is decided or given up, whatever is pressed or opened meanwhile.
#include "rig.h"

#include <unistd.h>

#define FIGHT ((struct gamepad){.left_stick = {1, 0}, .held = PAD_RIGHT_TRIGGER})

static struct map *forest;

static int empty_folder(void **state) {
  (void)state;
  app_end(&app);
  input = (struct input){0};
  forest = arena_map();
  arena_fill(forest, (rect){17, 12, 6, 16}, TILE_TREES);
  arena_fill(forest, (rect){4, 26, 12, 10}, TILE_LAIR);
  return shell("rm -rf mine kept; mkdir mine");
}

static void start(const struct map *map, struct checkpoint checkpoint) {
  app_end(&app);
  app = (struct app){
      {{screen.device, .map = map, .level = 1, .seed = 1}}, "mine/", .checkpoint = checkpoint};
  assert_ok(app_begin(&app));
}

static void restart(void) { start(forest, (struct checkpoint){"kept"}); }

static void fight(int steps) {
  for (int i = 0; i < steps; i += 3) frame(3.001 / STEPS_A_SECOND, FIGHT);
}

static void play_and_pause(void) {
  restart();
  press(PAD_A);
  fight(24);
  type(KEY_ESCAPE);
  press(0);
  assert_int_equal(app.screen, SCREEN_PAUSE);
}

static void wait_for_round(void) {
  while (app.screen == SCREEN_RETURN) press(0);
  assert_int_equal(app.screen, SCREEN_PAUSE);
  press(0);
}

static uint64_t hash(void) { return stats_of(app.round.game.forest.world).hash; }

static int rounds_kept(void) {
  struct shelf shelf = {"mine/"};
  assert_null(shelf_read(&shelf));
  int count = shelf.count;
  shelf_free(&shelf);
  return count;
}

TEST(a_round_comes_back_from_its_snapshot_and_goes_on_as_if_never_stopped) {
  restart();
  press(PAD_A);
  for (int stop = 0; stop < 4; stop++) {
    fight(21); // so that some stops fall within a tick
    int ticks = app.round.recording.count;
    restart();
    assert_int_equal(app.round.recording.count, ticks); // with nothing to retrace
    wait_for_round();
    press(PAD_A);
  }
  fight(30);
  const struct game *game = &app.round.game;
  assert_true(game->tally[CUE_IGNITED] > 0 && vec2_length(game->burden) > 0);

  struct round straight = {0};
  struct round_desc desc = {app.desc.forest, .replay = &app.round.recording};
  assert_ok(round_begin(&straight, &desc));
  assert_ok(game_advance(&straight.game, (int)txs_step_count(game->forest.world), straight.pilot));
  assert_int_equal(stats_of(straight.game.forest.world).hash, hash());
  assert_memory_equal(straight.game.tally, game->tally, sizeof game->tally);
  assert_memory_equal(&straight.game.burden, &game->burden, sizeof game->burden);
  assert_true(straight.game.score == game->score && straight.game.health == game->health);
  round_end(&straight);
  assert_int_equal(rounds_kept(), 1);
}

TEST(only_what_came_after_the_snapshot_is_retraced_and_a_damaged_one_is_passed_over) {
  play_and_pause();
  int early = app.round.recording.count;
  assert_int_equal(shell("cp mine/*.cache early"), 0);
  press(PAD_A);
  fight(12);
  type(KEY_ESCAPE);
  press(0);
  uint64_t before = hash();
  const char *const mishaps[] = {"cp early $f", "truncate -s -1 $f",
                                 "printf x | dd of=$f bs=1 seek=99 conv=notrunc status=none"};
  for (int i = 0; i < COUNT_OF(mishaps); i++) {
    assert_int_equal(shell("f=$(ls mine/*.cache) && %s", mishaps[i]), 0);
    restart();
    assert_int_equal(app.round.recording.count, i == 0 ? early : 0);
    wait_for_round();
    assert_int_equal(hash(), before);
  }
}

TEST(nothing_that_is_pressed_during_the_retracing_loses_the_round) {
  play_and_pause();
  uint64_t before = hash();
  assert_int_equal(shell("rm mine/*"), 0); // only the file, as the first release kept it
  restart();
  restart(); // which must not keep the little that has come back so far
  type(KEY_ENTER);
  wait_for_round();
  assert_int_equal(hash(), before);

  restart();
  type(KEY_ESCAPE);
  restart();
  click("Kept rounds: 1");
  click("Continue");
  wait_for_round();
  assert_int_equal(hash(), before);
}

TEST(another_maze_or_map_leaves_the_round_among_the_kept) {
  start(NULL, (struct checkpoint){"kept"});
  press(PAD_A);
  fight(6);
  app_end(&app);
  assert_int_equal(shell("rm mine/* && sed -i '2s/.*/1 7/' kept && cp kept first"), 0);
  start(NULL, (struct checkpoint){"kept", .same_seed = true});
  assert_true(app.screen == SCREEN_TITLE && app.desc.forest.seed == 1);
  play_and_pause();
  assert_int_equal(rounds_kept(), 2);

  click("Title screen");
  click("Kept rounds: 2");
  if (app.checkpoint.shelf.rounds[0].recording.map_hash) press(PAD_RIGHT);
  click("Continue");
  wait_for_round();
  assert_true(app.desc.forest.seed == 7 && app.round.game.map != forest);
  assert_int_equal(shell("cmp kept first"), 0);
}

TEST(giving_up_is_confirmed_and_enter_says_no) {
  play_and_pause();
  click("Start again");
  type(KEY_ENTER);
  assert_true(app.screen == SCREEN_PAUSE && rounds_kept() == 1);
  click("Start again");
  click("Give it up");
  assert_true(app.screen == SCREEN_PLAY && app.round.recording.count == 0);
  assert_int_equal(shell("test ! -e kept && test -z \"$(ls mine)\""), 0);

  fight(6);
  type(KEY_ESCAPE);
  click("Title screen");
  click("Kept rounds: 1");
  click("Give up");
  type(KEY_ENTER);
  assert_int_equal(rounds_kept(), 1);
  click("Give up");
  click("Give it up");
  assert_true(app.screen == SCREEN_TITLE && rounds_kept() == 0);
}

TEST(a_decided_round_is_kept_no_longer) {
  play_and_pause();
  press(PAD_A);
  app.round.game.health = 0;
  fight(3);
  assert_int_equal(app.round.game.outcome, LOST);
  assert_true(rounds_kept() == 0 && access("kept", F_OK) != 0);
}

TEST(some_other_file_is_named_and_left_alone) {
  write_text("kept", "some other file");
  play_and_pause();
  assert_contains(app.keeping_notice, "kept:1:");
  app_end(&app);
  assert_string_equal(read_back("kept", NULL), "some other file");
}

TEST(fire_that_is_held_into_the_pause_chooses_nothing) {
  play_and_pause();
  vec2 start_again = place_of("Start again");
  press(PAD_A);
  input_press(&input, BUTTON_LEFT, start_again);
  fight(3);
  type(KEY_ESCAPE);
  input_release(&input, BUTTON_LEFT);
  press(0);
  assert_true(app.screen == SCREEN_PAUSE && app.round.recording.count > 0);
}

TEST(a_double_click_on_title_screen_does_not_quit) {
  restart();
  press(PAD_A);
  app.round.game.health = 0;
  while (app.screen == SCREEN_PLAY) frame(0.1, (struct gamepad){0});
  vec2 at = place_of("Title screen");
  click_at(at);
  click_at(at);
  assert_true(vec2_distance(place_of("Quit"), at) < 8);
}

TEST(mute_is_remembered) {
  for (int muted = 1; muted >= 0; muted--) {
    restart();
    assert_int_equal(app.sounds.muted, !muted);
    type('m');
  }
  restart();
  assert_false(app.sounds.muted);
}

TEST(the_title_starts_an_easy_round_which_comes_back_easy) {
  restart();
  click("Easy: off");
  click("Play");
  fight(6);
  restart();
  assert_true(app.screen == SCREEN_RETURN && app.round.game.easy);
}

#define FRESH(test) cmocka_unit_test_setup(test, empty_folder)

int main(void) {
  const struct CMUnitTest tests[] = {
      FRESH(a_round_comes_back_from_its_snapshot_and_goes_on_as_if_never_stopped),
      FRESH(only_what_came_after_the_snapshot_is_retraced_and_a_damaged_one_is_passed_over),
      FRESH(nothing_that_is_pressed_during_the_retracing_loses_the_round),
      FRESH(another_maze_or_map_leaves_the_round_among_the_kept),
      FRESH(giving_up_is_confirmed_and_enter_says_no),
      FRESH(a_decided_round_is_kept_no_longer),
      FRESH(some_other_file_is_named_and_left_alone),
      FRESH(fire_that_is_held_into_the_pause_chooses_nothing),
      FRESH(a_double_click_on_title_screen_does_not_quit),
      FRESH(mute_is_remembered),
      FRESH(the_title_starts_an_easy_round_which_comes_back_easy),
  };
  return cmocka_run_group_tests(tests, set_up, tear_down);
}
