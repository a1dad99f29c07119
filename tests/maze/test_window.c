// The game in a real window, played with keys and the mouse.
#include "desktop.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#define SMALL "--size 760x480 "

// One pixel high, and magnified ten times: S is the start, E the exit and m a lair.
static void draw_map(const char *row) {
  uint8_t pixels[16][4];
  for (int i = 0; i < 16; i++) {
    pixels[i][0] = strchr(".E", row[i]) ? 255 : 0;
    pixels[i][1] = strchr(".S", row[i]) ? 255 : 0;
    pixels[i][2] = strchr(".m", row[i]) ? 255 : 0;
    pixels[i][3] = 255;
  }
  assert_ok(txs_picture_save(&(txs_picture){16, 1, pixels[0]}, "map.png"));
}

static void quit_from_menu(void) {
  click("Title screen");
  wait_until(shows("Quit"));
  xdotool("key Up Return"); // a click in the same place, so soon, would be a double click
  assert_int_equal(program_stop(0), 0);
}

static bool has_sound(const char *path) {
  FILE *file = fopen(path, "rb");
  float sample = 0;
  while (file && fabsf(sample) < 0.02 && fread(&sample, sizeof sample, 1, file) == 1) continue;
  if (file) fclose(file);
  return fabsf(sample) >= 0.02;
}

TEST(a_player_shoots_pauses_blasts_and_escapes_with_sound) {
  draw_map("..S...E........#");
  setenv("SDL_AUDIODRIVER", "disk", 1);
  setenv("SDL_DISKAUDIOFILE", "sound.raw", 1);
  program_start(MAZE_PATH, SMALL "--map map.png");
  click("Play");
  wait_until(shows("10/10"));
  assert_false(has_sound("sound.raw"));
  xdotool("mousemove 700 240 click 1");
  wait_until(has_sound("sound.raw"));
  xdotool("key Escape");
  click("Sound: on");
  wait_until(shows("Sound: off"));
  click("Resume");
  wait_until(shows("Blast ready"));
  xdotool("click 3");
  wait_until(shows("Recharging"));
  xdotool("keydown d");
  wait_until(shows("You escaped"));
  xdotool("keyup d");
  quit_from_menu();
}

TEST(a_player_falls_and_tries_again_with_no_audio_device) {
  draw_map("Sm.............E");
  setenv("SDL_AUDIODRIVER", "none", 1);
  program_start(MAZE_PATH, SMALL "--map map.png");
  xdotool("key Return");
  wait_until(shows("You fell"));
  xdotool("key Return");
  wait_until(shows("Score 0"));
  xdotool("key Escape");
  quit_from_menu();
}

TEST(the_title_shows_the_best_score_from_the_data_folder) {
  assert_int_equal(run("mkdir -p texelsand/maze"), 0);
  write_file("texelsand/maze/scores.txt", "texelsand-maze scores 1\n2 4321 75 9\n");
  program_start(MAZE_PATH, SMALL);
  assert_true(shows("none yet"));
  click("Level 1");
  wait_until(shows("4321 in 1:15"));
  assert_int_equal(program_stop(SIGTERM), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_player_shoots_pauses_blasts_and_escapes_with_sound),
      cmocka_unit_test(a_player_falls_and_tries_again_with_no_audio_device),
      cmocka_unit_test(the_title_shows_the_best_score_from_the_data_folder),
  };
  return cmocka_run_group_tests(tests, desktop_start, desktop_stop);
}
