// A file is read as it was meant, or there is a message.
#include "loading.h"

#include <stdio.h>
#include <string.h>

#define SMALL "[world]\nsize = 32 24\n"

static uint64_t hash_of(const char *scene) { return stats_of(load_scene(scene)).hash; }

// That scene.ini gives one warning, which holds `expected`, or none if that is null.
static void assert_warns(const char *expected) {
  const char *warnings = warnings_of("scene.ini", NULL);
  if (!expected) {
    assert_string_equal(warnings, "");
    return;
  }
  assert_contains(warnings, expected);
  assert_string_equal(strchr(warnings, '\n'), "\n");
}

// ---- Tables

static uint64_t hash_of_table(const char *table) {
  write_text("a.csv", table);
  return hash_of(SMALL "[particles]\nfile = a.csv");
}

static void titles_may_have_our_units(void **state) {
  (void)state;
  static const char *const tables[] = {
      "material,x,y,vx (texels/s),vy (texels/s),size,colour\nsand,5,6,50,-20,2,#ff0000",
      "# Material;X [texels];y(texel);VX ( Texels per second );vy;size [texels];COLOUR\n"
      "sand;5;6;50;-20;2;#ff0000",
      "# material,x (texels),y,vx,vy,size,colour\nMaterial,X (texels),y,vx,vy,size,colour\n"
      "sand,5,6,50,-20,2,#ff0000",
  };
  uint64_t hash = hash_of_table("material,x,y,vx,vy,size,color\nsand,5,6,50,-20,2,#ff0000");
  for (size_t i = 0; i < COUNT(tables); i++) {
    assert_int_equal(hash_of_table(tables[i]), hash);
    assert_warns(NULL);
  }
}

static void a_column_that_is_not_used_is_named(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"material,x,y,speed\nsand,5,6,9", "a.csv:1: the column 'speed' is not used; the known"},
      {"material,x,y,vx (m/s)\nsand,5,6,9", "'vx (m/s)' is not used; it must be in texels/s"},
      {"material,x,y,vy [texels]\nsand,5,6,9", "it must be in texels/s"},
      {"material,x,y,size (mm)\nsand,5,6,2", "it must be in texels\n"},
      {"material,x,y,vx (\nsand,5,6,9", "'vx (' is not used"},
      {"material,x,y,id (old)\nsand,5,6,9", "its title must be only id"},
      {"material,x (m),x,y\nsand,1,5,6", "'x (m)' is not used"},
      {"material,x,y,colour,color\nsand,5,6,red,", "'colour' is not used; another one gives color"},
      {",material,x,y\n0,sand,5,6", "a.csv:2: column 1 is not used; it has no title"},
      {"#,material,x,y\n0,sand,5,6", "column 1 is not used"},
      {"material;x;y\nsand;5;6;9;9", "column 4 is not used"},
  };
  uint64_t hash = hash_of_table("material,,x,y,\nsand,,5,6,");
  assert_warns(NULL);
  for (size_t i = 0; i < COUNT(cases); i++) {
    assert_int_equal(hash_of_table(cases[i][0]), hash);
    assert_warns(cases[i][1]);
  }
  write_text("a.csv", "material,x,y\n");
  assert_warns("a.csv: the table has no rows");
  write_text("a.csv", "Shots\nmaterial,x (m),y (m)\nsand,5,6");
  assert_refused("scene.ini", TXS_ERROR_INPUT,
                 "scene.ini:4: a.csv:2: ", "'x (m)' must be in texels");
}

// Version 0.1.0 opened each of these as the plain table.
static void a_table_that_once_opened_still_does(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"material,x,y,colour\nsand,5,6,red\nsand,9,6,blue", "a.csv:2: color must"},
      {"material,x,y,vx (texels/s)\nsand,5,6,fast\nsand,9,6,9 m/s", "not 'fast'; such cells"},
      {"material,x,y,vy (texels/s)\nsand,5,6,1e999\nsand,9,6", "such cells are not used"},
      {"material,x,y,size (texels)\nsand,5,6\nsand,9,6,99", "a.csv:3: size is 99"},
      {"material,x,y,id ()\nsand,5,6,1\nsand,9,6,1", "'id ()' is not used"},
      {"material;x;y;vx (texels/s)\nsand;5.000;6;0,0\nsand;9;6", "It is read as a decimal"},
      {"material,x,y\nsand,5,6\nkind,x,y\nsand,9,6", "a.csv:3: this header is not used"},
      {"material;x;y\nsand;5;6\nmaterial;x;y;x\nsand;9;6", "are read by line 1's"},
      {"# material, x (texels), y\nShots\nmaterial;x;y\nsand;5;6\nsand;9;6", "read from line 3"},
      {"# material,x,y\nsand,5,6\nMaterial,X,Y\nsand,9,6", NULL},
  };
  uint64_t hash = hash_of_table("material,x,y\nsand,5,6\nsand,9,6");
  for (size_t i = 0; i < COUNT(cases); i++) {
    assert_int_equal(hash_of_table(cases[i][0]), hash);
    assert_warns(cases[i][1]);
  }
  write_text("a.csv", "material,x,y,color\nsand,5,6,red");
  assert_refused("scene.ini", TXS_ERROR_INPUT, "scene.ini:4: a.csv:2: ", "color must");
}

// ---- Pictures as shapes

static void a_shape_is_taken_from_brightness(void **state) {
  (void)state;
  static const char *const cases[][3] = {{"white", "black", "dark"},    {"white", "yellow", "dark"},
                                         {"none", "black", "dark"},     {"black", "white", "light"},
                                         {"'#203040'", "red", "light"}, {"none", "white", "light"}};
  for (size_t i = 0; i < COUNT(cases); i++) {
    bool jpeg = strcmp(cases[i][0], "none") != 0;
    assert_int_equal(shell("convert -size 64x48 xc:%s +antialias -fill %s -draw 'rectangle 16,8 "
                           "35,19' %s:logo",
                           cases[i][0], cases[i][1], jpeg ? "jpeg" : "png32"),
                     0);
    char scene[128];
    snprintf(scene, sizeof scene, SMALL "[fill]\nmaterial = stone\nimage = logo\nshape = %s",
             cases[i][2]);
    txs_world *world = load_scene(scene); // at half its size
    assert_int_equal(stats_of(world).particles, 10 * 6);
    assert_int_equal(count_in(world, 8, 4, 10, 6), 10 * 6);
    assert_warns(NULL);
  }
  txs_world *world = load_scene(SMALL "[wall]\nimage = logo\nshape = light");
  assert_true(txs_is_wall(world, 12, 7) && !txs_is_wall(world, 24, 7));
}

static void a_slab_or_an_empty_shape_is_announced(void **state) {
  (void)state;
  static const char *const sections[] = {"wall", "fill", "drain"};
  static const char *const cases[][2] = {
      {"white.jpg", "scene.ini:4: image = white.jpg has no transparent part"},
      {"white.jpg\nshape = opaque", NULL},
      {"white.jpg\nshape = dark", "has one brightness all over"},
      {"none.png", "image = none.png is transparent"},
      {"none.png\nshape = dark", "image = none.png is transparent"},
      {"speck.png", "is too fine for this world"},
  };
  assert_int_equal(
      shell("convert -size 8x8 xc:white white.jpg && convert -size 8x8 xc:none none.png && "
            "convert -size 1x1 xc:red -bordercolor none -border 60 speck.png"),
      0);
  for (size_t section = 0; section < COUNT(sections); section++)
    for (size_t i = 0; i < COUNT(cases); i++) {
      char scene[128];
      snprintf(scene, sizeof scene, SMALL "[%s]\nimage = %s", sections[section], cases[i][0]);
      write_text("scene.ini", scene);
      assert_warns(cases[i][1]);
    }
  static const char *const mosaics[] = {SMALL "[portrait]\nimage = none.png",
                                        SMALL "[backdrop]\nimage = none.png",
                                        SMALL "[backdrop]\nimage = white.jpg\nmask = none.png"};
  for (size_t i = 0; i < COUNT(mosaics); i++) {
    write_text("scene.ini", mosaics[i]);
    assert_warns("is transparent");
  }
  assert_contains(warnings_of("none.png", NULL), "is transparent");
}

static void count_warning(const char *message, void *count) {
  assert_contains(message, "is transparent");
  ++*(int *)count;
}

static void a_caller_is_warned_of_a_transparent_picture(void **state) {
  (void)state;
  int warnings = 0;
  txs_device *device;
  txs_world *world;
  assert_ok(txs_device_create(&(txs_device_desc){.on_warning = count_warning, .user = &warnings},
                              &device));
  assert_ok(txs_world_create(device, &(txs_world_desc){16, 16}, &world));
  txs_material sand = txs_material_find(world, "sand");
  txs_picture solid = {1, 1, (uint8_t[]){9, 9, 9, 255}}, clear = {1, 1, (uint8_t[4]){0}};
  for (int is_clear = 0; is_clear <= 1; is_clear++) {
    txs_shape shape = txs_stencil(is_clear ? &clear : &solid, 2, 2);
    assert_ok(txs_paint(world, &shape, &(txs_paint_desc){sand}));
    assert_ok(txs_add_wall(world, &shape));
    assert_ok(txs_add_drain(world, &shape));
    assert_ok(txs_collider_add(world, &shape, NULL));
    assert_ok(txs_set_backdrop(
        world, &(txs_mosaic_desc){.picture = &solid, .mask = shape.picture, .material = sand}));
    assert_int_equal(warnings, 5 * is_clear);
  }
  txs_world_destroy(world);
  txs_device_destroy(device);
}

// ---- Numbers

#define HOOK SMALL "[hook]\nfile = a.glsl\nvalues = "

static void numbers_that_may_be_one_are_not_split_in_silence(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"[world]\nsize = 20x10\ngravity = 1.0x10", NULL},
      {SMALL "[wall]\nline = 0,0 100,200", NULL},
      {HOOK "1, 500, 0x10,0x20", NULL},
      {SMALL "gravity = 0x10", "scene.ini:3: gravity = 0x10 is not read as hexadecimal"},
      {SMALL "[wall]\ncircle = 4 0X10", "not read as hexadecimal"},
      {"[world]\nsize = 1,024", "size = 1,024 is read as a list"},
      {SMALL "gravity = 9,05", "write decimals with a point"},
      {SMALL "[wall]\nrect = 2 2 1 000", "thousands with no separator"},
      {HOOK "1,500", "scene.ini:5: values = 1,500 is read as a list"},
  };
  write_text("a.glsl", "ivec2 hookForce(Particle p) { return ivec2(hookValue(0)); }");
  for (size_t i = 0; i < COUNT(cases); i++) {
    write_text("scene.ini", cases[i][0]);
    assert_warns(cases[i][1]);
  }
  assert_int_equal(hash_of(HOOK "0x10 -0XfF 20x10 0x80000000 0xFFFFFFFF"),
                   hash_of(HOOK "16 -255 20 10 -2147483648 -1"));
  assert_int_not_equal(hash_of(HOOK "0x10"), hash_of(HOOK "0 10"));
}

static uint64_t magnified_hash(const char *section, const char *key, int width, int height) {
  char scene[256];
  snprintf(scene, sizeof scene, SMALL "magnify = yes\n%s\n%s", section, key);
  write_text("scene.ini", scene);
  return stats_of(load_with("scene.ini", &(txs_load_options){.width = width, .height = height}))
      .hash;
}

static void a_default_is_magnified_as_if_it_were_written(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"", "gravity = 0 200\nrate = 960\nimpact_speed = 30"},
      {"[emitter]\nat = 16 4", "width = 1\nper_second = 100"},
      {"[field]\nkind = turbulence\nstrength = 9", "eddy = 32\nat = 16 12"},
      {"[shock]\nat = 16 4", "speed = 150\nradius = 40"},
      {"[pointer]\nkind = hit", "speed = 150\nradius = 16\nstrength = 60"},
      {"[chime]", "least_speed = 30\nfull_speed = 120"},
      {"[wall]\nline = 2 2 20 9", "thickness = 1"},
      {"[fill]\ncircle = 9 9 5\nhollow = yes", "thickness = 1"},
  };
  static const int sizes[][2] = {{96, 48}, {16, 12}};
  for (size_t i = 0; i < COUNT(cases); i++)
    for (size_t size = 0; size < COUNT(sizes); size++)
      if (magnified_hash(cases[i][0], "", sizes[size][0], sizes[size][1]) !=
          magnified_hash(cases[i][0], cases[i][1], sizes[size][0], sizes[size][1]))
        fail_msg("another world with: %s", cases[i][1]);
}

static void a_table_that_is_not_magnified_is_announced(void **state) {
  (void)state;
  write_text("a.csv", "material,x,y\nsand,5,6");
  write_text("scene.ini", SMALL "magnify = yes\n[particles]\nfile = a.csv");
  assert_warns(NULL);
  assert_contains(warnings_of("scene.ini", &(txs_load_options){.width = 32, .height = 48}),
                  "scene.ini:5: file = a.csv is not resized");
}

// ---- Files of another kind

static void a_file_of_another_kind_is_named(void **state) {
  (void)state;
  static const char *const files[][2] = {
      {"echo '<!-- not <html> -->\n<svg viewBox=\"0 0 8 8\"/>'", "SVG"},
      {"echo '<?xml version=\"1.0\"?><!DOCTYPE svg><svg/>' | iconv -t UTF-16", "SVG"},
      {"echo '<!-- large --><svg>'; yes | head -c 1100000", "SVG"},
      {"echo '\n<!DOCTYPE html>\n<style>a { top: 0 }</style>,x,'", "a web page"},
      {"echo '<?xml version=\"1.0\"?><HTML>'", "a web page"},
      {"echo '<h1>Not found</h1>'", "HTML or XML"},
      {"echo 'To buy: sand\n[1] and glue'", "plain text"},
      {"printf %s '{\\rtf1\\ansi [world]\\\nsize = 9 9}'", "RTF"},
      {"convert -size 2x2 xc:red gif:-", "GIF"},
  };
  static const char *const uses[] = {"[wall]\nimage", "[portrait]\nimage", "[particles]\nfile",
                                     "[hook]\nfile"};
  for (size_t i = 0; i < COUNT(files); i++) {
    assert_int_equal(shell("(%s) >./other.ini", files[i][0]), 0);
    assert_refused("other.ini", TXS_ERROR_INPUT, "other.ini: ", files[i][1]);
    for (size_t use = 0; use < COUNT(uses); use++) {
      char scene[128];
      snprintf(scene, sizeof scene, SMALL "%s = other.ini", uses[use]);
      write_text("scene.ini", scene);
      bool as_glsl = strstr(scene, "hook") && strstr(files[i][1], "plain");
      assert_refused("scene.ini", as_glsl ? TXS_ERROR_SHADER : TXS_ERROR_INPUT,
                     "scene.ini:4: other.ini", files[i][1]);
    }
  }
  write_text("empty", "");
  write_text("scene.ini", SMALL "[particles]\nfile = empty");
  assert_refused("scene.ini", TXS_ERROR_INPUT, "scene.ini:4: empty", "it is empty");
  write_text("scene.ini", SMALL "[hook]\nfile = empty");
  assert_refused("scene.ini", TXS_ERROR_SHADER, "scene.ini:4: empty", "it is empty");
  write_text("page.txs", "<html>");
  assert_refused("page.txs", TXS_ERROR_INPUT, "page.txs: ", "a web page");
  assert_int_equal(hash_of_table("<b>Shots</b>\nmaterial,x,y\nsand,5,6"),
                   hash_of_table("material,x,y\nsand,5,6"));
}

static void a_picture_is_one_whatever_its_name(void **state) {
  (void)state;
  static const char *const names[] = {"a.jfif", "photo", "a.ini", "a.csv", "a.txs"};
  for (size_t i = 0; i < COUNT(names); i++) {
    assert_int_equal(shell("convert -size 3x2 xc:red jpeg:%s", names[i]), 0);
    assert_int_equal(stats_of(load(names[i])).particles, 3 * 2);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(titles_may_have_our_units),
      cmocka_unit_test(a_column_that_is_not_used_is_named),
      cmocka_unit_test(a_table_that_once_opened_still_does),
      cmocka_unit_test(a_caller_is_warned_of_a_transparent_picture),
      cmocka_unit_test(a_shape_is_taken_from_brightness),
      cmocka_unit_test(a_slab_or_an_empty_shape_is_announced),
      cmocka_unit_test(numbers_that_may_be_one_are_not_split_in_silence),
      cmocka_unit_test(a_default_is_magnified_as_if_it_were_written),
      cmocka_unit_test(a_table_that_is_not_magnified_is_announced),
      cmocka_unit_test(a_file_of_another_kind_is_named),
      cmocka_unit_test(a_picture_is_one_whatever_its_name),
  };
  return cmocka_run_group_tests(tests, enter_scratch, stop_loading);
}
