// The embedding example's picture, made with no display.
#include "scratch.h"

#include <string.h>

enum { SCALE = 10, RED = 0, BLUE = 2 };

// The share of a rectangle of texels in which this channel is bright, and twice the other.
static double share_of(const txs_picture *picture, int channel, txs_shape rect) {
  int count = 0;
  for (int y = (int)rect.y * SCALE; y < (rect.y + rect.height) * SCALE; y++)
    for (int x = (int)rect.x * SCALE; x < (rect.x + rect.width) * SCALE; x++) {
      const uint8_t *pixel = picture->pixels + 4 * ((size_t)y * picture->width + x);
      count += pixel[channel] > 128 && pixel[channel] > 2 * pixel[2 - channel];
    }
  return count / (rect.width * rect.height * SCALE * SCALE);
}

static void it_shows_a_ball_splashing_through_a_pool(void **state) {
  (void)state;
  txs_picture picture;
  assert_int_equal(shell("env -u DISPLAY -u WAYLAND_DISPLAY '%s' pool.png", EXAMPLE_PATH), 0);
  assert_ok(txs_picture_load("pool.png", &picture));
  assert_true(picture.width == 96 * SCALE && picture.height == 54 * SCALE);
  // Slow water lies below, the splash is on the side that the ball has reached, and the sky is
  // bare.
  assert_between(share_of(&picture, BLUE, txs_rect(0, 48, 96, 6)), 0.2, 0.9);
  assert_between(share_of(&picture, RED, txs_rect(0, 10, 48, 30)), 0.01, 0.5);
  assert_true(share_of(&picture, BLUE, txs_rect(60, 0, 36, 15)) == 0);

  double turn = 1500 / 330.0;
  int x = (int)((48 + 30 * sin(turn)) * SCALE), y = (int)((26 - 16 * cos(turn)) * SCALE);
  for (int i = 0; i < 3; i++) assert_near(picture.pixels[4 * (y * picture.width + x) + i], 242, 1);
  txs_picture_free(&picture);
}

static void a_bad_option_is_an_error(void **state) {
  (void)state;
  assert_int_equal(shell("'%s' --what 2>said", EXAMPLE_PATH), 1);
  assert_contains(read_back("said", NULL), "usage");
}

static void the_manuals_code_is_the_examples(void **state) {
  (void)state;
  char *source = strdup(read_back(PROJECT "/examples/embed/embed.c", NULL));
  int lines = 0;
  bool in_code = false;
  for (char *line = strtok(read_back(PROJECT "/docs/embedding.md", NULL), "\n"); line;
       line = strtok(NULL, "\n")) {
    if (*line == '`' && line[1] == '`') {
      in_code = strcmp(line, "```c") == 0 || strcmp(line, "```glsl") == 0;
    } else if (in_code) {
      assert_contains(source, line);
      lines++;
    }
  }
  assert_true(lines > 0);
  free(source);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_shows_a_ball_splashing_through_a_pool),
      cmocka_unit_test(the_manuals_code_is_the_examples),
      cmocka_unit_test(a_bad_option_is_an_error),
  };
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
