// A caller's mistake gets a code and a message, and changes nothing.
#include "chaos.h"

#include <stdio.h>
#include <string.h>

static void bad_arguments_change_nothing(void **state) {
  (void)state;
  txs_world *world = chaotic_world(all_paths[0], 2);
  uint64_t hash = stats_of(world).hash;
  txs_shape good = txs_circle(9, 9, 5), bad = txs_circle(9, NAN, 5), none = {0};
  txs_shape huge = txs_rect(0, 0, 2000, 5), blank = txs_stencil(NULL, 0, 0);
  txs_spawn_desc pair[] = {{1, 0, 5, 5}, {1, 0, 500, 5}};
  txs_query query = 0;
  txs_answer answer;
  txs_particle particle;
  const txs_result argument = TXS_ERROR_ARGUMENT, handle = TXS_ERROR_HANDLE;

  assert_fails(txs_spawn_many(world, pair, 2, NULL), argument, "outside");
  assert_fails(txs_spawn(world, &(txs_spawn_desc){1, 0, NAN, 5}, NULL), argument, "not a number");
  assert_fails(txs_spawn(world, &(txs_spawn_desc){1, 0, 5, 5, INFINITY}, NULL), argument, "veloc");
  assert_fails(txs_spawn(world, &(txs_spawn_desc){99, 0, 5, 5}, NULL), handle, "material 99");
  assert_fails(txs_paint(world, &bad, &(txs_paint_desc){1}), argument, "y is not a number");
  assert_fails(txs_paint(world, &good, &(txs_paint_desc){1, .size = 7}), argument, "size");
  assert_fails(txs_paint(world, &good, NULL), argument, "null");
  assert_fails(txs_erase(world, &none, 0), argument, "kind");
  assert_fails(txs_add_wall(world, &blank), argument, "picture");
  assert_fails(txs_push(world, &good, &(txs_push_desc){.outward = NAN}), argument, "finite");
  assert_fails(txs_convert(world, &good, 0, 0), handle, "material 0");
  assert_fails(txs_remove(world, 0), handle, "ID 0");
  assert_fails(txs_get(world, 999999, &particle), handle, "ID 999999");
  assert_fails(txs_retype(world, 999999, 1), handle, "ID");
  assert_fails(txs_push_id(world, 1, NAN, 0), argument, "finite");
  assert_fails(txs_set_data(world, 1, &(txs_data){.home_x = NAN}), argument, "home_x");
  assert_fails(txs_set_gravity(world, 0, NAN), argument, "gravity");
  assert_fails(txs_step(world, -1), argument, "steps");
  assert_fails(txs_step(NULL, 1), argument, "world is null");
  assert_fails(txs_emitter_remove(world, 77), handle, "emitter 77");
  assert_fails(txs_emitter_add(world, &(txs_emitter_desc){1, -1, 5}, NULL), argument, "outside");
  assert_fails(txs_field_remove(world, 1), handle, "field 1"); // the collider's handle
  assert_fails(txs_field_add(world, &(txs_field_desc){TXS_FIELD_DIRECTIONAL}, NULL), argument,
               "dir");
  assert_fails(txs_collider_move(world, 0, 1, 1, 1), handle, "collider 0");
  assert_fails(txs_collider_move(world, 1, NAN, 1, 1), argument, "not a number");
  assert_fails(txs_collider_add(world, &huge, NULL), TXS_ERROR_LIMIT, "1024");
  assert_fails(txs_ask_ray(world, -1, 0, 5, 5, &query), argument, "outside");
  assert_fails(txs_ask_events(world, &query), argument, "txs_watch");
  assert_fails(txs_wait(world, 5, &answer), handle, "query 5");
  assert_fails(txs_set_hook_value(world, 16, 0), argument, "index");
  assert_fails(txs_set_guide(world, &(txs_guide_desc){.spacing = 99}), argument, "spacing");
  assert_fails(txs_material_define(world, &(txs_material_desc){"sand", .mass = -1}, NULL), argument,
               "mass");
  assert_fails(txs_reaction_define(world, &(txs_reaction_desc){1, 2, 200}), handle, "material 200");
  assert_int_equal(stats_of(world).hash, hash);
  txs_world_destroy(world);
}

static void a_full_world_says_so_and_changes_nothing(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 64});
  txs_shape all = txs_rect(0, 0, 64, 64);
  txs_spawn_desc one = {1, 0, 5, 5};
  fill(world, "stone", all);
  uint64_t hash = stats_of(world).hash;
  assert_fails(txs_spawn(world, &one, NULL), TXS_ERROR_FULL, "already holds");
  assert_fails(txs_spawn_many(world, &one, 1, NULL), TXS_ERROR_FULL, "full");
  assert_fails(txs_paint(world, &all, &(txs_paint_desc){1}), TXS_ERROR_FULL, "full");
  assert_int_equal(stats_of(world).hash, hash);
  assert_ok(txs_remove(world, 1));
  assert_int_equal(spawn(world, "sand", 0.5, 0.5, 0, 0), 4097);
  txs_world_destroy(world);
}

static void failing_for_want_of_ids_changes_nothing(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 64, .height = 64});
  txs_shape half = txs_rect(0, 0, 64, 32);
  fill(world, "stone", txs_rect(0, 0, 64, 60));
  assert_ok(txs_erase(world, &half, 0));
  uint64_t hash = stats_of(world).hash;
  static txs_spawn_desc many[4000];
  for (size_t i = 0; i < COUNT(many); i++) many[i] = (txs_spawn_desc){1, 0, 5, 5};
  assert_fails(txs_spawn_many(world, many, COUNT(many), NULL), TXS_ERROR_FULL, "full");
  many[0].id = TXS_MAX_ID - 5;
  assert_fails(txs_spawn_many(world, many, 2, NULL), TXS_ERROR_FULL, "IDs");
  assert_int_equal(stats_of(world).hash, hash);
  txs_world_destroy(world);
}

static void painting_a_nearly_full_world_spares_its_ids(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 128, .height = 128});
  txs_shape hole = txs_rect(120, 120, 3, 3);
  fill(world, "stone", txs_rect(0, 0, 128, 128));
  assert_ok(txs_erase(world, &hole, 0));
  fill(world, "wood", txs_rect(0, 0, 128, 128));
  assert_int_equal(count_of(world, "wood"), 9);
  assert_ok(txs_erase(world, &hole, 0));
  assert_between(spawn(world, "sand", 121, 121, 0, 0), 1, 12 * 128 * 128);
  txs_world_destroy(world);
}

static void limits_are_named(void **state) {
  (void)state;
  txs_world *world = NULL;
  txs_world_desc wide = {.width = 8193, .height = 8};
  assert_fails(txs_world_create(device_for(TXS_API_GL), &wide, &world), TXS_ERROR_LIMIT, "8192");
  world = make_world((txs_world_desc){.width = 8, .height = 8, .bare = true});
  txs_material_desc desc = {0};
  for (int i = 1; i <= TXS_MAX_MATERIALS; i++) {
    snprintf(desc.name, sizeof desc.name, "m%d", i);
    assert_ok(txs_material_define(world, &desc, NULL));
  }
  assert_fails(txs_material_define(world, &(txs_material_desc){"more"}, NULL), TXS_ERROR_LIMIT,
               "255");
  assert_int_equal(particle_of(world, spawn(world, "m255", 4, 4, 0, 0)).material, 255);
  txs_shape dot = txs_circle(4, 4, 1);
  for (int i = 0; i < TXS_MAX_COLLIDERS; i++) assert_ok(txs_collider_add(world, &dot, NULL));
  assert_fails(txs_collider_add(world, &dot, NULL), TXS_ERROR_LIMIT, "32");
  txs_world_destroy(world);
}

#define DIRTY(type, ...) (&(type){__VA_ARGS__, .reserved[0] = 1})
#define assert_dirty(call) assert_fails(call, TXS_ERROR_ARGUMENT, "reserved is not zero")

static void reserved_words_must_be_zero(void **state) {
  (void)state;
  txs_device *device = device_for(TXS_API_GL), *other;
  txs_world *world = make_world((txs_world_desc){.width = 8, .height = 8}), *second;
  txs_id id = spawn(world, "sand", 4, 4, 0, 0);
  txs_shape spot = txs_circle(2, 2, 1);
  txs_synth *synth;
  assert_dirty(txs_device_create(DIRTY(txs_device_desc, .api = 0), &other));
  assert_dirty(txs_world_create(device, DIRTY(txs_world_desc, .seed = 1), &second));
  assert_dirty(txs_world_load(device, "dam", DIRTY(txs_load_options, .seed = 1), &second));
  assert_dirty(txs_material_define(world, DIRTY(txs_material_desc, "grit"), NULL));
  assert_dirty(txs_reaction_define(world, DIRTY(txs_reaction_desc, 1)));
  assert_dirty(txs_set_guide(world, DIRTY(txs_guide_desc, 1, 1)));
  assert_dirty(txs_spawn(world, DIRTY(txs_spawn_desc, 1), NULL));
  assert_dirty(txs_set_data(world, id, DIRTY(txs_data, 1)));
  assert_dirty(txs_erase(world, DIRTY(txs_shape, TXS_SHAPE_CIRCLE), 0));
  assert_dirty(txs_paint(world, &spot, DIRTY(txs_paint_desc, 1)));
  assert_dirty(txs_push(world, &spot, DIRTY(txs_push_desc, 1)));
  assert_dirty(txs_emitter_add(world, DIRTY(txs_emitter_desc, 1), NULL));
  assert_dirty(txs_field_add(world, DIRTY(txs_field_desc, TXS_FIELD_RADIAL), NULL));
  assert_dirty(txs_set_backdrop(world, DIRTY(txs_mosaic_desc, .material = 1)));
  assert_dirty(txs_add_shock(world, DIRTY(txs_shock_desc, 1)));
  assert_dirty(txs_set_pointer(world, DIRTY(txs_pointer_desc, TXS_POINTER_HIT)));
  assert_dirty(txs_watch(world, DIRTY(txs_event_filter, 1)));
  assert_dirty(txs_draw_resolve(world, DIRTY(txs_draw_desc, 8, 8)));
  assert_dirty(txs_set_chime(world, DIRTY(txs_chime_desc, 1)));
  assert_dirty(txs_export_shadertoy(world, DIRTY(txs_shadertoy_desc, "toy"), "toy"));
  assert_dirty(txs_synth_create(DIRTY(txs_synth_desc, .voices = 1), &synth));
  assert_ok(txs_synth_create(NULL, &synth));
  assert_dirty(txs_synth_play(synth, DIRTY(txs_note, 440)));
  txs_synth_destroy(synth);
  txs_world_destroy(world);
}

static void a_clock_with_stray_words_is_refused(void **state) {
  (void)state;
  txs_world *world = make_world((txs_world_desc){.width = 8, .height = 8});
  assert_int_equal(txs_clock_advance(&(txs_clock){0}, world, 0.05), 48);
  assert_int_equal(txs_clock_advance(&(txs_clock){.reserved[3] = 1}, world, 0.05), 0);
  assert_non_null(strstr(txs_error_message(), "reserved"));
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(reserved_words_must_be_zero),
      cmocka_unit_test(bad_arguments_change_nothing),
      cmocka_unit_test(a_full_world_says_so_and_changes_nothing),
      cmocka_unit_test(failing_for_want_of_ids_changes_nothing),
      cmocka_unit_test(painting_a_nearly_full_world_spares_its_ids),
      cmocka_unit_test(limits_are_named),
      cmocka_unit_test(a_clock_with_stray_words_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
