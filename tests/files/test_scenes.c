// What each section of a scene means.
#include "loading.h"

#include <string.h>

#define SMALL "[world]\nsize = 32 24\n"

static txs_world_desc desc_of(const txs_world *world) {
  txs_world_desc desc;
  assert_ok(txs_world_get_desc(world, &desc));
  return desc;
}

static txs_material_desc properties_of(const txs_world *world, const char *name) {
  txs_material_desc desc;
  assert_ok(txs_material_get(world, material_named(world, name), &desc));
  return desc;
}

static void world_keys_and_their_defaults(void **state) {
  (void)state;
  txs_world_desc desc = desc_of(load_scene("[world]"));
  assert_true(desc.width == 256 && desc.height == 144 && desc.seed == 1 && desc.rate == 960);
  assert_true(desc.gravity_x == 0 && desc.gravity_y == 200 && desc.edges == TXS_EDGES_SOLID);

  desc = desc_of(load_scene("[wall]\nrect = 0 0 1 1\n[world]\nsize = 20 30\ngravity = -5 0\n"
                            "rate = 480\nseed = 4294967295\nedges = open\nimpact_speed = 7"));
  assert_true(desc.width == 20 && desc.height == 30 && desc.seed == UINT32_MAX && desc.rate == 480);
  assert_true(desc.gravity_x == -5 && desc.gravity_y == 0 && desc.edges == TXS_EDGES_OPEN);
  assert_true(desc.impact_speed == 7);
  assert_int_equal(desc_of(load_with("scene.ini", &(txs_load_options){.override_seed = true})).seed,
                   0);
}

static void materials_start_from_another_or_from_themselves(void **state) {
  (void)state;
  txs_world *world = load_scene(SMALL "[material wet sand]\nmass = 2.5\nlike = sand\ncolor = #f80\n"
                                      "look = liquid\nfluid = yes\n[material Sand]\nbounce = 0.25");
  txs_material_desc sand = properties_of(world, "sand"), wet = properties_of(world, "wet sand");
  assert_true(wet.mass == 2.5 && wet.friction == sand.friction && wet.bounce != 0.25 && wet.fluid);
  assert_int_equal(wet.color, 0xFF8800FF);
  assert_int_equal(wet.look, TXS_LOOK_LIQUID);
  assert_string_equal(wet.hint, "");
  assert_string_equal(sand.name, "sand");
  assert_true(sand.bounce == 0.25 && sand.friction > 0 && sand.hint[0]);
}

static void shapes_cover_what_they_say(void **state) {
  (void)state;
  assert_int_equal(shell("convert -size 3x2 xc:'#102030' -bordercolor none -border 1 a.png"), 0);
  txs_world *world = load_scene(SMALL "[fill]\nmaterial = stone\nimage = a.png\nat = 20 10\n"
                                      "[fill]\nmaterial = stone\nrect = -5 -5 9 8\n"
                                      "[wall]\nrect = 8 8 8 8\nhollow = yes\nthickness = 2\n"
                                      "[wall]\nline = 0 20 32 20\n[wall]\ncircle = 28 4 2");
  assert_int_equal(stats_of(world).particles, 3 * 2 + 4 * 3);
  assert_int_equal(count_in(world, 21, 11, 3, 2), 3 * 2);
  assert_int_equal(count_in(world, 0, 0, 4, 3), 4 * 3);
  assert_int_equal(particle_of(world, 1).data.color, 0x102030FF);
  assert_true(txs_is_wall(world, 8.5, 12) && !txs_is_wall(world, 12, 12));
  assert_true(txs_is_wall(world, 3, 20) && !txs_is_wall(world, 3, 22));
  assert_true(txs_is_wall(world, 28, 4) && !txs_is_wall(world, 28, 8));
}

static void a_later_wall_leaves_no_grains_to_remove(void **state) {
  (void)state;
  txs_stats stats = stats_of(
      load_scene(SMALL "[fill]\nmaterial = stone\nrect = 0 0 10 10\n[wall]\nrect = 0 0 10 4"));
  assert_int_equal(stats.particles, 60);
  assert_int_equal(stats.removed, 0);
}

static void a_table_keeps_its_ids_after_a_fill(void **state) {
  (void)state;
  assert_int_equal(shell("mkdir sub"), 0);
  write_text("sub/a.csv", "id,material,x,y,size,color\n2,late,20.25,20.5,2,#010203\n,sand,25,5");
  write_text("sub/scene.ini", SMALL "[fill]\nmaterial = stone\nrect = 0 0 4 4\n[material late]\n"
                                    "[particles]\nfile = a.csv");
  txs_world *world = load("sub/scene.ini");
  txs_particle particle = particle_of(world, 2);
  assert_true(particle.x == 20.25 && particle.y == 20.5 && particle.size == 2);
  assert_int_equal(particle.material, material_named(world, "late"));
  assert_int_equal(particle.data.color, 0x010203FF);
  assert_int_equal(stats_of(world).particles, 16 + 2);
}

static void emitters_and_fields(void **state) {
  (void)state;
  txs_world *world =
      load_scene(SMALL "[emitter tap]\nmaterial = water\nat = 12 4\nwidth = 6\nper_second = 300\n"
                       "velocity = 1 60\nspread = 5\n[field]\nkind = vortex\nat = 8 9\nradius = 7\n"
                       "strength = -50\nonly = oil\n[field]\ndirection = 1 0\nstrength = 20");
  txs_emitter_desc tap;
  assert_true(txs_emitter_at(world, 0, &tap));
  assert_true(tap.material == material_named(world, "water") && tap.x == 12 && tap.y == 4);
  assert_true(tap.width == 6 && tap.per_second == 300 && tap.vx == 1 && tap.vy == 60);
  assert_true(tap.spread == 5);
  txs_field_desc field;
  assert_true(txs_field_at(world, 0, &field));
  assert_true(field.kind == TXS_FIELD_VORTEX && field.x == 8 && field.y == 9 && field.radius == 7);
  assert_true(field.strength == -50 && field.only == material_named(world, "oil"));
  assert_true(txs_field_at(world, 1, &field));
  assert_true(field.kind == TXS_FIELD_DIRECTIONAL && field.dx == 1 && field.dy == 0);
}

static void reactions_take_lists_and_drains_remove(void **state) {
  (void)state;
  write_text("a.csv", "id,material,x,y\n1,a,4.5,4.5\n2,c,5.5,4.5\n3,b b,14.5,4.5\n4,d,15.5,4.5\n"
                      "5,a,24.5,4.5\n6,b b,25.5,4.5\n7,a,4.5,20.5\n");
  txs_world *world = load_scene(
      SMALL "gravity = 0 0\n[material a]\n[material b b]\n[material c]\n[material d]\n"
            "[reaction]\nmaterial = a, b b\ntouching = c d\ninto = stone\nother_into = nothing\n"
            "action = petrified\n[drain]\nrect = 0 18 32 6\n[particles]\nfile = a.csv");
  assert_ok(txs_step(world, 8));
  txs_stats stats = stats_of(world);
  assert_int_equal(stats.by_material[material_named(world, "stone")], 2);
  assert_int_equal(stats.by_material[material_named(world, "a")], 1);
  assert_int_equal(stats.removed, 3);
  assert_string_equal(txs_action_name(world, particle_of(world, 3).latest.action), "petrified");
}

static void note_file(const char *path, void *user) {
  strncat(user, path, 20);
  strncat(user, " ", 2);
}

static void every_file_read_is_reported(void **state) {
  (void)state;
  write_text("a.csv", "material,x,y\n");
  write_text("scene.ini", SMALL "[particles]\nfile = a.csv");
  char files[64] = "";
  load_with("scene.ini", &(txs_load_options){.on_file = note_file, .user = files});
  assert_string_equal(files, "scene.ini a.csv ");
}

static void builtin_scenes_load_at_any_size(void **state) {
  (void)state;
  assert_null(txs_builtin_scene(-1));
  assert_null(txs_builtin_scene(1000));
  for (int i = 0; txs_builtin_scene(i); i++) {
    txs_world_desc own = desc_of(load(txs_builtin_scene(i)));
    txs_load_options twice = {
        .width = 2 * own.width, .height = 2 * own.height, .depth = 2 * own.depth};
    assert_int_equal(desc_of(load_with(txs_builtin_scene(i), &twice)).width, twice.width);
    load_with(txs_builtin_scene(i),
              &(txs_load_options){.width = 7, .height = 5, .depth = own.depth ? 6 : 0});
  }
  uint64_t grains = stats_of(load("HOURGLASS")).particles;
  txs_world *world = load_with("hourglass", &(txs_load_options){.width = 240, .height = 288});
  assert_in_range(stats_of(world).particles, grains * 35 / 10, grains * 45 / 10);
}

static void a_scene_that_magnifies_can_be_given_a_size(void **state) {
  (void)state;
  static const char scene[] =
      "[world]\nsize = 20 10\nrate = 100\n[fill]\ncircle = 5 5 0.5\nvelocity = 10 0\n"
      "[world]\nmagnify = yes\n";
  txs_load_options options = {.width = 60, .height = 30};
  txs_device *device = device_for(TXS_API_GL);
  txs_world *world;
  size_t plain = sizeof scene - sizeof "magnify = yes\n";
  assert_fails(txs_world_load_memory(device, "a.ini", scene, plain, &options, &world),
               TXS_ERROR_ARGUMENT, "its own size");
  assert_ok(txs_world_load_memory(device, "a.ini", scene, sizeof scene - 1, &options, &world));
  txs_world_desc desc;
  assert_ok(txs_world_get_desc(world, &desc));
  assert_true(desc.rate == 300 && desc.gravity_y == 600);
  assert_near(crowd_of(world, NULL).x, 15, 0.7);
  assert_near(crowd_of(world, NULL).vx, 30, 0.01);
  txs_world_destroy(world);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(world_keys_and_their_defaults),
      cmocka_unit_test(materials_start_from_another_or_from_themselves),
      cmocka_unit_test(shapes_cover_what_they_say),
      cmocka_unit_test(a_later_wall_leaves_no_grains_to_remove),
      cmocka_unit_test(a_table_keeps_its_ids_after_a_fill),
      cmocka_unit_test(emitters_and_fields),
      cmocka_unit_test(reactions_take_lists_and_drains_remove),
      cmocka_unit_test(every_file_read_is_reported),
      cmocka_unit_test(a_scene_that_magnifies_can_be_given_a_size),
      cmocka_unit_test(builtin_scenes_load_at_any_size),
  };
  return cmocka_run_group_tests(tests, enter_scratch, stop_loading);
}
