// Actions, reactions and the event stream.
#include "chaos.h"

#include <string.h>

static txs_world *watched(test_path path, txs_world_desc desc) {
  txs_world *world = make_world_on(path, desc);
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  return world;
}

static void an_impact_names_the_other_the_speed_and_the_place(void **state) {
  (void)state;
  for (int path = 0; path < PATH_COUNT; path++) {
    txs_world *world = watched(all_paths[path], (txs_world_desc){.width = 70, .height = 20});
    txs_id a = spawn(world, "ball", 60, 10.5, 60, 0), b = spawn(world, "ball", 65, 10.5, -60, 0);
    assert_ok(txs_step(world, 40));
    // 5 texels close to 1.45 at an eighth of a texel a step: after 29 steps, so in the 30th.
    txs_answer answer = events_of(world);
    assert_int_equal(answer.event_count, 2);
    for (size_t i = 0; i < 2; i++) {
      txs_event event = answer.events[i];
      assert_true(event.step == 30 && event.action == TXS_ACTION_IMPACT);
      assert_true(event.id == (i ? b : a) && event.other == (i ? a : b));
      assert_near(event.speed, 120, 1.5);
      assert_near(event.x, i ? 65 - 29 / 16.0 : 60 + 29 / 16.0, 0.125);
    }
    txs_event latest = particle_of(world, a).latest;
    assert_true(latest.step == 30 && latest.action == TXS_ACTION_IMPACT && latest.other == b);
    txs_world_destroy(world);
  }
}

static void walls_colliders_and_deaths_raise_theirs(void **state) {
  (void)state;
  txs_world *world = watched(all_paths[0], (txs_world_desc){.width = 32, .height = 16});
  txs_shape post = txs_circle(16, 12, 2), hole = txs_rect(26, 10, 4, 4);
  txs_collider collider = 0;
  assert_ok(txs_collider_add(world, &post, &collider));
  assert_ok(txs_add_drain(world, &hole));
  txs_id drained = spawn(world, "sand", 28, 9, 0, 100), hit = spawn(world, "sand", 16, 6, 0, 100);
  txs_id landed = spawn(world, "sand", 4, 10, 0, 100), gentle = spawn(world, "sand", 8, 15, 0, 20);
  assert_ok(txs_step(world, 70));
  txs_answer answer = events_of(world);
  assert_int_equal(answer.event_count, 3);
  const txs_event *events = answer.events;
  assert_true(events[0].id == drained && events[0].action == TXS_ACTION_DIED);
  assert_true(events[1].id == hit && events[1].action == TXS_ACTION_COLLIDER);
  assert_true(events[2].id == landed && events[2].action == TXS_ACTION_COLLIDER);
  assert_true(events[1].other == collider && events[2].other == 0);
  assert_int_equal(particle_of(world, gentle).latest.action, TXS_ACTION_NONE);
  txs_world_destroy(world);
}

static const char *const duel = "[world]\nsize = 40 16\ngravity = 0 0\n"
                                "[material target]\nhealth = 3\nfixed = yes\n"
                                "[material bullet]\n[material wreck]\nlifetime = 0.1\nfixed = yes\n"
                                "[reaction hit]\nmaterial = target\ntouching = bullet\n"
                                "damage = 1\naction = ouch\nother_into = nothing\n"
                                "[reaction beaten]\nmaterial = target\ninto = wreck\n";

static void damage_uses_health_up_and_a_lifetime_runs_out(void **state) {
  (void)state;
  txs_world *world = load_text(duel);
  txs_action ouch = 0;
  assert_ok(txs_action_define(world, "OUCH", &ouch));
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  txs_id target = spawn(world, "target", 20.5, 8.5, 0, 0);
  for (int health = 2; health >= 0; health--) {
    txs_id bullet = spawn(world, "bullet", 18, 8.5, 200, 0);
    assert_ok(txs_step(world, 10));
    // The user's own action outranks both the impact and the change.
    txs_answer answer = events_of(world);
    assert_int_equal(answer.event_count, 2);
    assert_true(answer.events[0].action == ouch && answer.events[0].other == bullet);
    assert_true(answer.events[1].action == TXS_ACTION_DIED && answer.events[1].other == target);
    if (health > 0) assert_int_equal(particle_of(world, target).counter, health);
  }
  assert_int_equal(particle_of(world, target).material, material_named(world, "wreck"));
  uint64_t wrecked = particle_of(world, target).latest.step;
  assert_ok(txs_step(world, 130));
  txs_answer answer = events_of(world);
  assert_true(answer.event_count == 1 && answer.events[0].action == TXS_ACTION_DIED);
  assert_between(answer.events[0].step - wrecked, 72, 120);
  txs_world_destroy(world);
}

static void chances_come_out_as_stated(void **state) {
  (void)state;
  txs_world *world =
      load_text("[world]\nsize = 64 64\n[material a]\nfixed = yes\n"
                "[material b]\nfixed = yes\n[material c]\nfixed = yes\n"
                "[material d]\nfixed = yes\nlifetime = 0.05\n"
                "[reaction x]\nmaterial = a\ntouching = b\ninto = c\nper_second = 10\n"
                "[reaction y]\nmaterial = d\ninto = stone\nchance = 0.25\n");
  for (int y = 0; y < 32; y += 2)
    for (int x = 0; x < 64; x += 4) {
      txs_spawn_desc pair[] = {{material_named(world, "a"), 0, x + 0.5, y + 0.5},
                               {material_named(world, "b"), 0, x + 1.5, y + 0.5}};
      assert_ok(txs_spawn_many(world, pair, 2, NULL));
    }
  fill(world, "d", txs_rect(0, 48, 64, 16));
  run_for(world, 0.1);
  assert_near(count_of(world, "a"), 256 * exp(-1), 25);
  assert_near(count_of(world, "stone"), 256, 45);
  assert_int_equal(count_of(world, "d"), 0);
  txs_world_destroy(world);
}

static void redefining_a_material_refreshes_its_particles(void **state) {
  (void)state;
  txs_world *world = load_text("[world]\nsize = 16 16\ngravity = 0 0\n[fill]\nmaterial = stone\n"
                               "rect = 4 4 1 1\n[material stone]\nhealth = 100\nfixed = no\n");
  assert_ok(txs_step(world, 2));
  assert_int_equal(particle_of(world, 1).counter, 100);
  assert_near(particle_of(world, 1).size, TXS_DEFAULT_SIZE, 1e-9);
  txs_world_destroy(world);
}

static void a_kick_has_the_stated_speed(void **state) {
  (void)state;
  txs_world *world = load_text("[world]\nsize = 64 16\ngravity = 0 0\n[material corn]\n"
                               "lifetime = 0.001\n[reaction pop]\nmaterial = corn\ninto = sand\n"
                               "kick = 90\n");
  for (int x = 4; x < 64; x += 4) spawn(world, "corn", x, 8, 0, 0);
  assert_ok(txs_step(world, 2));
  for (txs_id id = 1; id <= 15; id++)
    assert_near(hypot(particle_of(world, id).vx, particle_of(world, id).vy), 90, 2);
  txs_world_destroy(world);
}

static void a_sleeping_tile_raises_nothing(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 16, .height = 16});
  assert_ok(txs_set_hook(world, "h", "void hookAction(Particle p, Action a, inout Data d) {}"));
  txs_id id = spawn(world, "sand", 8, 15.25, 0, 100);
  assert_ok(txs_step(world, 1));
  assert_ok(txs_set_hook(world, NULL, NULL));
  assert_ok(txs_retype(world, id, material_named(world, "stone")));
  assert_ok(txs_step(world, 4));
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  assert_ok(txs_step(world, 4));
  assert_int_equal(events_of(world).event_count, 0);
  txs_world_destroy(world);
}

typedef struct stream {
  txs_event events[8192];
  size_t count;
  uint64_t dropped;
} stream;

// Asks after each batch of steps, and collects all the answers at the end, the last one first.
static stream *stream_of(test_path path, txs_event_filter filter, int batch) {
  enum { STEPS = 150 };
  stream *all = calloc(1, sizeof *all);
  assert_non_null(all);
  txs_world *world = chaotic_world(path, 1);
  txs_query queries[STEPS];
  assert_ok(txs_watch(world, &filter));
  for (int i = 0; i < STEPS / batch; i++) {
    assert_ok(txs_step(world, batch));
    assert_ok(txs_ask_events(world, &queries[i]));
  }
  for (int i = STEPS / batch - 1; i >= 0; i--) {
    txs_answer answer = answer_to(world, queries[i]);
    assert_int_equal(answer.step, (i + 1) * batch);
    assert_true(all->count + answer.event_count <= COUNT(all->events));
    memmove(all->events + answer.event_count, all->events, all->count * sizeof(txs_event));
    for (size_t k = 0; k < answer.event_count; k++) all->events[k] = answer.events[k];
    all->count += answer.event_count;
    all->dropped += answer.events_dropped;
  }
  txs_world_destroy(world);
  return all;
}

static bool same_event(const txs_event *a, const txs_event *b) {
  return a->step == b->step && a->action == b->action && a->id == b->id && a->other == b->other &&
         a->material == b->material && a->x == b->x && a->y == b->y && a->speed == b->speed;
}

static void assert_same_stream(const stream *a, const stream *b) {
  assert_int_equal(a->count, b->count);
  for (size_t i = 0; i < a->count; i++) assert_true(same_event(&a->events[i], &b->events[i]));
}

static void events_are_the_same_on_every_path_for_any_batching(void **state) {
  (void)state;
  static const int batches[] = {1, 150, 25, 3, 50};
  stream *first = stream_of(all_paths[0], (txs_event_filter){0}, batches[0]);
  assert_true(first->count > 300 && first->dropped == 0);
  for (const txs_event *event = first->events + 1; event < first->events + first->count; event++)
    assert_true(event->step > event[-1].step ||
                (event->step == event[-1].step && event->id > event[-1].id));
  for (int path = 1; path < PATH_COUNT; path++) {
    stream *other = stream_of(all_paths[path], (txs_event_filter){0}, batches[path]);
    assert_same_stream(first, other);
    free(other);
  }
  free(first);
}

static void filters_and_overflow_drop_the_same_events_on_both_paths(void **state) {
  (void)state;
  const txs_material materials[] = {1, 2, 3};
  txs_event_filter picky = {1U << TXS_ACTION_IMPACT | 1ULL << TXS_ACTION_DIED, materials, 3, 80};
  stream *all = stream_of(all_paths[0], (txs_event_filter){0}, 150);
  stream *wanted = calloc(2, sizeof *wanted), *fitting = wanted + 1;
  assert_non_null(wanted);
  int a_step[151] = {0};
  for (size_t i = 0; i < all->count; i++) a_step[all->events[i].step]++;
  for (const txs_event *event = all->events; event < all->events + all->count; event++) {
    bool hard = event->action == TXS_ACTION_IMPACT && event->speed >= 80;
    if (event->material <= 3 && (hard || event->action == TXS_ACTION_DIED))
      wanted->events[wanted->count++] = *event;
    if (a_step[event->step] <= 6) fitting->events[fitting->count++] = *event;
  }
  assert_true(wanted->count > 0 && fitting->count > 0 && fitting->count < all->count);
  for (int path = 0; path < 2; path++) {
    stream *filtered = stream_of(all_paths[path], picky, 50);
    stream *cramped = stream_of(all_paths[path], (txs_event_filter){.capacity = 6}, 50);
    assert_same_stream(filtered, wanted);
    assert_same_stream(cramped, fitting);
    assert_int_equal(cramped->dropped, all->count - fitting->count);
    free(filtered);
    free(cramped);
  }
  free(all);
  free(wanted);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(an_impact_names_the_other_the_speed_and_the_place),
      cmocka_unit_test(walls_colliders_and_deaths_raise_theirs),
      cmocka_unit_test(damage_uses_health_up_and_a_lifetime_runs_out),
      cmocka_unit_test(chances_come_out_as_stated),
      cmocka_unit_test(redefining_a_material_refreshes_its_particles),
      cmocka_unit_test(a_kick_has_the_stated_speed),
      cmocka_unit_test(a_sleeping_tile_raises_nothing),
      cmocka_unit_test(events_are_the_same_on_every_path_for_any_batching),
      cmocka_unit_test(filters_and_overflow_drop_the_same_events_on_both_paths),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
