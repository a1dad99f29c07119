// Sand in three dimensions.
#include "solid.h"

enum { SIDE = 48, HEIGHT = 24 };
#define DEGREES (180 / 3.141592653589793)

// Of the grains' centres, along a level direction from the middle.
static double spread_along(particle_list all, double angle) {
  double sum = 0;
  for (const txs_particle *p = all.items; p < all.items + all.count; p++)
    sum += fabs((p->x - SIDE / 2.0) * cos(angle) + (p->z - SIDE / 2.0) * sin(angle));
  return sum / (double)all.count;
}

// A line through the highest grain in each ring, clear of the summit and the toe.
static double slope_of(particle_list all) {
  double tops[SIDE] = {0}, n = 0, r = 0, h = 0, rr = 0, rh = 0;
  for (const txs_particle *p = all.items; p < all.items + all.count; p++) {
    int ring = (int)hypot(p->x - SIDE / 2.0, p->z - SIDE / 2.0);
    tops[ring] = fmax(tops[ring], HEIGHT - p->y);
  }
  for (int ring = 2; tops[ring] > 2; ring++)
    n++, r += ring, h += tops[ring], rr += ring * ring, rh += ring * tops[ring];
  assert_true(n >= 6);
  return atan((r * h - n * rh) / (n * rr - r * r)) * DEGREES;
}

static void a_poured_heap_is_round_and_stops_dead(void **state) {
  (void)state;
  txs_world *world =
      make_world_on(all_paths[1], (txs_world_desc){SIDE, HEIGHT, 0, 200, 480, .depth = SIDE});
  txs_emitter_desc spout = {
      material_named(world, "sand"), SIDE / 2.0, 10, 5, 300, 0, 10, 2, .z = SIDE / 2.0};
  txs_emitter emitter;
  assert_ok(txs_emitter_add(world, &spout, &emitter));
  run_for(world, 6);
  assert_ok(txs_emitter_remove(world, emitter));
  settle(world, 4);
  particle_list all = particles_of(world);
  double least = INFINITY, most = 0;
  for (int i = 0; i < 8; i++) {
    least = fmin(least, spread_along(all, i * 22.5 / DEGREES));
    most = fmax(most, spread_along(all, i * 22.5 / DEGREES));
  }
  assert_between(slope_of(all), 20, 35);
  assert_between(most / least, 1, 1.08);
  free(all.items);
  txs_world_destroy(world);
}

static void a_filled_box_packs_as_spheres_do_and_stops_dead(void **state) {
  (void)state;
  txs_world *world = make_world_on(all_paths[1], box_of(12, 32, 12, 200));
  fill(world, "sand", txs_box(0, 2, 0, 12, 30, 12));
  settle(world, 3);
  double volume = count_of(world, "sand") * 3.1416 / 6 * pow(TXS_DEFAULT_SIZE, 3);
  // Between random loose packing and a crystal.
  assert_between(volume / (12 * 12 * 2 * (32 - crowd_of(world, "sand").y)), 0.55, 0.74);
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_poured_heap_is_round_and_stops_dead),
      cmocka_unit_test(a_filled_box_packs_as_spheres_do_and_stops_dead),
  };
  return RUN_TESTS(tests);
}
