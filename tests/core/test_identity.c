// IDs, the tracking buffer and data by ID.
#include "chaos.h"

// Looks up every ID that there has been, and compares with a scan of the whole world.
static void assert_tracker_is_right(txs_world *world) {
  particle_list scan = particles_of(world);
  size_t count = scan.items[scan.count - 1].id + 50, alive = 0;
  txs_id *ids = calloc(count, sizeof *ids);
  assert_non_null(ids);
  for (size_t i = 0; i < count; i++) ids[i] = i + 1;
  txs_query query = 0;
  assert_ok(txs_ask_ids(world, ids, count, &query));
  txs_answer answer = answer_to(world, query);
  assert_int_equal(answer.particle_count, count);
  for (size_t i = 0; i < count; i++) {
    const txs_particle *found = &answer.particles[i], *next = &scan.items[alive];
    assert_int_equal(found->id, ids[i]);
    assert_int_equal(found->alive, alive < scan.count && next->id == ids[i]);
    if (!found->alive) continue;
    assert_true(found->x == next->x && found->y == next->y && found->material == next->material);
    alive++;
  }
  free(ids);
  free(scan.items);
}

static void the_tracker_equals_a_scan_after_stirs_births_and_deaths(void **state) {
  (void)state;
  for (int path = 0; path < PATH_COUNT; path++) {
    uint64_t random = 10 + path;
    txs_world *world = chaotic_world(all_paths[path], random);
    for (int round = 0; round < 3; round++) {
      churn(world, &random, 12);
      assert_tracker_is_right(world);
    }
    txs_world_destroy(world);
  }
}

static void a_tracker_first_wanted_late_is_built_then(void **state) {
  (void)state;
  for (int path = 0; path < 2; path++) {
    txs_world *world = make_world_on(
        all_paths[path], (txs_world_desc){.width = 37, .height = 35, .gravity_y = 5000});
    fill(world, "sand", txs_circle(18, 10, 9));
    for (int round = 0; round < 2; round++) {
      assert_ok(txs_step(world, 60));
      assert_tracker_is_right(world);
    }
    txs_world_destroy(world);
  }
}

// This world has 4,608 slots, so they are all used many times over.
static void a_dead_id_never_names_another_particle(void **state) {
  (void)state;
  for (int path = 0; path < 2; path++) {
    txs_world *world = make_world_on(all_paths[path], (txs_world_desc){.width = 64, .height = 64});
    txs_shape most = txs_rect(0, 4, 64, 60);
    txs_id dead = spawn(world, "sand", 2, 2, 0, 0), lasting = spawn(world, "sand", 9, 2, 0, 0);
    assert_ok(txs_remove(world, dead));
    for (int round = 0; round < 19; round++) {
      assert_ok(txs_erase(world, &most, 0));
      fill(world, "stone", most);
      assert_ok(txs_remove(world, dead));
      assert_false(particle_of(world, dead).alive);
    }
    txs_stats stats = stats_of(world);
    assert_int_equal(stats.particles, 64 * 60 + 1);
    assert_int_equal(stats.created, 19 * 64 * 60 + 2);
    assert_int_equal(stats.refused, 0);
    assert_true(spawn(world, "sand", 20, 2, 0, 0) > 70000);
    assert_near(particle_of(world, lasting).x, 9, 0);
    assert_tracker_is_right(world);
    txs_world_destroy(world);
  }
}

static void chosen_ids_are_kept_or_refused(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 64});
  txs_id reserved[] = {70001, 3}, id = 0;
  assert_ok(txs_reserve_ids(world, reserved, 2));
  assert_int_equal(spawn(world, "sand", 2, 2, 0, 0), 70002);
  txs_spawn_desc desc = {1, 3, 5, 5};
  assert_ok(txs_spawn(world, &desc, &id));
  assert_near(particle_of(world, id).x, 5, 0);
  desc.x = 9;
  assert_fails(txs_spawn(world, &desc, NULL), TXS_ERROR_ARGUMENT, "given out");
  desc.id = 3 + 4608 * 100;
  assert_fails(txs_spawn(world, &desc, NULL), TXS_ERROR_LIMIT, "slot");
  desc.id = TXS_MAX_ID;
  assert_ok(txs_spawn(world, &desc, NULL));
  assert_true(particle_of(world, TXS_MAX_ID).alive);
  assert_fails(txs_spawn(world, &(txs_spawn_desc){1, 0, 20, 20}, NULL), TXS_ERROR_FULL, "IDs");
  txs_world_destroy(world);
}

static void data_follows_its_particle_and_commands_go_by_id(void **state) {
  (void)state;
  for (int path = 0; path < PATH_COUNT; path++) {
    txs_world *world = make_world_on(all_paths[path], (txs_world_desc){.width = 40, .height = 20});
    txs_spawn_desc desc = {1, 0, 3.25, 4.5, 240, 0, 0, 0x11223344, {1, 0xFFFFFFFF, 3, 4}};
    txs_id id = 0, other = spawn(world, "sand", 3, 15, 0, 0);
    assert_ok(txs_spawn(world, &desc, &id));
    assert_ok(txs_step(world, 40));
    txs_particle moved = particle_of(world, id);
    assert_true(moved.x == 13.25 && moved.data.home_x == 3.25 && moved.data.home_y == 4.5);
    assert_int_equal(moved.data.color, 0x11223344);
    assert_memory_equal(moved.data.user, desc.user, sizeof desc.user);

    assert_ok(txs_set_data(world, id, &(txs_data){0xFF0000FF, -2, 7.5, {9}}));
    assert_ok(txs_retype(world, id, material_named(world, "ball")));
    assert_ok(txs_resize(world, id, 2));
    assert_ok(txs_push_id(world, id, -120, 30));
    assert_ok(txs_push_id(world, id, 0, 30));
    txs_particle edited = particle_of(world, id);
    assert_true(edited.vx == 120 && edited.vy == 60 && edited.size == 2);
    assert_true(edited.data.home_x == -2 && edited.data.user[0] == 9 && edited.data.user[1] == 0);
    assert_int_equal(edited.material, material_named(world, "ball"));
    assert_int_equal(particle_of(world, other).data.user[0], 0);
    txs_world_destroy(world);
  }
}

static void only_the_living_hold_a_slot(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 48, .height = 48}); // 4096 slots
  txs_id dead = spawn(world, "sand", 4, 4, 0, 0), living = spawn(world, "sand", 8, 4, 0, 0), id;
  assert_ok(txs_remove(world, dead));
  uint64_t before = stats_of(world).hash;
  assert_fails(txs_reserve_ids(world, (txs_id[]){dead + 4096, living + 4096}, 2), TXS_ERROR_LIMIT,
               "cannot live together");
  assert_int_equal(stats_of(world).hash, before);
  assert_ok(
      txs_spawn(world, &(txs_spawn_desc){material_named(world, "sand"), dead + 4096, 20, 4}, &id));
  assert_true(id == 4097 && particle_of(world, id).alive && !particle_of(world, dead).alive);
  txs_stats stats = stats_of(world);
  assert_true(stats.created == 3 && stats.removed == 1 && stats.refused == 0);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(the_tracker_equals_a_scan_after_stirs_births_and_deaths),
      cmocka_unit_test(a_tracker_first_wanted_late_is_built_then),
      cmocka_unit_test(a_dead_id_never_names_another_particle),
      cmocka_unit_test(chosen_ids_are_kept_or_refused),
      cmocka_unit_test(data_follows_its_particle_and_commands_go_by_id),
      cmocka_unit_test(only_the_living_hold_a_slot),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
