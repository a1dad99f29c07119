// Bubbles: simmering, recoiling, their masses, and the flinging pointer.
#include "showpiece.h"

#include <stdio.h>

static txs_world *bubble_world(const char *world_keys, const char *material_keys) {
  char scene[512];
  snprintf(scene, sizeof scene,
           "[world]\nsize = 64 48\nrate = 480\nimpact_speed = 40\n%s\n"
           "[material bubble]\nsize = 3\n%s\n",
           world_keys, material_keys);
  txs_world *world = load_text(scene);
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  return world;
}

static void a_rest_of_200_ms_ends_in_a_kick_upward(void **state) {
  (void)state;
  txs_world *world = bubble_world("gravity = 0 100", "simmer = 60");
  txs_id bubble = spawn(world, "bubble", 32, 46.5, 0, 0);
  run_for(world, 0.19);
  assert_near(particle_of(world, bubble).y, 46.5, 0.1);
  run_for(world, 0.02);
  txs_particle kicked = particle_of(world, bubble);
  assert_between(kicked.vy, -62, -55);
  assert_between(kicked.vx, -16, 16);
  run_for(world, 0.9); // the top of its flight is too brief to count as rest
  assert_between(particle_of(world, bubble).vy, 25, 36);
  txs_world_destroy(world);
}

static void a_fast_hit_sends_both_off_and_a_slow_one_does_not(void **state) {
  (void)state;
  txs_world *world = bubble_world("gravity = 0 0", "recoil = 30\nbounce = 0.9");
  txs_id a = spawn(world, "bubble", 27, 12, 30, 0), b = spawn(world, "bubble", 37, 12, -30, 0);
  txs_id slow = spawn(world, "bubble", 30, 36, 10, 0);
  spawn(world, "bubble", 34, 36, -10, 0);
  run_for(world, 0.25);
  txs_answer answer = events_of(world);
  assert_int_equal(answer.event_count, 2);
  assert_int_equal(answer.events[0].action, TXS_ACTION_IMPACT);
  assert_true(answer.events[0].other == b && answer.events[1].other == a);
  assert_near(answer.events[0].speed, 60, 1);
  assert_near(answer.events[0].size, 3, 1e-9);
  txs_particle first = particle_of(world, a), second = particle_of(world, b);
  assert_near(hypot(first.vx, first.vy), 30, 3);
  assert_near(hypot(second.vx, second.vy), 30, 3);
  assert_true(first.vx < 0 && second.vx > 0);
  assert_true(first.vy != 0 && first.vy != -second.vy);
  assert_true(particle_of(world, slow).vx < 0 && particle_of(world, slow).vy == 0);
  txs_world_destroy(world);
}

static void no_impact_comes_within_a_cooldown(void **state) {
  (void)state;
  txs_world *world = bubble_world("gravity = 0 0", "recoil = 70\ncooldown = 0.1\nbounce = 0.9");
  txs_shape everywhere = txs_rect(0, 0, 64, 48);
  assert_ok(txs_paint(world, &everywhere,
                      &(txs_paint_desc){material_named(world, "bubble"), 60, 20, .density = 0.3}));
  assert_ok(txs_watch(world, &(txs_event_filter){.actions = 1U << TXS_ACTION_IMPACT}));
  run_for(world, 1.5);
  txs_answer answer = events_of(world);
  uint64_t latest[512] = {0}, shortest = UINT64_MAX;
  for (size_t i = 0; i < answer.event_count; i++) {
    const txs_event *event = &answer.events[i];
    assert_in_range(event->id, 1, COUNT(latest) - 1);
    if (latest[event->id] && event->step - latest[event->id] < shortest)
      shortest = event->step - latest[event->id];
    latest[event->id] = event->step;
  }
  assert_between(answer.event_count, 100, 1e4);
  assert_between(shortest, 48, 52);
  txs_world_destroy(world);
}

static void mass_goes_with_the_cube_of_the_size(void **state) {
  (void)state;
  txs_world *world = bubble_world("gravity = 0 0", "bounce = 0.9");
  txs_spawn_desc pair[] = {{material_named(world, "bubble"), 1, 20, 24, 30, 0, 3},
                           {material_named(world, "bubble"), 2, 30, 24, 0, 0, 6}};
  assert_ok(txs_spawn_many(world, pair, 2, NULL));
  run_for(world, 0.4);
  assert_near((30 - particle_of(world, 1).vx) / particle_of(world, 2).vx, 8, 0.1);
  txs_world_destroy(world);
}

static void a_pressed_pointer_flings_what_it_passes(void **state) {
  (void)state;
  txs_world *world = bubble_world("gravity = 0 0", "[pointer]\nkind = fling\nradius = 3");
  txs_id passed = spawn(world, "bubble", 20, 20, 0, 0),
         missed = spawn(world, "bubble", 20, 30, 0, 0);
  for (int pressed = 0; pressed < 2; pressed++) {
    assert_int_equal(stats_of(world).moving, 0);
    assert_ok(txs_point(world, 14, 18, pressed));
    run_for(world, 0.1);
    assert_ok(txs_point(world, 24, 22, pressed));
  }
  assert_near(particle_of(world, passed).vx, 100, 0.01);
  assert_near(particle_of(world, passed).vy, 40, 0.01);
  assert_true(particle_of(world, missed).vx == 0);
  txs_world_destroy(world);
}

static void the_counter_serves_one_master(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 8, .height = 8});
  txs_material_desc desc = {"foam", .simmer = 5, .lifetime = 2};
  assert_fails(txs_material_define(world, &desc, NULL), TXS_ERROR_ARGUMENT,
               "simmer needs the counter");
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_rest_of_200_ms_ends_in_a_kick_upward),
      cmocka_unit_test(a_fast_hit_sends_both_off_and_a_slow_one_does_not),
      cmocka_unit_test(no_impact_comes_within_a_cooldown),
      cmocka_unit_test(mass_goes_with_the_cube_of_the_size),
      cmocka_unit_test(a_pressed_pointer_flings_what_it_passes),
      cmocka_unit_test(the_counter_serves_one_master),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
