// The caller's GL state neither changes our results, nor is changed by any call.
#include "mess.h"
#include "scratch.h"
#include "tour.h"

#include <string.h>

static gl_state wanted;
static size_t path_count = 4, path_stride = 1;

static bool check_state(tour *t, stop at, txs_result result) {
  (void)t;
  assert_wanted(at, result);
  assert_gl_state(&wanted, at.call);
  return true;
}

static uint64_t watched_tour(test_path path, bool messy) {
  tour t = {host_open(path.api), path.backend, .after = check_state};
  if (messy) make_a_mess();
  read_gl_state(&wanted);
  take_tour(&t);
  host_close(&t.host);
  return t.digest;
}

static void every_call_leaves_the_state_and_ignores_it(void **state) {
  (void)state;
  for (size_t i = 0; i < path_count; i += path_stride) {
    uint64_t tidy = watched_tour(all_paths[i], false);
    assert_int_equal(watched_tour(all_paths[i], true), tidy);
  }
}

static void a_world_may_die_while_its_cells_are_bound(void **state) {
  (void)state;
  for (size_t i = 0; i < path_count; i += path_stride) {
    host own = host_open(all_paths[i].api);
    txs_device *device;
    txs_world *world;
    unsigned cells;
    assert_ok(txs_device_create(&(txs_device_desc){host_loader}, &device));
    assert_ok(txs_world_create(device, &(txs_world_desc){8, 8, .bare = true}, &world));
    assert_ok(txs_cell_texture(world, &cells));
    GL(BindTexture)(GL_TEXTURE_2D, cells);
    if (all_paths[i].backend == TXS_BACKEND_COMPUTE)
      GL(BindImageTexture)(0, cells, 0, GL_FALSE, 0, GL_READ_ONLY, GL_RGBA32UI);
    txs_world_destroy(world);
    assert_int_equal(GL(GetError)(), GL_NO_ERROR);
    assert_false(GL(IsTexture)(cells));
    txs_device_destroy(device);
    host_close(&own);
  }
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_call_leaves_the_state_and_ignores_it),
      cmocka_unit_test(a_world_may_die_while_its_cells_are_bound),
  };
  const char *only = argc > 1 ? argv[1] : "";
  if (strcmp(only, "fragment") == 0) path_stride = 2;
  if (strcmp(only, "first") == 0) path_count = 1;
  return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
