// What is made from shapes in a 3D world: fills, walls, emitters, colliders and rays.
#include "support.h"

#define SPACING (TXS_DEFAULT_SIZE + 0.08)

// Odd sides, of more than one brick. Nothing falls.
static txs_world *make_box(void) { return make_world((txs_world_desc){21, 18, .depth = 19}); }
static txs_shape everywhere(void) { return txs_box(0, 0, 0, 21, 18, 19); }

static double length_of(double x, double y, double z) { return sqrt(x * x + y * y + z * z); }
static double gap_between(const txs_particle *a, const txs_particle *b) {
  return length_of(a->x - b->x, a->y - b->y, a->z - b->z);
}

// Asserts that no two are nearer than `least`, and returns the most neighbours within `near`.
static int most_neighbours(particle_list all, double least, double near) {
  int most = 0;
  for (size_t i = 0; i < all.count; i++) {
    int neighbours = 0;
    for (size_t k = 0; k < all.count; k++) {
      double gap = gap_between(&all.items[i], &all.items[k]);
      if (k == i || gap > near) continue;
      assert_between(gap, least, near);
      neighbours++;
    }
    if (neighbours > most) most = neighbours;
  }
  return most;
}

static particle_list painted(txs_shape shape, const char *material, txs_paint_desc desc) {
  txs_world *world = make_box();
  desc.material = material_named(world, material);
  assert_ok(txs_paint(world, &shape, &desc));
  assert_int_equal(stats_of(world).refused, 0);
  particle_list all = particles_of(world);
  txs_world_destroy(world);
  return all;
}

static size_t count_painted(txs_shape shape, const char *material, txs_paint_desc desc) {
  particle_list all = painted(shape, material, desc);
  free(all.items);
  return all.count;
}

static void a_regular_fill_is_face_centred_cubic_and_stands_on_the_floor(void **state) {
  (void)state;
  static const double sizes[] = {TXS_DEFAULT_SIZE, 2, 3};
  for (size_t i = 0; i < COUNT(sizes); i++) {
    double spacing = sizes[i] + 0.08, radius = sizes[i] / 2, lowest = 0;
    particle_list all =
        painted(everywhere(), "sand", (txs_paint_desc){.size = sizes[i], .vz = -30});
    assert_int_equal(most_neighbours(all, spacing - 0.03, spacing + 0.03), 12);
    for (const txs_particle *each = all.items; each < all.items + all.count; each++) {
      assert_between(each->z, radius, 19 - radius);
      assert_near(each->vz, -30, 0.02);
      assert_near(each->data.home_z, each->z, 0.001);
      lowest = fmax(lowest, each->y);
    }
    assert_near(lowest, 18 - spacing / 2, 0.01);
    if (i == 0) assert_int_equal(all.count, 19 * 17 * 17 / 2); // every other voxel
    free(all.items);
  }
}

static void neighbouring_fills_fit_together_and_none_overlaps(void **state) {
  (void)state;
  txs_world *world = make_box();
  fill(world, "sand", txs_box(0, 0, 0, 21, 18, 7.3));
  fill(world, "sand", txs_box(0, 0, 7.3, 21, 18, 20));
  assert_int_equal(count_of(world, "sand"), 19 * 17 * 17 / 2);
  txs_shape ball = txs_sphere(10, 9, 9, 7);
  assert_ok(
      txs_paint(world, &ball,
                &(txs_paint_desc){material_named(world, "water"), .packing = TXS_PACKING_RANDOM}));
  assert_int_equal(count_of(world, "water"), 0);
  txs_world_destroy(world);
}

static void a_random_fill_is_close_and_has_no_grain(void **state) {
  (void)state;
  particle_list all =
      painted(txs_sphere(10, 9, 9, 8), "sand", (txs_paint_desc){.packing = TXS_PACKING_RANDOM});
  assert_between(most_neighbours(all, SPACING - 0.03, SPACING + 0.05), 3, 9);
  assert_between(all.count / (4.189 * 8 * 8 * 8), 0.25, 0.4); // a voxel; the lattice has 0.5
  double fourths = 0, pairs = 0;
  for (size_t i = 0; i < all.count; i++)
    for (size_t k = 0; k < i; k++) {
      double gap = gap_between(&all.items[i], &all.items[k]);
      if (gap > 1.2 * SPACING) continue;
      fourths += pow((all.items[i].z - all.items[k].z) / gap, 4);
      pairs++;
    }
  assert_near(fourths / pairs, 0.2, 0.02); // the mean over a sphere
  free(all.items);
}

static void fixed_thin_and_sparse_fills_have_their_counts(void **state) {
  (void)state;
  particle_list all = painted(txs_box(2, 3, 6, 4, 5, 6), "stone", (txs_paint_desc){0});
  assert_int_equal(all.count, 4 * 5 * 6);
  assert_near(all.items[0].z, 6.5, 1e-9);
  assert_near(all.items[all.count - 1].data.home_z, 11.5, 1e-9);
  free(all.items);
  assert_near(count_painted(everywhere(), "stone", (txs_paint_desc){.density = 0.25}),
              21 * 18 * 19 / 4.0, 150);
  assert_int_equal(count_painted(txs_box(2, 2, 9.9, 10, 10, 0.2), "sand", (txs_paint_desc){0}), 50);
  assert_near(count_painted(txs_line_3d(5, 5, 2, 5, 5, 16, 1), "sand", (txs_paint_desc){0}),
              15 / SPACING, 1);
  assert_int_equal(count_painted(txs_sphere(7.1, 7.1, 7.1, 0.1), "sand", (txs_paint_desc){0}), 1);
  for (int depth = 1; depth <= 2; depth++) {
    txs_world *world = make_world((txs_world_desc){12, 11, .depth = depth});
    fill(world, "sand", everywhere());
    assert_int_equal(count_of(world, "sand"), 50);
    txs_world_destroy(world);
  }
}

static void erasing_converting_and_pushing_keep_to_their_shapes(void **state) {
  (void)state;
  txs_world *world = make_box();
  fill(world, "stone", everywhere());
  txs_shape box = txs_box(3, 4, 7, 2, 3, 10), ball = txs_sphere(10.5, 9.5, 8.5, 2);
  assert_ok(txs_erase(world, &box, 0));
  assert_ok(txs_convert(world, &ball, 0, material_named(world, "wood")));
  assert_int_equal(count_of(world, "wood"), 33); // the whole points within 2 of one
  assert_int_equal(count_of(world, "stone"), 21 * 18 * 19 - 60 - 33);
  box = everywhere();
  assert_ok(txs_erase(world, &box, 0));
  fill(world, "sand", box);
  ball.radius = 5;
  assert_ok(txs_push(world, &box, &(txs_push_desc){.vz = 8}));
  assert_ok(txs_push(world, &ball, &(txs_push_desc){.vx = 3, .outward = 50, .damping = 0.5}));
  particle_list all = particles_of(world);
  assert_true(all.count > 2000);
  for (const txs_particle *each = all.items; each < all.items + all.count; each++) {
    double x = floor(each->x) - 10, y = floor(each->y) - 9, z = floor(each->z) - 8;
    bool inside = length_of(x, y, z) <= 5;
    double outward = inside ? 50 / fmax(length_of(x, y, z), 1) : 0;
    assert_near(each->vx, (inside ? 3 : 0) + x * outward, 0.03);
    assert_near(each->vy, y * outward, 0.03);
    assert_near(each->vz, (inside ? 4 : 8) + z * outward, 0.03);
  }
  free(all.items);
  txs_world_destroy(world);
}

static void walls_take_their_room_and_give_it_back(void **state) {
  (void)state;
  txs_world *world = make_box();
  fill(world, "sand", everywhere());
  txs_shape ball = txs_sphere(10, 9, 12, 5), all_of_it = everywhere();
  uint32_t before = count_of(world, "sand");
  wall(world, ball);
  assert_near(before - count_of(world, "sand"), 4.189 * 125 / 2, 20);
  assert_true(txs_is_wall_3d(world, 10, 9, 16.9));
  assert_false(txs_is_wall_3d(world, 10, 9, 6.9));
  assert_false(txs_is_wall_3d(world, 10, 9 + 18, 11));
  assert_ok(txs_erase(world, &all_of_it, 0));
  fill(world, "sand", all_of_it);
  particle_list all = particles_of(world);
  double nearest = INFINITY;
  for (const txs_particle *each = all.items; each < all.items + all.count; each++)
    nearest = fmin(nearest, length_of(each->x - 10, each->y - 9, each->z - 12) - 5);
  assert_between(nearest, 0.82, 1.1);
  free(all.items);
  txs_world *copy = copy_world(world, all_paths[0]);
  assert_true(txs_is_wall_3d(copy, 10, 9, 16.9));
  assert_int_equal(stats_of(copy).hash, stats_of(world).hash);
  assert_ok(txs_erase_walls(copy, &ball));
  fill(copy, "sand", all_of_it);
  assert_int_equal(count_of(copy, "sand"), before);
  txs_world_destroy(copy);
  txs_world_destroy(world);
}

static void a_wall_thinner_than_a_voxel_is_still_whole(void **state) {
  (void)state;
  const txs_shape plates[] = {txs_box(0, 0, 9.6, 21, 18, 0.1),
                              txs_cone(10, 9, 9, 30, 10.02, 9.03, 9.1, 30)};
  for (size_t i = 0; i < COUNT(plates); i++) {
    txs_world *world = make_box();
    wall(world, plates[i]);
    for (int y = 0; y < 18; y++)
      for (int x = 0; x < 21; x++) {
        int solid = 0;
        for (int z = 0; z < 19; z++) solid += txs_is_wall_3d(world, x, y, z);
        assert_between(solid, 1, 2);
      }
    txs_world_destroy(world);
  }
}

static txs_id spawn_at(txs_world *world, const char *material, double x, double y, double z) {
  txs_id id;
  assert_ok(txs_spawn(
      world, &(txs_spawn_desc){.material = material_named(world, material), .x = x, .y = y, .z = z},
      &id));
  return id;
}

static void a_mouth_is_round_and_as_wide_as_asked(void **state) {
  (void)state;
  static const struct {
    double width;
    size_t lanes;
  } mouths[] = {{1, 1}, {3, 2}, {4.5, 7}, {6, 11}, {9, 26}, {10, 37}};
  for (size_t i = 0; i < COUNT(mouths); i++) {
    txs_world *world = make_box();
    // With no speed and no gravity, a lane never clears.
    txs_emitter_desc desc = {
        material_named(world, "sand"), 10.5, 9.5, mouths[i].width, 1e5, .z = 9.5};
    assert_ok(txs_emitter_add(world, &desc, NULL));
    assert_ok(txs_step(world, 1));
    particle_list all = particles_of(world);
    assert_int_equal(all.count, mouths[i].lanes);
    most_neighbours(all, TXS_DEFAULT_SIZE + 0.06, 2);
    for (const txs_particle *each = all.items; each < all.items + all.count; each++) {
      assert_near(each->y, 9.5, 0.01);
      assert_between(length_of(each->x - 10.5, 0, each->z - 9.5), 0, (desc.width - 1) / 2 + 0.02);
    }
    free(all.items);
    txs_world_destroy(world);
  }
}

static void an_emitter_keeps_its_rate_into_a_drain_and_through_a_snapshot(void **state) {
  (void)state;
  txs_world *world = make_box();
  txs_shape drain = txs_box(0, 0, 15, 21, 18, 4);
  txs_emitter_desc desc = {material_named(world, "sand"), 8, 6, 6, 960, 20, 30, .z = 4, .vz = 150};
  assert_ok(txs_add_drain(world, &drain));
  assert_ok(txs_emitter_add(world, &desc, NULL));
  assert_ok(txs_step(world, 48));
  particle_list all = particles_of(world);
  assert_int_equal(all.count, 48);
  for (const txs_particle *each = all.items; each < all.items + all.count; each++) {
    txs_data from = each->data;
    assert_near((from.home_x - 8) * 20 + (from.home_y - 6) * 30 + (from.home_z - 4) * 150, 0, 3);
    assert_near(each->vz, 150, 0.1);
  }
  free(all.items);
  txs_world *copy = copy_world(world, all_paths[0]);
  assert_ok(txs_step(world, 144));
  assert_ok(txs_step(copy, 144));
  txs_stats stats = stats_of(copy);
  assert_int_equal(stats.hash, stats_of(world).hash);
  assert_int_equal(stats.created, 192);
  assert_near(stats.particles, 960 * 11 / 150.0, 3);
  txs_world_destroy(copy);
  txs_world_destroy(world);
}

static void a_collider_glides_and_pushes_along_z(void **state) {
  (void)state;
  txs_world *world = make_box();
  txs_shape plate = txs_box(5, 5, -3, 10, 8, 5);
  txs_id grain = spawn_at(world, "sand", 10, 9, 4), aside = spawn_at(world, "sand", 18, 9, 4);
  txs_collider collider;
  assert_ok(txs_collider_add(world, &plate, &collider));
  assert_ok(txs_collider_move_3d(world, collider, 5, 6, 5, 200));
  assert_ok(txs_step(world, 50));
  txs_world *copy = copy_world(world, all_paths[0]);
  double x, y, z;
  assert_ok(txs_collider_position_3d(copy, collider, &x, &y, &z));
  assert_near(length_of(x - 5, y - 5.25, z + 1), 0, 0.003);
  assert_ok(txs_step(world, 150));
  assert_ok(txs_step(copy, 150));
  assert_int_equal(stats_of(copy).hash, stats_of(world).hash);
  assert_ok(txs_collider_position_3d(copy, collider, &x, &y, &z));
  assert_true(x == 5 && y == 6 && z == 5);
  assert_between(particle_of(copy, grain).z, 10.5, 19);
  assert_near(particle_of(copy, aside).z, 4, 0.01);
  txs_world_destroy(copy);
  txs_world_destroy(world);
}

static txs_answer cast(txs_world *world, txs_ray_desc ray) {
  txs_query query;
  assert_ok(txs_ask_filtered_ray(world, &ray, &query));
  return answer_to(world, query);
}

static void expect_hit(txs_answer answer, txs_hit hit, double z) {
  assert_int_equal(answer.hit, hit);
  assert_near(answer.hit_z, z, 0.05);
}

static void a_ray_meets_the_first_thing_from_inside_or_outside(void **state) {
  (void)state;
  txs_world *world = make_box();
  txs_ray_desc ray = {10, 9, 10, 9, .z = -500, .z2 = 500}, back = {10, 9, 10, 9, .z = 500};
  expect_hit(cast(world, ray), TXS_HIT_WALL, 19);
  expect_hit(cast(world, (txs_ray_desc){-1, 9, -1, 9, .z = -5, .z2 = 50}), TXS_HIT_NOTHING, 50);
  expect_hit(cast(world, (txs_ray_desc){10, 9, 10, 9, .z = -9, .z2 = -1}), TXS_HIT_NOTHING, -1);
  expect_hit(cast(world, (txs_ray_desc){10, 9, 10, 9, .z = 30, .z2 = 40}), TXS_HIT_NOTHING, 40);
  wall(world, txs_box(0, 0, 18, 21, 18, 1));
  expect_hit(cast(world, back), TXS_HIT_WALL, 19);
  expect_hit(cast(world, ray), TXS_HIT_WALL, 18);
  txs_shape ball = txs_sphere(10, 12, 0, 5);
  txs_collider collider;
  assert_ok(txs_collider_add(world, &ball, &collider));
  assert_ok(txs_collider_move_3d(world, collider, 10, 12, 13, 0));
  expect_hit(cast(world, ray), TXS_HIT_COLLIDER, 9.03);
  txs_id id = spawn_at(world, "sand", 10.4, 9, 5);
  txs_query query;
  assert_ok(txs_ask_ray_3d(world, 10, 9, 1, 10, 9, 18, &query));
  txs_answer answer = answer_to(world, query);
  expect_hit(answer, TXS_HIT_PARTICLE, 5 - 0.55);
  assert_int_equal(answer.particles[0].id, id);
  ray.skipped_materials = &(txs_material){material_named(world, "sand")};
  ray.skipped_colliders = &collider;
  ray.skipped_material_count = ray.skipped_collider_count = 1;
  expect_hit(cast(world, ray), TXS_HIT_WALL, 18);
  txs_world_destroy(world);
}

static void slanting_rays_find_what_brute_force_does(void **state) {
  (void)state;
  txs_world *world = make_box();
  txs_shape all_of_it = everywhere();
  txs_paint_desc desc = {material_named(world, "sand"), .density = 0.2,
                         .packing = TXS_PACKING_RANDOM};
  assert_ok(txs_paint(world, &all_of_it, &desc));
  particle_list all = particles_of(world);
  uint64_t random = 1;
  int hits = 0;
  for (int trial = 0; trial < 150; trial++) {
    double way[3], from[3];
    for (int axis = 0; axis < 3; axis++) way[axis] = random_between(&random, -1, 1);
    double length = length_of(way[0], way[1], way[2]), first = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      way[axis] /= length;
      from[axis] = random_between(&random, 2, 16) - 40 * way[axis];
    }
    txs_id wanted = 0;
    for (const txs_particle *each = all.items; each < all.items + all.count; each++) {
      double x = each->x - from[0], y = each->y - from[1], z = each->z - from[2];
      double ahead = x * way[0] + y * way[1] + z * way[2];
      double square = pow(each->size / 2 + 0.03, 2) - (x * x + y * y + z * z - ahead * ahead);
      if (square < 0 || ahead - sqrt(square) > first) continue;
      first = ahead - sqrt(square);
      wanted = each->id;
    }
    txs_answer answer =
        cast(world, (txs_ray_desc){from[0], from[1], from[0] + 90 * way[0], from[1] + 90 * way[1],
                                   .z = from[2], .z2 = from[2] + 90 * way[2]});
    assert_int_equal(answer.particle_count ? answer.particles[0].id : 0, wanted);
    hits += wanted != 0;
  }
  assert_between(hits, 90, 149);
  free(all.items);
  txs_world_destroy(world);
}

#define assert_refused(call, text) assert_fails(call, TXS_ERROR_ARGUMENT, text)

static void refuses_shape(txs_world *world, txs_shape shape, const char *text) {
  txs_material sand = material_named(world, "sand");
  assert_refused(txs_paint(world, &shape, &(txs_paint_desc){sand}), text);
  assert_refused(txs_erase(world, &shape, 0), text);
  assert_refused(txs_convert(world, &shape, 0, sand), text);
  assert_refused(txs_push(world, &shape, &(txs_push_desc){1}), text);
  assert_refused(txs_add_wall(world, &shape), text);
  assert_refused(txs_add_drain(world, &shape), text);
  assert_refused(txs_erase_walls(world, &shape), text);
  assert_refused(txs_collider_add(world, &shape, NULL), text);
}

static void a_2d_world_refuses_a_third_axis(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){20, 20});
  txs_material sand = material_named(world, "sand");
  txs_shape disc = txs_circle(5, 5, 3);
  txs_collider collider;
  txs_query query;
  double x;
  assert_ok(txs_collider_add(world, &disc, &collider));
  refuses_shape(world, txs_sphere(5, 5, 0, 3), "a sphere is for 3D");
  refuses_shape(world, (txs_shape){TXS_SHAPE_CIRCLE, .z = 1}, "a 2D shape has no z");
  assert_refused(txs_paint(world, &disc, &(txs_paint_desc){sand, .vz = 1}), "vz is for 3D");
  assert_refused(txs_push(world, &disc, &(txs_push_desc){.vz = 1}), "vz is for 3D");
  assert_refused(txs_emitter_add(world, &(txs_emitter_desc){sand, .z = 1}, NULL), "z is for 3D");
  assert_refused(txs_emitter_add(world, &(txs_emitter_desc){sand, .vz = 1}, NULL), "vz is for 3D");
  assert_refused(txs_collider_move_3d(world, collider, 1, 1, 0, 0), "txs_collider_move_3d is for");
  assert_refused(txs_collider_position_3d(world, collider, &x, &x, &x), "position_3d is for 3D");
  assert_refused(txs_ask_ray_3d(world, 1, 1, 0, 2, 2, 0, &query), "txs_ask_ray_3d is for 3D");
  assert_refused(txs_ask_filtered_ray(world, &(txs_ray_desc){.z2 = 1}, &query), "z2 is for 3D");
  wall(world, disc);
  assert_false(txs_is_wall_3d(world, 5, 5, 0));
  txs_world_destroy(world);
}

static void a_3d_world_refuses_flat_calls_and_nonsense(void **state) {
  (void)state;
  txs_world *world = make_box();
  txs_material sand = material_named(world, "sand");
  txs_shape ball = txs_sphere(5, 5, 0, 3), beam = txs_box(0, 0, 0, 2, 2, 129);
  txs_collider collider;
  txs_query query;
  double x;
  assert_ok(txs_collider_add(world, &ball, &collider));
  refuses_shape(world, txs_rect(0, 0, 5, 5), "a rect is for 2D");
  refuses_shape(world, txs_sphere(5, 5, NAN, 3), "z");
  refuses_shape(world, txs_box(0, 0, 0, 1, 1, -1), "depth");
  refuses_shape(world, txs_cone(1, 1, 1, 2, 1, 5, 1, -2), "radius2");
  refuses_shape(world, txs_cone(1, 1, 1, 2, 1, 1, 1, 3), "no axis");
  assert_fails(txs_collider_add(world, &beam, NULL), TXS_ERROR_LIMIT, "2 x 2 x 129 voxels");
  assert_refused(txs_emitter_add(world, &(txs_emitter_desc){sand, .z = 19}, NULL), "outside");
  assert_refused(txs_collider_move(world, collider, 1, 1, 0), "txs_collider_move is for 2D");
  assert_refused(txs_collider_move_3d(world, collider, 1, 1, 1e6, 0), "the collider's z");
  assert_refused(txs_collider_position(world, collider, &x, &x), "position is for 2D");
  assert_refused(txs_collider_turn(world, collider, 90, 0), "txs_collider_turn is for 2D");
  assert_refused(txs_collider_angle(world, collider, &x), "txs_collider_angle is for 2D");
  assert_refused(txs_collider_touch(world, collider, &(txs_touch){0}), "touch is for 2D");
  assert_refused(txs_collider_set(world, collider, &(txs_collider_desc){.feels_walls = true}),
                 "feels_walls is for 2D");
  assert_refused(txs_ask_ray(world, 1, 1, 2, 2, &query), "txs_ask_ray is for 2D");
  assert_refused(txs_ask_ray_3d(world, NAN, 1, 1, 2, 2, 2, &query), "x");
  wall(world, ball);
  assert_false(txs_is_wall(world, 5, 5));
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_regular_fill_is_face_centred_cubic_and_stands_on_the_floor),
      cmocka_unit_test(neighbouring_fills_fit_together_and_none_overlaps),
      cmocka_unit_test(a_random_fill_is_close_and_has_no_grain),
      cmocka_unit_test(fixed_thin_and_sparse_fills_have_their_counts),
      cmocka_unit_test(erasing_converting_and_pushing_keep_to_their_shapes),
      cmocka_unit_test(walls_take_their_room_and_give_it_back),
      cmocka_unit_test(a_wall_thinner_than_a_voxel_is_still_whole),
      cmocka_unit_test(a_mouth_is_round_and_as_wide_as_asked),
      cmocka_unit_test(an_emitter_keeps_its_rate_into_a_drain_and_through_a_snapshot),
      cmocka_unit_test(a_collider_glides_and_pushes_along_z),
      cmocka_unit_test(a_ray_meets_the_first_thing_from_inside_or_outside),
      cmocka_unit_test(slanting_rays_find_what_brute_force_does),
      cmocka_unit_test(a_2d_world_refuses_a_third_axis),
      cmocka_unit_test(a_3d_world_refuses_flat_calls_and_nonsense),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
