// Worlds and devices that take turns in one process give what they give alone.
#include "scratch.h"
#include "tour.h"

// It has the tour's size and material numbers, so that anything wrongly shared would seem to fit.
static txs_world *make_neighbour(txs_device *device, txs_backend backend) {
  txs_world_desc desc = {24, 16, 90, -50, .seed = 5, .backend = backend, .bare = true};
  txs_world *world;
  assert_ok(txs_world_create(device, &desc, &world));
  assert_ok(txs_material_define(world, &(txs_material_desc){"bead", .bounce = 1}, NULL));
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  return world;
}

// It leaves orders waiting and events unread, and is drawn now and then.
static uint64_t take_turn(txs_world *world, int turn) {
  uint64_t seen = 0;
  txs_shape dot = txs_circle(3 + turn * 7 % 18, 3 + turn % 10, 2);
  assert_ok(txs_step(world, 1));
  assert_ok(txs_paint(world, &dot, &(txs_paint_desc){1, .vx = 99}));
  if (turn % 16 == 0) {
    txs_picture picture;
    assert_ok(txs_draw_picture(world, &(txs_draw_desc){8, 8}, &picture));
    for (int i = 0; i < 8 * 8 * 4; i++) seen = seen * 31 + picture.pixels[i];
    txs_picture_free(&picture);
    seen += events_of(world).event_count + stats_of(world).hash;
  }
  assert_ok(txs_push(world, &dot, &(txs_push_desc){.vy = 40}));
  return seen;
}

static struct {
  txs_device *device; // null: the tour's
  txs_backend backend;
  txs_world *world;
  int turns;
  uint64_t digest;
} neighbour;

static void let_neighbour_in(tour *t, stop at) {
  if (!t->device) return;
  EGLDisplay display = eglGetCurrentDisplay();
  EGLContext context = eglGetCurrentContext();
  if (!neighbour.world)
    neighbour.world =
        make_neighbour(neighbour.device ? neighbour.device : t->device, neighbour.backend);
  neighbour.digest = neighbour.digest * 31 + take_turn(neighbour.world, neighbour.turns++);
  if (at.last) txs_world_destroy(neighbour.world);
  // A headless device leaves its own context current.
  assert_true(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context));
}

static uint64_t digest_alone(txs_device *device, txs_backend backend, int turns) {
  txs_world *world = make_neighbour(device, backend);
  uint64_t digest = 0;
  for (int turn = 0; turn < turns; turn++) digest = digest * 31 + take_turn(world, turn);
  txs_world_destroy(world);
  return digest;
}

typedef enum home { SAME_DEVICE, SAME_CONTEXT, OWN_CONTEXT } home;

static void take_turns(test_path path, home where, test_path other) {
  uint64_t alone = plain_tour(path);
  neighbour = (__typeof__(neighbour)){.backend = other.backend};
  if (where == OWN_CONTEXT)
    assert_ok(txs_device_create(&(txs_device_desc){.api = other.api}, &neighbour.device));
  tour t = {host_open(path.api), path.backend, let_neighbour_in};
  if (where == SAME_CONTEXT)
    assert_ok(txs_device_create(&(txs_device_desc){host_loader}, &neighbour.device));
  assert_int_equal(take_tour(&t), alone);
  txs_device_destroy(neighbour.device);
  assert_true(neighbour.turns > 100);
  assert_int_equal(neighbour.digest, digest_alone(t.host.owner, other.backend, neighbour.turns));
  host_close(&t.host);
}

static void two_worlds_share_a_device(void **state) {
  (void)state;
  take_turns(all_paths[0], SAME_DEVICE, all_paths[0]);
  take_turns(all_paths[3], SAME_DEVICE, all_paths[2]);
}

static void two_devices_share_a_context(void **state) {
  (void)state;
  take_turns(all_paths[0], SAME_CONTEXT, all_paths[1]);
}

static void two_devices_have_a_context_each(void **state) {
  (void)state;
  take_turns(all_paths[0], OWN_CONTEXT, all_paths[2]);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(two_worlds_share_a_device),
      cmocka_unit_test(two_devices_share_a_context),
      cmocka_unit_test(two_devices_have_a_context_each),
  };
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
