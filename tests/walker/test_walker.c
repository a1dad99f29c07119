// The character of examples/walker. Its waist stands 6.5 texels above the ground.
#include "support.h"
#include "walker.h"

#define BED                                                                                        \
  "[world]\nsize = 96 48\nrate = 480\n"                                                            \
  "[fill]\nmaterial = sand\nrect = 0 30 96 18\npacking = random\n"

typedef struct trail {
  double top, bottom;
  double jitter, jolt; // the RMS and the largest change of its vertical pace, in texels a tick
  int airborne;        // ticks
} trail;

static trail play(walker *hero, int ticks, walker_controls controls) {
  trail seen = {hero->y, hero->y};
  double pace = NAN;
  for (int tick = 0; tick < ticks; tick++) {
    double y = hero->y;
    assert_ok(walker_tick(hero, controls));
    double change = tick ? hero->y - y - pace : 0;
    pace = hero->y - y;
    seen.jitter += change * change / ticks;
    seen.jolt = fmax(seen.jolt, fabs(change));
    seen.top = fmin(seen.top, hero->y);
    seen.bottom = fmax(seen.bottom, hero->y);
    seen.airborne += !hero->stands;
  }
  seen.jitter = sqrt(seen.jitter);
  return seen;
}

static walker settled_in(txs_world *world, double x) {
  walker hero;
  assert_ok(walker_add(world, x, 16, &hero));
  play(&hero, 100, (walker_controls){0});
  assert_true(hero.stands);
  return hero;
}

static double sand_level(txs_world *world, double x) {
  return crowd_within(world, "sand", x - 2.5, x + 2.5).top - TXS_DEFAULT_SIZE / 2;
}

static void it_stands_still_and_walks_smoothly_without_stirring_the_sand(void **state) {
  (void)state;
  walker hero = settled_in(load_text(BED), 10);
  assert_near(sand_level(hero.world, 10) - hero.y, 6.5, 0.6);
  trail standing = play(&hero, 60, (walker_controls){0});
  assert_between(standing.bottom - standing.top, 0, 0.001);
  crowd before = crowd_of(hero.world, "sand");
  trail walking = play(&hero, 151, (walker_controls){1});
  print_message("jitter %.3f, jolt %.3f\n", walking.jitter, walking.jolt);
  assert_near(hero.x, 10 + 30 * 2.5, 0.01);
  assert_int_equal(walking.airborne, 0);
  assert_between(walking.jitter, 0, 0.04);
  assert_between(walking.jolt, 0, 0.15);
  assert_near(crowd_of(hero.world, "sand").x, before.x, 0.001);
  txs_world_destroy(hero.world);
}

static void it_crosses_a_dune_on_its_feet(void **state) {
  (void)state;
  walker hero = settled_in(load_text(BED "[fill]\ncircle = 48 19 10\npacking = random\n"), 8);
  double crest = crowd_of(hero.world, "sand").top, start = hero.y;
  trail walking = play(&hero, 161, (walker_controls){1});
  print_message("jitter %.3f, jolt %.3f\n", walking.jitter, walking.jolt);
  assert_near(hero.x, 88, 0.01);
  assert_between(start - walking.top, 5, 20);
  assert_near(crest - walking.top, 7, 1);
  assert_int_equal(walking.airborne, 0);
  assert_between(walking.jitter, 0, 0.08);
  txs_world_destroy(hero.world);
}

// 80 texels/s under a gravity of 200 is 16 texels and 48 ticks.
static void it_jumps_and_lands_without_a_bounce_and_a_ceiling_cuts_that_short(void **state) {
  (void)state;
  walker hero = settled_in(load_text(BED), 40);
  double start = hero.y;
  play(&hero, 1, (walker_controls){.jumps = true});
  trail rising = play(&hero, 30, (walker_controls){.jumps = true}); // not again in the air
  trail falling = play(&hero, 40, (walker_controls){0});
  assert_near(start - rising.top, 16, 1);
  assert_near(1 + rising.airborne + falling.airborne, 48, 2);
  assert_near(falling.bottom, start, 0.16);
  assert_near(hero.y, falling.bottom, 0.001);

  wall(hero.world, txs_rect(20, floor(start) - 11, 40, 1));
  play(&hero, 1, (walker_controls){.jumps = true});
  trail cut = play(&hero, 40, (walker_controls){0});
  assert_near(cut.top, floor(start) - 5, 0.2);
  assert_between(cut.airborne, 10, 24);
  txs_world_destroy(hero.world);
}

static void it_digs_itself_in_and_jumps_out(void **state) {
  (void)state;
  walker hero = settled_in(load_text(BED), 40);
  double start = hero.y;
  uint32_t grains = count_of(hero.world, "sand");
  play(&hero, 20, (walker_controls){.digs = true});
  play(&hero, 90, (walker_controls){0});
  assert_between(hero.y - start, 4, 12);
  assert_between(grains - count_of(hero.world, "sand"), 30, 200);
  trail standing = play(&hero, 30, (walker_controls){0});
  assert_between(standing.bottom - standing.top, 0, 0.01);
  play(&hero, 1, (walker_controls){1, .jumps = true});
  play(&hero, 70, (walker_controls){1});
  assert_between(hero.x, 65, 76);
  assert_near(hero.y, start, 1.5);
  txs_world_destroy(hero.world);
}

static void it_wades_through_water_and_stops_at_stone_and_at_the_edge(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){48, 32, .gravity_y = 200, .rate = 480});
  fill(world, "stone", txs_rect(40, 8, 2, 24));
  fill(world, "water", txs_rect(0, 27, 40, 5));
  walker hero = settled_in(world, 20);
  assert_near(hero.y, 32 - 6.5, 0.16);
  play(&hero, 50, (walker_controls){1});
  assert_between(40 - hero.x, 2.5, 4);
  play(&hero, 80, (walker_controls){-1});
  assert_between(hero.x, 2.5, 4);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(it_stands_still_and_walks_smoothly_without_stirring_the_sand),
      cmocka_unit_test(it_crosses_a_dune_on_its_feet),
      cmocka_unit_test(it_jumps_and_lands_without_a_bounce_and_a_ceiling_cuts_that_short),
      cmocka_unit_test(it_digs_itself_in_and_jumps_out),
      cmocka_unit_test(it_wades_through_water_and_stops_at_stone_and_at_the_edge),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
