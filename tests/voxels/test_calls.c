// Making, asking and hooking a world of voxels, and the calls that it refuses.
#include "solid.h"

static void a_particle_comes_back_as_it_was_given(void **state) {
  (void)state;
  for (int path = 0; path < 2; path++) {
    txs_world *world = make_world_on(all_paths[path], box_of(19, 9, 27, 0));
    txs_id id = spawn_at(world, "sand", (double[]){17.25, 8.125, 25.75}, (double[]){15, -30, 60});
    txs_particle p = particle_of(world, id);
    assert_true(p.x == 17.25 && p.y == 8.125 && p.z == 25.75 && p.data.home_z == 25.75);
    assert_true(p.vx == 15 && p.vy == -30 && p.vz == 60);
    assert_ok(txs_push_id_3d(world, id, 0, 0, -180));
    assert_ok(txs_set_data(world, id, &(txs_data){0x11223344, 1, 2, .home_z = -3.5}));
    p = particle_of(world, id);
    assert_true(p.vz == -120 && p.z == 25.75 && p.data.home_z == -3.5 &&
                p.data.color == 0x11223344);
    txs_spawn_desc again = {p.material, .x = 17, .y = 8, .z = 25};
    assert_fails(txs_spawn(world, &again, NULL), TXS_ERROR_FULL, "voxel (17, 8, 25)");
    again.z = 27;
    assert_fails(txs_spawn(world, &again, NULL), TXS_ERROR_ARGUMENT, "19 x 9 x 27");
    txs_world_destroy(world);
  }
}

static void fill_diagonal(int y, int z, txs_settler_3d *row, void *material) {
  if (y == z % 5) row[z] = (txs_settler_3d){*(txs_material *)material, .vz = 15 * (float)z};
}

static void fill_unevenly(int y, int z, txs_settler_3d *row, void *material) {
  for (int x = (y * 7 + z * 13) % 90; x < 75; x += 1 + (y + z) % 40)
    row[x] = (txs_settler_3d){*(txs_material *)material};
}

// The first is too large to be erased blindly, and the second is cut into slabs that are not.
static void a_large_erasure_takes_just_what_small_ones_do(void **state) {
  (void)state;
  uint64_t left[2];
  for (int cut = 0; cut < 2; cut++) {
    txs_world *world = make_world(box_of(75, 67, 69, 0));
    txs_material sand = material_named(world, "sand");
    assert_ok(txs_populate_3d(world, fill_unevenly, &sand));
    for (int z = 1, depth = cut ? 22 : 66; z < 67; z += depth) {
      txs_shape box = txs_box(3, 2, z, 70, 64, depth);
      assert_ok(txs_erase(world, &box, 0));
    }
    left[cut] = stats_of(world).particles;
    txs_world_destroy(world);
  }
  assert_true(left[0] > 0);
  assert_int_equal(left[0], left[1]);
}

static void regions_and_counts_find_a_populated_world(void **state) {
  (void)state;
  txs_world *world = make_world(box_of(21, 5, 17, 0));
  txs_material sand = material_named(world, "sand");
  assert_ok(txs_populate_3d(world, fill_diagonal, &sand));
  txs_query query;
  assert_ok(txs_ask_region_3d(world, -3, 0, 7, 99, 4, 5, &query));
  txs_answer answer = answer_to(world, query);
  const int slices[] = {7, 8, 10, 11};
  assert_int_equal(answer.particle_count, COUNT(slices));
  for (size_t i = 0; i < COUNT(slices); i++) {
    const txs_particle *p = &answer.particles[i];
    assert_true(p->z == slices[i] + 0.5 && p->x == p->z && p->vz == 15 * slices[i]);
  }
  assert_ok(txs_ask_counts(world, &query));
  answer = answer_to(world, query);
  assert_true(answer.by_material[0] == 17 && answer.by_material[sand] == 17);
  assert_int_equal(stats_of(world).moving, 16);
  assert_sound_3d(world);
  txs_world_destroy(world);
}

static void an_event_says_where_in_depth(void **state) {
  (void)state;
  for (int path = 0; path < 2; path++) {
    txs_world *world = make_world_on(all_paths[path], box_of(9, 9, 21, 0));
    assert_ok(txs_watch(world, &(txs_event_filter){0}));
    txs_id id = spawn_at(world, "ball", (double[]){4.3, 6.8, 18}, (double[]){0, 0, 60});
    run_for(world, 0.1);
    txs_answer answer = events_of(world);
    assert_int_equal(answer.event_count, 1);
    const txs_event *hit = answer.events;
    assert_true(hit->id == id && hit->action == TXS_ACTION_COLLIDER);
    assert_true(hit->x == 4.25 && hit->y == 6.75 && hit->z == 20.25);
    assert_near(hit->speed, 60, 0.5);
    assert_true(particle_of(world, id).latest.z == 20.25);
    txs_world_destroy(world);
  }
}

static void a_hook_has_three_axes(void **state) {
  (void)state;
  static const char hook[] =
      "int longerAxis(ivec3 v) { return 960; } // its own\n"
      "int lengthOf(ivec2 v) { return lengthOf(v.xyy); } // an overload\n"
      "ivec3 hookForce(Particle p) {\n"
      "  return along(directionOf(dataOf(p.id).home - positionOf(p)), longerAxis(p.texel));\n"
      "}\n"
      "void hookAction(Particle p, Action action, inout Data data) {\n"
      "  data.home.z = p.texel.z * TEXEL;\n"
      "}\n";
  for (int path = 0; path < 2; path++) {
    txs_world *world = make_world_on(all_paths[path], box_of(9, 9, 12, 0));
    txs_id id = spawn_at(world, "ball", (double[]){4, 4, 6}, (double[]){0, 0, 0});
    assert_ok(txs_set_data(world, id, &(txs_data){0, 4, 4, .home_z = 40}));
    assert_fails(txs_set_hook(world, "flat", "ivec2 hookForce(Particle p) { return p.velocity; }"),
                 TXS_ERROR_SHADER, "flat:1");
    assert_ok(txs_set_hook(world, "homing", hook));
    assert_ok(txs_step(world, 20));
    assert_near(particle_of(world, id).vz, 20, 0.2);
    assert_ok(txs_step(world, 100));
    assert_true(particle_of(world, id).data.home_z == 11);
    txs_world_destroy(world);
  }
}

static void a_world_that_is_too_large_is_refused(void **state) {
  (void)state;
  static const int sizes[][3] = {
      {512, 512, 257}, {8, 8, 2049}, {505, 513, 256}, {2000000000, 2000000000, 2000000000}};
  txs_world *world;
  for (size_t i = 0; i < COUNT(sizes); i++) {
    txs_world_desc desc = box_of(sizes[i][0], sizes[i][1], sizes[i][2], 0);
    assert_fails(txs_world_create(device_for(TXS_API_GL), &desc, &world), TXS_ERROR_LIMIT,
                 "512 x 512 x 256");
  }
  assert_fails(
      txs_world_create(device_for(TXS_API_GL), &(txs_world_desc){8, 8, .depth = -1}, &world),
      TXS_ERROR_ARGUMENT, "depth");
}

#define assert_flat_only(call) assert_fails(call, TXS_ERROR_ARGUMENT, "is for 2D worlds")
#define assert_deep_only(call) assert_fails(call, TXS_ERROR_ARGUMENT, "is for 3D worlds")

static void each_kind_of_world_refuses_the_others_calls(void **state) {
  (void)state;
  txs_world *flat = make_world(box_of(8, 8, 0, 0)), *deep = make_world(box_of(8, 8, 1, 0));
  txs_material sand = material_named(flat, "sand");
  txs_shape circle = txs_circle(4, 4, 2);
  txs_query query;
  assert_flat_only(txs_set_gravity(deep, 0, 1));
  assert_flat_only(txs_push_id(deep, 1, 0, 1));
  assert_flat_only(txs_ask_region(deep, 0, 0, 1, 1, &query));
  assert_flat_only(txs_ask_force(deep, 1, &query));
  assert_flat_only(txs_body_add(deep, &circle, &(txs_body_desc){.material = sand}, NULL));
  assert_flat_only(txs_explode(deep, &(txs_explosion_desc){0}));
  assert_flat_only(txs_set_collapse(deep, true));
  assert_flat_only(txs_set_guide(deep, &(txs_guide_desc){0}));
  assert_flat_only(txs_reaction_define(deep, &(txs_reaction_desc){.material = sand, .blast = 9}));
  assert_flat_only(txs_export_shadertoy(deep, NULL, "unwritten"));
  assert_deep_only(txs_set_gravity_3d(flat, 0, 1, 0));
  assert_deep_only(txs_push_id_3d(flat, 1, 0, 1, 0));
  assert_deep_only(txs_ask_region_3d(flat, 0, 0, 0, 1, 1, 1, &query));
  assert_deep_only(txs_populate_3d(flat, fill_diagonal, &sand));
  assert_deep_only(txs_spawn(flat, &(txs_spawn_desc){sand, .z = 0.5}, NULL));
  assert_deep_only(txs_spawn(flat, &(txs_spawn_desc){sand, .vz = 1}, NULL));
  assert_deep_only(txs_set_data(flat, 1, &(txs_data){.home_z = 1}));
  assert_deep_only(txs_field_add(flat, &(txs_field_desc){.z = 1}, NULL));
  txs_world_destroy(flat);
  txs_world_destroy(deep);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_particle_comes_back_as_it_was_given),
      cmocka_unit_test(a_large_erasure_takes_just_what_small_ones_do),
      cmocka_unit_test(regions_and_counts_find_a_populated_world),
      cmocka_unit_test(an_event_says_where_in_depth),
      cmocka_unit_test(a_hook_has_three_axes),
      cmocka_unit_test(a_world_that_is_too_large_is_refused),
      cmocka_unit_test(each_kind_of_world_refuses_the_others_calls),
  };
  return RUN_TESTS(tests);
}
