// Bubbles in three dimensions, the glass that they ring, and the scene `globe`.
#include "listening.h"

#include <stdio.h>

enum { RATE = 8000, PIXELS = 64 };

static txs_world *bubble_world(double gravity, const char *material_keys) {
  char scene[256];
  snprintf(scene, sizeof scene,
           "[world]\nsize = 16 32 24\nrate = 480\nimpact_speed = 40\ngravity = 0 %g 0\n"
           "[material bubble]\nsize = 3\n%s\n",
           gravity, material_keys);
  return load_text(scene);
}

static txs_id bubble(txs_world *world, txs_spawn_desc desc) {
  txs_id id;
  desc.material = material_named(world, "bubble");
  assert_ok(txs_spawn(world, &desc, &id));
  return id;
}

static double speed_of(txs_particle particle) {
  return hypot(hypot(particle.vx, particle.vy), particle.vz);
}

static txs_world *globe(int side) {
  txs_world *world;
  txs_load_options options = {.width = side, .height = side, .depth = side};
  assert_ok(txs_world_load(device_for(TXS_API_GL), "globe", &options, &world));
  return world;
}

TEST(a_rest_ends_in_a_kick_upward_and_to_any_side) {
  txs_world *world = bubble_world(100, "simmer = 60");
  for (int i = 0; i < 6; i++)
    bubble(world, (txs_spawn_desc){.x = i % 2 ? 4 : 12, .y = 30.5, .z = 4 + (i & 6) * 4});
  run_for(world, 0.19);
  assert_near(crowd_of(world, NULL).top, 30.5, 0.1);
  run_for(world, 0.02);
  double most_x = 0, most_z = 0;
  for (txs_id id = 1; id <= 6; id++) {
    txs_particle kicked = particle_of(world, id);
    assert_between(kicked.vy, -62, -53);
    most_x = fmax(most_x, fabs(kicked.vx));
    most_z = fmax(most_z, fabs(kicked.vz));
  }
  assert_between(most_x, 3, 16);
  assert_between(most_z, 3, 16);
  txs_world_destroy(world);
}

TEST(a_fast_hit_along_z_sends_both_off_and_a_slow_one_does_not) {
  txs_world *world = bubble_world(0, "recoil = 20\nbounce = 0.9");
  txs_id a = bubble(world, (txs_spawn_desc){.x = 8, .y = 8, .z = 8, .vz = 30});
  txs_id b = bubble(world, (txs_spawn_desc){.x = 8, .y = 8, .z = 16, .vz = -30});
  txs_id slow = bubble(world, (txs_spawn_desc){.x = 8, .y = 24, .z = 10, .vz = 10});
  bubble(world, (txs_spawn_desc){.x = 8, .y = 24, .z = 14, .vz = -10});
  run_for(world, 0.2);
  txs_particle first = particle_of(world, a), second = particle_of(world, b);
  assert_near(speed_of(first), 20, 2);
  assert_near(speed_of(second), 20, 2);
  assert_true(first.vz < 0 && second.vz > 0 && first.vx != 0 && first.vy != 0);
  assert_true(particle_of(world, slow).vz < 0 && particle_of(world, slow).vy == 0);
  txs_world_destroy(world);
}

TEST(mass_goes_with_the_cube_of_the_size) {
  txs_world *world = bubble_world(0, "bounce = 0.9");
  txs_id small = bubble(world, (txs_spawn_desc){.x = 8, .y = 8, .z = 8, .vz = 30});
  txs_id large = bubble(world, (txs_spawn_desc){.x = 8, .y = 8, .z = 14, .size = 6});
  run_for(world, 0.2);
  assert_near((30 - particle_of(world, small).vz) / particle_of(world, large).vz, 8, 0.1);
  txs_world_destroy(world);
}

static txs_event hit_at(uint64_t step, const txs_world *world, double x, double y, double z) {
  return (txs_event){step,  TXS_ACTION_COLLIDER, 1, 0, material_named(world, "bubble"), x, y, 50, 4,
                     .z = z};
}

// From -1 to 1, by the law of constant power.
static double pan_heard(txs_world *world, txs_event event) {
  txs_synth *synth;
  assert_ok(txs_synth_create(&(txs_synth_desc){RATE}, &synth));
  assert_ok(txs_ring(world, &event, 1, synth));
  sound heard = render(synth, RATE, 0.03);
  double pan = atan2(peak(heard, RIGHT), peak(heard, LEFT)) / atan(1) - 1;
  free(heard.samples);
  txs_synth_destroy(synth);
  return pan;
}

TEST(a_note_comes_from_the_side_on_which_the_camera_sees_its_hit) {
  txs_world *world = globe(40);
  uint64_t random = 1;
  for (int i = 1; i <= 40; i++) {
    txs_camera camera = {random_between(&random, -180, 180), random_between(&random, -60, 60)};
    double at[3];
    for (int axis = 0; axis < 3; axis++) at[axis] = random_between(&random, 6, 34);
    txs_sight sight;
    assert_ok(txs_set_camera(world, &camera));
    assert_ok(txs_draw_resolve_3d(world, &(txs_draw_3d_desc){PIXELS, PIXELS}, &sight));
    double right =
        sight.view[0] * at[0] + sight.view[4] * at[1] + sight.view[8] * at[2] + sight.view[12];
    assert_near(pan_heard(world, hit_at(1000 * i, world, at[0], at[1], at[2])), right / 20, 0.01);
  }
  txs_event outside = hit_at(99000, world, 1, 1, 41);
  assert_fails(txs_ring(world, &outside, 1, NULL), TXS_ERROR_ARGUMENT, "z is 41");
  txs_world_destroy(world);
}

TEST(the_glass_bulges_where_it_is_struck) {
  txs_world *world = globe(40);
  txs_picture pictures[2];
  txs_draw_3d_desc from_the_side = {PIXELS, PIXELS, .camera = &(txs_camera){.yaw = 90}};
  txs_shape all = txs_box(0, 0, 0, 40, 40, 40);
  assert_ok(txs_erase(world, &all, 0));
  assert_ok(txs_set_chime(world, &(txs_chime_desc){.bulge = 3})); // some pixels deep
  for (int struck = 0; struck < 2; struck++) {
    txs_world *copy = copy_world(world, all_paths[0]);
    txs_event event = hit_at(0, copy, 20, 20, 35);
    assert_ok(txs_ring(copy, &event, struck, NULL));
    run_for(copy, 0.03);
    assert_ok(txs_draw_picture_3d(copy, &from_the_side, &pictures[struck]));
    txs_world_destroy(copy);
  }
  int changed[2] = {0};
  for (int i = 0; i < 4 * PIXELS * PIXELS; i++)
    changed[i / 4 % PIXELS >= PIXELS / 2] += abs(pictures[0].pixels[i] - pictures[1].pixels[i]) > 8;
  assert_between(changed[RIGHT], 20 + 4 * changed[LEFT], 1e4);
  txs_picture_free(&pictures[0]);
  txs_picture_free(&pictures[1]);
  txs_world_destroy(world);
}

// Gives how many there are.
static size_t assert_all_within_the_glass(txs_world *world, double side) {
  particle_list all = particles_of(world);
  bool sizes[7] = {false};
  for (size_t i = 0; i < all.count; i++) {
    const txs_particle *p = &all.items[i];
    double out = hypot(hypot(p->x - side / 2, p->y - side / 2), p->z - side / 2);
    assert_between(out, 0, 17.5 / 40 * side - 0.5);
    sizes[lround(p->size)] = true;
  }
  for (int size = 2; size <= 6; size++) assert_true(sizes[size]);
  free(all.items);
  return all.count;
}

TEST(the_globe_keeps_its_bubbles_however_they_are_flung_and_rings_by_itself) {
  txs_world *world = globe(40);
  size_t count = assert_all_within_the_glass(world, 40);
  assert_between(count, 40, 120);
  for (int frame = 0; frame < 12; frame++) { // as fast as a pointer can throw them
    double x = frame % 2 ? 2 : 38, y = 14 + 1.5 * frame;
    assert_ok(txs_point_3d(world, &(txs_ray_desc){x, y, x, y, .z = -60, .z2 = 60}, true));
    run_for(world, 0.05);
  }
  assert_ok(txs_point_away(world));
  run_for(world, 1.5);
  assert_ok(txs_watch(world, &(txs_event_filter){1U << TXS_ACTION_COLLIDER, .capacity = 256}));
  run_for(world, 1);
  txs_answer heard = events_of(world);
  txs_synth *synth;
  assert_ok(txs_synth_create(&(txs_synth_desc){RATE, 32}, &synth));
  assert_ok(txs_ring(world, heard.events, heard.event_count, synth));
  sound tune = render(synth, RATE, 1);
  assert_between(txs_synth_voice_count(synth), 3, 10);
  assert_between(fmin(peak(tune, LEFT), peak(tune, RIGHT)), 0.1, 1);
  assert_int_equal(assert_all_within_the_glass(world, 40), count);
  free(tune.samples);
  txs_synth_destroy(synth);
  txs_world_destroy(world);
}

TEST(a_globe_twice_as_wide_holds_about_eight_times_as_many) {
  txs_world *small = globe(40), *large = globe(80);
  assert_between((double)assert_all_within_the_glass(large, 80) / (double)stats_of(small).particles,
                 6, 11);
  txs_world_destroy(small);
  txs_world_destroy(large);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_rest_ends_in_a_kick_upward_and_to_any_side),
      cmocka_unit_test(a_fast_hit_along_z_sends_both_off_and_a_slow_one_does_not),
      cmocka_unit_test(mass_goes_with_the_cube_of_the_size),
      cmocka_unit_test(a_note_comes_from_the_side_on_which_the_camera_sees_its_hit),
      cmocka_unit_test(the_glass_bulges_where_it_is_struck),
      cmocka_unit_test(the_globe_keeps_its_bubbles_however_they_are_flung_and_rings_by_itself),
      cmocka_unit_test(a_globe_twice_as_wide_holds_about_eight_times_as_many),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
