// The calls on bodies and joints: what they answer, and what they refuse.
#include "things.h"

static void handles_last_and_a_removed_body_takes_its_particles_and_joints(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){64, 32});
  txs_body first = add_body(world, txs_rect(4, 4, 8, 8), (txs_body_desc){"Crate"});
  txs_body second = add_body(world, txs_rect(24, 4, 8, 8), (txs_body_desc){"lid", TXS_BODY_SOFT});
  txs_joint joint = hinge(world, first, second, 18, 8);
  assert_int_equal(txs_body_find(world, "crate"), first);
  assert_int_equal(txs_body_find(world, "boat"), 0);
  assert_int_equal(particle_of(world, 1).body, first);
  assert_ok(txs_step(world, 3));
  assert_ok(txs_body_remove(world, first));
  assert_ok(txs_step(world, 3));
  assert_false(state_of(world, first).alive || particle_of(world, 1).alive);
  assert_int_equal(stats_of(world).particles, state_of(world, second).particles);
  assert_int_equal(txs_body_at(world, 0), second);
  assert_int_equal(txs_body_at(world, 1), 0);
  assert_fails(txs_joint_remove(world, joint), TXS_ERROR_HANDLE, "joint");
  assert_fails(txs_body_push(world, first, 1, 1), TXS_ERROR_HANDLE, "no body");
  assert_true(add_body(world, txs_rect(4, 4, 8, 8), (txs_body_desc){0}) > joint);
  txs_world_destroy(world);
}

static void pushes_and_twists_add_up(void **state) {
  (void)state;
  for (txs_body_kind kind = TXS_BODY_RIGID; kind <= TXS_BODY_SOFT; kind++) {
    txs_world *world = make_world((txs_world_desc){48, 48});
    txs_body body =
        add_body(world, txs_rect(16, 16, 14, 10), (txs_body_desc){.kind = kind, .vx = 5});
    for (int i = 0; i < 3; i++) {
      assert_ok(txs_body_push(world, body, 10, -4));
      assert_ok(txs_body_twist(world, body, 30));
      assert_ok(txs_step(world, i));
    }
    txs_body_state now = state_of(world, body);
    assert_near(now.vx, 35, 0.1);
    assert_near(now.vy, -12, 0.1);
    assert_near(now.spin, 90, 1);
    txs_world_destroy(world);
  }
}

static void a_body_goes_round_what_is_there_unless_it_replaces_it(void **state) {
  (void)state;
  for (int replaces = 0; replaces < 2; replaces++) {
    txs_world *world = make_world((txs_world_desc){48, 48});
    fill(world, "sand", txs_rect(20, 0, 8, 48));
    uint32_t sand = count_of(world, "sand");
    add_body(world, txs_rect(8, 20, 32, 8), (txs_body_desc){.replaces = replaces});
    run_for(world, 0.1);
    assert_int_equal(txs_body_count(world), replaces ? 1 : 2);
    assert_between(sand - count_of(world, "sand"), replaces ? 30 : 0, replaces ? 50 : 0);
    assert_int_equal(stats_of(world).removed, sand - count_of(world, "sand"));
    assert_between(sqrt(2 * crowd_of(world, NULL).energy / (double)stats_of(world).particles), 0,
                   8);
    txs_world_destroy(world);
  }
}

static void a_bad_body_is_refused_and_the_world_is_unchanged(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){64, 64});
  txs_material wood = material_named(world, "wood");
  wall(world, txs_rect(40, 40, 24, 24));
  uint8_t clear[4 * 9] = {0};
  txs_picture nothing = {3, 3, clear};
  txs_shape box = txs_rect(4, 4, 8, 8), line = txs_line(4, 4, 24, 4, 1);
  const struct {
    txs_shape shape;
    txs_body_desc desc;
    txs_result result;
    const char *text;
  } cases[] = {
      {txs_rect(4, 4, 0.5, 8), {.material = wood}, TXS_ERROR_ARGUMENT, "too small"},
      {txs_rect(4, 4, NAN, 8), {.material = wood}, TXS_ERROR_ARGUMENT, "width"},
      {txs_rect(100, 4, 8, 8), {.material = wood}, TXS_ERROR_ARGUMENT, "outside the world"},
      {txs_circle(52, 52, 4), {.material = wood}, TXS_ERROR_ARGUMENT, "inside a wall"},
      {txs_stencil(&nothing, 4, 4), {.material = wood}, TXS_ERROR_ARGUMENT, "transparent"},
      {txs_rect(0, 0, 1025, 8), {.material = wood}, TXS_ERROR_LIMIT, "1024"},
      {txs_rect(0, 0, 600, 600), {.material = wood}, TXS_ERROR_LIMIT, "131072"},
      {box, {.material = 0}, TXS_ERROR_HANDLE, "material"},
      {box, {.material = material_named(world, "water")}, TXS_ERROR_ARGUMENT, "fluid"},
      {box, {.material = wood, .density = 51}, TXS_ERROR_ARGUMENT, "density"},
      {box, {.material = wood, .spin = INFINITY}, TXS_ERROR_ARGUMENT, "spin"},
      {box, {.material = wood, .strength = -1}, TXS_ERROR_ARGUMENT, "strength"},
      {box, {.material = wood, .stiffness = 0.5}, TXS_ERROR_ARGUMENT, "soft"},
      {box, {.kind = TXS_BODY_ROPE, .material = wood}, TXS_ERROR_ARGUMENT, "line"},
      {line, {.kind = TXS_BODY_ROPE, .material = wood, .length = 10}, TXS_ERROR_ARGUMENT, "length"},
      {line, {.kind = TXS_BODY_ROPE, .material = wood, .length = 2000}, TXS_ERROR_LIMIT, "1024"},
  };
  uint64_t hash = stats_of(world).hash;
  for (size_t i = 0; i < COUNT(cases); i++) {
    assert_fails(txs_body_add(world, &cases[i].shape, &cases[i].desc, NULL), cases[i].result,
                 cases[i].text);
    assert_int_equal(stats_of(world).hash, hash);
  }
  assert_fails(txs_explode(world, &(txs_explosion_desc){.radius = 257}), TXS_ERROR_ARGUMENT,
               "radius");
  assert_fails(txs_explode(world, &(txs_explosion_desc){.x = NAN}), TXS_ERROR_ARGUMENT, "x");
  assert_int_equal(stats_of(world).hash, hash);
  txs_world_destroy(world);
}

static void a_bad_joint_is_refused_and_so_is_one_too_many(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){64, 32});
  txs_body crate = add_body(world, txs_rect(4, 4, 8, 8), (txs_body_desc){0});
  txs_body rope = add_rope(world, txs_line(20, 4, 40, 4, 1), 0);
  for (int i = 1; i < TXS_MAX_JOINTS; i++) hinge(world, crate, 0, 8, 8);
  const struct {
    txs_joint_desc desc;
    txs_result result;
    const char *text;
  } cases[] = {
      {{TXS_JOINT_HINGE, 0}, TXS_ERROR_HANDLE, "no body 0"},
      {{TXS_JOINT_HINGE, crate, 99999}, TXS_ERROR_HANDLE, "no body 99999"},
      {{TXS_JOINT_HINGE, crate, crate}, TXS_ERROR_ARGUMENT, "itself"},
      {{TXS_JOINT_HINGE, crate, .x = NAN}, TXS_ERROR_ARGUMENT, "x"},
      {{TXS_JOINT_HINGE, crate, .spin = 1}, TXS_ERROR_ARGUMENT, "motor"},
      {{TXS_JOINT_TIE, crate, .length = -1}, TXS_ERROR_ARGUMENT, "length"},
      {{TXS_JOINT_MOTOR, rope}, TXS_ERROR_ARGUMENT, "rigid"},
      {{TXS_JOINT_MOTOR, crate, .spin = 1e5}, TXS_ERROR_ARGUMENT, "spin"},
  };
  uint64_t hash = stats_of(world).hash;
  for (size_t i = 0; i < COUNT(cases); i++)
    assert_fails(txs_joint_add(world, &cases[i].desc, NULL), cases[i].result, cases[i].text);
  assert_int_equal(stats_of(world).hash, hash);
  txs_joint last = hinge(world, crate, rope, 20, 4);
  hash = stats_of(world).hash;
  assert_fails(txs_joint_add(world, &(txs_joint_desc){.body = crate}, NULL), TXS_ERROR_LIMIT,
               "4096");
  assert_fails(txs_joint_move(world, last, 1, 1), TXS_ERROR_ARGUMENT, "to the world");
  assert_fails(txs_joint_set_spin(world, last, 1), TXS_ERROR_ARGUMENT, "not a motor");
  assert_int_equal(stats_of(world).hash, hash);
  txs_world_destroy(world);
}

static void one_body_too_many_is_refused(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){520, 512});
  for (int i = 0; i < TXS_MAX_BODIES; i++) {
    int column = i % 128, row = i / 128;
    add_body(world, txs_rect(column * 4, row * 4, 2.8, 2.8), (txs_body_desc){0});
  }
  uint64_t hash = stats_of(world).hash;
  txs_shape more = txs_rect(514, 4, 4, 4);
  txs_body_desc desc = {.material = material_named(world, "wood")};
  assert_fails(txs_body_add(world, &more, &desc, NULL), TXS_ERROR_LIMIT, "16384");
  assert_int_equal(stats_of(world).hash, hash);
  assert_ok(txs_body_remove(world, txs_body_at(world, 7)));
  assert_ok(txs_body_add(world, &more, &desc, NULL));
  assert_ok(txs_step(world, 2));
  assert_near(state_of(world, txs_body_at(world, TXS_MAX_BODIES - 1)).x, 516, 0.01);
  txs_world_destroy(world);
}

// Over 512 particles, it is summed in batches.
static void a_large_body_is_pushed_as_a_small_one_is(void **state) {
  (void)state;
  for (int path = 0; path < 2; path++) {
    txs_world *world = make_world_on(all_paths[path], (txs_world_desc){160, 128});
    add_body(world, txs_rect(2, 2, 7, 7), (txs_body_desc){0});
    txs_body slab = add_body(world, txs_rect(20, 20, 120, 90), (txs_body_desc){0});
    txs_shape half = txs_rect(10, 10, 70, 110);
    assert_ok(txs_push(world, &half, &(txs_push_desc){.vy = 40}));
    assert_ok(txs_step(world, 3));
    assert_near(state_of(world, slab).vy, 20, 0.3);
    assert_near(RADIANS(state_of(world, slab).spin), -20 * 30 / ((120 * 120 + 90 * 90) / 12.0),
                0.005);
    txs_world_destroy(world);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(handles_last_and_a_removed_body_takes_its_particles_and_joints),
      cmocka_unit_test(pushes_and_twists_add_up),
      cmocka_unit_test(a_body_goes_round_what_is_there_unless_it_replaces_it),
      cmocka_unit_test(a_bad_body_is_refused_and_the_world_is_unchanged),
      cmocka_unit_test(a_bad_joint_is_refused_and_so_is_one_too_many),
      cmocka_unit_test(one_body_too_many_is_refused),
      cmocka_unit_test(a_large_body_is_pushed_as_a_small_one_is),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
