// However a scene or a table was saved, it makes the same world as the clean one.
#include "loading.h"

static const char clean_scene[] = "[world]\n"
                                  "size = 32 24\n"
                                  "gravity = 0 150\n"
                                  "[material gr\u00E8s]\n"
                                  "like = sand\n"
                                  "color = #8a8378\n"
                                  "mass = 2.5\n"
                                  "[fill]\n"
                                  "material = gr\u00E8s\n"
                                  "rect = 4 2 10 8\n"
                                  "[particles]\n"
                                  "file = shots.csv\n";

static const char clean_table[] = "id,material,x,y,vx,vy\n"
                                  "7,sand,20.5,3.25,-15,0\n"
                                  "3,gr\u00E8s,25,10.125,0,30\n";

static uint64_t clean_hash(void) {
  write_text("shots.csv", clean_table);
  txs_world *world = load_scene(clean_scene);
  assert_true(particle_of(world, 7).x == 20.5 && particle_of(world, 3).y == 10.125);
  return stats_of(world).hash;
}

static void assert_same(uint64_t hash, const char *form) {
  if (stats_of(load("scene.ini")).hash != hash) fail_msg("another world from: %s", form);
}

static void encodings_and_line_ends(void **state) {
  (void)state;
  static const char *const filters[] = {
      "printf '\\357\\273\\277'; cat",
      "printf '\\377\\376'; sed 's/$/\\r/' | iconv -f UTF-8 -t UTF-16LE",
      "printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE",
      "iconv -f UTF-8 -t UTF-16LE",
      "iconv -f UTF-8 -t CP1252",
      "sed 's/$/\\r/'",
      "tr '\\n' '\\r'",
      "printf %s \"$(cat)\"",
      "sed 's/^/ \\t/; s/$/  /; G'",
      "tr a-z A-Z | sed s/SHOTS.CSV/shots.csv/",
  };
  static const char *const files[] = {"scene.ini", "shots.csv"};
  for (size_t i = 0; i < COUNT(filters); i++)
    for (size_t file = 0; file < COUNT(files); file++) {
      uint64_t hash = clean_hash();
      assert_int_equal(
          shell("(%s) <%s >saved && mv saved %s", filters[i], files[file], files[file]), 0);
      assert_same(hash, filters[i]);
    }
}

static void every_byte_of_windows_1252_reads(void **state) {
  (void)state;
  txs_world *world = load_scene("[world]\nsize = 8 8\n[material \x80\x81\x8D\x8F\x90\x9D\x9F]");
  assert_true(txs_material_find(world, "\u20AC\xC2\x81\xC2\x8D\xC2\x8F\xC2\x90\xC2\x9D\u0178"));
  // These have the pattern of UTF-8, but are a surrogate and a code beyond Unicode.
  world = load_scene("[world]\nsize = 8 8\n[material \xED\xA9\xAE]");
  assert_true(txs_material_find(world, "í©®"));
  world = load_scene("[world]\nsize = 8 8\n[material \xF4\xA9\xAE\xB0]");
  assert_true(txs_material_find(world, "ô©®°"));
}

static void names_that_only_a_fuller_folding_merges_are_two_materials(void **state) {
  (void)state;
  static const char *const pairs[][2] = {{"ĐẠM", "đạm"}, {"Ա", "ա"},  {"\u212A", "k"},
                                         {"İ", "i"},     {"ß", "ss"}, {"Ӂ", "ӂ"}};
  int built_in = txs_material_count(load_scene("[world]\nsize = 8 8"));
  for (size_t i = 0; i < COUNT(pairs); i++)
    assert_int_equal(
        shell("echo '\n[material %s]\n[material %s]' >>scene.ini", pairs[i][0], pairs[i][1]), 0);
  assert_int_equal(txs_material_count(load("scene.ini")), built_in + 2 * COUNT(pairs));
}

static void scenes_as_typed(void **state) {
  (void)state;
  static const char *const edits[] = {
      "s/32 24/32x24/; s/0 150/0, 1.5e2/; s/4 2 10 8/4,2,10,8/",
      "s/ = /=/",
      "s/ = /: /",
      "s/$/ ; a comment = [with] \"marks\"/",
      "s/$/  # another/",
      "s/= \\(.*\\)/= \"\\1\"/",
      "s/\\[fill]/[ Fill  a name that is longer than the fifty bytes which some keep of one ]/",
      "s/^\\[world]/[world]\\n[world]/",
      "s/#8a8378/8A8378/",
      "s/shots.csv/\"m\u00E9 ; #x\\/a b.csv\" ; quoted/",
      "s/shots.csv/sub\\\\shots.csv/",
      "s/ = / =\u00A0/",
  };
  write_text("shots.csv", clean_table);
  assert_int_equal(
      shell("mkdir sub 'm\u00E9 ; #x' && cp shots.csv sub && cp shots.csv 'm\u00E9 ; #x/a b.csv'"),
      0);
  for (size_t i = 0; i < COUNT(edits); i++) {
    uint64_t hash = clean_hash();
    assert_int_equal(shell("sed -i '%s' scene.ini", edits[i]), 0);
    assert_same(hash, edits[i]);
  }
}

static void long_lines_are_read_whole(void **state) {
  (void)state;
  uint64_t hash = clean_hash();
  assert_int_equal(shell("sed -i 's/mass = /&%0500d/; s/^size/; %0500d\\n&/' scene.ini", 0, 0), 0);
  assert_same(hash, "lines of 500 bytes");
}

static void tables_as_spreadsheets_save_them(void **state) {
  (void)state;
  static const char *const tables[] = {
      "id;material;x;y;vx;vy\n7;sand;20,5;3,25;-15;0\n3;gr\u00E8s;25;10,125;0;30\n",
      "id\tmaterial\tx\ty\tvx\tvy\n7\tsand\t20,5\t3,25\t-15\t0\n3\tgr\u00E8s\t25\t10,125\t\t30\n",
      "sep=;\nid;material;x;y;vx;vy\n7;sand;20.5;3.25;-15;0\n3;gr\u00E8s;25;10.125;0;30\n",
      "\"id\",\"material\",\"x\",\"y\",\"vx\",\"vy\"\n\"7\",\"sand\",\"20,5\",\"3,25\",\"-15\"\n"
      "\"3\",\"gr\u00E8s\",\"25\",\"10,125\",\"0\",\"30\"\n",
      "VY, Y, X, Note, VX, Material, ID\n0, 3.25, 20.5, \"a, \"\"b\"\"\nc\", -15, Sand, 7\n"
      "3e1, 1.0125E+01, 25, , 0, gr\u00E8s, 3.0\n",
      "Shots: x, y and \"speed\n\n,,\n,id,material,x,y,vx,vy,\n,,,,\n0,7,sand,20.5,3.25,-15,0,\n\n"
      "# the slow one\n1,3,gr\u00E8s,25,10.125,0,30,\n,,,,\n",
      "id,material,x,y,vx,vy\n3,gr\u00E8s,25,10.125,0,30\n"
      "id,material,x,y,vx,vy\n7,sand,20.5,3.25,\u221215,0\n",
  };
  uint64_t hash = clean_hash();
  for (size_t i = 0; i < COUNT(tables); i++) {
    write_text("shots.csv", tables[i]);
    assert_same(hash, tables[i]);
  }
}

static void a_changed_value_changes_the_hash(void **state) {
  (void)state;
  static const char *const edits[] = {"s/2\\.5/2.6/", "s/150/160/", "s/20\\.5/20.6/", "s/-15/15/"};
  for (size_t i = 0; i < COUNT(edits); i++) {
    uint64_t hash = clean_hash();
    assert_int_equal(shell("sed -i '%s' scene.ini shots.csv", edits[i]), 0);
    assert_true(stats_of(load("scene.ini")).hash != hash);
  }
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(encodings_and_line_ends),
      cmocka_unit_test(every_byte_of_windows_1252_reads),
      cmocka_unit_test(names_that_only_a_fuller_folding_merges_are_two_materials),
      cmocka_unit_test(scenes_as_typed),
      cmocka_unit_test(long_lines_are_read_whole),
      cmocka_unit_test(tables_as_spreadsheets_save_them),
      cmocka_unit_test(a_changed_value_changes_the_hash),
  };
  return cmocka_run_group_tests(tests, enter_scratch, stop_loading);
}
