// Worked-out pixels of each look and colouring.
#include "studio.h"

static const double PI = 3.14159265358979;

static txs_world *new_studio(void **state) { return studio(*state, STUDIO_SIDE, STUDIO_SIDE); }

static txs_draw_desc cut_out(txs_renderer renderer, txs_view view) {
  return (txs_draw_desc){200, 160, .view = view, .renderer = renderer, .overlay = true};
}

static void a_grain_has_its_place_and_area(void **state) {
  static const double sizes[] = {TXS_DEFAULT_SIZE, 2, 3, 5}, scales[] = {3, 8, 20};
  for (size_t i = 0; i < COUNT(sizes); i++) {
    txs_world *world = new_studio(state);
    place(world, (txs_spawn_desc){RED_GRAIN, .x = 10.3, .y = 20.8, .size = sizes[i]});
    for (size_t j = 0; j < COUNT(scales); j++)
      for (txs_renderer renderer = 1; renderer <= TXS_RENDERER_QUADS; renderer++) {
        double scale = scales[j], area = PI * pow(sizes[i] * scale / 2, 2);
        blot disc = blot_of(shoot(world, cut_out(renderer, (txs_view){9, 22, scale})), A);
        assert_near(disc.x, 100 + 1.3 * scale, 0.1);
        assert_near(disc.y, 80 - 1.2 * scale, 0.1);
        assert_near(disc.mass, area, 0.02 * area + 0.5);
      }
    txs_world_destroy(world);
  }
}

static void a_grain_is_round_and_lit_from_the_upper_left(void **state) {
  txs_world *world = new_studio(state);
  place(world, (txs_spawn_desc){RED_GRAIN, .x = 16.05, .y = 16.05, .size = 4});
  const txs_picture *picture = shoot(world, close_up(TXS_RENDERER_AUTO));
  assert_pixel(picture, 160, 160, 0xC82814FF, 1);
  assert_true(pixel_at(picture, 152, 152)[R] > 210);
  assert_between(pixel_at(picture, 172, 172)[R], 80, 160);
  assert_pixel(picture, 176, 176, BLACK, 0);
  assert_between(pixel_at(picture, 140, 160)[R], 40, 130); // the edge halves this pixel
  txs_world_destroy(world);
}

static void own_colours_last_while_the_material_does(void **state) {
  txs_world *world = new_studio(state);
  place(world, (txs_spawn_desc){GREY_SOLID, .x = 5.55, .y = 5.55, .color = 0x20E040FF});
  txs_draw_desc desc = close_up(TXS_RENDERER_AUTO);
  assert_pixel(shoot(world, desc), 55, 55, 0x20E040FF, 1);
  desc.coloring = TXS_COLORING_MATERIAL;
  assert_pixel(shoot(world, desc), 55, 55, 0x808080FF, 1);
  assert_ok(txs_retype(world, 1, RED_GRAIN));
  assert_pixel(shoot(world, close_up(TXS_RENDERER_AUTO)), 55, 55, 0xC82814FF, 1);
  assert_ok(txs_material_define(world, &(txs_material_desc){"grain", .color = 0x102030FF}, NULL));
  assert_pixel(shoot(world, desc), 55, 55, 0x102030FF, 1);
  txs_world_destroy(world);
}

static void a_picture_keeps_its_colours_near_and_far(void **state) {
  static const txs_color quarters[] = {0xE02020FF, 0x20E020FF, 0x2020E0FF, 0xE0E020FF};
  static uint8_t pixels[STUDIO_SIDE][STUDIO_SIDE][4];
  for (int y = 0; y < STUDIO_SIDE; y++)
    for (int x = 0; x < STUDIO_SIDE; x++)
      for (int i = R; i <= A; i++) pixels[y][x][i] = quarters[y / 16 * 2 + x / 16] >> (24 - 8 * i);
  txs_world *world = new_studio(state);
  txs_picture flag = {STUDIO_SIDE, STUDIO_SIDE, pixels[0][0]};
  paint(world, txs_stencil(&flag, 0, 0), GREY_SOLID);
  for (int side = 8; side <= 128; side *= 2) {
    const txs_picture *picture = shoot(world, (txs_draw_desc){side, side});
    for (int i = 0; i < 4; i++)
      assert_pixel(picture, side / 4 + i % 2 * side / 2, side / 4 + i / 2 * side / 2, quarters[i],
                   12);
  }
  txs_world_destroy(world);
}

static void piles_solids_and_liquids_have_no_holes(void **state) {
  for (txs_material material = RED_GRAIN; material <= BLUE_LIQUID; material++) {
    txs_world *world = new_studio(state);
    paint(world, txs_rect(0, 0, STUDIO_SIDE, STUDIO_SIDE), material);
    const txs_picture *picture = shoot(world, cut_out(TXS_RENDERER_AUTO, (txs_view){16, 16, 9}));
    assert_true(blot_of(picture, A).mass > 0.999 * 200 * 160);
    for (int x = 1; x < 200 && material == BLUE_LIQUID; x++)
      assert_near(pixel_at(picture, x, 80)[B], pixel_at(picture, x - 1, 80)[B], 3);
    txs_world_destroy(world);
  }
}

static void a_lone_drop_shows_whatever_its_offset_and_alpha(void **state) {
  txs_world *world = new_studio(state);
  for (int i = 0; i < 4; i++)
    place(world,
          (txs_spawn_desc){BLUE_LIQUID, .x = 4 + 7.25 * i, .y = 4 + 7.25 * i, .color = 0x1450B440});
  for (int i = 0; i < 4; i++) {
    txs_view view = {4 + 7.25 * i, 4 + 7.25 * i, 5};
    blot drop = blot_of(shoot(world, (txs_draw_desc){30, 30, .view = view, .overlay = true}), A);
    assert_between(drop.mass, 25, 70); // its disc covers 35 pixels
    assert_near(drop.x, 15, 0.5);
  }
  txs_world_destroy(world);
}

static void flames_light_their_surroundings(void **state) {
  txs_world *world = new_studio(state);
  paint(world, txs_circle(16, 16, 4), FLAME);
  const txs_picture *picture = shoot(world, close_up(TXS_RENDERER_AUTO));
  assert_true(pixel_at(picture, 160, 160)[R] > 230);
  const uint8_t *halo = pixel_at(picture, 230, 160);
  assert_between(halo[R], 8, 80);
  assert_true(halo[R] > halo[G] && halo[G] > halo[B]);
  assert_pixel(picture, 315, 160, BLACK, 0);
  txs_world_destroy(world);
}

static void smoke_is_soft_and_thins_with_age(void **state) {
  txs_world *world = new_studio(state);
  paint(world, txs_circle(16, 16, 3), SMOKE);
  txs_draw_desc desc = cut_out(TXS_RENDERER_AUTO, (txs_view){16, 16, 5});
  const txs_picture *young = shoot(world, desc);
  assert_between(pixel_at(young, 100, 80)[A], 80, 240);
  for (int x = 1; x < 200; x++)
    assert_near(pixel_at(young, x, 80)[A], pixel_at(young, x - 1, 80)[A], 12);
  assert_ok(txs_step(world, 64)); // two thirds of its life, and none dies before three quarters
  assert_between(100 * blot_of(shoot(world, desc), A).mass / blot_of(young, A).mass, 20, 80);
  txs_world_destroy(world);
}

static void walls_drains_and_bounds_show(void **state) {
  txs_world *world = new_studio(state);
  txs_shape drain = txs_rect(24, 24, 6, 6);
  wall(world, txs_circle(12, 12, 6));
  blot ball = blot_of(shoot(world, cut_out(TXS_RENDERER_AUTO, (txs_view){12, 12, 10})), A);
  assert_near(sqrt(ball.mass / PI), 62, 1); // drawn a fifth of a texel thicker
  assert_near(ball.x, 100, 0.2);
  assert_near(ball.y, 80, 0.2);
  assert_ok(txs_add_drain(world, &drain));
  const txs_picture *picture = shoot(world, (txs_draw_desc){400, 320});
  assert_true(pixel_at(picture, 310, 270)[B] > 2 * pixel_at(picture, 210, 270)[B] - 30);
  int outside = pixel_at(picture, 20, 300)[B], inside = pixel_at(picture, 60, 300)[B];
  assert_true(outside < inside && inside < pixel_at(picture, 39, 300)[B]);
  txs_world_destroy(world);
}

static void a_wall_one_texel_thick_is_unbroken(void **state) {
  txs_world *world = new_studio(state);
  wall(world, txs_rect(0, 16, STUDIO_SIDE, 1));
  const txs_picture *picture = shoot(world, cut_out(TXS_RENDERER_AUTO, (txs_view){16, 16.5, 7}));
  for (int x = 0; x < 200; x++) assert_int_equal(pixel_at(picture, x, 80)[A], 255);
  txs_world_destroy(world);
}

static void diagnostic_colourings_show_the_state(void **state) {
  txs_world *world = new_studio(state);
  place(world, (txs_spawn_desc){BLUE_LIQUID, .x = 5.25, .y = 5.75});
  place(world, (txs_spawn_desc){RED_GRAIN, .x = 30.05, .y = 15.05, .vx = 960 * TXS_TOP_SPEED});
  txs_draw_desc desc = close_up(TXS_RENDERER_AUTO);
  desc.coloring = TXS_COLORING_SPEED;
  const txs_picture *picture = shoot(world, desc);
  assert_pixel(picture, 52, 57, 0x334099FF, 1);
  assert_pixel(picture, 300, 150, 0xFFFFCCFF, 1);

  desc.coloring = TXS_COLORING_ID;
  picture = shoot(world, desc);
  assert_memory_not_equal(pixel_at(picture, 52, 57), pixel_at(picture, 300, 150), 3);

  desc.coloring = TXS_COLORING_TEXELS; // red and green are 0.2 + 0.7 x the offset
  picture = shoot(world, desc);
  assert_pixel(picture, 57, 52, 0x60B933FF, 1);
  assert_pixel(picture, 52, 57, 0xFFFFFFFF, 1);
  assert_pixel(picture, 47, 57, BLACK, 0);

  assert_ok(txs_step(world, 8)); // the grain hits the edge
  txs_particle grain = particle_of(world, 2);
  assert_int_equal(grain.latest.action, TXS_ACTION_COLLIDER);
  desc.coloring = TXS_COLORING_ACTION;
  picture = shoot(world, desc);
  assert_pixel(picture, 52, 57, 0x4D5261FF, 1);
  assert_pixel(picture, (int)(10 * grain.x), 150, 0x33B3FFFF, 6);
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_grain_has_its_place_and_area),
      cmocka_unit_test(a_grain_is_round_and_lit_from_the_upper_left),
      cmocka_unit_test(own_colours_last_while_the_material_does),
      cmocka_unit_test(a_picture_keeps_its_colours_near_and_far),
      cmocka_unit_test(piles_solids_and_liquids_have_no_holes),
      cmocka_unit_test(a_lone_drop_shows_whatever_its_offset_and_alpha),
      cmocka_unit_test(flames_light_their_surroundings),
      cmocka_unit_test(smoke_is_soft_and_thins_with_age),
      cmocka_unit_test(walls_drains_and_bounds_show),
      cmocka_unit_test(a_wall_one_texel_thick_is_unbroken),
      cmocka_unit_test(diagnostic_colourings_show_the_state),
  };
  studio_api = api_named(argc, argv);
  return cmocka_run_group_tests(tests, open_device, close_device);
}
