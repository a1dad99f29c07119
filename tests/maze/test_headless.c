// texelsand-maze with no display.
#include "checks.h"
#include "scratch.h"

#include <cJSON.h>
#include <string.h>

static void maze(int status, const char *arguments) {
  assert_int_equal(
      shell("env -u DISPLAY -u WAYLAND_DISPLAY '" MAZE_PATH "' %s >out 2>err", arguments), status);
}

static void assert_refused(const char *arguments, const char *cause) {
  maze(2, arguments);
  assert_contains(read_back("err", NULL), cause);
  assert_string_equal(read_back("out", NULL), "");
}

static void assert_ends(const char *arguments, const char *outcome, int least_hp, int most_hp) {
  maze(0, arguments);
  cJSON *result = cJSON_Parse(read_back("out", NULL));
  assert_non_null(result);
  assert_string_equal(cJSON_GetStringValue(cJSON_GetObjectItem(result, "outcome")), outcome);
  assert_between(cJSON_GetNumberValue(cJSON_GetObjectItem(result, "hp")), least_hp, most_hp);
  assert_true(cJSON_GetNumberValue(cJSON_GetObjectItem(result, "steps")) > 0);
  assert_int_equal(strlen(cJSON_GetStringValue(cJSON_GetObjectItem(result, "hash"))), 16);
  cJSON_Delete(result);
}

TEST(the_bot_wins_level_one) {
  assert_ends("--headless --autoplay --json --seed 8", "won", 1, 10);
  assert_ends("--headless --autoplay --json --seed 2", "won", 1, 10);
  assert_ends("--headless --autoplay --json --seed 3", "won", 1, 10);
}

TEST(a_player_who_stands_still_loses) { assert_ends("--headless --json --seed 1", "lost", 0, 0); }

TEST(a_recording_replays_to_the_same_report) {
  assert_ends("--headless --json --autoplay --seed 5 --seconds 3 --record run.txt", "timeout", 1,
              10);
  assert_int_equal(shell("mv out first"), 0);
  maze(0, "--headless --json --seconds 3 --replay run.txt");
  assert_int_equal(shell("cmp out first"), 0);
}

TEST(an_easy_recording_replays_as_easy_and_an_unplayed_round_does_not_wipe_it) {
  maze(0, "--headless --json --autoplay --easy --seconds 0.2 --record easy.txt");
  assert_contains(read_back("out", NULL), "\"easy\": true");
  assert_int_equal(shell("mv out first"), 0);
  maze(0, "--headless --seconds 0 --record easy.txt");
  maze(0, "--headless --json --seconds 0.2 --replay easy.txt");
  assert_int_equal(shell("cmp out first"), 0);
}

TEST(a_recording_replays_only_on_its_own_map) {
  uint8_t pixels[][4] = {{255, 0, 0, 255}, {0, 255, 0, 255}, {255, 0, 0, 255}};
  assert_ok(txs_picture_save(&(txs_picture){2, 1, pixels[0]}, "west.png"));
  assert_ok(txs_picture_save(&(txs_picture){2, 1, pixels[1]}, "east.png"));
  maze(0, "--headless --seconds 0.1 --map west.png --record west.txt");
  maze(0, "--headless --seconds 0.1 --map west.png --replay west.txt");
  assert_refused("--map east.png --replay west.txt", "another map");
  assert_refused("--replay west.txt", "the same --map");
  write_text("plain.txt", "texelsand-maze recording 1\n1 1\n");
  assert_refused("--map east.png --replay plain.txt", "leave out --map");
}

TEST(bad_input_is_refused_with_its_cause) {
  uint8_t pixels[][4] = {{0, 255, 0, 255}, {0, 0, 0, 255}, {255, 0, 0, 255}};
  assert_ok(txs_picture_save(&(txs_picture){3, 1, pixels[0]}, "shut.png"));
  assert_refused("--map shut.png", "shut.png: the map has no route");
  assert_refused("--map missing.png", "missing.png");
  assert_refused("--replay shut.png", "shut.png:1:");
  assert_refused("--replay run.txt --seed 3", "its own seed");
  assert_refused("--record no/run.txt", "no/run.txt: No such");
  assert_refused("--record .", "Is a directory");
  assert_refused("--level 11", "--level");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_bot_wins_level_one),
      cmocka_unit_test(a_player_who_stands_still_loses),
      cmocka_unit_test(a_recording_replays_to_the_same_report),
      cmocka_unit_test(an_easy_recording_replays_as_easy_and_an_unplayed_round_does_not_wipe_it),
      cmocka_unit_test(a_recording_replays_only_on_its_own_map),
      cmocka_unit_test(bad_input_is_refused_with_its_cause),
  };
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
