// The built-in pictures, and the easel and the ray caster that make them.
#include "artwork/artwork.h"
#include "artwork/caster.h"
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

TEST(rays_meet_each_form_where_geometry_says) {
  enum { SIDE = 101, MIDDLE = SIDE * SIDE / 2 };
  static float depths[SIDE * SIDE];
  const txs_xyz ahead = {0, 0, 1}, at = {0, 0, 100};
  const struct {
    txs_solid solid;
    double nearest, area, normal_y;
  } cases[] = {
      {{TXS_BALL, txs_pose_facing(at, ahead), {1, 0.5, 2}}, 98, 2 * atan(1), 0},
      {{TXS_BLOCK, txs_pose_facing(at, ahead), {1, 1, 0.5}, 0.5}, 99.5, 3 + atan(1), 0},
      // A cone on its base, whose side rises 2 in 0.5.
      {{TXS_DRUM, txs_pose_facing(at, TXS_XYZ(0, 1, 0)), {1, 1, 1}, 0.5}, 99.25, 3, 1 / sqrt(17)},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_eye eye = {txs_pose_facing(TXS_XYZ(0), ahead), SIDE, SIDE, 4000, depths};
    for (size_t k = 0; k < COUNT(depths); k++) depths[k] = INFINITY;
    txs_cast_at(&eye, &cases[i].solid, 0);
    int covered = 0;
    for (size_t k = 0; k < COUNT(depths); k++) covered += depths[k] < INFINITY;
    assert_near(covered / (40.0 * 40), cases[i].area, 0.04 * cases[i].area);
    assert_near(depths[MIDDLE], cases[i].nearest, 1e-3);
    txs_xyz normal = txs_solid_normal(&cases[i].solid, TXS_XYZ(0, 0, depths[MIDDLE]));
    assert_near(normal.y, cases[i].normal_y, 1e-3);
    assert_between(normal.z, -1, -0.9);
    assert_near(txs_eye_reaches(&eye, TXS_XYZ(0, 0, 90)), 1, 1e-9);
    assert_near(txs_eye_reaches(&eye, TXS_XYZ(0, 0, 110)), 0, 0);
  }
}

// Where a pixel of the room is, in metres from the camera, by the lens that the header states.
static txs_xyz place_of(txs_depth_picture depth, int x, int y) {
  double z = TXS_ROOM_NEAR + depth.values[y * depth.width + x] * (TXS_ROOM_FAR - TXS_ROOM_NEAR);
  double pixel = z * tan(TXS_ROOM_FOV * atan(1) / 90) * 2 / depth.height;
  return TXS_XYZ((x + 0.5 - depth.width / 2.0) * pixel, (depth.height / 2.0 - y - 0.5) * pixel, z);
}

TEST(the_room_is_closed_and_square_and_its_floor_is_level) {
  txs_picture color;
  txs_depth_picture depth;
  assert_ok(txs_draw_room(161, 500, &color, &depth));
  assert_true(color.width == 161 && color.height == 91 && depth.width == 161 && depth.height == 91);
  assert_near(mean(color, 3, 0, 0, 161, 91), 255, 0);
  int floor = 0, back = 0, side = 0;
  for (int i = 0; i < 161 * 91; i++) {
    assert_between(depth.values[i], 0.1, 0.9);
    txs_xyz at = place_of(depth, i % 161, i / 161);
    assert_between(at.y, -1.421, 1.631);
    floor += fabs(at.y + 1.42) < 1e-3;
    back += fabs(at.z - 5.4) < 1e-3;
    side += fabs(fabs(at.x) - 2.9) < 1e-3;
  }
  assert_between(floor, 0.08 * 161 * 91, 0.25 * 161 * 91);
  assert_between(back, 0.08 * 161 * 91, 0.25 * 161 * 91);
  assert_between(side, 0.08 * 161 * 91, 0.25 * 161 * 91);
  txs_picture_free(&color);
  free(depth.values);
}

static uint32_t hash_of(const void *bytes, size_t count) {
  uint32_t hash = 2166136261U;
  for (size_t i = 0; i < count; i++) hash = (hash ^ ((const uint8_t *)bytes)[i]) * 16777619U;
  return hash;
}

// The built-in scenes' hashes rest on these.
TEST(the_bits_are_pinned) {
  const uint32_t pinned[ARTWORKS] = {0x73860BC0, 0x5ED48164, 0x4D4D13D8};
  for (int index = 0; index < ARTWORKS; index++) {
    txs_picture picture = drawn(index, 320, 180);
    assert_int_equal(hash_of(picture.pixels, 4 * 320 * 180), pinned[index]);
    txs_picture_free(&picture);
  }
  txs_picture color;
  txs_depth_picture depth;
  assert_ok(txs_draw_room(320, 180, &color, &depth));
  assert_int_equal(hash_of(color.pixels, 4 * 320 * 180), 0x4D806F6E);
  assert_int_equal(hash_of(depth.values, sizeof(float) * 320 * 180), 0x8C4B1220);
  txs_picture_free(&color);
  free(depth.values);
}

TEST(mistakes_are_named) {
  txs_picture picture;
  assert_string_equal(txs_artwork_names[TOWN_DEPTH], "town-depth");
  assert_null(txs_artwork_names[ARTWORKS]);
  assert_fails(txs_draw_artwork(ARTWORKS, 16, 9, &picture), TXS_ERROR_ARGUMENT, "artwork");
  assert_fails(txs_draw_artwork(FACE, 0, 9, &picture), TXS_ERROR_ARGUMENT, "width");
  assert_fails(txs_draw_artwork(FACE, 9000, 9000, &picture), TXS_ERROR_LIMIT, "megapixels");
  assert_fails(txs_draw_room(16, 0, &picture, &(txs_depth_picture){0}), TXS_ERROR_ARGUMENT,
               "height");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shapes_cover_their_area_and_gradients_their_range),
      cmocka_unit_test(every_size_is_opaque_and_keeps_its_proportions),
      cmocka_unit_test(a_small_picture_is_a_large_one_shrunk),
      cmocka_unit_test(the_mask_has_ground_a_bridge_and_open_sky),
      cmocka_unit_test(rays_meet_each_form_where_geometry_says),
      cmocka_unit_test(the_room_is_closed_and_square_and_its_floor_is_level),
      cmocka_unit_test(the_bits_are_pinned),
      cmocka_unit_test(mistakes_are_named),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
