// Where a capture's points stand, which only the library's own header shows, and what it refuses.
#include "effects/capture.h"
#include "yard.h"

#include <string.h>

static const txs_world_desc yard_size = {YARD_WIDTH, YARD_HEIGHT, .depth = YARD_DEPTH};

// False at an edge, where a point's pixels show things that are over a voxel apart.
static bool truth_of(yard_camera camera, const txs_cloud *cloud, size_t point, double scale,
                     double truth[3]) {
  int column = (int)(point % cloud->columns), row = (int)(point / cloud->columns);
  if (!yard_seen_at(camera, 2 * column + 1, 2 * row + 1, truth)) return false;
  for (int i = 0; i < 4; i++) {
    double seen[3];
    if (!yard_seen_at(camera, 2 * column + 0.5 + (i & 1), 2 * row + 0.5 + (i >> 1), seen) ||
        hypot(seen[1] - truth[1], seen[2] - truth[2]) * scale > 0.5)
      return false;
  }
  return true;
}

// The furthest that any point is from where the true ones are moved to.
static double worst_miss(yard_camera camera, const txs_cloud *cloud, double scale,
                         const double shift[3]) {
  double worst = 0, truth[3];
  size_t checked = 0;
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    if (!truth_of(camera, cloud, point, scale, truth)) continue;
    assert_int_equal(cloud->colors[point],
                     point % cloud->columns << 24 | point / cloud->columns << 16 | 0x09FFU);
    txs_xyz moved = txs_moved((txs_xyz){shift[0], shift[1], shift[2]},
                              (txs_xyz){truth[0], truth[1], truth[2]}, scale);
    worst = fmax(worst, txs_magnitude(txs_moved(txs_place_of(cloud, point), moved, -1)));
    checked++;
  }
  assert_between(checked, 0.8 * (double)cloud->standing, (double)cloud->standing);
  return worst;
}

static void with_matrices_a_point_is_where_it_truly_is(void **state) {
  (void)state;
  uint64_t random = 7;
  txs_world *world = make_world(yard_size);
  for (int i = 0; i < 6; i++) {
    yard_camera camera = {random_between(&random, -50, 50), random_between(&random, 15, 60),
                          200 + random_below(&random, 60), 150 + random_below(&random, 30),
                          .levels = i % 2 ? 65535 : 0};
    capture_yard(world, camera);
    assert_between(worst_miss(camera, txs_cloud_of(world), 1, (double[3]){0}), 0, 0.5);
  }
  txs_world_destroy(world);
}

static void no_point_hangs_between_two_surfaces(void **state) {
  (void)state;
  txs_world *world = yard_world(all_paths[0], (txs_world_desc){0}, 200);
  const txs_cloud *cloud = txs_cloud_of(world);
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    txs_xyz at = txs_place_of(cloud, point);
    txs_xyz outside = {fmax(fmax(BLOCK_LEFT - at.x, at.x - BLOCK_RIGHT), 0),
                       fmax(BLOCK_TOP - at.y, 0),
                       fmax(fmax(BLOCK_FRONT - at.z, at.z - BLOCK_BACK), 0)};
    double off =
        fmin(txs_magnitude(outside), fmin(fabs(at.y - YARD_FLOOR), fabs(at.z - YARD_WALL)));
    if (cloud->states[point] != TXS_POINT_ABSENT) assert_between(off, 0, 0.6);
  }
  txs_world_destroy(world);
}

// The yard is 43 wide, 24 high and 33 deep, and its width is what limits it.
static void with_planes_it_is_fitted_and_keeps_its_shape(void **state) {
  (void)state;
  const double scale = (90 - 4) / 43.0;
  const double shift[] = {45 - scale * 22.5, 70 - 2 - scale * YARD_FLOOR, 40 - scale * 17.5};
  txs_world *world = make_world((txs_world_desc){90, 70, .depth = 80});
  for (int i = 0; i < 2; i++) {
    yard_camera camera = {0, 25 + 10 * i, 500, 400, true, i ? 255 : 65535};
    capture_yard(world, camera);
    assert_between(worst_miss(camera, txs_cloud_of(world), scale, shift), 0, 1);
  }
  txs_world_destroy(world);
}

static void the_worlds_camera_sees_each_point_at_its_own_pixels(void **state) {
  (void)state;
  const yard_camera cameras[] = {{-35, 40, 120, 90}, {0, 25, 120, 90, true}};
  txs_world *world = make_world(yard_size);
  for (size_t i = 0; i < COUNT(cameras); i++) {
    capture_yard(world, cameras[i]);
    const txs_cloud *cloud = txs_cloud_of(world);
    txs_sight sight;
    assert_ok(txs_draw_resolve_3d(world, &(txs_draw_3d_desc){120, 90}, &sight));
    txs_matrix view = txs_matrix_from(sight.view), projection = txs_matrix_from(sight.projection);
    const txs_matrix to_clip[] = {txs_matrix_product(&projection, &view),
                                  txs_matrix_product(&cloud->projection, &cloud->view)};
    for (size_t each = 0; each < 2 * txs_cloud_size(cloud); each++) {
      size_t point = each / 2, column = point % 60, row = point / 60;
      if (!cloud->colors[point]) continue;
      const float *place = cloud->points[point].at;
      double at[] = {place[0], place[1], place[2]};
      txs_matrix_apply(&to_clip[each % 2], at);
      assert_near((1 + at[0]) * 60, 2.0 * column + 1, 0.01);
      assert_near((1 - at[1]) * 45, 2.0 * row + 1, 0.01);
    }
  }
  txs_world_destroy(world);
}

static void a_ray_meets_the_first_point_that_stands(void **state) {
  (void)state;
  txs_world *world = yard_world(all_paths[0], (txs_world_desc){0}, 160);
  const double from[] = {14, 23, -10}, to[] = {14, 23, 90}, short_of_it[] = {14, 23, 10};
  double share = 0;
  assert_true(txs_meet_cloud(txs_cloud_of(world), from, to, &share));
  assert_near(100 * share - 10, BLOCK_FRONT, 0.1);
  assert_false(txs_meet_cloud(txs_cloud_of(world), from, short_of_it, &share));
  assert_ok(txs_add_shock(world, &(txs_shock_desc){14, 23, .z = BLOCK_FRONT, .radius = 2.5}));
  assert_ok(txs_step(world, 60));
  assert_true(!txs_meet_cloud(txs_cloud_of(world), from, to, &share) ||
              100 * share - 10 > BLOCK_BACK);
  txs_world_destroy(world);
}

static void what_cannot_be_captured_is_named_and_changes_nothing(void **state) {
  (void)state;
  txs_world *world = yard_world(all_paths[0], (txs_world_desc){0}, 40);
  uint64_t hash = stats_of(world).hash;
  txs_picture color = numbered_picture(4, 2);
  float values[8] = {0}, zeros[16] = {0}, unit[16] = {[0] = 1, [5] = 1, [10] = 1, [15] = 1};
  float aside[16] = {[0] = 1, [5] = 1, [10] = 1, [12] = 500, [15] = 1};
  txs_depth_picture depth = {4, 2, values}, turned = {2, 4, values};
  txs_capture_desc good = {&color, &depth, .material = material_named(world, "sand")};
  assert_fails(txs_set_capture(world, &good), TXS_ERROR_ARGUMENT, "all one value, 0");
  values[5] = NAN;
  assert_fails(txs_set_capture(world, &good), TXS_ERROR_ARGUMENT, "pixel 1, 1");
  values[5] = 0.5F;
  const struct {
    txs_capture_desc desc;
    const char *said;
  } cases[] = {
      {{&color, &turned}, "is 2 x 4 pixels, but must be 4 x 2"},
      {{&color}, "no depth"},
      {{NULL, &depth}, "no color"},
      {{&color, &depth, unit}, "both view and projection"},
      {{&color, &depth, zeros, unit}, "view matrix has no inverse"},
      {{&color, &depth, unit, zeros}, "projection matrix has no inverse"},
      {{&color, &depth, aside, unit}, "no captured point is within the world"},
      {{&color, &depth, .fov = 180}, "fov"},
      {{&color, &depth, .pitch = 90}, "pitch"},
      {{&color, &depth, .near_plane = 5, .far_plane = 5}, "must be beyond near"},
      {{&color, &depth, .reserved = {1}}, "reserved"},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_capture_desc desc = cases[i].desc;
    desc.material = good.material;
    assert_fails(txs_set_capture(world, &desc), TXS_ERROR_ARGUMENT, cases[i].said);
  }
  assert_fails(txs_set_capture(world, &(txs_capture_desc){&color, &depth}), TXS_ERROR_HANDLE,
               "no material 0");
  assert_int_equal(stats_of(world).hash, hash);

  assert_ok(txs_set_capture(world, &good));
  assert_true(txs_get_capture(world, &good) && !good.color && good.fov == 50 &&
              good.far_plane == 3);
  assert_ok(txs_set_capture(world, NULL));
  assert_false(txs_get_capture(world, NULL));
  assert_fails(txs_set_capture(world, &good), TXS_ERROR_ARGUMENT, "has no capture");
  memset(color.pixels, 0, 32);
  assert_fails(txs_set_capture(world, &(txs_capture_desc){&color, &depth, .material = 1}),
               TXS_ERROR_ARGUMENT, "shows nothing");
  txs_picture_free(&color);
  txs_world_destroy(world);
}

static void each_kind_of_world_refuses_the_others_pictures(void **state) {
  (void)state;
  txs_world *flat = make_world((txs_world_desc){32, 32}), *deep = make_world(yard_size);
  assert_fails(txs_set_capture(flat, NULL), TXS_ERROR_ARGUMENT, "txs_set_capture");
  assert_fails(txs_add_shock(flat, &(txs_shock_desc){.z = 1}), TXS_ERROR_ARGUMENT, "2D");
  assert_fails(txs_set_backdrop(deep, NULL), TXS_ERROR_ARGUMENT, "txs_set_backdrop");
  assert_fails(txs_set_portrait(deep, NULL), TXS_ERROR_ARGUMENT, "txs_set_portrait");
  txs_world_destroy(flat);
  txs_world_destroy(deep);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(with_matrices_a_point_is_where_it_truly_is),
      cmocka_unit_test(no_point_hangs_between_two_surfaces),
      cmocka_unit_test(with_planes_it_is_fitted_and_keeps_its_shape),
      cmocka_unit_test(the_worlds_camera_sees_each_point_at_its_own_pixels),
      cmocka_unit_test(a_ray_meets_the_first_point_that_stands),
      cmocka_unit_test(what_cannot_be_captured_is_named_and_changes_nothing),
      cmocka_unit_test(each_kind_of_world_refuses_the_others_pictures),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
