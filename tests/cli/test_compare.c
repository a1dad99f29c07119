// What `texelsand compare` finds.
#include "command.h"

#include <stdio.h>
#include <string.h>

static void every_path_ends_where_run_does(void **state) {
  (void)state;
  uint64_t wanted = hash_of("pile.ini --steps 43 --seed 5");
  const cJSON *result = json_from(0, "compare", "pile.ini --steps 43 --seed 5 --passes"), *path;
  assert_true(cJSON_IsTrue(part_of(result, "agree")));
  assert_false(cJSON_HasObjectItem(result, "difference"));
  char names[128] = "";
  int used = 0;
  double fastest = INFINITY;
  cJSON_ArrayForEach(path, part_of(result, "paths")) fastest =
      fmin(fastest, number_in(path, "ms_per_step"));
  cJSON_ArrayForEach(path, part_of(result, "paths")) {
    assert_near(number_in(path, "time_over_fastest") * fastest / number_in(path, "ms_per_step"), 1,
                1e-9);
    used += sprintf(names + used, "%s %s,", text_in(path, "backend"), text_in(path, "api"));
    assert_true(strtoull(text_in(path, "hash"), NULL, 16) == wanted);
    assert_between(number_in(path, "ms_per_step"), number_in(path, "ms_low"),
                   number_in(path, "ms_high"));
    assert_near(number_in(path, "particle_steps_per_second") * number_in(path, "ms_per_step"),
                number_in(path, "particles") * 1000, 0.01);
    assert_true(number_in(path, "gpu_bytes") >= 32 * 24 * 16);
    assert_true(number_in(part_of(path, "passes"), "contact") > 0);
  }
  assert_contains(names, "fragment gl,compute gl,fragment gles,compute gles,");
  // WebGPU has either run, or given its reason.
  assert_int_equal(cJSON_GetArraySize(part_of(result, "paths")) +
                       cJSON_GetArraySize(part_of(result, "unavailable")),
                   5);
}

static void the_table_says_why_a_path_is_missing(void **state) {
  (void)state;
  assert_int_equal(
      shell("MESA_GLES_VERSION_OVERRIDE=3.0 \"$TEXELSAND\" compare pile.ini "
            "--steps 0 --svg c.svg >table 2>/dev/null && \"$TEXELSAND\" info >devices"),
      0);
  bool mesa = shell("grep -q Mesa devices") == 0; // other drivers ignore the setting
  const char *table = read_back("table", NULL);
  assert_contains(table, "32 x 24 texels, 0 steps");
  assert_contains(table, "paths agree.");
  assert_contains(table, mesa ? "\ncompute gles    unavailable: the compute path needs GL 4.3"
                              : "\ncompute gles");
  const char *chart = read_back("c.svg", NULL);
  assert_contains(chart, mesa ? ">unavailable<" : ">not timed<");
  assert_true(!strstr(chart, "nan") && !strstr(chart, "inf"));
}

static void a_named_path_must_run_on_one_api(void **state) {
  (void)state;
  const char *command = "MESA_GLES_VERSION_OVERRIDE=3.0 \"$TEXELSAND\" compare pile.ini --steps 2 "
                        "--paths compute >stdout 2>stderr";
  bool mesa = shell("\"$TEXELSAND\" info | grep -q Mesa") == 0; // other drivers ignore the settings
  assert_int_equal(shell("%s", command), 0);
  const char *table = read_back("stdout", NULL);
  assert_contains(table, "time / fastest's");
  assert_contains(table, "      1.00  ");
  assert_contains(table, mesa ? "Only one path ran" : "All 2 paths agree");
  assert_true(!strstr(table, "fragment") && !strstr(table, "webgpu"));
  if (!mesa) return;
  assert_int_equal(shell("MESA_GL_VERSION_OVERRIDE=3.3 %s", command), 1);
  assert_contains(read_back("stderr", NULL), "the compute path needs");
}

static void the_files_hold_the_results_and_keep_a_name_as_text(void **state) {
  (void)state;
  assert_int_equal(shell("cp pile.ini '=\"d\xC3\xBCne\",<b>&\x01.ini'"), 0);
  const cJSON *result = json_from(0, "compare",
                                  "=*.ini --steps 9 --paths fragment --csv c.csv --svg c.svg"),
              *path;
  assert_int_equal(cJSON_GetArraySize(part_of(result, "paths")), 2);
  assert_int_equal(cJSON_GetArraySize(part_of(result, "unavailable")), 0);
  const char *row = read_back("c.csv", NULL);
  assert_contains(row, "backend,api,ms_per_step,ms_low,ms_high,batches,particle_steps_per_second,"
                       "time_over_fastest,particles,gpu_bytes,hash,scene,width,height,steps_taken,"
                       "device,webgpu_adapter,note\n");
  cJSON_ArrayForEach(path, part_of(result, "paths")) {
    char part[128];
    row = strchr(row, '\n') + 1;
    int length = sprintf(part, "fragment,%s,", text_in(path, "api"));
    assert_memory_equal(row, part, length);
    assert_near(strtod(row + length, NULL) / number_in(path, "ms_per_step"), 1, 1e-9);
    sprintf(part, ",%s,\"'=\"\"d\xC3\xBCne\"\",<b>&\x01.ini\",32,24,9,", text_in(path, "hash"));
    assert_contains(row, part);
  }
  assert_string_equal(strchr(row, '\n'), "\n");
  const char *chart = read_back("c.svg", NULL);
  const char *const parts[] = {">=\"d&#252;ne\",&#60;b&#62;&#38;?.ini<", ">fragment gles<",
                               " ms, the fastest<", " times as long<", "</svg>\n"};
  for (size_t i = 0; i < COUNT(parts); i++) assert_contains(chart, parts[i]);
  assert_no_drafts();
}

// Three grains hang still, but on GL ES those from `first_id` are pushed in the 18th step.
static void write_different_rule(int first_id, int acceleration) {
  write_text("uneven.glsl", "ivec2 hookForce(Particle p) {\n"
                            "#ifdef GL_ES\n"
                            "  if (stepIndex == 17u && int(p.id) >= hookValue(0))\n"
                            "    return ivec2(hookValue(1), 0);\n"
                            "#endif\n"
                            "  return ivec2(0);\n"
                            "}\n");
  write_text("three.csv", "material,x,y\nsand,3.5,2.5\nsand,20.5,9.5\nsand,6.01,12.5\n");
  char scene[256];
  snprintf(scene, sizeof scene,
           "[world]\nsize = 32 16\ngravity = 0 0\n[particles]\nfile = three.csv\n"
           "[hook]\nfile = uneven.glsl\nvalues = %d %d",
           first_id, acceleration);
  write_text("uneven.ini", scene);
}

static void a_different_rule_is_traced_to_its_step_and_texel(void **state) {
  (void)state;
  write_different_rule(2, 500);
  const cJSON *result = json_from(1, "compare", "uneven.ini --steps 50");
  assert_true(cJSON_IsFalse(part_of(result, "agree")));
  const cJSON *found = part_of(result, "difference");
  assert_true(number_in(found, "step") == 18);
  assert_true(number_in(found, "x") == 20 && number_in(found, "y") == 9);
  assert_string_equal(text_in(cJSON_GetArrayItem(part_of(found, "between"), 0), "api"), "gl");
  assert_string_equal(text_in(cJSON_GetArrayItem(part_of(found, "between"), 1), "api"), "gles");
  texelsand(0, "compare uneven.ini --steps 17");
}

static void a_disagreement_shows_in_the_files_too(void **state) {
  (void)state;
  write_different_rule(2, 500);
  texelsand(1, "compare uneven.ini --steps 18 --paths fragment --csv - --svg c.svg");
  assert_memory_equal(read_back("stdout", NULL), "backend,api,", 12);
  assert_contains(read_back("stderr", NULL), "the paths disagree");
  assert_contains(read_back("c.svg", NULL), "The paths disagree");
}

static void a_particle_that_moved_is_found_in_the_earlier_texel(void **state) {
  (void)state;
  write_different_rule(3, -100000);
  texelsand(0, "run uneven.ini --steps 10 --save later.txs");
  texelsand(1, "compare later.txs --steps 8");
  assert_contains(read_back("stdout", NULL),
                  "fragment gl and fragment gles first differ at step 18, in texel (5, 12).\n"
                  "  fragment gl     empty\n"
                  "  fragment gles   particle 3 at 5.9");
}

static void bad_input_is_refused(void **state) {
  (void)state;
  assert_exits(2, "compare", "SCENE is missing");
  assert_exits(2, "compare absent.ini", "absent.ini");
  assert_exits(2, "compare pile.ini --steps -1", "--steps must be");
  assert_exits(2, "compare pile.ini --steps 1e12", "to 1000000000,");
  assert_exits(2, "compare pile.ini --pases", "'--passes'");
  assert_exits(2, "compare pile.ini --paths fragment,compte", "the nearest is 'compute'");
  assert_exits(2, "compare pile.ini --csv absent/c.csv", "its folder does not exist");
  assert_exits(2, "compare pile.ini --csv same --svg ./same", "two outputs");
  assert_exits(2, "compare pile.ini --csv - --json", "standard output to itself");
  assert_exits(2, "compare pile.ini --svg -", "needs a file");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(every_path_ends_where_run_does),
      cmocka_unit_test(the_table_says_why_a_path_is_missing),
      cmocka_unit_test(a_named_path_must_run_on_one_api),
      cmocka_unit_test(the_files_hold_the_results_and_keep_a_name_as_text),
      cmocka_unit_test(a_different_rule_is_traced_to_its_step_and_texel),
      cmocka_unit_test(a_disagreement_shows_in_the_files_too),
      cmocka_unit_test(a_particle_that_moved_is_found_in_the_earlier_texel),
      cmocka_unit_test(bad_input_is_refused),
  };
  return cmocka_run_group_tests(tests, start_commands, stop_commands);
}
