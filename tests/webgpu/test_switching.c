// A live world moves between GL and WebGPU with everything that it holds.
#include "core/chaos.h"

enum { LOOK_UPS = 400, COLLIDER = 1 }; // enough look-ups to fill more than a row

typedef struct questions {
  txs_query events, ids, counts, force;
} questions;

static questions ask_everything(txs_world *world) {
  questions asked;
  txs_id ids[LOOK_UPS];
  for (int i = 0; i < LOOK_UPS; i++) ids[i] = 1 + i % 97;
  assert_ok(txs_ask_events(world, &asked.events));
  assert_ok(txs_ask_ids(world, ids, LOOK_UPS, &asked.ids));
  assert_ok(txs_ask_counts(world, &asked.counts));
  assert_ok(txs_ask_force(world, COLLIDER, &asked.force));
  return asked;
}

// Returns the number of events.
static size_t assert_same_answers(txs_world *a, questions of_a, txs_world *b, questions of_b) {
  txs_answer first = answer_to(a, of_a.ids), second = answer_to(b, of_b.ids);
  for (int i = 0; i < LOOK_UPS; i++) {
    txs_particle p = first.particles[i], q = second.particles[i];
    assert_true(p.alive == q.alive && p.x == q.x && p.vy == q.vy && p.data.color == q.data.color);
    assert_int_equal(p.latest.step, q.latest.step);
  }
  first = answer_to(a, of_a.counts), second = answer_to(b, of_b.counts);
  for (txs_material material = 0; material <= txs_material_count(a); material++)
    assert_int_equal(first.by_material[material], second.by_material[material]);
  first = answer_to(a, of_a.force), second = answer_to(b, of_b.force);
  assert_true(first.force_x == second.force_x && first.force_y == second.force_y);
  first = answer_to(a, of_a.events), second = answer_to(b, of_b.events);
  assert_int_equal(first.event_count, second.event_count);
  for (size_t i = 0; i < first.event_count; i++) {
    txs_event e = first.events[i], f = second.events[i];
    assert_true(e.step == f.step && e.id == f.id && e.action == f.action && e.other == f.other);
  }
  return first.event_count;
}

static void state_events_and_open_queries_move_with_the_world(void **state) {
  (void)state;
  txs_world *steady = chaotic_world(all_paths[0], 3), *moving = chaotic_world(webgpu_path, 3);
  assert_ok(txs_watch(steady, &(txs_event_filter){0}));
  assert_ok(txs_watch(moving, &(txs_event_filter){0}));
  uint64_t random = 3, same = 3;
  size_t events = 0;
  for (int round = 0; round < 8; round++) {
    churn(steady, &random, 2);
    churn(moving, &same, 2);
    questions of_steady = ask_everything(steady), of_moving = ask_everything(moving);
    // At the move, the log holds steps that nobody has asked about, and a command is waiting.
    assert_ok(txs_step(steady, 3));
    assert_ok(txs_step(moving, 3));
    stir(steady, &random);
    stir(moving, &same);
    assert_ok(txs_set_backend(moving, round % 2 ? TXS_BACKEND_WEBGPU : TXS_BACKEND_FRAGMENT));
    events += assert_same_answers(steady, of_steady, moving, of_moving);
  }
  assert_true(events > 100);
  assert_same_state(steady, moving);
  txs_world_destroy(steady);
  txs_world_destroy(moving);
}

static void a_query_can_be_polled_for_or_abandoned(void **state) {
  (void)state;
  txs_world *world = make_world_on(webgpu_path, (txs_world_desc){.width = 16, .height = 16});
  spawn(world, "sand", 4, 4, 0, 0);
  txs_query polled, abandoned;
  txs_answer answer;
  assert_ok(txs_ask_counts(world, &polled));
  txs_result result;
  do result = txs_poll(world, polled, &answer);
  while (result == TXS_NOT_READY);
  assert_ok(result);
  assert_int_equal(answer.by_material[0], 1);
  assert_ok(txs_ask_counts(world, &abandoned));
  txs_world_destroy(world);
}

// It comes first, while no other device has WebGPU open.
static void closing_webgpu_leaves_gl_running(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[0], (txs_world_desc){.width = 16, .height = 16});
  txs_device *other;
  assert_ok(txs_device_create(&(txs_device_desc){.api = TXS_API_WEBGPU}, &other));
  txs_device_destroy(other);
  txs_id id = spawn(world, "sand", 4, 4, 10, 0);
  run_for(world, 0.5);
  assert_near(particle_of(world, id).x, 9, 0.1);
  txs_world_destroy(world);
}

static void a_hooks_remainder_is_exact(void **state) {
  (void)state;
  txs_world *world = make_world_on(webgpu_path, (txs_world_desc){.width = 16, .height = 16});
  txs_id id = spawn(world, "sand", 4, 4, 0, 0);
  assert_ok(txs_set_hook(
      world, "h", "ivec2 hookForce(Particle p) { return ivec2((hookValue(0) + 990) % 1000, 0); }"));
  assert_ok(txs_set_hook_value(world, 0, 2000000000)); // floats this large are 128 apart
  run_for(world, 0.1);
  assert_near(particle_of(world, id).vx, 99, 0.1);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(closing_webgpu_leaves_gl_running),
      cmocka_unit_test(a_hooks_remainder_is_exact),
      cmocka_unit_test(state_events_and_open_queries_move_with_the_world),
      cmocka_unit_test(a_query_can_be_polled_for_or_abandoned),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
