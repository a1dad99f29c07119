// Backdrops, and portraits' grains.
#include "studio.h"

enum { SIDE = 64 }; // of the pictures, which have two pixels a texel

// A colour for each of two sets of columns, `period` pixels from one to the next of its set.
static const txs_picture *stripes(txs_color first, txs_color second, int period) {
  static uint8_t pixels[2][4 * SIDE * SIDE];
  static txs_picture pictures[2] = {{SIDE, SIDE, pixels[0]}, {SIDE, SIDE, pixels[1]}};
  static int turn;
  turn ^= 1;
  for (int i = 0; i < 4 * SIDE * SIDE; i++)
    pixels[turn][i] = (i / 4 % period < period / 2 ? first : second) >> (24 - 8 * (i % 4)) & 0xFF;
  return &pictures[turn];
}

static void stand(txs_world *world, const txs_picture *picture, const txs_picture *mask) {
  assert_ok(
      txs_set_backdrop(world, &(txs_mosaic_desc){picture, RED_GRAIN, .gap = 2, .mask = mask}));
}

static txs_draw_desc sized(int side, txs_renderer renderer) {
  return (txs_draw_desc){side, side, .renderer = renderer, .background = BLACK};
}

static void it_shows_detail_finer_than_its_points_behind_the_particles(void **state) {
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  stand(world, stripes(0x00C800FF, 0x0000C8FF, 2), NULL);
  paint(world, txs_rect(0, 24, 8, 8), GREY_SOLID);
  for (txs_renderer renderer = TXS_RENDERER_FULLSCREEN; renderer <= TXS_RENDERER_QUADS;
       renderer++) {
    const txs_picture *picture = shoot(world, sized(SIDE, renderer));
    for (int x = 0; x < SIDE; x++) assert_pixel(picture, x, 44, x % 2 ? 0x0000C8FF : 0x00C800FF, 1);
    assert_pixel(picture, 8, 56, 0x808080FF, 4);
  }
  assert_pixel(shoot(world, sized(13, 0)), 6, 4, 0x006464FF, 2);
  assert_pixel(shoot(world, sized(13, 0)), 1, 11, 0x808080FF, 6);
  txs_world_destroy(world);
}

static void it_keeps_to_its_frame_and_its_opaque_parts(void **state) {
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  assert_ok(txs_set_backdrop(world, &(txs_mosaic_desc){stripes(0xFF0000FF, 0xFFFFFF00, SIDE),
                                                       RED_GRAIN, 10, 4, 16, 16, .gap = 1}));
  static const int sides[] = {16, 320};
  for (size_t i = 0; i < COUNT(sides); i++) {
    double scale = (double)sides[i] / STUDIO_SIDE;
    const txs_picture *picture = shoot(world, sized(sides[i], 0));
    blot red = blot_of(picture, R);
    assert_near(red.mass / (scale * scale), 8 * 16, 4);
    assert_near(red.x / scale, 14, 0.2);
    assert_near(red.y / scale, 12, 0.1);
    assert_near(blot_of(picture, G).mass, 0, 0);
  }
  txs_world_destroy(world);
}

static void it_follows_a_shock_a_mending_a_new_picture_and_its_removal(void **state) {
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  txs_shape everywhere = txs_rect(0, 0, STUDIO_SIDE, STUDIO_SIDE);
  if (HAS_WEBGPU) assert_ok(txs_set_backend(world, TXS_BACKEND_WEBGPU));
  stand(world, stripes(0x00C800FF, 0x00C800FF, 2), NULL);
  assert_pixel(shoot(world, close_up(0)), 200, 100, 0x00C800FF, 0);
  assert_ok(txs_add_shock(world, &(txs_shock_desc){20, 10, .speed = 2000, .radius = 6}));
  assert_ok(txs_step(world, 8));
  assert_ok(txs_erase(world, &everywhere, 0));
  for (txs_renderer renderer = TXS_RENDERER_FULLSCREEN; renderer <= TXS_RENDERER_QUADS;
       renderer++) {
    const txs_picture *picture = shoot(world, close_up(renderer));
    assert_pixel(picture, 200, 100, BLACK, 0);
    assert_pixel(picture, 200, 180, 0x00C800FF, 0);
  }
  assert_pixel(shoot(world, sized(16, 0)), 10, 5, BLACK, 0);
  stand(world, NULL, NULL);
  assert_pixel(shoot(world, close_up(0)), 200, 100, 0x00C800FF, 0);
  assert_ok(txs_set_backdrop(world, NULL));
  stand(world, stripes(0x0000C8FF, 0x0000C8FF, 2), NULL);
  assert_pixel(shoot(world, close_up(0)), 200, 100, 0x0000C8FF, 0);
  assert_ok(txs_set_backdrop(world, NULL));
  assert_pixel(shoot(world, close_up(0)), 200, 100, BLACK, 0);
  txs_world_destroy(world);
}

static void solid_points_show_the_picture_and_other_walls_show_as_walls(void **state) {
  static const double gaps[] = {1, 1.4, 2.3, 5};
  static const int sides[] = {16, 64, 320};
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  for (size_t i = 0; i < COUNT(gaps); i++) {
    txs_mosaic_desc desc = {stripes(0x00C800FF, 0x00C800FF, 2), RED_GRAIN, .gap = gaps[i],
                            .mask = stripes(0xFFFFFFFF, BLACK, 22)};
    assert_ok(txs_set_backdrop(world, &desc));
    for (size_t j = 0; j < COUNT(sides); j++)
      assert_near(blot_of(shoot(world, sized(sides[j], 0)), R).mass, 0, 0);
    txs_draw_desc raw = {SIDE, SIDE, .coloring = TXS_COLORING_TEXELS, .background = BLACK};
    assert_true(blot_of(shoot(world, raw), R).mass > 200);
  }
  stand(world, NULL, stripes(0xFFFFFFFF, BLACK, SIDE));
  wall(world, txs_rect(22, 8, 8, 8));
  assert_between(pixel_at(shoot(world, close_up(0)), 260, 120)[R], 50, 90);
  txs_world_destroy(world);
}

static void a_portrait_is_nearly_as_bright_as_its_picture(void **state) {
  static const int sides[] = {16, 48, 96, 160, 320};
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  assert_ok(
      txs_set_portrait(world, &(txs_mosaic_desc){stripes(0xC89664FF, 0xC89664FF, 2), RED_GRAIN}));
  for (size_t i = 0; i < COUNT(sides); i++) {
    txs_draw_desc desc = sized(sides[i] / 2, 0);
    desc.view = (txs_view){16, 16, (double)sides[i] / STUDIO_SIDE};
    const txs_picture *picture = shoot(world, desc);
    for (int channel = R; channel <= B; channel++)
      assert_between(blot_of(picture, channel).mass * 255 / (desc.width * desc.height) /
                         (200 - 50 * channel),
                     0.9, 1.03);
  }
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_shows_detail_finer_than_its_points_behind_the_particles),
      cmocka_unit_test(it_keeps_to_its_frame_and_its_opaque_parts),
      cmocka_unit_test(it_follows_a_shock_a_mending_a_new_picture_and_its_removal),
      cmocka_unit_test(solid_points_show_the_picture_and_other_walls_show_as_walls),
      cmocka_unit_test(a_portrait_is_nearly_as_bright_as_its_picture),
  };
  studio_api = api_named(argc, argv);
  return cmocka_run_group_tests(tests, open_device, close_device);
}
