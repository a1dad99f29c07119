// The pointer as a ray: where it pushes, flings and hits.
#include "listening.h"

#include <stdio.h>

static txs_world *pointed_world(const char *pointer_keys) {
  char scene[256];
  snprintf(scene, sizeof scene,
           "[world]\nsize = 32 24 40\ngravity = 0 0 0\nrate = 480\n[material bead]\n[pointer]\n%s",
           pointer_keys);
  return load_text(scene);
}

static txs_id bead(txs_world *world, double x, double y, double z) {
  txs_id id;
  assert_ok(
      txs_spawn(world, &(txs_spawn_desc){material_named(world, "bead"), 0, x, y, .z = z}, &id));
  return id;
}

static void point_along_z(txs_world *world, double x, double y, bool pressed) {
  assert_ok(txs_point_3d(world, &(txs_ray_desc){x, y, x, y, .z = -50, .z2 = 90}, pressed));
}

static void point_along_x(txs_world *world, double y, double z, bool pressed) {
  assert_ok(txs_point_3d(world, &(txs_ray_desc){90, y, -50, y, .z = z, .z2 = z}, pressed));
}

static bool rests(txs_world *world, txs_id id) {
  txs_particle particle = particle_of(world, id);
  return particle.vx == 0 && particle.vy == 0 && particle.vz == 0;
}

TEST(a_push_is_from_where_the_ray_passes_the_middle) {
  txs_world *world = pointed_world("kind = push\nradius = 6\nstrength = 300");
  txs_id near = bead(world, 10, 12, 17), far = bead(world, 10, 12, 23);
  txs_id beyond = bead(world, 10, 12, 30);
  point_along_z(world, 10, 12, false);
  run_for(world, 0.05);
  assert_between(particle_of(world, far).vz, 3, 15);
  assert_near(particle_of(world, near).vz, -particle_of(world, far).vz, 0.05);
  assert_near(particle_of(world, far).vx, 0, 0.05);
  assert_true(rests(world, beyond));
  txs_world_destroy(world);
}

TEST(a_fling_seen_from_the_side_goes_along_z) {
  txs_world *world = pointed_world("kind = fling\nradius = 3");
  txs_id passed = bead(world, 17, 12, 20), missed = bead(world, 24, 12, 20);
  for (int pressed = 0; pressed < 2; pressed++) {
    assert_int_equal(stats_of(world).moving, 0);
    point_along_x(world, 10, 14, pressed);
    run_for(world, 0.1);
    txs_world *copy = copy_world(world, all_paths[0]); // a snapshot keeps where the stroke began
    txs_world_destroy(world);
    world = copy;
    point_along_x(world, 14, 24, pressed);
  }
  txs_particle flung = particle_of(world, passed);
  assert_near(flung.vx, 0, 0.01);
  assert_near(flung.vy, 40, 0.01);
  assert_near(flung.vz, 100, 0.01);
  assert_true(rests(world, missed));
  txs_world_destroy(world);
}

#define HIT "kind = hit\nradius = 5\nstrength = 40\nspeed = 400\n"

TEST(a_hit_is_at_the_first_wall_or_else_the_far_side) {
  txs_world *world =
      pointed_world(HIT "[wall]\nbox = 0 0 12 16 24 1\n[wall]\nbox = 0 0 26 16 24 1");
  txs_id first = bead(world, 8, 12, 9.5), second = bead(world, 8, 12, 23.5);
  txs_id open = bead(world, 26, 12, 9.5), last = bead(world, 26, 12, 37.5);
  point_along_z(world, 8, 12, true);
  point_along_z(world, 26, 12, true); // held, and so no second hit
  run_for(world, 0.025);
  assert_near(particle_of(world, first).vz, -20, 5);
  assert_true(rests(world, second) && rests(world, last));
  point_along_z(world, 26, 12, false);
  point_along_z(world, 26, 12, true);
  run_for(world, 0.025);
  assert_near(particle_of(world, last).vz, -20, 5);
  assert_true(rests(world, open));
  txs_world_destroy(world);
}

TEST(a_ray_that_passes_the_world_by_hits_nothing) {
  txs_world *world = pointed_world(HIT);
  bead(world, 1.5, 12, 38), bead(world, 1.5, 12, 20), bead(world, 1.5, 12, 2);
  point_along_z(world, -0.5, 12, true);
  assert_ok(txs_point_away(world));
  assert_ok(txs_point_3d(world, &(txs_ray_desc){-9, 12, 9, 12, .z = 8, .z2 = -10}, true));
  run_for(world, 0.025);
  assert_int_equal(stats_of(world).moving, 0);
  txs_world_destroy(world);
}

TEST(a_hit_loosens_the_standing_points_that_it_is_aimed_at) {
  enum { SIDE = 32 };
  static uint8_t pixels[4 * SIDE * SIDE];
  static float depths[SIDE * SIDE];
  for (int i = 0; i < 4 * SIDE * SIDE; i++) pixels[i] = 255;
  for (int i = 0; i < SIDE * SIDE; i++) depths[i] = i % SIDE < SIDE / 2 ? 0.3F : 0.7F;
  txs_world *world = pointed_world("kind = hit\nradius = 3\nspeed = 400");
  txs_capture_desc capture = {
      &(txs_picture){SIDE, SIDE, pixels}, &(txs_depth_picture){SIDE, SIDE, depths}, .fov = 30, 2, 5,
      material_named(world, "bead")};
  assert_ok(txs_set_capture(world, &capture));
  txs_ray_desc ray = {0};
  assert_ok(txs_ray_through(world, &(txs_draw_3d_desc){SIDE, SIDE}, 10, 16, &ray));
  assert_ok(txs_point_3d(world, &ray, true));
  run_for(world, 0.025);
  particle_list debris = particles_of(world);
  assert_between(debris.count, 4, 40);
  for (size_t i = 0; i < debris.count; i++) {
    const txs_particle *piece = &debris.items[i];
    double share = (piece->z - ray.z) / (ray.z2 - ray.z);
    assert_between(hypot(ray.x + share * (ray.x2 - ray.x) - piece->x,
                         ray.y + share * (ray.y2 - ray.y) - piece->y),
                   0, 4.5);
  }
  free(debris.items);
  txs_world_destroy(world);
}

TEST(mistakes_are_named) {
  const txs_result BAD = TXS_ERROR_ARGUMENT;
  txs_world *world = pointed_world(HIT), *flat = make_world((txs_world_desc){8, 8});
  assert_fails(txs_point(world, 1, 1, true), BAD, "txs_point");
  assert_fails(txs_point_3d(flat, &(txs_ray_desc){.z2 = 1}, true), BAD, "txs_point_3d");
  assert_fails(txs_point_3d(world, &(txs_ray_desc){.z2 = NAN}, true), BAD,
               "the end of the pointer's");
  assert_fails(txs_point_3d(world, &(txs_ray_desc){1, 1, 1, 1}, true), BAD, "no length");
  txs_world_destroy(world);
  txs_world_destroy(flat);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_push_is_from_where_the_ray_passes_the_middle),
      cmocka_unit_test(a_fling_seen_from_the_side_goes_along_z),
      cmocka_unit_test(a_hit_is_at_the_first_wall_or_else_the_far_side),
      cmocka_unit_test(a_ray_that_passes_the_world_by_hits_nothing),
      cmocka_unit_test(a_hit_loosens_the_standing_points_that_it_is_aimed_at),
      cmocka_unit_test(mistakes_are_named),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
