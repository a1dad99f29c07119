// Spheres against worked-out physics, and against thin walls.
#include "solid.h"

static const double at_rest[3];

static void free_fall_is_half_g_t_squared_along_any_line(void **state) {
  (void)state;
  txs_world_desc desc = {.width = 31,
                         .height = 43,
                         .depth = 37,
                         .gravity_x = 120,
                         .gravity_y = 200,
                         .gravity_z = -160};
  txs_world *world = make_world(desc);
  txs_id id = spawn_at(world, "sand", (double[]){3.5, 3.5, 33.5}, at_rest);
  run_for(world, 0.5);
  txs_particle p = particle_of(world, id);
  assert_near(p.x - 3.5, 15, 0.1);
  assert_near(p.y - 3.5, 25, 0.1);
  assert_near(p.z - 33.5, -20, 0.1);
  assert_near(p.vy, 100, 0.1);
  assert_near(p.vz, -80, 0.1);
  txs_world_destroy(world);
}

typedef struct totals {
  double momentum[3], energy;
} totals;

static totals totals_of(txs_world *world) {
  totals sum = {0};
  particle_list all = particles_of(world);
  for (const txs_particle *p = all.items; p < all.items + all.count; p++) {
    const double velocity[] = {p->vx, p->vy, p->vz}, mass = pow(p->size, 3);
    for (int axis = 0; axis < 3; axis++) {
      sum.momentum[axis] += mass * velocity[axis];
      sum.energy += mass * velocity[axis] * velocity[axis] / 2;
    }
  }
  free(all.items);
  return sum;
}

// Pairs meet at random angles, a little off centre, each in a cube of its own.
static txs_world *pairs_of(const char *material, double second_size) {
  txs_world *world = make_world(box_of(48, 48, 48, 0));
  uint64_t random = 5;
  for (int cube = 0; cube < 27; cube++) {
    double way[3],
        length = 0,
        middle[] = {8 + 16 * (cube % 3), 8 + 16 * (cube / 3 % 3), 8 + 16 * (int)(cube / 9.0)};
    for (int axis = 0; axis < 3; axis++)
      length += pow(way[axis] = random_between(&random, -1, 1), 2);
    for (int side = -1; side <= 1; side += 2) {
      double reach = side * 2 / sqrt(length), speed = -15 * reach, aside = side * 0.2;
      txs_spawn_desc desc = {material_named(world, material),
                             0,
                             middle[0] + reach * way[0] + aside,
                             middle[1] + reach * way[1],
                             speed * way[0] + 3,
                             speed * way[1],
                             side > 0 ? second_size : 0,
                             .z = middle[2] + reach * way[2],
                             .vz = speed * way[2] - 5};
      assert_ok(txs_spawn(world, &desc, NULL));
    }
  }
  return world;
}

static void collide(const char *material, double second_size, double most_change, double least_kept,
                    double most_kept) {
  txs_world *world = pairs_of(material, second_size);
  totals before = totals_of(world);
  run_for(world, 0.1);
  totals after = totals_of(world);
  for (int axis = 0; axis < 3; axis++)
    assert_near(after.momentum[axis], before.momentum[axis], most_change);
  assert_between(after.energy / before.energy, least_kept, most_kept);
  txs_world_destroy(world);
}

static void equal_spheres_keep_their_momentum_exactly(void **state) {
  (void)state;
  collide("sand", 0, 1e-9, 0.05, 0.4);
  collide("ball", 0, 1e-9, 0.8, 0.99);
}

// Each sphere's own is at least 70, and they are 54.
static void unequal_ones_keep_theirs_by_radius_cubed(void **state) {
  (void)state;
  collide("ball", 2, 10, 0.8, 0.99);
}

static void a_grain_slides_straight_to_a_stop_as_friction_says(void **state) {
  (void)state;
  for (int eighths = 0; eighths < 3; eighths++) {
    double angle = eighths * 0.3927, friction = 0.6, speed = 60;
    txs_world *world = make_world(box_of(24, 4, 24, 200));
    txs_id id = spawn_at(world, "sand", (double[]){3, 3, 3}, at_rest);
    settle(world, 1);
    assert_ok(txs_push_id_3d(world, id, speed * cos(angle), 0, speed * sin(angle)));
    settle(world, 1);
    txs_particle p = particle_of(world, id);
    assert_near(hypot(p.x - 3, p.z - 3) / (speed * speed / (2 * friction * 200)), 1, 0.07);
    assert_near(atan2(p.z - 3, p.x - 3), angle, 0.02);
    txs_world_destroy(world);
  }
}

static double height_over(const double normal[3], const txs_particle *p) {
  return normal[0] * (p->x - 7.5) + normal[1] * (p->y - 7.5) + normal[2] * (p->z - 7.5);
}

// A plate cuts the world in two, and all that is on one side is hurled at it, again and again.
static void assert_plate_holds(const double normal[3]) {
  txs_world_desc desc = {.width = 15,
                         .height = 15,
                         .depth = 15,
                         .gravity_x = -3000 * normal[0],
                         .gravity_y = -3000 * normal[1],
                         .gravity_z = -3000 * normal[2]};
  txs_world *world = make_world(desc);
  double near[3], far[3];
  for (int axis = 0; axis < 3; axis++)
    near[axis] = 7.5 + normal[axis] / 2, far[axis] = 7.5 - normal[axis] / 2;
  wall(world, txs_cone(near[0], near[1], near[2], 30, far[0], far[1], far[2], 30));
  txs_shape side = txs_sphere(7.5 + 40 * normal[0], 7.5 + 40 * normal[1], 7.5 + 40 * normal[2], 39),
            all = txs_box(0, 0, 0, 15, 15, 15);
  fill(world, "ball", side);
  for (int blow = 0; blow < 12; blow++) {
    double speed = blow % 3 ? -460 : 300;
    assert_ok(
        txs_push(world, &all,
                 &(txs_push_desc){speed * normal[0], speed * normal[1], .vz = speed * normal[2]}));
    assert_ok(txs_step(world, 8));
  }
  particle_list after = particles_of(world);
  assert_true(after.count > 200);
  for (size_t i = 0; i < after.count; i++) assert_true(height_over(normal, &after.items[i]) > -0.5);
  free(after.items);
  txs_world_destroy(world);
}

static void nothing_crosses_a_wall_one_voxel_thick(void **state) {
  (void)state;
  static const double normals[][3] = {
      {0, 0, 1}, {0, -0.7071, 0.7071}, {0.57735, -0.57735, 0.57735}, {-0.2673, -0.8018, 0.5345}};
  for (size_t i = 0; i < COUNT(normals); i++) assert_plate_holds(normals[i]);
}

static void a_collider_sweeps_all_before_it_along_z(void **state) {
  (void)state;
  txs_world *world = make_world(box_of(8, 8, 40, 0));
  txs_shape piston = txs_box(-2, -2, 0, 12, 12, 2);
  txs_collider collider;
  assert_ok(txs_collider_add(world, &piston, &collider));
  fill(world, "sand", txs_box(0, 0, 4, 8, 8, 6));
  assert_ok(txs_collider_move_3d(world, collider, -2, -2, 22, 60));
  assert_ok(txs_step(world, 60));
  particle_list all = particles_of(world);
  assert_true(all.count > 100);
  for (size_t i = 0; i < all.count; i++) assert_true(all.items[i].z > 23.5);
  free(all.items);
  txs_world_destroy(world);
}

static txs_particle after_a_field(txs_field_desc field) {
  txs_world *world = make_world(box_of(16, 16, 16, 0));
  txs_id id = spawn_at(world, "ball", (double[]){8, 8, 12}, at_rest);
  field.x = field.y = field.z = 8;
  field.strength = 960;
  assert_ok(txs_field_add(world, &field, NULL));
  assert_ok(txs_step(world, 10));
  txs_particle p = particle_of(world, id);
  txs_world_destroy(world);
  return p;
}

static void fields_act_on_all_three_axes(void **state) {
  (void)state;
  assert_near(after_a_field((txs_field_desc){TXS_FIELD_RADIAL, .radius = 8}).vz, 5, 0.1);
  assert_near(after_a_field((txs_field_desc){TXS_FIELD_DIRECTIONAL, .dx = 3, .dz = -4}).vz, -8,
              0.1);
  assert_near(after_a_field((txs_field_desc){TXS_FIELD_VORTEX}).vx, 10, 0.1);
  assert_near(after_a_field((txs_field_desc){TXS_FIELD_VORTEX, .dx = 1}).vy, -10, 0.1);
  assert_true(after_a_field((txs_field_desc){TXS_FIELD_TURBULENCE}).vz != 0);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(free_fall_is_half_g_t_squared_along_any_line),
      cmocka_unit_test(equal_spheres_keep_their_momentum_exactly),
      cmocka_unit_test(unequal_ones_keep_theirs_by_radius_cubed),
      cmocka_unit_test(a_grain_slides_straight_to_a_stop_as_friction_says),
      cmocka_unit_test(nothing_crosses_a_wall_one_voxel_thick),
      cmocka_unit_test(a_collider_sweeps_all_before_it_along_z),
      cmocka_unit_test(fields_act_on_all_three_axes),
  };
  return RUN_TESTS(tests);
}
