// 3D shapes and their distance fields, against worked-out cases and brute force.
#include "geometry/sdf.h"
#include "support.h"

enum { SIDE = 24, VOXELS = SIDE * SIDE * SIDE };
static const txs_volume grid = {0, 0, 0, SIDE, SIDE, SIDE};

static txs_shape hollowed(txs_shape shape, double thickness) {
  shape.hollow = true;
  shape.thickness = thickness;
  return shape;
}

static txs_xyz random_point(uint64_t *random, double least, double most) {
  txs_xyz at;
  at.x = random_between(random, least, most);
  at.y = random_between(random, least, most);
  at.z = random_between(random, least, most);
  return at;
}

static txs_shape random_shape(uint64_t *random) {
  txs_xyz from = random_point(random, 0, SIDE), to = random_point(random, 0, SIDE);
  txs_xyz size = random_point(random, 1, 10);
  const txs_shape shapes[] = {
      txs_sphere(from.x, from.y, from.z, size.x),
      txs_box(from.x, from.y, from.z, size.x, size.y, size.z),
      txs_line_3d(from.x, from.y, from.z, to.x, to.y, to.z, size.x),
      txs_cone(from.x, from.y, from.z, size.x, to.x, to.y, to.z, fmax(size.y - 3, 0))};
  txs_shape shape = shapes[random_below(random, COUNT(shapes))];
  return random_below(random, 3) ? shape : hollowed(shape, size.z / 3);
}

static txs_surface surface_at(const txs_shape *shape, txs_xyz at) {
  return txs_shape_surface(shape, at.x, at.y, at.z);
}

static void distances_are_as_worked_out(void **state) {
  (void)state;
  // Its side runs from a radius of 1 at y = 0 to 7 at y = 8.
  const txs_shape cone = txs_cone(0, 0, 0, 1, 0, 8, 0, 7), box = txs_box(0, 0, 0, 4, 6, 8);
  const struct {
    txs_shape shape;
    txs_xyz at;
    txs_surface wanted;
  } cases[] = {
      {txs_sphere(1, 1, 1, 2), {3, 4, 7}, {5, 2 / 7.0, 3 / 7.0, 6 / 7.0}},
      {hollowed(txs_sphere(0, 0, 0, 9), 2), {0, 0, 5}, {3, 0, 0, -1}},
      {box, {5, 8, 10}, {3, 1 / 3.0, 2 / 3.0, 2 / 3.0}},
      {box, {2, 3, 1}, {-1, 0, 0, -1}},
      {hollowed(box, 1), {2, 3, 7}, {0.5, 0, 0, -1}},
      {txs_line_3d(0, 0, 0, 0, 0, 9, 2), {3, 4, 5}, {4, 0.6, 0.8, 0}},
      {txs_line_3d(0, 0, 0, 0, 0, 9, 2), {0, 3, 13}, {4, 0, 0.6, 0.8}},
      {cone, {0, 1, 8}, {5, 0, -0.6, 0.8}},
      {cone, {3, 4, 0}, {-0.8, 0.8, -0.6, 0}},
      {cone, {0, 7, 1}, {-1, 0, 1, 0}},
      {cone, {0.5, -2, 0}, {2, 0, -1, 0}},
      {cone, {10, 12, 0}, {5, 0.6, 0.8, 0}},
      {hollowed(cone, 1), {0, 8, 2}, {3.5, 0, 0.6, -0.8}}, // in its open end
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_surface got = surface_at(&cases[i].shape, cases[i].at);
    assert_near(got.distance, cases[i].wanted.distance, 1e-9);
    assert_near(txs_dot(txs_normal_of(got), txs_normal_of(cases[i].wanted)), 1, 1e-9);
  }
}

// The surface is where a distance and its normal say, and none is nearer.
static void distances_are_exact_and_bounds_are_tight(void **state) {
  (void)state;
  uint64_t random = 1;
  for (int trial = 0; trial < 2000; trial++) {
    txs_shape shape = random_shape(&random);
    txs_xyz at = random_point(&random, 0, SIDE), other = random_point(&random, -3, 3);
    txs_surface here = surface_at(&shape, at);
    if (here.distance > 0 || !shape.hollow)
      assert_near(surface_at(&shape, txs_moved(at, txs_normal_of(here), -here.distance)).distance,
                  0, 1e-6);
    assert_near(surface_at(&shape, txs_moved(at, other, 1)).distance, here.distance,
                txs_magnitude(other) + 1e-9);
    const double far = 1e6;
    txs_bounds bounds = txs_shape_bounds(&shape);
    const double sides[] = {-bounds.left,  bounds.right,  -bounds.top,
                            bounds.bottom, -bounds.front, bounds.back};
    for (int side = 0; side < 6; side++) {
      double way[3] = {0};
      way[side / 2] = side % 2 ? far : -far;
      assert_near(far - txs_shape_surface(&shape, way[0], way[1], way[2]).distance, sides[side],
                  0.01);
    }
  }
}

static txs_result mark(int x, int row, void *marks) {
  ((uint8_t *)marks)[row * SIDE + x]++;
  return TXS_OK;
}

static txs_sdf field_of(txs_shape shape) {
  txs_sdf field = {SIDE, SIDE, NULL, SIDE};
  assert_ok(txs_sdf_add(&field, &shape));
  return field;
}

static void spans_and_fields_agree_with_their_shapes(void **state) {
  (void)state;
  uint64_t random = 2;
  int inside = 0;
  for (int trial = 0; trial < 100; trial++) {
    txs_shape shape = random_shape(&random);
    uint8_t marks[VOXELS] = {0};
    assert_ok(txs_each_texel(&shape, grid, mark, marks));
    txs_sdf field = field_of(shape);
    for (int i = 0; i < VOXELS; i++) {
      int x = i % SIDE, y = i / SIDE % SIDE, z = i / SIDE / SIDE;
      bool wanted = txs_shape_contains(&shape, x + 0.5, y + 0.5, z + 0.5);
      inside += wanted;
      assert_int_equal(marks[i], wanted);
      assert_int_equal(txs_sdf_is_solid_3d(&field, x, y, z), wanted);
      txs_surface exact = txs_shape_surface(&shape, x, y, z);
      assert_near(txs_sdf_distance_3d(&field, x, y, z), txs_clamp(exact.distance, -5, 5), 0.002);
      txs_xyz stored = txs_normal_of(txs_sdf_corner(&field, x, y, z));
      if (exact.distance < 5)
        assert_near(txs_magnitude(txs_way_between(stored, txs_normal_of(exact))), 0, 0.03);
    }
    free(field.words);
  }
  assert_true(inside > 30000);
}

static void a_word_is_as_the_shaders_read_it(void **state) {
  (void)state;
  txs_sdf field = field_of(txs_sphere(8, 9, 12, 7.5));
  // 1/2 inside, with the normal (2, -3, -6) / 7: in 31sts, 9, -13 and -27.
  assert_int_equal(field.words[txs_index_in(&grid, 10, 6, 6)],
                   0x3E00U | TXS_SOLID_TEXEL | 9U << 16 | 51U << 22 | 5U << 28 | 2U);
  assert_int_equal(field.words[VOXELS - 1], 0x1FFC);
  free(field.words);
}

// Whether a way leads from a voxel to the grid's last, through the faces of empty ones.
static bool leaks(const txs_sdf *field, int start) {
  static int waiting[VOXELS];
  uint8_t seen[VOXELS] = {0};
  int count = 1;
  waiting[0] = start;
  seen[start] = 1;
  while (count > 0) {
    int at = waiting[--count];
    for (int stride = 1; stride < VOXELS; stride *= SIDE)
      for (int way = -1; way <= 1; way += 2) {
        int next = at + way * stride, along = at / stride % SIDE + way;
        if (along < 0 || along == SIDE || seen[next] || field->words[next] & TXS_SOLID_TEXEL)
          continue;
        seen[next] = 1;
        waiting[count++] = next;
      }
  }
  return seen[VOXELS - 1];
}

static void a_shell_one_voxel_thick_has_no_gap(void **state) {
  (void)state;
  uint64_t random = 3;
  int middle = (int)txs_index_in(&grid, 12, 12, 12);
  for (int trial = 0; trial < 40; trial++) {
    // A sphere, or a funnel whose tip is shut and whose rim is beyond the grid.
    txs_xyz at = random_point(&random, 12, 13), way = txs_unit(random_point(&random, 0.2, 1));
    txs_xyz from = txs_moved(at, way, -40), to = txs_moved(at, way, 8);
    txs_shape shape = trial % 2 ? txs_sphere(at.x, at.y, at.z, random_between(&random, 3, 10))
                                : txs_cone(from.x, from.y, from.z, 25, to.x, to.y, to.z, 0);
    txs_sdf field = field_of(hollowed(shape, 0));
    assert_false(field.words[middle] & TXS_SOLID_TEXEL);
    assert_false(leaks(&field, middle));
    txs_shape drill = txs_line_3d(at.x, at.y, at.z, SIDE, SIDE, SIDE, 3);
    assert_ok(txs_sdf_cut(&field, &drill));
    assert_true(leaks(&field, middle));
    free(field.words);
  }
}

static void a_cut_leaves_no_ghost(void **state) {
  (void)state;
  uint64_t random = 4;
  for (int trial = 0; trial < 20; trial++) {
    txs_shape shape = random_shape(&random);
    txs_sdf field = field_of(shape);
    assert_ok(txs_sdf_cut(&field, &shape));
    TXS_EACH_ROW(y, z, grid) {
      for (int x = 0; x < SIDE; x++) {
        assert_false(txs_sdf_is_solid_3d(&field, x, y, z));
        assert_near(txs_sdf_distance_3d(&field, x, y, z), TXS_SDF_REACH, 0);
      }
    }
    free(field.words);
  }
  txs_sdf field = field_of(txs_box(-9, 10, -9, 50, 4, 50));
  txs_shape half = txs_box(8, 10, -9, 50, 4, 50);
  assert_ok(txs_sdf_cut(&field, &half));
  assert_near(txs_sdf_distance_3d(&field, 4, 8, 12), 2, 0.01); // above what is left
  assert_near(txs_sdf_distance_3d(&field, 10, 12, 12), 2, 0.01);
  assert_between(txs_sdf_distance_3d(&field, 12, 10, 12), 3, 4); // on the top that has gone
  assert_near(txs_sdf_distance_3d(&field, 18, 10, 12), 5, 1e-9);
  free(field.words);
}

static txs_sdf field_from(const uint8_t *covered) {
  static uint8_t scratch[VOXELS];
  txs_sdf field = {SIDE, SIDE, NULL, SIDE};
  assert_ok(txs_sdf_allocate(&field));
  txs_sdf_add_stencil(&field, grid, (txs_stencil_bytes){grid, covered}, scratch);
  return field;
}

static double distance_to_stencil(const uint8_t *covered, int x, int y, int z) {
  txs_volume near = txs_grown_volume((txs_volume){x, y, z, 1, 1, 1}, 5, grid);
  bool inside = covered[txs_index_in(&grid, x, y, z)];
  double nearest = TXS_SDF_REACH;
  TXS_EACH_ROW(row, slice, near) {
    for (int column = near.x; column < near.x + near.width; column++) {
      if (covered[txs_index_in(&grid, column, row, slice)] == inside) continue;
      txs_shape voxel = txs_box(column, row, slice, 1, 1, 1);
      nearest = fmin(nearest, txs_shape_surface(&voxel, x, y, z).distance);
    }
  }
  return inside ? -nearest : nearest;
}

static void a_stencil_has_the_distances_of_its_voxels(void **state) {
  (void)state;
  uint64_t random = 5;
  for (int trial = 0; trial < 12; trial++) {
    txs_shape shape = trial ? random_shape(&random) : txs_sphere(12, 12, 12, 11);
    uint8_t covered[VOXELS] = {0};
    assert_ok(txs_each_texel(&shape, grid, mark, covered));
    for (int speck = 0; speck < trial; speck++) covered[random_below(&random, VOXELS)] ^= 1;
    txs_sdf field = field_from(covered);
    for (int probe = 0; probe < 300; probe++) {
      txs_xyz at = random_point(&random, 5, SIDE - 5);
      int x = (int)at.x, y = (int)at.y, z = (int)at.z;
      assert_int_equal(txs_sdf_is_solid_3d(&field, x, y, z), covered[txs_index_in(&grid, x, y, z)]);
      assert_near(txs_sdf_distance_3d(&field, x, y, z), distance_to_stencil(covered, x, y, z),
                  0.002);
    }
    free(field.words);
  }
}

static void a_staircase_of_voxels_has_the_normal_of_its_slope(void **state) {
  (void)state;
  const txs_xyz up = {2 / 7.0, -6 / 7.0, 3 / 7.0}, middle = {12, 12, 12};
  txs_xyz bottom = txs_moved(middle, up, -40);
  txs_shape slope = txs_cone(middle.x, middle.y, middle.z, 40, bottom.x, bottom.y, bottom.z, 40);
  uint8_t covered[VOXELS] = {0};
  assert_ok(txs_each_texel(&slope, grid, mark, covered));
  txs_sdf field = field_from(covered);
  int near = 0;
  for (int i = 0; i < 8 * 8 * 8; i++) {
    txs_surface got = txs_sdf_corner(&field, 8 + i % 8, 8 + i / 8 % 8, 8 + i / 64);
    if (got.distance < 0 || got.distance > 2) continue;
    near++;
    assert_between(txs_dot(txs_unit(txs_normal_of(got)), up), 0.96, 1.01); // within 16 degrees
  }
  assert_true(near > 100);
  free(field.words);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(distances_are_as_worked_out),
      cmocka_unit_test(distances_are_exact_and_bounds_are_tight),
      cmocka_unit_test(spans_and_fields_agree_with_their_shapes),
      cmocka_unit_test(a_word_is_as_the_shaders_read_it),
      cmocka_unit_test(a_shell_one_voxel_thick_has_no_gap),
      cmocka_unit_test(a_cut_leaves_no_ghost),
      cmocka_unit_test(a_stencil_has_the_distances_of_its_voxels),
      cmocka_unit_test(a_staircase_of_voxels_has_the_normal_of_its_slope),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
