// The capturing example's picture, made with no display.
#include "scratch.h"

enum { RED, GREEN, BLUE };

typedef bool color_test(const uint8_t *pixel);

static bool is_sky(const uint8_t *pixel) {
  return abs(pixel[RED] - 140) + abs(pixel[BLUE] - 217) < 4;
}
static bool is_floor(const uint8_t *pixel) {
  return pixel[RED] > 140 && abs(pixel[RED] - pixel[BLUE]) < 20;
}
static bool is_post(const uint8_t *pixel) {
  return pixel[RED] > 3 * pixel[GREEN] && pixel[BLUE] > 3 * pixel[GREEN];
}
static bool is_blue_crate(const uint8_t *pixel) { return pixel[BLUE] > 3 * pixel[RED]; }

static double share_of(const txs_picture *picture, color_test *test, txs_shape rect) {
  int count = 0;
  for (int y = (int)rect.y; y < rect.y + rect.height; y++)
    for (int x = (int)rect.x; x < rect.x + rect.width; x++)
      count += test(picture->pixels + 4 * ((size_t)y * picture->width + x));
  return count / (rect.width * rect.height);
}

static void it_shows_a_crate_bursting_behind_the_hosts_post(void **state) {
  (void)state;
  txs_picture picture;
  assert_int_equal(shell("env -u DISPLAY -u WAYLAND_DISPLAY '%s' yard.png", EXAMPLE_PATH), 0);
  assert_ok(txs_picture_load("yard.png", &picture));
  assert_true(picture.width == 800 && picture.height == 450);
  assert_true(share_of(&picture, is_sky, txs_rect(0, 0, 200, 200)) == 1);
  assert_true(share_of(&picture, is_floor, txs_rect(560, 340, 100, 50)) == 1); // it stands
  // Where there was only sky, above the crate and to its right.
  assert_between(share_of(&picture, is_blue_crate, txs_rect(515, 80, 60, 100)), 0.02, 0.9);
  // The post hides the captured floor, and what flies behind it.
  assert_between(share_of(&picture, is_post, txs_rect(488, 110, 12, 200)), 0.7, 1);
  txs_picture_free(&picture);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_shows_a_crate_bursting_behind_the_hosts_post),
  };
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
