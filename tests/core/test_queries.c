// Commands by shape, questions, and the clock.
#include "chaos.h"

static void shapes_paint_erase_convert_and_push(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 32});
  txs_material stone = material_named(world, "stone"), ice = material_named(world, "ice");
  fill(world, "stone", txs_rect(-5, 28, 15, 10));
  assert_int_equal(count_of(world, "stone"), 40);
  fill(world, "wood", txs_rect(8, 28, 4, 4));
  assert_true(count_of(world, "wood") == 8 && stats_of(world).refused == 8);
  txs_shape corner = txs_rect(6, 30, 6, 2), all = txs_rect(0, 0, 48, 32);
  assert_ok(txs_erase(world, &corner, stone));
  assert_true(count_of(world, "stone") == 32 && count_of(world, "wood") == 8);
  assert_ok(txs_convert(world, &all, stone, ice));
  assert_true(count_of(world, "ice") == 32 && count_of(world, "wood") == 8);

  txs_id near = spawn(world, "sand", 33.5, 14.5, 30, 0), far = spawn(world, "sand", 40, 4, 0, 0);
  txs_shape blast = txs_circle(30.5, 10.5, 6);
  assert_ok(txs_push(world, &blast, &(txs_push_desc){.vy = 5, .outward = 100, .damping = 0.5}));
  assert_near(particle_of(world, near).vx, 15 + 60, 0.05);
  assert_near(particle_of(world, near).vy, 5 + 80, 0.05);
  assert_near(particle_of(world, far).vx, 0, 0);
  txs_world_destroy(world);
}

static void paint_never_starts_an_overlap(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 32});
  wall(world, txs_line(3, 5, 40, 17, 2));
  fill(world, "stone", txs_circle(24, 24, 5));
  fill(world, "ball", txs_line(2, 3, 2, 30, 1));
  fill(world, "sand", txs_rect(0, 0, 20.3, 32));
  fill(world, "sand", txs_rect(0, 0, 48, 32));
  assert_ok(txs_step(world, 20));
  assert_between(stats_of(world).particles, 700, 900);
  assert_between(sqrt(2 * crowd_of(world, NULL).energy), 0, 40);
  txs_world_destroy(world);
}

static void even_a_tiny_brush_paints(void **state) {
  (void)state;
  uint64_t random = 1;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 16});
  for (int i = 1; i <= 15; i++) {
    fill(world, "sand", txs_circle(4 * i, random_between(&random, 2, 14), 0.05 * i));
    assert_true(stats_of(world).particles >= (uint64_t)i);
  }
  txs_world_destroy(world);
}

static void a_region_and_the_counts_equal_a_scan(void **state) {
  (void)state;
  for (int path = 0; path < PATH_COUNT; path++) {
    txs_world *world = chaotic_world(all_paths[path], 4);
    assert_ok(txs_step(world, 5));
    particle_list scan = particles_of(world);
    txs_stats stats = stats_of(world);
    txs_query region = 0, counts = 0;
    assert_ok(txs_ask_region(world, -3, 7, 33, 20, &region));
    assert_ok(txs_ask_counts(world, &counts));
    assert_ok(txs_step(world, 20)); // the answers must be of the step at which they were asked
    assert_memory_equal(answer_to(world, counts).by_material, stats.by_material,
                        sizeof stats.by_material);
    txs_answer answer;
    assert_ok(txs_finish(world));
    assert_ok(txs_poll(world, region, &answer));
    assert_int_equal(answer.step, 5);
    double wanted = 0, got = 0;
    for (const txs_particle *p = scan.items; p < scan.items + scan.count; p++)
      if (p->x < 30 && p->y >= 7 && p->y < 27) wanted += p->id * p->x;
    for (size_t i = 0; i < answer.particle_count; i++)
      got += answer.particles[i].id * answer.particles[i].x;
    assert_true(wanted > 0 && got == wanted);
    assert_fails(txs_poll(world, region, &answer), TXS_ERROR_HANDLE, "query");
    free(scan.items);
    txs_world_destroy(world);
  }
}

static txs_answer cast(txs_world *world, double x2, double y2) {
  txs_query query = 0;
  assert_ok(txs_ask_ray(world, 20, 20, x2, y2, &query));
  return answer_to(world, query);
}

static void a_ray_stops_at_the_first_thing(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 40});
  txs_id near = spawn(world, "sand", 28, 26, 0, 0);
  spawn(world, "sand", 32, 29, 0, 0);
  spawn(world, "sand", 20, 4, 0, 0);
  wall(world, txs_line(10, 10, 30, 10, 1));
  txs_shape post = txs_circle(10, 20, 3);
  txs_collider collider = 0;
  assert_ok(txs_collider_add(world, &post, &collider));

  txs_answer hit = cast(world, 60, 50);
  assert_true(hit.hit == TXS_HIT_PARTICLE && hit.particles[0].id == near);
  assert_near(hit.hit_x, 28 - 0.8 * 2 / 3, 0.05);
  hit = cast(world, 20, 0);
  assert_true(hit.hit == TXS_HIT_WALL && hit.particle_count == 0);
  assert_near(hit.hit_y, 10.5, 0.35);
  hit = cast(world, 0, 20);
  assert_true(hit.hit == TXS_HIT_COLLIDER && hit.hit_collider == collider);
  assert_near(hit.hit_x, 13, 0.05);
  hit = cast(world, 20, 100);
  assert_true(hit.hit == TXS_HIT_WALL && hit.hit_y == 40);
  assert_int_equal(cast(world, 24, 23).hit, TXS_HIT_NOTHING);
  assert_int_equal(cast(world, 20, 20).hit, TXS_HIT_NOTHING);
  txs_world_destroy(world);
}

static void the_clock_gives_the_same_speed_at_any_frame_rate(void **state) {
  (void)state;
  static const int frame_rates[] = {30, 60, 144, 240, 2000};
  txs_world *world = make_world((txs_world_desc){.width = 8, .height = 8});
  for (size_t i = 0; i < COUNT(frame_rates); i++) {
    txs_clock clock = {0}, slow = {.speed = 0.25};
    int steps = 0, slow_steps = 0;
    for (int frame = 0; frame < 10 * frame_rates[i]; frame++) {
      steps += txs_clock_advance(&clock, world, 1.0 / frame_rates[i]);
      slow_steps += txs_clock_advance(&slow, world, 1.0 / frame_rates[i]);
    }
    assert_true(steps == 9600 && slow_steps == 2400 && !clock.fell_behind);
    assert_int_equal(txs_clock_advance(&clock, world, 5), 96);
    assert_true(clock.fell_behind);
    assert_int_equal(txs_clock_advance(&clock, world, NAN), 0);
  }
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(shapes_paint_erase_convert_and_push),
      cmocka_unit_test(paint_never_starts_an_overlap),
      cmocka_unit_test(even_a_tiny_brush_paints),
      cmocka_unit_test(a_region_and_the_counts_equal_a_scan),
      cmocka_unit_test(a_ray_stops_at_the_first_thing),
      cmocka_unit_test(the_clock_gives_the_same_speed_at_any_frame_rate),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
