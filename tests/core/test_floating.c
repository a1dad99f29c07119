// Bodies in water, against Archimedes.
#include "things.h"

enum { WIDTH = 64, HEIGHT = 48 };

static txs_world *tank(void) {
  txs_world *world = make_world((txs_world_desc){WIDTH, HEIGHT, .gravity_y = 200});
  fill(world, "water", txs_rect(0, 28, WIDTH, HEIGHT - 28));
  return world;
}

// The mean top of the water, in strips that are clear of the body and of the sides.
static double water_level(txs_world *world, double body_x, double body_width) {
  double sum = 0, count = 0;
  for (int x = 2; x < WIDTH - 2; x += 2) {
    if (fabs(x + 1 - body_x) < body_width / 2 + 3) continue;
    sum += crowd_within(world, "water", x, x + 2).top - TXS_DEFAULT_SIZE / 2;
    count++;
  }
  return sum / count;
}

static void a_plank_floats_at_its_densitys_draught_and_rights_itself(void **state) {
  (void)state;
  static const struct {
    double density, height, angle;
  } cases[] = {{0.25, 8, 20}, {0.5, 6, 65}, {0.8, 10, -30}};
  for (size_t i = 0; i < COUNT(cases); i++) {
    txs_world *world = tank();
    double height = cases[i].height, draught = 0, angle = 0;
    txs_body plank = add_body(
        world, txs_rect(17, 26 - height / 2, 30, height),
        (txs_body_desc){.density = cases[i].density, .angle = cases[i].angle, .replaces = true});
    run_for(world, 3.5);
    for (int look = 0; look < 10; look++) {
      run_for(world, 0.1);
      txs_body_state now = state_of(world, plank);
      draught += (now.y + height / 2 - water_level(world, now.x, 30)) / 10;
      angle += now.angle / 10;
    }
    assert_near(draught / height, cases[i].density, 0.1);
    assert_near(angle, 0, 3);
    txs_world_destroy(world);
  }
}

static void a_stone_sinks_and_a_cork_rises(void **state) {
  (void)state;
  for (txs_body_kind kind = TXS_BODY_RIGID; kind <= TXS_BODY_SOFT; kind++) {
    txs_world *world = tank();
    txs_body stone = add_body(world, txs_circle(20, 34, 5),
                              (txs_body_desc){.kind = kind, .density = 1.5, .replaces = true});
    txs_body cork = add_body(world, txs_circle(44, 40, 5),
                             (txs_body_desc){.kind = kind, .density = 0.5, .replaces = true});
    run_for(world, 2.5);
    assert_between(state_of(world, stone).y, HEIGHT - 7, HEIGHT - 4.5);
    assert_near(state_of(world, cork).y, water_level(world, state_of(world, cork).x, 10), 2);
    txs_world_destroy(world);
  }
}

enum { BOAT_WIDTH = 40, BOAT_HEIGHT = 16, HULL = 3 };

static int water_aboard(txs_world *world, txs_body_state boat, double keel) {
  double cosine = cos(RADIANS(boat.angle)), sine = sin(RADIANS(boat.angle));
  particle_list list = particles_of(world);
  int count = 0;
  for (const txs_particle *p = list.items; p < list.items + list.count; p++) {
    double x = p->x - boat.x, y = p->y - boat.y, above_keel = keel - (y * cosine - x * sine);
    count += !p->body && fabs(x * cosine + y * sine) < BOAT_WIDTH / 2.0 - 1 && above_keel > 1 &&
             above_keel < BOAT_HEIGHT;
  }
  free(list.items);
  return count;
}

// Its hull is heavier than water.
static void a_hollow_boat_keeps_the_water_out_and_sinks_when_overloaded(void **state) {
  (void)state;
  static uint8_t pixels[BOAT_HEIGHT][BOAT_WIDTH][4];
  for (int y = 0; y < BOAT_HEIGHT; y++)
    for (int x = 0; x < BOAT_WIDTH; x++)
      pixels[y][x][3] = x < HULL || x >= BOAT_WIDTH - HULL || y >= BOAT_HEIGHT - HULL ? 255 : 0;
  txs_picture picture = {BOAT_WIDTH, BOAT_HEIGHT, &pixels[0][0][0]};
  txs_world *world = tank();
  txs_body boat =
      add_body(world, txs_stencil(&picture, 12, 28 - BOAT_HEIGHT), (txs_body_desc){.density = 1.3});
  double keel = 28 - state_of(world, boat).y;
  run_for(world, 3.5);
  txs_body_state now = state_of(world, boat);
  assert_int_equal(water_aboard(world, now, keel), 0);
  assert_near(now.y + keel - water_level(world, now.x, BOAT_WIDTH), now.mass * 1.73 / BOAT_WIDTH,
              BOAT_HEIGHT / 10.0);

  add_body(world, txs_rect(now.x - 10, now.y + keel - HULL - 7, 20, 6),
           (txs_body_desc){.density = 6});
  run_for(world, 3);
  now = state_of(world, boat);
  assert_true(water_aboard(world, now, keel) > 100);
  assert_between(now.y + keel, HEIGHT - 4, HEIGHT + 1);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_plank_floats_at_its_densitys_draught_and_rights_itself),
      cmocka_unit_test(a_stone_sinks_and_a_cork_rises),
      cmocka_unit_test(a_hollow_boat_keeps_the_water_out_and_sinks_when_overloaded),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
