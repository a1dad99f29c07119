// No particle is lost, doubled or made to share a texel, and none crosses a wall.
#include "chaos.h"

#define TOP (TXS_TOP_SPEED * 960)

// Fills a share of the texels, anywhere in each, with random speeds up to the top.
static size_t scatter(txs_world *world, txs_world_desc desc, double share, uint64_t *random) {
  size_t count = 0;
  for (int y = 0; y < desc.height; y++)
    for (int x = 0; x < desc.width; x++) {
      if (random_between(random, 0, 1) >= share) continue;
      txs_spawn_desc grain = {.material = material_named(world, (x + y) % 2 ? "sand" : "ball")};
      grain.x = x + random_between(random, 0, 1);
      grain.y = y + random_between(random, 0, 1);
      grain.vx = random_between(random, -TOP, TOP);
      grain.vy = random_below(random, 2) ? TOP : -TOP;
      assert_ok(txs_spawn_many(world, &grain, 1, NULL));
      count++;
    }
  return count;
}

static void assert_keeps_all(txs_world_desc desc, double share, int steps, uint64_t seed) {
  for (int path = 0; path < 2; path++) {
    uint64_t random = seed;
    txs_world *world = make_world_on(all_paths[path], desc);
    size_t count = scatter(world, desc, share, &random);
    assert_ok(txs_step(world, steps));
    particle_list list = particles_of(world);
    assert_int_equal(list.count, count);
    for (size_t i = 0; i < count; i++) assert_int_equal(list.items[i].id, i + 1);
    assert_sound(world);
    free(list.items);
    txs_world_destroy(world);
  }
}

static void collisions_at_top_speed_lose_nothing(void **state) {
  (void)state;
  assert_keeps_all((txs_world_desc){.width = 67, .height = 35}, 0.3, 150, 1);
}

static void a_full_world_loses_nothing(void **state) {
  (void)state;
  assert_keeps_all((txs_world_desc){.width = 35, .height = 19, .gravity_y = 200}, 1, 100, 2);
}

static void crushing_gravity_loses_nothing(void **state) {
  (void)state;
  txs_world_desc desc = {.width = 35, .height = 49, .gravity_x = -3e4, .gravity_y = 1e7};
  assert_keeps_all(desc, 0.5, 150, 3);
}

static void worlds_of_any_size_lose_nothing(void **state) {
  (void)state;
  static const int sizes[][2] = {{1, 1}, {1, 37}, {39, 1}, {2, 2}, {33, 17}, {31, 15}, {65, 3}};
  uint64_t random = 4;
  for (size_t i = 0; i < COUNT(sizes); i++) {
    txs_world_desc desc = {.width = sizes[i][0], .height = sizes[i][1], .seed = i};
    desc.gravity_x = random_between(&random, -5000, 5000);
    desc.gravity_y = random_between(&random, -5000, 5000);
    assert_keeps_all(desc, random_between(&random, 0.3, 1), 40, i);
  }
}

static void what_leaves_an_open_edge_is_counted(void **state) {
  (void)state;
  for (int path = 0; path < 2; path++) {
    txs_world_desc desc = {.width = 21, .height = 19, .gravity_y = 2e4, .edges = TXS_EDGES_OPEN};
    txs_world *world = make_world_on(all_paths[path], desc);
    uint64_t random = 5;
    size_t count = scatter(world, desc, 0.4, &random);
    assert_ok(txs_step(world, 150));
    txs_stats stats = stats_of(world);
    assert_int_equal(stats.particles, 0);
    assert_int_equal(stats.removed, count);
    txs_world_destroy(world);
  }
}

typedef enum barrier { LINE, PIXELS, STONES } barrier;

enum { SIDE = 40 };

static double barrier_y(double slope, double x) { return SIDE / 2.0 + slope * (x - SIDE / 2.0); }

// One texel thick, so that where it slopes its texels meet only at their corners.
static void build(txs_world *world, barrier kind, double slope) {
  uint8_t pixels[SIDE][SIDE][4] = {0};
  for (int x = 0; x < SIDE; x++) {
    int y = (int)barrier_y(slope, x + 0.5);
    pixels[y][x][3] = 255;
    if (kind == STONES) spawn(world, "stone", x + 0.5, y + 0.5, 0, 0);
  }
  txs_picture picture = {SIDE, SIDE, pixels[0][0]};
  if (kind == PIXELS) wall(world, txs_stencil(&picture, 0, 0));
  if (kind == LINE)
    wall(world, txs_line(-1, barrier_y(slope, -1), SIDE + 1, barrier_y(slope, SIDE + 1), 1));
}

static void assert_holds(barrier kind, double slope, double gravity) {
  txs_world *world =
      make_world((txs_world_desc){.width = SIDE, .height = SIDE, .gravity_y = gravity});
  build(world, kind, slope);
  txs_material sand = material_named(world, "sand");
  for (int y = 0; y < SIDE; y++)
    for (int x = y % 2; x < SIDE; x += 2) {
      txs_spawn_desc grain = {sand, 0, x + 0.5, y + 0.5, slope > 0 ? -TOP : TOP, TOP};
      if (y < barrier_y(slope, x) - 3) assert_ok(txs_spawn_many(world, &grain, 1, NULL));
    }
  assert_ok(txs_step(world, 200));
  particle_list list = particles_of(world);
  assert_true(count_of(world, "sand") > 300);
  for (const txs_particle *p = list.items; p < list.items + list.count; p++)
    if (p->material == sand) assert_true((int)p->y < (int)barrier_y(slope, (int)p->x + 0.5));
  free(list.items);
  txs_world_destroy(world);
}

static void nothing_crosses_a_one_texel_wall(void **state) {
  (void)state;
  static const double slopes[] = {0, -0.37, -1, 1};
  for (barrier kind = LINE; kind <= STONES; kind++)
    for (size_t i = 0; i < COUNT(slopes); i++) {
      assert_holds(kind, slopes[i], 0);
      assert_holds(kind, slopes[i], 1e6);
    }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(collisions_at_top_speed_lose_nothing),
      cmocka_unit_test(a_full_world_loses_nothing),
      cmocka_unit_test(crushing_gravity_loses_nothing),
      cmocka_unit_test(worlds_of_any_size_lose_nothing),
      cmocka_unit_test(what_leaves_an_open_edge_is_counted),
      cmocka_unit_test(nothing_crosses_a_one_texel_wall),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
