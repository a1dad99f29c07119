// 3D scenes, their tables and captures, and depth pictures.
#include "loading.h"

#include <stdio.h>
#include <string.h>

#define CUBE "[world]\nsize = 24 20 16\n"

static txs_world_desc desc_of(const txs_world *world) {
  txs_world_desc desc;
  assert_ok(txs_world_get_desc(world, &desc));
  return desc;
}

static void assert_scene_refused(const char *text, txs_result code, int line, const char *cause) {
  char place[32];
  snprintf(place, sizeof place, "scene.ini:%d: ", line);
  write_text("scene.ini", text);
  assert_refused("scene.ini", code, place, cause);
}

static void a_scene_makes_the_world_that_the_calls_do(void **state) {
  (void)state;
  txs_world *read = load_scene("[fill]\nsphere = 8 6 7 3\nvelocity = 1 2 3\n"
                               "[wall]\ncone = 12 9 8 7 13 15 9 3\nhollow = yes\nthickness = 2\n"
                               "[wall]\nbox = 1 17 2 20 2 11\n"
                               "[hole]\nline = 12 14 8 13 19 9\nthickness = 4\n"
                               "[drain]\nbox = 0 19 1 5 1 3\n"
                               "[emitter]\nat = 18 2 5\nvelocity = 4 30 6\nwidth = 2\n"
                               "[field]\nstrength = 50\ndirection = 1 2 3\nradius = 9\n"
                               "[shock]\nat = 7 5 6\npush = 20\n"
                               "[world]\ngravity = 10 150 -20\nsize = 24x20x16\n");
  txs_world *made =
      make_world((txs_world_desc){24, 20, 10, 150, .seed = 1, .depth = 16, .gravity_z = -20});
  txs_material sand = material_named(made, "sand");
  txs_shape funnel = txs_cone(12, 9, 8, 7, 13, 15, 9, 3), ball = txs_sphere(8, 6, 7, 3);
  txs_shape hole = txs_line_3d(12, 14, 8, 13, 19, 9, 4), drain = txs_box(0, 19, 1, 5, 1, 3);
  funnel.hollow = true;
  funnel.thickness = 2;
  wall(made, funnel);
  wall(made, txs_box(1, 17, 2, 20, 2, 11));
  assert_true(txs_is_wall_3d(made, 12.5, 17.5, 8.5));
  assert_ok(txs_erase_walls(made, &hole));
  assert_ok(txs_paint(made, &ball, &(txs_paint_desc){sand, .vx = 1, .vy = 2, .vz = 3}));
  assert_ok(txs_add_drain(made, &drain));
  txs_emitter_desc tap = {sand, 18, 2, .width = 2, .vx = 4, .vy = 30, .z = 5, .vz = 6};
  assert_ok(txs_emitter_add(made, &tap, NULL));
  txs_field_desc wind = {TXS_FIELD_DIRECTIONAL, 0, 12, 10, 9, 50, 1, 2, .z = 8, .dz = 3};
  assert_ok(txs_field_add(made, &wind, NULL));
  assert_ok(txs_add_shock(made, &(txs_shock_desc){7, 5, .push = 20, .z = 6}));
  assert_false(txs_is_wall_3d(read, 12.5, 17.5, 8.5));
  assert_ok(txs_step(read, 30));
  assert_ok(txs_step(made, 30));
  assert_true(stats_of(read).particles > 30);
  assert_int_equal(stats_of(read).hash, stats_of(made).hash);
  txs_world_destroy(made);
}

static void a_hole_cuts_only_the_walls_above_it(void **state) {
  (void)state;
  txs_world *world = load_scene("[wall]\nrect = 0 10 40 4\n[hole]\ncircle = 20 12 6\n"
                                "[wall]\nrect = 19 0 2 30\n");
  assert_true(txs_is_wall(world, 5, 12) && txs_is_wall(world, 20, 12));
  assert_false(txs_is_wall(world, 16, 12));
}

static void each_axis_is_magnified_by_its_own_scale(void **state) {
  (void)state;
  write_text("scene.ini", CUBE "magnify = yes\ngravity = 0 100 50\n"
                               "camera = 30 20 50\ntarget = 12 15 2\nfov = 55\n"
                               "[wall]\nbox = 2 2 2 2 2 2\n"
                               "[emitter]\nat = 9 3 4\nvelocity = 0 10 5\nper_second = 10\n");
  txs_world *world =
      load_with("scene.ini", &(txs_load_options){.width = 48, .height = 60, .depth = 64});
  txs_world_desc desc = desc_of(world);
  assert_true(desc.depth == 64 && desc.gravity_z == 100 && desc.rate == 1920);
  assert_true(txs_is_wall_3d(world, 7.5, 11.5, 15.5) && txs_is_wall_3d(world, 4.5, 6.5, 8.5));
  assert_false(txs_is_wall_3d(world, 7.5, 11.5, 16.5) || txs_is_wall_3d(world, 4.5, 6.5, 7.5));
  txs_emitter_desc tap;
  assert_true(txs_emitter_at(world, 0, &tap));
  assert_true(tap.x == 18 && tap.y == 9 && tap.z == 16 && tap.vz == 10);
  assert_true(tap.per_second == 10 * 2 * 4 * 2); // the mouth's area, and the speed
  txs_camera camera;
  assert_ok(txs_get_camera(world, &camera));
  assert_true(camera.yaw == 30 && camera.pitch == 20 && camera.distance == 200 && camera.fov == 55);
  assert_true(camera.x == 0 && camera.y == 15 && camera.z == -24);

  txs_device *device = device_for(TXS_API_GL);
  txs_load_options flat = {.width = 48, .height = 40}, deep = flat;
  deep.depth = 8;
  assert_fails(txs_world_load(device, "scene.ini", &flat, &world), TXS_ERROR_ARGUMENT,
               "needs a depth");
  assert_fails(txs_world_load(device, "dam", &deep, &world), TXS_ERROR_ARGUMENT, "is 2D");
  deep.width = deep.height = deep.depth = 1000;
  assert_fails(txs_world_load(device, "scene.ini", &deep, &world), TXS_ERROR_LIMIT,
               "1000 x 1000 x 1000");
}

static void what_suits_the_other_kind_of_world_is_refused(void **state) {
  (void)state;
  static const struct {
    const char *text;
    int line;
    const char *cause;
  } cases[] = {
      {CUBE "[fill]\nrect = 1 1 2 2", 4,
       "rect is only for a 2D world, and this one's size has a depth; use box"},
      {CUBE "[wall]\nimage = a.png", 4, "image is only for a 2D world"},
      {CUBE "[wall]\nline = 1 1 2 2", 4, "must be 6 numbers, not '1 1 2 2'; the world is 3D"},
      {CUBE "gravity = 0 200", 3, "must be 3 numbers"},
      {CUBE "collapse = yes", 3, "collapse is only for a 2D world"},
      {"[body]\nbox = 1 1 1 2 2 2\n" CUBE, 1, "[body] is only for a 2D world"},
      {CUBE "[rope]", 3, "[rope] is only"},
      {CUBE "[joint]", 3, "[joint] is only"},
      {CUBE "[portrait]", 3, "[portrait] is only"},
      {CUBE "[backdrop]", 3, "[backdrop] is only"},
      {CUBE "[fill]", 3, "needs a shape: box, sphere, cone or line"},
      {CUBE "[fill]\nbox = 1 1 1 2 2 -2", 4, "its size is negative"},
      {CUBE "[fill]\ncone = 1 1 1 2 5 5 5 -2", 4, "a radius is negative"},
      {CUBE "[fill]\nline = 1 1 1 5 5 5\nhollow = yes", 5, "only for a box, a sphere or a cone"},
      {CUBE "[fill]\nspere = 1 1 1 1", 4, "the nearest is 'sphere'"},
      {CUBE "[emitter]\nat = 1 1 40", 3, "40"},
      {CUBE "camera = 0 100 0", 3, "pitch"},
      {CUBE "camera = 0 10 0\nfov = 400", 4, "fov"},
      {"[fill]\nsphere = 1 1 1 2", 2,
       "sphere is only for a 3D world, whose size has three numbers; use circle"},
      {"[emitter]\nat = 1 2 3", 2, "the world is 2D"},
      {"[world]\ncamera = 0 0 0", 2, "camera is only for a 3D world"},
      {"[capture]\nartwork = room", 1, "[capture] is only for a 3D world"},
      {"[world]\nsize = 8 8 0", 2, "size is 0"},
      {"[world]\nsize = 1,280 720", 2, "thousands with no separator"},
      {"[world]\nsize = 1 280 x 720", 2, "must be 2 numbers"},
      {"[world]\nsize = 1 024 768", 2, "must be 2 numbers"},
  };
  for (size_t i = 0; i < COUNT(cases); i++)
    assert_scene_refused(cases[i].text, TXS_ERROR_INPUT, cases[i].line, cases[i].cause);
  assert_scene_refused("[world]\nsize = 8 8 1e9", TXS_ERROR_LIMIT, 2, "2048 on a side");
  assert_scene_refused("[world]\nsize = 512 512 257", TXS_ERROR_LIMIT, 2, "67108864");
}

static void a_table_has_z_only_in_3d(void **state) {
  (void)state;
  write_text("table.csv", "id;vz (voxels/s);material;x;y;z\n5;-30;ball;2,5;3,5;7,25\n");
  txs_particle ball = particle_of(load_scene("[particles]\nfile = table.csv\n" CUBE), 5);
  assert_true(ball.x == 2.5 && ball.z == 7.25 && ball.vz == -30);
  write_text("scene.ini", "[particles]\nfile = table.csv\n");
  assert_contains(warnings_of("scene.ini", NULL), "'z' is not used; it is only for a 3D world");
  write_text("table.csv", "material,x,y\nball,2,3\n");
  assert_scene_refused(CUBE "[particles]\nfile = table.csv", TXS_ERROR_INPUT, 4, "no column 'z'");
  write_text("table.csv", "material,x,y,z\nball,2,3,4\nball,2,3,\n");
  assert_refused("scene.ini", TXS_ERROR_INPUT, "scene.ini:4: table.csv:3: ", "the row has no z");
  write_text("table.csv", "material,x,y,z\nball,2,3,4\nball,2,3,16\n");
  assert_refused("scene.ini", TXS_ERROR_INPUT, "scene.ini:4: table.csv:3: ", "16");
}

static const char *warnings_in(const char *size, const char *gravity, const char *rest) {
  char text[256];
  snprintf(text, sizeof text, "[world]\nsize = %s\ngravity = %s\n%s", size, gravity, rest);
  write_text("scene.ini", text);
  return warnings_of("scene.ini", NULL);
}

// 4 x sqrt(800 x 100) is 1131.
static void depth_is_measured_along_any_axis(void **state) {
  (void)state;
#define FULL "[fill]\nbox = 0 0 0 100 100 100\n"
  static const char *const columns[][2] = {
      {"100 6 5", "800 0 0"}, {"6 100 5", "0 800 0"}, {"6 5 100", "0 0 -800"}};
  for (size_t i = 0; i < COUNT(columns); i++) {
    assert_contains(warnings_in(columns[i][0], columns[i][1], FULL),
                    "voxels is too deep for a rate of 960; use rate = 1140");
    assert_string_equal(warnings_in(columns[i][0], columns[i][1], "rate = auto\n" FULL), "");
  }
  assert_string_equal(warnings_in("6 5 100", "0 0 800", FULL "[wall]\nbox = 0 0 50 6 5 2"), "");
  assert_contains(warnings_in("6 5 400", "0 0 800", "[fill]\nsphere = 3 2 2 2"),
                  "a fall to a speed of 79");
  assert_contains(warnings_in("6 5 400", "0 0 800", "[emitter]\nat = 3 2 2"),
                  "a fall to a speed of 79");
  assert_contains(warnings_in("8 8 8", "0 0 0", FULL "velocity = 0 0 600"),
                  "600 voxels/s was clamped");
}

static void a_depth_picture_keeps_all_its_bits(void **state) {
  (void)state;
  write_text("levels.pgm", "P2 3 2 65535 0 1 2 30000 65534 65535\n");
  static const double levels[] = {0, 1, 2, 30000, 65534, 65535};
  static const struct {
    const char *options, *file;
    double error;
  } forms[] = {{"-depth 16 ", "grey.png", 0.01},
               {"png48:", "colour.png", 0.01},
               {"-depth 8 ", "shallow.png", 257},
               {"-quality 100 ", "photo.jpg", 600}};
  txs_depth_picture depth;
  for (size_t i = 0; i < COUNT(forms); i++) {
    assert_int_equal(shell("convert levels.pgm %s%s", forms[i].options, forms[i].file), 0);
    assert_ok(txs_depth_load(forms[i].file, &depth));
    assert_true(depth.width == 3 && depth.height == 2);
    for (size_t n = 0; n < COUNT(levels); n++)
      assert_near(depth.values[n] * 65535.0, levels[n], forms[i].error);
    txs_depth_free(&depth);
  }
  assert_int_equal(shell("head -c 60 grey.png >cut.png"), 0);
  assert_fails(txs_depth_load("cut.png", &depth), TXS_ERROR_INPUT,
               "cut.png: the PNG picture is cut off");
  assert_fails(txs_depth_load("absent.png", &depth), TXS_ERROR_INPUT, "absent.png");
}

#define CAPTURE CUBE "[capture]\nfov = 50\nnear = 2\nfar = 4\ncolor = color.png\n"

static void a_capture_comes_from_two_pictures(void **state) {
  (void)state;
  assert_int_equal(shell("convert -size 32x24 xc:orange color.png && "
                         "convert -size 32x24 gradient: -depth 16 depth.png && "
                         "convert -size 16x12 gradient: small.png"),
                   0);
  txs_world *world = load_scene(CAPTURE "depth = depth.png\nmaterial = ball\npitch = 10");
  txs_capture_desc desc;
  assert_true(txs_get_capture(world, &desc));
  assert_true(desc.fov == 50 && desc.near_plane == 2 && desc.far_plane == 4 && desc.pitch == 10);
  assert_int_equal(desc.material, material_named(world, "ball"));
  assert_int_equal(txs_standing_points(world), 16 * 12);
  txs_load_options others = {.picture = "small.png", .mask = "small.png"};
  assert_int_equal(txs_standing_points(load_with("scene.ini", &others)), 8 * 6);
  others.mask = NULL;
  assert_fails(txs_world_load(device_for(TXS_API_GL), "scene.ini", &others, &world),
               TXS_ERROR_ARGUMENT, "only with its depths");

  assert_scene_refused(CAPTURE, TXS_ERROR_INPUT, 3, "needs the key 'depth'");
  assert_scene_refused(CAPTURE "depth = absent.png", TXS_ERROR_INPUT, 8, "absent.png");
  assert_scene_refused(CAPTURE "depth = small.png", TXS_ERROR_INPUT, 8, "16 x 12");
  assert_scene_refused(CAPTURE "depth = color.png", TXS_ERROR_INPUT, 8, "one value");
  assert_scene_refused(CUBE "[capture]\nnear = 0\ncolor = color.png\ndepth = depth.png",
                       TXS_ERROR_INPUT, 4, "far must be given");
  assert_scene_refused(CAPTURE "artwork = room", TXS_ERROR_INPUT, 8, "give it or them");
}

static void the_rooms_detail_follows_the_world(void **state) {
  (void)state;
  txs_world *world = load_scene(CUBE "magnify = yes\n[capture]\nartwork = room\npixels = 32 18");
  assert_int_equal(txs_standing_points(world), 16 * 9);
  txs_camera own;
  assert_ok(txs_get_camera(world, &own));
  assert_true(own.distance > 0);
  world = load_with("scene.ini", &(txs_load_options){.width = 48, .height = 40, .depth = 32});
  assert_int_equal(txs_standing_points(world), 32 * 18);
  world = load_scene(CUBE "camera = 40 0 70\n[capture]\nartwork = room");
  assert_int_equal(txs_standing_points(world), 48 * 27);
  txs_camera turned;
  assert_ok(txs_get_camera(world, &turned));
  assert_true(turned.yaw == 40 && turned.distance == 70 && turned.fov == own.fov);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_scene_makes_the_world_that_the_calls_do),
      cmocka_unit_test(a_hole_cuts_only_the_walls_above_it),
      cmocka_unit_test(each_axis_is_magnified_by_its_own_scale),
      cmocka_unit_test(what_suits_the_other_kind_of_world_is_refused),
      cmocka_unit_test(a_table_has_z_only_in_3d),
      cmocka_unit_test(depth_is_measured_along_any_axis),
      cmocka_unit_test(a_depth_picture_keeps_all_its_bits),
      cmocka_unit_test(a_capture_comes_from_two_pictures),
      cmocka_unit_test(the_rooms_detail_follows_the_world),
  };
  return cmocka_run_group_tests(tests, enter_scratch, stop_loading);
}
