// Portraits, springs, turbulence, the pushing pointer, and worlds without collisions.
#include "showpiece.h"

static const double pi = 3.14159265358979323846;

static double share_at_home(txs_world *world) {
  particle_list all = particles_of(world);
  size_t home = 0;
  for (size_t i = 0; i < all.count; i++) {
    const txs_particle *p = &all.items[i];
    home += hypot(p->x - p->data.home_x, p->y - p->data.home_y) <= 1;
  }
  free(all.items);
  return (double)home / (double)all.count;
}

static void each_point_is_a_particle_in_its_colour_and_at_home(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 40, .height = 40});
  txs_picture picture = numbered_picture(4, 2);
  picture.pixels[3] = 0; // the first is transparent
  txs_mosaic_desc desc = {&picture, material_named(world, "sand"), 10, 10, 12, 20, .gap = 3};
  assert_ok(txs_set_portrait(world, &desc));
  particle_list all = particles_of(world);
  assert_int_equal(all.count, 7);
  for (uint32_t point = 1; point < 8; point++) {
    const txs_particle *p = &all.items[point - 1];
    uint32_t column = point % 4, row = point / 4;
    assert_near(p->x, 11.5 + 3 * column, 0.01);
    assert_near(p->y, 18.5 + 3 * row, 0.01); // centred in its frame
    assert_true(p->data.home_x == p->x && p->data.home_y == p->y);
    assert_int_equal(p->data.color, column << 24 | row << 16 | 0x09FFU);
  }
  free(all.items);
  txs_picture_free(&picture);
  txs_world_destroy(world);
}

static void sampling_again_replaces_only_the_portrait(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 60, .height = 70, .no_collisions = true});
  txs_picture picture = numbered_picture(60, 60);
  txs_mosaic_desc desc = {&picture, material_named(world, "sand"), .height = 60, .gap = 1};
  assert_ok(txs_set_portrait(world, &desc));
  txs_picture_free(&picture);
  txs_id bystander = spawn(world, "sand", 30, 66, 0, 0);
  assert_int_equal(stats_of(world).particles, 3601);
  for (int round = 0; round < 3; round++) { // enough to go round the IDs' slots
    assert_true(txs_get_portrait(world, &desc));
    assert_ok(txs_set_portrait(world, &desc));
  }
  desc.gap = 6;
  desc.size = 4;
  desc.size_jitter = 0.25;
  assert_ok(txs_set_portrait(world, &desc));
  particle_list all = particles_of(world);
  assert_int_equal(all.count, 101);
  double least = 6, most = 0;
  for (size_t i = 1; i < all.count; i++) {
    least = fmin(least, all.items[i].size);
    most = fmax(most, all.items[i].size);
  }
  assert_near(least, 3, 1e-9);
  assert_near(most, 5, 1e-9);
  assert_ok(txs_set_portrait(world, NULL));
  assert_false(txs_get_portrait(world, NULL));
  assert_int_equal(stats_of(world).particles, 1);
  assert_int_equal(stats_of(world).refused, 0);
  assert_true(particle_of(world, bystander).alive);
  free(all.items);
  txs_world_destroy(world);
}

static void one_whose_points_were_refused_is_saved_and_removed(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 64});
  fill(world, "stone", txs_rect(0, 1, 64, 62));
  txs_picture picture = numbered_picture(64, 64);
  assert_ok(txs_set_portrait(
      world, &(txs_mosaic_desc){&picture, material_named(world, "sand"), .gap = 1}));
  assert_int_equal(count_of(world, "sand"), 2 * 64);
  assert_int_equal(stats_of(world).refused, 62 * 64);
  txs_world *copy = copy_world(world, all_paths[1]);
  assert_int_equal(stats_of(copy).hash, stats_of(world).hash);
  txs_shape gap = txs_rect(0, 30, 1, 1);
  assert_ok(txs_erase(copy, &gap, 0));
  txs_id later = spawn(copy, "ball", 0.5, 30.5, 0, 0);
  assert_ok(txs_set_portrait(copy, NULL));
  assert_int_equal(count_of(copy, "sand"), 0);
  assert_int_equal(count_of(copy, "stone"), 62 * 64 - 1);
  assert_true(particle_of(copy, later).alive);
  txs_picture_free(&picture);
  txs_world_destroy(copy);
  txs_world_destroy(world);
}

static void mistakes_leave_the_portrait_as_it_was(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 20, .height = 20});
  txs_picture picture = numbered_picture(5, 5), empty = {0};
  txs_material sand = material_named(world, "sand");
  assert_fails(txs_set_portrait(world, &(txs_mosaic_desc){NULL, sand}), TXS_ERROR_ARGUMENT,
               "none yet");
  assert_ok(txs_set_portrait(world, &(txs_mosaic_desc){&picture, sand}));
  uint64_t hash = stats_of(world).hash;
  assert_fails(txs_set_portrait(world, &(txs_mosaic_desc){&empty, sand}), TXS_ERROR_ARGUMENT,
               "picture");
  assert_fails(txs_set_portrait(world, &(txs_mosaic_desc){NULL, sand, .gap = 0.5}),
               TXS_ERROR_ARGUMENT, "gap");
  assert_fails(txs_set_portrait(world, &(txs_mosaic_desc){NULL, sand, .x = 30}), TXS_ERROR_ARGUMENT,
               "frame");
  assert_fails(txs_set_portrait(world, &(txs_mosaic_desc){NULL, sand, .size_jitter = NAN}),
               TXS_ERROR_ARGUMENT, "size_jitter");
  assert_fails(txs_set_portrait(world, &(txs_mosaic_desc){NULL, 200}), TXS_ERROR_HANDLE,
               "material");
  assert_int_equal(stats_of(world).hash, hash);
  txs_picture_free(&picture);
  txs_world_destroy(world);
}

static void a_spring_has_the_period_of_its_strength(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 32});
  txs_id ball = spawn(world, "ball", 32, 16, 100, -50);
  assert_ok(txs_field_add(world, &(txs_field_desc){TXS_FIELD_HOME, .strength = 100}, NULL));
  run_for(world, 2 * pi / 10 / 4); // its amplitude is its speed over 10
  assert_near(particle_of(world, ball).x, 42, 0.1);
  assert_near(particle_of(world, ball).y, 11, 0.1);
  run_for(world, 2 * pi / 10 / 4);
  assert_near(particle_of(world, ball).x, 32, 0.2);
  assert_near(particle_of(world, ball).vx, -100, 1);
  txs_world_destroy(world);
}

static void turbulence_is_smooth_bounded_and_changing(void **state) {
  (void)state;
  txs_world *world =
      load_text("[world]\nsize = 96 48\ngravity = 0 0\nrate = 100\ncollisions = no\n"
                "[material dust]\ndrag = 100\n[fill]\nmaterial = dust\nrect = 4 24 88 1\n"
                "[field]\nkind = turbulence\nstrength = 100\n");
  assert_ok(txs_step(world, 2)); // with all its speed lost each step, a velocity shows the force
  particle_list first = particles_of(world);
  run_for(world, 1);
  particle_list later = particles_of(world);
  double least = 0, most = 0, change = 0;
  for (size_t i = 1; i < first.count; i++) {
    assert_near(first.items[i].vy, first.items[i - 1].vy, 0.3);
    least = fmin(least, first.items[i].vy);
    most = fmax(most, first.items[i].vy);
    change = fmax(change, fabs(later.items[i].vy - first.items[i].vy));
  }
  assert_near(least, -1, 0.05);
  assert_near(most, 1, 0.05);
  assert_between(change, 0.5, 2.1);
  free(first.items);
  free(later.items);
  txs_world_destroy(world);
}

static void without_collisions_particles_swap_past_unchanged(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 16, .no_collisions = true});
  txs_id right = spawn(world, "sand", 20.5, 4.5, 60, 0),
         left = spawn(world, "ball", 40.5, 4.5, -60, 0);
  txs_id quick = spawn(world, "sand", 10.5, 8.5, 120, 0),
         still = spawn(world, "sand", 20.5, 8.5, 0, 0);
  txs_id stopped = spawn(world, "sand", 10.5, 12.5, 120, 0),
         stone = spawn(world, "stone", 20.5, 12.5, 0, 0);
  run_for(world, 1.0 / 3);
  assert_near(particle_of(world, right).x, 40.5, 1.5);
  assert_near(particle_of(world, left).x, 20.5, 1.5);
  assert_near(particle_of(world, right).vx, 60, 0.01);
  assert_near(particle_of(world, left).vx, -60, 0.01);
  assert_near(particle_of(world, quick).x, 50.5, 1.5);
  assert_near(particle_of(world, still).x, 20, 0.01); // it stepped back over one edge
  assert_true(particle_of(world, still).vx == 0);
  assert_between(particle_of(world, stopped).x, 19, 20);
  assert_true(particle_of(world, stone).x == 20.5);
  txs_world_destroy(world);
}

static void a_packed_crowd_of_ghosts_loses_nobody(void **state) {
  (void)state;
  enum { WIDTH = 40, HEIGHT = 20 };
  uint64_t random = 8;
  txs_spawn_desc crowd_descs[WIDTH * HEIGHT];
  for (int i = 0; i < WIDTH * HEIGHT; i++) {
    int row = i / WIDTH;
    crowd_descs[i] = (txs_spawn_desc){1,
                                      0,
                                      i % WIDTH + 0.5,
                                      row + 0.5,
                                      random_between(&random, -400, 400),
                                      random_between(&random, -400, 400)};
  }
  for (int path = 0; path < 2; path++) {
    txs_world *world =
        make_world_on(all_paths[path], (txs_world_desc){WIDTH, HEIGHT, .no_collisions = true});
    assert_ok(txs_spawn_many(world, crowd_descs, COUNT(crowd_descs), NULL));
    particle_of(world, 1); // from now on, the tracker follows each step
    assert_ok(txs_step(world, 200));
    particle_list all = particles_of(world);
    assert_int_equal(all.count, WIDTH * HEIGHT);
    assert_between(share_at_home(world), 0, 0.2);
    for (size_t i = 0; i < all.count; i += 7) {
      assert_int_equal(all.items[i].id, i + 1);
      txs_particle tracked = particle_of(world, all.items[i].id);
      assert_true(tracked.x == all.items[i].x && tracked.y == all.items[i].y);
    }
    free(all.items);
    txs_world_destroy(world);
  }
}

static void the_pointer_pushes_within_its_radius_until_it_leaves(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 32});
  txs_id near = spawn(world, "ball", 35, 16, 0, 0), far = spawn(world, "ball", 19, 16, 0, 0);
  assert_ok(txs_set_pointer(world, &(txs_pointer_desc){TXS_POINTER_PUSH, 10, 1000}));
  assert_ok(txs_step(world, 10));
  assert_int_equal(stats_of(world).moving, 0);
  assert_ok(txs_point(world, 30, 16, false));
  assert_ok(txs_step(world, 10));
  double speed = particle_of(world, near).vx;
  assert_near(speed, 500 * 10 / 960.0, 0.1); // half way out, half as strong
  assert_true(particle_of(world, far).vx == 0);
  assert_ok(txs_point_away(world));
  assert_ok(txs_step(world, 10));
  assert_true(particle_of(world, near).vx == speed);
  assert_fails(txs_point(world, NAN, 0, false), TXS_ERROR_ARGUMENT, "pointer");
  txs_world_destroy(world);
}

static void the_portrait_collapses_and_forms_again(void **state) {
  (void)state;
  txs_world *world = load_builtin(all_paths[0], "portrait", (txs_load_options){0});
  crowd standing = crowd_of(world, NULL);
  assert_ok(txs_set_collisions(world, true));
  assert_ok(txs_set_gravity(world, 0, 200));
  run_for(world, 4);
  crowd pile = crowd_of(world, NULL);
  assert_between(pile.y, standing.y + 35, 144);
  assert_between(pile.bottom, 143, 144);
  assert_between(share_at_home(world), 0, 0.01);

  assert_ok(txs_set_collisions(world, false));
  assert_ok(txs_set_gravity(world, 0, 0));
  run_for(world, 4);
  assert_between(share_at_home(world), 0.99, 1);
  assert_int_equal(stats_of(world).particles, standing.count);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(each_point_is_a_particle_in_its_colour_and_at_home),
      cmocka_unit_test(sampling_again_replaces_only_the_portrait),
      cmocka_unit_test(one_whose_points_were_refused_is_saved_and_removed),
      cmocka_unit_test(mistakes_leave_the_portrait_as_it_was),
      cmocka_unit_test(a_spring_has_the_period_of_its_strength),
      cmocka_unit_test(turbulence_is_smooth_bounded_and_changing),
      cmocka_unit_test(without_collisions_particles_swap_past_unchanged),
      cmocka_unit_test(a_packed_crowd_of_ghosts_loses_nobody),
      cmocka_unit_test(the_pointer_pushes_within_its_radius_until_it_leaves),
      cmocka_unit_test(the_portrait_collapses_and_forms_again),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
