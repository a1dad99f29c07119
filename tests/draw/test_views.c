// What must hold between pictures: of the two renderers, and of views that overlap.
#include "studio.h"

static void the_renderers_agree(void **state) {
  static const double sizes[] = {TXS_DEFAULT_SIZE, 3, TXS_MAX_SIZE};
  static const txs_view views[] = {{0},
                                   {30, 23, 1},
                                   {30.3, 20.1, 1.7},
                                   {2, 44, 6},
                                   {28, 31, 11.3},
                                   {25.2, 30.4, 47},
                                   {24.5, 33, 300}};
  for (size_t i = 0; i < COUNT(sizes); i++) {
    txs_world *world = cluttered_studio(*state, sizes[i]);
    for (size_t j = 0; j < COUNT(views); j++)
      for (txs_coloring coloring = 0; coloring <= TXS_COLORING_TEXELS; coloring++) {
        txs_draw_desc desc = {157, 101, .view = views[j], TXS_RENDERER_FULLSCREEN, coloring};
        const txs_picture *fullscreen = shoot(world, desc);
        desc.renderer = TXS_RENDERER_QUADS;
        difference found = difference_of(fullscreen, shoot(world, desc));
        if (found.share > 0.001)
          fail_msg("size %g, scale %g, colouring %d: %.2f%% differ, by up to %d", sizes[i],
                   views[j].scale, coloring, 100 * found.share, found.largest);
      }
    txs_world_destroy(world);
  }
}

// What lies just outside the view still reaches into it, and no tile is wrongly taken for empty.
static void a_part_matches_the_whole(void **state) {
  enum { SCALE = 8, SIDE = 56 };
  txs_world *world = cluttered_studio(*state, TXS_MAX_SIZE);
  txs_shape clearing = txs_rect(0, 0, 45, 24);
  assert_ok(txs_erase(world, &clearing, 0));
  for (int i = 0; i < 12; i++) {
    int left = i % 4 * 143, top = i / 4 * 101;
    txs_view view = {(left + SIDE / 2.0) / SCALE, (top + SIDE / 2.0) / SCALE, SCALE};
    const txs_picture *whole = shoot(world, (txs_draw_desc){61 * SCALE, 47 * SCALE});
    const txs_picture *part = shoot(world, (txs_draw_desc){SIDE, SIDE, .view = view, 1 + i % 2});
    for (int y = 0; y < SIDE; y++)
      for (int x = 0; x < 4 * SIDE; x++)
        assert_near(pixel_at(part, 0, y)[x], pixel_at(whole, left, top + y)[x], 4);
  }
  txs_world_destroy(world);
}

// Columns a texel wide are the worst case for sampling: one sample a pixel would flash fully.
static void fine_stripes_do_not_shimmer(void **state) {
  txs_world *world = studio(*state, 256, 256);
  for (int x = 0; x < 256; x += 2) paint(world, txs_rect(x, 0, 1, 256), GREY_SOLID);
  static const double scales[] = {0.5, 0.37, 0.3, 0.19, 0.11, 0.05};
  for (size_t i = 0; i < COUNT(scales); i++)
    for (int pan = 0; pan < 8; pan++) {
      txs_view view = {128 + pan / (7 * scales[i]), 128, scales[i]};
      const txs_picture *picture =
          shoot(world, (txs_draw_desc){6, 6, .view = view, .background = BLACK});
      for (int x = 0; x < 6; x++) assert_pixel(picture, x, 3, 0x404040FF, 6);
    }
  txs_world_destroy(world);
}

static void a_far_grain_keeps_its_brightness_as_the_view_pans(void **state) {
  static const double sizes[] = {TXS_DEFAULT_SIZE, 5};
  for (int i = 0; i < 2; i++) {
    txs_world *world = studio(*state, 200, 200);
    place(world, (txs_spawn_desc){RED_GRAIN, .x = 100.5, .y = 100.5, .size = sizes[i]});
    double least = INFINITY, most = 0, area = 3.14159 * pow(0.4 * sizes[i] / 2, 2);
    for (int pan = 0; pan < 10; pan++) {
      txs_view view = {100.5 + 0.25 * pan, 100.5 - 0.15 * pan, 0.4};
      blot grain = blot_of(shoot(world, (txs_draw_desc){16, 16, .view = view, .overlay = true}), A);
      assert_near(grain.x, 8 - 0.1 * pan, 0.3);
      least = fmin(least, grain.mass);
      most = fmax(most, grain.mass);
    }
    assert_true(least > area && most < 1.5 * area);
    assert_true(most < 1.15 * least);
    txs_world_destroy(world);
  }
}

static void zooming_out_never_jumps_in_brightness(void **state) {
  for (txs_material material = RED_GRAIN; material <= BLUE_LIQUID; material++) {
    txs_world *world = studio(*state, 64, 64);
    paint(world, txs_rect(0, 0, 64, 64), material);
    txs_draw_desc desc = {32, 32, .view = {32, 32, 1}, .background = BLACK};
    int channel = material == BLUE_LIQUID ? B : R;
    double close = blot_of(shoot(world, desc), channel).mass;
    desc.view.scale = 0.99;
    assert_near(blot_of(shoot(world, desc), channel).mass, close, 0.06 * close);
    txs_world_destroy(world);
  }
}

static void the_far_end_of_the_longest_world_is_drawn_exactly(void **state) {
  txs_world *world = studio(*state, TXS_MAX_WORLD_SIDE, 8);
  place(world, (txs_spawn_desc){RED_GRAIN, .x = 8190.37, .y = 4});
  txs_draw_desc desc = {240, 200, .view = {8190, 4, 100}, .overlay = true};
  assert_near(blot_of(shoot(world, desc), A).x, 157, 0.05);
  paint(world, txs_rect(0, 0, 4096, 8), GREY_SOLID);
  const txs_picture *strip = shoot(world, (txs_draw_desc){16, 1, .overlay = true});
  assert_true(pixel_at(strip, 6, 0)[A] > 0);
  assert_int_equal(pixel_at(strip, 9, 0)[A], 0);
  txs_world_destroy(world);
}

static void a_view_of_nothing_is_the_background(void **state) {
  static const txs_view views[] = {{-500, 10, 4}, {1e9, 1e9, 1e4}, {-1e9, 0, 1e-6}, {9, 900, 0.5}};
  txs_world *world = cluttered_studio(*state, 3);
  for (int i = 0; i < 8; i++) {
    txs_draw_desc desc = {9, 9, .view = views[i / 2], 1 + i % 2, .background = 0x336699FF};
    const txs_picture *picture = shoot(world, desc);
    for (int j = 0; j < 81; j++) assert_pixel(picture, j % 9, j / 9, 0x336699FF, 0);
  }
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_renderers_agree),
      cmocka_unit_test(a_part_matches_the_whole),
      cmocka_unit_test(fine_stripes_do_not_shimmer),
      cmocka_unit_test(a_far_grain_keeps_its_brightness_as_the_view_pans),
      cmocka_unit_test(zooming_out_never_jumps_in_brightness),
      cmocka_unit_test(the_far_end_of_the_longest_world_is_drawn_exactly),
      cmocka_unit_test(a_view_of_nothing_is_the_background),
  };
  studio_api = api_named(argc, argv);
  return cmocka_run_group_tests(tests, open_device, close_device);
}
