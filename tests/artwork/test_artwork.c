// The built-in pictures, and the easel that they are painted on.
#include "artwork/artwork.h"
#include "artwork/easel.h"
#include "support.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

enum { FACE, TOWN, TOWN_DEPTH, ARTWORKS };

static txs_picture drawn(int index, int width, int height) {
  txs_picture picture;
  assert_ok(txs_draw_artwork(index, width, height, &picture));
  assert_int_equal(picture.width, width);
  assert_int_equal(picture.height, height);
  return picture;
}

static double mean(txs_picture picture, int channel, int left, int top, int width, int height) {
  double sum = 0;
  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++)
      sum += picture.pixels[4 * (y * picture.width + x) + channel];
  return sum / width / height;
}

TEST(shapes_cover_their_area_and_gradients_their_range) {
  enum { WIDTH = 160, HEIGHT = 90 };
  static uint8_t pixels[4 * WIDTH * HEIGHT], stencil[WIDTH * HEIGHT];
  static int32_t coverage[WIDTH + 2];
  txs_easel easel = {{WIDTH, HEIGHT, pixels}, stencil, coverage, .across = {1, 0}, .down = {0, 1}};
  const txs_ink white = {0xFFFFFFFF};
  txs_ink_box(&easel, white, -50, -50, 73, 85); // what is on the sheet ends within pixel (2, 3)
  assert_near(mean(easel.picture, 0, 0, 0, 2, 3), 255, 0);
  assert_near(mean(easel.picture, 0, 2, 3, 1, 1), 255 * 0.3 * 0.5, 1.5);
  txs_ink_oval(&easel, white, 400, 400, 200, 100);
  assert_near(mean(easel.picture, 0, 20, 30, 40, 20), 255 * atan(1), 1);
  txs_cut_stencil(&easel);
  txs_ink_box(&easel, (txs_ink){0}, 800, 0, 400, 900);
  txs_ink_box(&easel, (txs_ink){0x000000FF, 0xFFFFFFFF, 700, 0, 1500, 0}, 700, 0, 900, 900);
  assert_near(mean(easel.picture, 0, 89, 0, 2, HEIGHT), 255 * 0.25, 1.5);
  assert_near(mean(easel.picture, 0, 120, 0, 40, HEIGHT), 0, 0);
}

TEST(every_size_is_opaque_and_keeps_its_proportions) {
  const int sizes[][4] = {{1, 1, 1, 1}, {1, 300, 1, 1},    {300, 1, 2, 1},
                          {7, 5, 7, 4}, {96, 160, 96, 54}, {400, 90, 160, 90}};
  for (int index = 0; index < ARTWORKS; index++)
    for (size_t i = 0; i < COUNT(sizes); i++) {
      txs_picture picture;
      assert_ok(txs_draw_artwork(index, sizes[i][0], sizes[i][1], &picture));
      assert_true(picture.width == sizes[i][2] && picture.height == sizes[i][3]);
      assert_near(mean(picture, 3, 0, 0, picture.width, picture.height), 255, 0);
      txs_picture_free(&picture);
    }
}

TEST(a_small_picture_is_a_large_one_shrunk) {
  for (int index = 0; index < ARTWORKS; index++) {
    txs_picture small = drawn(index, 160, 90), large = drawn(index, 640, 360);
    double difference = 0;
    for (int i = 0; i < 160 * 90 * 3; i++) {
      int channel = i % 3, x = i / 3 % 160, y = i / 3 / 160;
      difference +=
          fabs(mean(small, channel, x, y, 1, 1) - mean(large, channel, 4 * x, 4 * y, 4, 4));
    }
    assert_between(difference / (160 * 90 * 3), 0, 6);
    txs_picture_free(&small);
    txs_picture_free(&large);
  }
}

TEST(the_mask_has_ground_a_bridge_and_open_sky) {
  txs_picture mask = drawn(TOWN_DEPTH, 160, 90);
  assert_between(mean(mask, 0, 0, 0, 160, 90), 0.1 * 255, 0.25 * 255);
  assert_near(mean(mask, 0, 0, 85, 160, 5), 255, 0);
  assert_near(mean(mask, 0, 70, 52, 60, 2), 255, 0);
  assert_near(mean(mask, 0, 0, 0, 130, 42), 0, 0);
  txs_picture_free(&mask);
}

// The built-in scenes' hashes rest on these.
TEST(the_bits_are_pinned) {
  const uint32_t pinned[ARTWORKS] = {0x73860BC0, 0x5ED48164, 0x4D4D13D8};
  for (int index = 0; index < ARTWORKS; index++) {
    txs_picture picture = drawn(index, 320, 180);
    uint32_t hash = 2166136261U;
    for (int i = 0; i < 4 * 320 * 180; i++) hash = (hash ^ picture.pixels[i]) * 16777619U;
    txs_picture_free(&picture);
    assert_int_equal(hash, pinned[index]);
  }
}

TEST(mistakes_are_named) {
  txs_picture picture;
  assert_string_equal(txs_artwork_names[TOWN_DEPTH], "town-depth");
  assert_null(txs_artwork_names[ARTWORKS]);
  assert_fails(txs_draw_artwork(ARTWORKS, 16, 9, &picture), TXS_ERROR_ARGUMENT, "artwork");
  assert_fails(txs_draw_artwork(FACE, 0, 9, &picture), TXS_ERROR_ARGUMENT, "width");
  assert_fails(txs_draw_artwork(FACE, 9000, 9000, &picture), TXS_ERROR_LIMIT, "megapixels");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shapes_cover_their_area_and_gradients_their_range),
      cmocka_unit_test(every_size_is_opaque_and_keeps_its_proportions),
      cmocka_unit_test(a_small_picture_is_a_large_one_shrunk),
      cmocka_unit_test(the_mask_has_ground_a_bridge_and_open_sky),
      cmocka_unit_test(the_bits_are_pinned),
      cmocka_unit_test(mistakes_are_named),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
