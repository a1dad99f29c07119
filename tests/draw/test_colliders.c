// Colliders that have a colour.
#include "studio.h"

static const txs_color RED = 0xFF0000FF;
static const double PI = 3.141592653589793;

static txs_collider add(txs_world *world, txs_shape shape, txs_color color) {
  txs_collider added = 0;
  assert_ok(txs_collider_add(world, &shape, &added));
  assert_ok(txs_collider_set(world, added, &(txs_collider_desc){color}));
  return added;
}

static void one_is_drawn_over_particles_only_while_it_has_a_colour(void **state) {
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  paint(world, txs_rect(0, 0, 16, STUDIO_SIDE), GREY_SOLID);
  txs_collider box = add(world, txs_rect(8, 8, 16, 16), 0);
  for (txs_renderer each = TXS_RENDERER_FULLSCREEN; each <= TXS_RENDERER_QUADS; each++) {
    const struct {
      txs_color color, over_grey, over_black;
    } cases[] = {{0, 0x808080FF, BLACK}, {RED, RED, RED}, {0xFF000080, 0xC04040FF, 0x800000FF}};
    for (size_t i = 0; i < COUNT(cases); i++) {
      assert_ok(txs_collider_set(world, box, &(txs_collider_desc){cases[i].color}));
      const txs_picture *picture = shoot(world, close_up(each));
      assert_pixel(picture, 125, 165, cases[i].over_grey, 2);
      assert_pixel(picture, 205, 165, cases[i].over_black, 2);
    }
  }
  assert_ok(txs_collider_remove(world, box));
  assert_pixel(shoot(world, close_up(0)), 205, 165, BLACK, 0);
  txs_world_destroy(world);
}

static void a_turned_bar_lies_along_its_angle(void **state) {
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  txs_collider bar = add(world, txs_rect(2, 14, 28, 4), RED);
  for (int degrees = -70; degrees < 200; degrees += 50) {
    assert_ok(txs_collider_turn(world, bar, degrees, 0));
    int x = (int)(120 * cos(degrees * PI / 180)), y = (int)(120 * sin(degrees * PI / 180));
    const txs_picture *picture = shoot(world, close_up(0));
    assert_pixel(picture, 160 + x, 160 + y, RED, 2);
    assert_pixel(picture, 160 - y / 5, 160 + x / 5, BLACK, 0);
  }
  txs_world_destroy(world);
}

// Zoomed out it has no lit rim, so its red is its area.
static void its_area_and_centre_hold_when_zoomed_out(void **state) {
  txs_world *world = studio(*state, 256, 256);
  txs_collider bar = add(world, txs_rect(60, 100, 120, 2), RED);
  assert_ok(txs_collider_turn(world, bar, 30, 0));
  for (int side = 256; side >= 32; side /= 2) {
    double scale = side / 256.0;
    blot seen = blot_of(shoot(world, (txs_draw_desc){side, side, .background = BLACK}), R);
    assert_near(seen.mass / (scale * scale), 120 * 2, 20);
    assert_near(seen.x / scale, 120, 1);
    assert_near(seen.y / scale, 101, 1);
  }
  txs_world_destroy(world);
}

static void lag_draws_it_back_along_its_glide_but_not_along_a_jump(void **state) {
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  txs_collider ball = add(world, txs_circle(10, 16, 4), RED);
  txs_draw_desc desc = close_up(0);
  double start = blot_of(shoot(world, desc), R).x;
  assert_ok(txs_collider_move(world, ball, 14, 16, 10));
  assert_ok(txs_step(world, 5));
  desc.lag = 0.5;
  assert_near(blot_of(shoot(world, desc), R).x - start, 10 * 0.4 * 4.5, 0.2);
  assert_ok(txs_collider_move(world, ball, 22, 16, 0));
  assert_near(blot_of(shoot(world, desc), R).x - start, 10 * 12, 0.2);
  txs_world_destroy(world);
}

static void every_path_draws_it_alike(void **state) {
  txs_world *world = studio(*state, STUDIO_SIDE, STUDIO_SIDE);
  txs_collider first = add(world, txs_circle(6, 6, 3), RED);
  assert_ok(txs_collider_turn(world, add(world, txs_line(8, 20, 26, 20, 3), RED), 25, 0));
  assert_ok(txs_collider_remove(world, first));
  for (txs_backend each = TXS_BACKEND_COMPUTE; each <= TXS_BACKEND_WEBGPU; each++) {
    const txs_picture *before = shoot(world, close_up(0));
    assert_pixel(before, 170, 200, RED, 2);
    if (txs_device_supports(*state, each) != TXS_OK) continue;
    assert_ok(txs_set_backend(world, each));
    assert_int_equal(difference_of(before, shoot(world, close_up(0))).largest, 0);
  }
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_is_drawn_over_particles_only_while_it_has_a_colour),
      cmocka_unit_test(a_turned_bar_lies_along_its_angle),
      cmocka_unit_test(its_area_and_centre_hold_when_zoomed_out),
      cmocka_unit_test(lag_draws_it_back_along_its_glide_but_not_along_a_jump),
      cmocka_unit_test(every_path_draws_it_alike),
  };
  studio_api = api_named(argc, argv);
  return cmocka_run_group_tests(tests, open_device, close_device);
}
