// Fixed hashes, the same on every path and every GPU. Only a change to the rules may change them.
// With the argument "oldest", Mesa has been held to GL 3.3 and ES 3.0.
#include "chaos.h"

#include <string.h>

static bool oldest;

static txs_world *poured_sand(test_path path) {
  txs_world *world = make_world_on(
      path, (txs_world_desc){.width = 51, .height = 37, .gravity_y = 900, .seed = 7, .bare = true});
  assert_ok(txs_material_define(world, &(txs_material_desc){"grit", .friction = 0.5}, NULL));
  wall(world, txs_line(4, 20, 30, 30, 1));
  fill(world, "grit", txs_rect(6, 4, 24, 14));
  assert_ok(txs_step(world, 250));
  return world;
}

static txs_world *everything(test_path path) {
  uint64_t random = 1;
  txs_world *world = chaotic_world(path, 1);
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  churn(world, &random, 20);
  assert_true(events_of(world).event_count > 0);
  return world;
}

static void assert_pinned(txs_world *(*build)(test_path), uint64_t hash) {
  for (int path = 0; path < PATH_COUNT; path++) {
    if (oldest && all_paths[path].backend != TXS_BACKEND_FRAGMENT) continue;
    txs_world *world = build(all_paths[path]);
    assert_int_equal(stats_of(world).hash, hash);
    txs_world_destroy(world);
  }
}

static void poured_sand_has_its_hash(void **state) {
  (void)state;
  assert_pinned(poured_sand, 0xE5C8F2D5CCEC65A4U);
}

static txs_world *slanting_sand(test_path path) {
  txs_world *world =
      load_text_on(path, "[world]\nsize = 24 24\ngravity = 20 200\n[fill]\nrect = 6 10 10 10\n");
  assert_ok(txs_step(world, 400));
  return world;
}

static void sand_under_a_slanting_gravity_has_its_hash(void **state) {
  (void)state;
  assert_pinned(slanting_sand, 0x5D00CD28683F9179U);
}

static void a_world_of_everything_has_its_hash(void **state) {
  (void)state;
  assert_pinned(everything, 0x69FB7B98E0C2A8AFU);
}

// Blocks with specks in and round them, added and cut at all sides of the world.
static void walls_from_pictures_have_their_hash(void **state) {
  (void)state;
  enum { SIDE = 30 };
  uint64_t random = 5;
  txs_world *world = make_world((txs_world_desc){70, 50, .bare = true});
  for (int round = 0; round < 12; round++) {
    uint32_t pixels[SIDE * SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
      pixels[i] =
          (i % SIDE + i / SIDE < 4 * round) != (random_below(&random, 300) == 0) ? UINT32_MAX : 0;
    double x = random_between(&random, -20, 60), y = random_between(&random, -20, 40);
    txs_picture picture = {SIDE, SIDE, (uint8_t *)pixels};
    txs_shape stencil = txs_stencil(&picture, x, y);
    assert_ok(round % 3 == 1 ? txs_erase_walls(world, &stencil) : txs_add_wall(world, &stencil));
  }
  assert_int_equal(stats_of(world).hash, 0x1C04BFB5CE9A83DEU);
  txs_world_destroy(world);
}

static void compute_is_an_error_where_it_is_missing(void **state) {
  (void)state;
  for (txs_api api = TXS_API_GL; api <= TXS_API_GLES; api++) {
    txs_device_info info;
    txs_world *world = NULL;
    assert_ok(txs_device_get_info(device_for(api), &info));
    assert_non_null(strstr(info.version, api == TXS_API_GL ? "3.3" : "ES 3.0"));
    assert_int_equal(info.fastest, TXS_BACKEND_FRAGMENT);
    txs_world_desc desc = {.backend = TXS_BACKEND_COMPUTE};
    assert_fails(txs_world_create(device_for(api), &desc, &world), TXS_ERROR_UNAVAILABLE, "GL 4.3");
  }
}

int main(int argc, char **argv) {
  oldest = argc > 1 && strcmp(argv[1], "oldest") == 0;
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(poured_sand_has_its_hash),
      cmocka_unit_test(sand_under_a_slanting_gravity_has_its_hash),
      cmocka_unit_test(a_world_of_everything_has_its_hash),
      cmocka_unit_test(walls_from_pictures_have_their_hash),
  };
  const struct CMUnitTest when_oldest[] = {
      cmocka_unit_test(compute_is_an_error_where_it_is_missing),
  };
  int failed = cmocka_run_group_tests(tests, NULL, close_devices);
  return failed + (oldest ? cmocka_run_group_tests(when_oldest, NULL, close_devices) : 0);
}
