// A thousand worlds come and go, and leave neither memory nor GL objects behind.
#include "heap.h"
#include "host.h"

#include <string.h>

enum { ROUNDS = 1000, CYCLE = 20 }; // each cycle of rounds does the same things

static uint8_t pixels[] = {255, 255, 255, 255, 200, 0, 0, 255};
static const txs_picture picture = {2, 1, pixels};

static void fail_to_load(txs_device *device, txs_world *world) {
  static const char scene[] = "[world]\nsize = 8 8\n[wall]\nrect = 1 1 2 2\n[fill]\nmaterial = x\n";
  txs_world *none = NULL;
  void *bytes;
  size_t size;
  assert_fails(txs_world_load_memory(device, "bad.ini", scene, strlen(scene), NULL, &none),
               TXS_ERROR_INPUT, "bad.ini");
  assert_ok(txs_world_save_memory(world, &bytes, &size));
  assert_fails(txs_world_load_memory(device, "cut.txs", bytes, size - 1, NULL, &none),
               TXS_ERROR_INPUT, "cut off");
  txs_free(bytes);
  assert_fails(txs_set_hook(world, "bad", "ivec2 hookForce("), TXS_ERROR_SHADER, "bad");
}

static void build(txs_world *world) {
  txs_shape bar = txs_rect(1, 1, 5, 2), line = txs_line(1, 6, 6, 6, 1);
  txs_body plank, rope;
  txs_collider feeler;
  txs_query query;
  assert_ok(txs_body_add(world, &bar, &(txs_body_desc){.material = 1}, &plank));
  assert_ok(txs_body_add(world, &line, &(txs_body_desc){"", TXS_BODY_ROPE, 1}, &rope));
  assert_ok(txs_joint_add(world, &(txs_joint_desc){TXS_JOINT_TIE, plank, rope, 1, 1, 1, 6}, NULL));
  assert_ok(txs_collider_add(world, &bar, &feeler));
  assert_ok(txs_collider_set(world, feeler, &(txs_collider_desc){.feels_walls = true}));
  assert_ok(txs_set_collapse(world, true));
  assert_ok(txs_step(world, 1)); // which starts a survey
  assert_ok(txs_ask_bodies(world, NULL, 0, &query));
  assert_ok(txs_ask_joints(world, &query));
}

// Each world dies with orders waiting and questions open.
static void live_and_die(txs_device *device, int round) {
  txs_world_desc desc = {8 + round % 4, 8, .bare = true};
  txs_shape dot = txs_circle(4, 4, 2);
  txs_world *world;
  txs_query query;
  int turn = round % CYCLE;
  desc.backend = turn == 1 ? TXS_BACKEND_COMPUTE : TXS_BACKEND_FRAGMENT;
  assert_ok(txs_world_create(device, &desc, &world));
  assert_ok(txs_material_define(world, &(txs_material_desc){"grit"}, NULL));
  if (turn < 3) {
    assert_ok(txs_watch(world, &(txs_event_filter){.capacity = 9}));
    assert_ok(txs_set_hook(world, "wind", "ivec2 hookForce(Particle p) { return ivec2(9); }"));
    assert_ok(txs_paint(world, &dot, &(txs_paint_desc){1}));
    assert_ok(txs_step(world, 2));
    assert_ok(txs_ask_events(world, &query));
    assert_ok(txs_ask_ids(world, &(txs_id){1}, 1, &query));
  }
  if (turn == 3) fail_to_load(device, world);
  if (turn == 5) build(world);
  if (turn % 2 == 0)
    assert_ok(txs_set_backdrop(world, &(txs_mosaic_desc){&picture, 1, .mask = &picture}));
  if (turn == 4) assert_ok(txs_draw(world, &(txs_draw_desc){16, 16}));
  assert_ok(txs_ask_counts(world, &query));
  assert_ok(txs_spawn_many(world, &(txs_spawn_desc){1, 0, 7.5, 0.5}, 1, NULL));
  txs_world_destroy(world);
}

static void a_device_holds_no_more_after_a_thousand_worlds(void **state) {
  (void)state;
  host own = host_open(TXS_API_GL);
  long bytes_at_first = heap_bytes(), bytes = 0, objects = 0;
  txs_device *device;
  assert_ok(txs_device_create(&(txs_device_desc){host_loader}, &device));
  for (int round = 0; round < ROUNDS; round++) {
    live_and_die(device, round);
    // The device keeps programs and read buffers for the next world.
    if (round == CYCLE - 1) bytes = heap_bytes(), objects = host_objects();
  }
  assert_true(objects > 0 && bytes > bytes_at_first);
  assert_int_equal(host_objects(), objects);
  assert_int_equal(heap_bytes(), bytes);
  txs_device_destroy(device);
  assert_int_equal(host_objects(), 0);
  assert_int_equal(heap_bytes(), bytes_at_first);
  host_close(&own);
}

static void a_thousand_devices_leave_nothing(void **state) {
  (void)state;
  host own = host_open(TXS_API_GLES);
  long bytes = heap_bytes();
  for (int round = 0; round < ROUNDS; round++) {
    txs_device *device;
    txs_world *world;
    assert_ok(txs_device_create(&(txs_device_desc){host_loader}, &device));
    assert_ok(txs_world_create(device, &(txs_world_desc){8, 8, .bare = true}, &world));
    txs_world_destroy(world);
    if (round % 201 == 0) live_and_die(device, round / 201 + 1);
    txs_device_destroy(device);
    assert_int_equal(host_objects(), 0);
    assert_int_equal(heap_bytes(), bytes);
  }
  host_close(&own);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_device_holds_no_more_after_a_thousand_worlds),
      cmocka_unit_test(a_thousand_devices_leave_nothing),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
