// Each allocation of each call fails in turn, on the host and then on the GPU.
#include "heap.h"
#include "scratch.h"
#include "tour.h"

#include <string.h>

typedef struct shortage {
  void (*fail_at)(long nth);
  bool (*failed)(void);
  bool looks_between; // reading the hash carries out waiting orders, which hides their failures
  bool only_export;   // which takes longer than all the rest, so it has a test to itself
} shortage;

static struct {
  shortage kind;
  long nth, most_bytes, failures, complaints;
  uint64_t hash, checked_hash;
  txs_world *original; // while a copy stands in for it
  bool spared;         // this call is made with all the memory that it wants
} trial;

static void complain(stop at, const char *fault) {
  print_error("%s %s when allocation %ld failed: %s\n", at.call, fault, trial.nth,
              txs_error_message());
  trial.complaints++;
}

static txs_world *copy_of(tour *t, txs_world *world) {
  void *bytes;
  size_t size;
  txs_world *copy;
  assert_ok(txs_world_save_memory(world, &bytes, &size));
  assert_ok(txs_world_load_memory(t->device, "copy", bytes, size, &(txs_load_options){t->backend},
                                  &copy));
  txs_free(bytes);
  if (txs_get_chime(world, NULL)) assert_ok(txs_watch(copy, &(txs_event_filter){.capacity = 200}));
  return copy;
}

static bool check_not_in_wall(const txs_particle *particle, void *world) {
  assert_false(txs_is_wall(world, particle->x, particle->y) ||
               txs_is_wall_3d(world, particle->x, particle->y, particle->z));
  return true;
}

// A snapshot is of the host's side, so a copy that goes on alike shows that the GPU's agrees.
static void check_soundness(tour *t, stop at) {
  uint64_t hash = stats_of(t->world).hash;
  if (trial.nth > 1 && hash == trial.checked_hash) return; // it stopped where the last try did
  trial.checked_hash = hash;
  assert_ok(txs_each_particle(t->world, check_not_in_wall, t->world));
  txs_world *both[] = {t->world, copy_of(t, t->world)};
  bool furnished = txs_get_chime(t->world, NULL); // earlier, steps would need shaders of their own
  bool steps = furnished || txs_body_count(t->world) > 0 || txs_get_capture(t->world, NULL);
  for (int i = 0; i < 2 && steps; i++) assert_ok(txs_step(both[i], 3));
  if (stats_of(both[0]).hash != stats_of(both[1]).hash) complain(at, "left the world unsound");
  if (furnished) assert_int_equal(events_of(both[0]).step, txs_step_count(both[1]));
  txs_world_destroy(both[1]);
}

static bool looks(const tour *t) { return trial.kind.looks_between && t->world; }

// What may stop partway is tried on copies, so that the tour can still end as it should.
static void before(tour *t, stop at) {
  trial.spared |= trial.kind.only_export != (strstr(at.call, "txs_export") != NULL);
  if (trial.spared) return;
  if (trial.nth == 0) {
    trial.nth = 1;
    if (looks(t)) trial.hash = stats_of(t->world).hash;
    trial.most_bytes = heap_bytes();
  }
  if (at.piecemeal) {
    trial.original = t->world;
    t->world = copy_of(t, t->world);
  }
  trial.kind.fail_at(trial.nth);
}

static bool after(tour *t, stop at, txs_result result) {
  bool failed = !trial.spared && trial.kind.failed();
  // The GL loader does without the copy of the extensions' names that it could not make.
  if (failed && result == TXS_OK && strstr(at.call, "txs_device_create")) {
    txs_device_destroy(t->device);
    t->device = NULL;
    trial.nth++;
    return false;
  }
  if (failed && (result != TXS_ERROR_MEMORY || !strstr(txs_error_message(), "memory")))
    complain(at, "gave the wrong code or message");
  if (!failed) assert_wanted(at, result);
  assert_int_equal(((GLenum(*)(void))host_loader("glGetError"))(), GL_NO_ERROR);

  bool on_copy = trial.original != NULL;
  if (on_copy) {
    if (failed) check_soundness(t, at);
    txs_world_destroy(t->world);
    t->world = trial.original;
    trial.original = NULL;
  } else if (failed && looks(t) && stats_of(t->world).hash != trial.hash) {
    complain(at, "changed the world");
  }
  trial.spared = on_copy && !failed;
  trial.failures += failed;
  // What a failed call keeps, such as a program, is not asked for again, so the count starts anew.
  bool kept_more = heap_bytes() > trial.most_bytes;
  if (kept_more) trial.most_bytes = heap_bytes();
  trial.nth = !failed ? 0 : kept_more ? 1 : trial.nth + 1;
  return !failed && !on_copy;
}

static void run_short(test_path path, shortage kind, long fewest_failures) {
  uint64_t wanted = plain_tour(path);
  long bytes = heap_bytes(), objects = host_objects();
  tour t = {host_open(path.api), path.backend, before, after};
  trial = (__typeof__(trial)){kind};
  assert_int_equal(take_tour(&t), wanted);
  assert_int_equal(trial.complaints, 0);
  host_close(&t.host);
  print_message("%ld failures\n", trial.failures);
  assert_true(trial.failures >= fewest_failures);
  assert_int_equal(host_objects(), objects);
  assert_int_equal(heap_bytes(), bytes);
  assert_no_drafts();
}

static void the_host_runs_out(void **state) {
  (void)state;
  run_short(all_paths[0], (shortage){heap_fail_at, heap_failed, true}, 500);
}

static void the_gpu_runs_out(void **state) {
  (void)state;
  run_short(all_paths[0], (shortage){host_fail_at, host_failed, true}, 200);
}

static void either_runs_out_while_orders_wait(void **state) {
  (void)state;
  run_short(all_paths[3], (shortage){heap_fail_at, heap_failed}, 500);
  run_short(all_paths[3], (shortage){host_fail_at, host_failed}, 200);
}

static void an_export_runs_out(void **state) {
  (void)state;
  run_short(all_paths[0], (shortage){heap_fail_at, heap_failed, true, true}, 100);
}

// A ball crosses the world and bounces, far from a tap. Gives whether an allocation failed.
static bool bounce(long nth, txs_particle *ball, txs_answer *heard) {
  enum { STEPS = 40 };
  txs_world *world = make_world((txs_world_desc){8, 16, .bare = true});
  assert_ok(txs_material_define(world, &(txs_material_desc){"ball", .bounce = 1}, NULL));
  txs_id id = spawn(world, "ball", 2, 2, 300, 0);
  assert_ok(txs_finish(world)); // so that the first birth is what needs the programs for orders
  assert_ok(txs_emitter_add(world, &(txs_emitter_desc){1, 4, 13, .per_second = 960}, NULL));
  assert_ok(txs_watch(world, &(txs_event_filter){1U << TXS_ACTION_COLLIDER, .capacity = 9}));
  heap_fail_at(nth);
  txs_result result = txs_step(world, STEPS);
  bool failed = heap_failed();
  assert_int_equal(result, failed ? TXS_ERROR_MEMORY : TXS_OK);
  assert_ok(txs_step(world, STEPS - (int)txs_step_count(world)));
  *heard = events_of(world);
  *ball = particle_of(world, id);
  txs_world_destroy(world);
  return failed;
}

static void a_step_is_taken_whole_or_not_at_all(void **state) {
  txs_particle wanted, ball;
  txs_answer wanted_events, events;
  bounce(0, &wanted, &wanted_events);
  assert_true(wanted_events.event_count > 0);
  for (long nth = 1; bounce(nth, &ball, &events); nth++) {
    assert_true(ball.x == wanted.x && ball.vx == wanted.vx);
    assert_int_equal(events.event_count, wanted_events.event_count);
  }
  close_devices(state);
}

static void a_driver_that_runs_out_in_a_pass_is_reported(void **state) {
  (void)state;
  host own = host_open(TXS_API_GL);
  txs_device *device;
  txs_world *world;
  assert_ok(txs_device_create(&(txs_device_desc){host_loader}, &device));
  assert_ok(txs_world_create(device, &(txs_world_desc){8, 8, .bare = true}, &world));
  assert_ok(txs_step(world, 1));
  host_fail_next_pass();
  assert_fails(txs_step(world, 1), TXS_ERROR_MEMORY, "the GPU ran out of memory");
  txs_world_destroy(world);
  txs_device_destroy(device);
  host_close(&own);
}

static void a_headless_device_cannot_be_made(void **state) {
  (void)state;
  long bytes = heap_bytes();
  txs_device *device = NULL;
  for (long nth = 1; nth <= 2; nth++) { // the rest is as in the caller's context
    heap_fail_at(nth);
    assert_fails(txs_device_create(NULL, &device), TXS_ERROR_MEMORY, "memory");
    assert_null(device);
  }
  assert_int_equal(heap_bytes(), bytes);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_host_runs_out),
      cmocka_unit_test(the_gpu_runs_out),
      cmocka_unit_test(either_runs_out_while_orders_wait),
      cmocka_unit_test(an_export_runs_out),
      cmocka_unit_test(a_step_is_taken_whole_or_not_at_all),
      cmocka_unit_test(a_driver_that_runs_out_in_a_pass_is_reported),
      cmocka_unit_test(a_headless_device_cannot_be_made),
  };
  if (argc > 1) cmocka_set_test_filter(argv[1]);
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
