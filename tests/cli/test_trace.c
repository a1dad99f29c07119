// --trace, --every and the ranges of --track.
#include "command.h"

#include <stdio.h>

#define HEADER "step,id,x,y,vx,vy\n"

// Three balls far apart, at 1/8, -1/16 and 0 texels a step.
static int start(void **state) {
  if (start_commands(state) != 0) return -1;
  write_text("three.csv", "id,material,x,y,vx,vy\n2,ball,2.5,2.5,120,0\n3,ball,12.5,8.5,0,-60\n"
                          "9,ball,4.5,12.5,0,0\n");
  write_text("three.ini", "[world]\nsize = 16 16\ngravity = 0 0\n[particles]\nfile = three.csv");
  write_text("brief.ini", "[world]\nsize = 16 16\n[material spark]\nlifetime = 0.05\n"
                          "[emitter]\nmaterial = spark\nat = 8 2\nwidth = 12\nper_second = 200\n");
  return 0;
}

static void rows_follow_the_worked_out_paths(void **state) {
  (void)state;
  texelsand(0, "run three.ini --steps 9 --trace - --every 4");
  assert_string_equal(read_back("stdout", NULL),
                      HEADER "0,2,2.5,2.5,120,0\n0,3,12.5,8.5,0,-60\n0,9,4.5,12.5,0,0\n"
                             "4,2,3,2.5,120,0\n4,3,12.5,8.25,0,-60\n4,9,4.5,12.5,0,0\n"
                             "8,2,3.5,2.5,120,0\n8,3,12.5,8,0,-60\n8,9,4.5,12.5,0,0\n");
}

static void tracked_ids_come_once_and_in_order(void **state) {
  (void)state;
  texelsand(0, "run three.ini --steps 1 --trace - --track 9,1-2,2,4294967293-4294967294");
  assert_string_equal(read_back("stdout", NULL), HEADER "0,2,2.5,2.5,120,0\n0,9,4.5,12.5,0,0\n"
                                                        "1,2,2.625,2.5,120,0\n1,9,4.5,12.5,0,0\n");
  const cJSON *list = part_of(run_json("three.ini --steps 0 --track 9,1-3"), "tracked");
  static const int ids[] = {9, 1, 2, 3};
  assert_int_equal(cJSON_GetArraySize(list), COUNT(ids));
  for (int i = 0; i < (int)COUNT(ids); i++)
    assert_true(number_in(cJSON_GetArrayItem(list, i), "id") == ids[i]);
}

// The range takes two queries, and the particles are in the second.
static void a_long_range_is_looked_up_whole(void **state) {
  (void)state;
  write_text("far.csv", "id,material,x,y\n65536,ball,2.5,2.5\n65537,ball,8.5,8.5\n");
  write_text("far.ini", "[world]\nsize = 16 16\n[particles]\nfile = far.csv");
  texelsand(0, "run far.ini --steps 0 --trace - --track 1-70000");
  assert_string_equal(read_back("stdout", NULL),
                      HEADER "0,65536,2.5,2.5,0,0\n0,65537,8.5,8.5,0,0\n");
}

static void a_particle_has_rows_only_while_it_lives(void **state) {
  (void)state;
  uint64_t hash = hash_of("brief.ini --steps 210");
  assert_true(hash_of("brief.ini --steps 210 --every 7 --trace all.csv --csv end.csv") == hash);
  assert_true(hash_of("brief.ini --steps 210 --every 7 --trace some.csv --track 1-500") == hash);
  assert_int_equal(shell("cmp all.csv some.csv"), 0);
  assert_int_equal(shell("grep -Eq '^[0-9]+,2,' all.csv && ! grep -Eq '^(0|210),2,' all.csv"), 0);
  assert_int_equal(shell("tail -n +2 end.csv | cut -d, -f1,3-6 >last && test -s last && "
                         "sed -n 's/^210,//p' all.csv | cmp - last"),
                   0);
}

static void a_snapshot_carries_the_trace_on(void **state) {
  (void)state;
  texelsand(0, "run pile.ini --steps 30 --every 6 --trace whole.csv");
  texelsand(0, "run pile.ini --steps 14 --every 6 --trace first.csv --save half.txs");
  texelsand(0, "run half.txs --steps 16 --every 6 --trace second.csv --backend compute");
  assert_int_equal(shell("tail -n +2 second.csv | cat first.csv - | cmp - whole.csv"), 0);
}

static void the_other_outputs_stay_the_same(void **state) {
  (void)state;
  write_text("ringing.ini", "[world]\nsize = 32 24\n[chime]\nbulge = 3\n[wall]\nrect = 0 20 32 4\n"
                            "[fill]\nmaterial = ball\nrect = 2 8 28 9\nvelocity = 70 190\n");
#define RINGING "run ringing.ini --steps 70 --size 96x64 "
  texelsand(0, RINGING "--events a.csv --wav a.wav --png a.png");
  texelsand(0, RINGING "--events b.csv --wav b.wav --png b.png --trace t.csv --every 3");
  assert_int_equal(shell("cmp a.csv b.csv && cmp a.wav b.wav && cmp a.png b.png"), 0);
}

static void bad_values_are_refused(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"--every 5", "--every needs --trace"},
      {"--trace no.csv --every 0", "--every must be a whole number from 1"},
      {"--trace no.csv --every -2", "--every must be"},
      {"--trace no.csv --every 1.5", "--every must be"},
      {"--trace no.csv --csv no.csv", "two outputs"},
      {"--trace - --json", "standard output"},
      {"--trace gone/no.csv", "its folder does not exist"},
      {"--track 5-1", "rising ranges"},
      {"--track 1-", "rising ranges"},
      {"--track -5", "rising ranges"},
      {"--track 0-5", "rising ranges"},
      {"--track 1-2-3", "rising ranges"},
      {"--track 1-4294967295", "rising ranges"},
      {"--track 1-4294967294", "at most 1048576 IDs"},
      {"--track 1-1048576 --track 7", "at most 1048576 IDs"},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    char arguments[128];
    snprintf(arguments, sizeof arguments, "run pile.ini %s", cases[i][0]);
    assert_exits(2, arguments, cases[i][1]);
  }
  assert_int_equal(shell("test -e no.csv"), 1);
  assert_exits(1, "run pile.ini --steps 1e9 --trace /dev/full",
               "/dev/full: cannot write it: No space");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(rows_follow_the_worked_out_paths),
      cmocka_unit_test(tracked_ids_come_once_and_in_order),
      cmocka_unit_test(a_long_range_is_looked_up_whole),
      cmocka_unit_test(a_particle_has_rows_only_while_it_lives),
      cmocka_unit_test(a_snapshot_carries_the_trace_on),
      cmocka_unit_test(the_other_outputs_stay_the_same),
      cmocka_unit_test(bad_values_are_refused),
  };
  return cmocka_run_group_tests(tests, start, stop_commands);
}
