// Help, mistakes and exit statuses.
#include "command.h"

static void help_version_and_info(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"--help", "run SCENE"},
      {"run -h", "--backend auto|fragment|compute|webgpu"},
      {"info --help", "Usage: texelsand info"},
      {"--version", "texelsand 0."},
      {"run --version", "texelsand 0."},
      {"info", "fragment   available"},
      {"info", "8192 x 8192"},
      {"info", "hourglass"},
      {"info", "gunpowder"},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    texelsand(0, cases[i][0]);
    assert_contains(read_back("stdout", NULL), cases[i][1]);
  }
}

static void bad_usage_exits_with_2(void **state) {
  (void)state;
  static const char *const cases[][2] = {
      {"", "Usage:"},
      {"rnu", "the nearest is 'run'"},
      {"run", "SCENE is missing"},
      {"run pile.ini extra", "unexpected argument 'extra'"},
      {"run pile.ini --step 3", "the nearest is '--steps'"},
      {"run pile.ini --s 3", "unknown option '--s'"},
      {"run pile.ini -steps 3", "the nearest is '--steps'"},
      {"run pile.ini --JSON", "the nearest is '--json'"},
      {"run pile.ini -- --json", "unexpected argument '--json'"},
      {"run pile.ini --steps", "--steps needs a value"},
      {"run pile.ini --csv --json", "--csv needs a value"},
      {"run pile.ini --steps -1", "--steps must be"},
      {"run pile.ini --steps=1.5", "--steps must be"},
      {"run pile.ini --seed 4294967296", "--seed must be"},
      {"run pile.ini --picture=", "--picture cannot be empty"},
      {"run pile.ini --json=yes", "takes no value"},
      {"run pile.ini --backend compote", "the nearest is 'compute'"},
      {"run pile.ini --track 1,,2", "--track must be"},
      {"run pile.ini --track 0", "--track must be"},
      {"run pile.ini --view 1,2,0", "--view must be"},
      {"run pile.ini --size 0x5", "--size must be"},
      {"run pile.ini --size 90000x90000", "64 megapixels"},
      {"run pile.ini --world 64x64", "has its own size"},
      {"run hourglass --world 9000x10", "8192"},
      {"run pile.ini --csv a --png a", "two outputs"},
      {"run pile.ini --csv - --json", "standard output"},
      {"run pile.ini --record a.txt", ".mp4"},
      {"run pile.ini --steps 1e12 --png gone/a.png", "gone/a.png: its folder does not exist"},
  };
  for (size_t i = 0; i < COUNT(cases); i++) assert_exits(2, cases[i][0], cases[i][1]);
  assert_no_drafts();
}

static void options_are_read_in_every_form(void **state) {
  (void)state;
  assert_int_equal(shell("cp pile.ini ./-p.ini"), 0);
  static const char *const forms[] = {
      "run pile.ini --steps 3 --backend fragment --view -1,-2,3 --csv ./--a",
      "run --steps=9 --steps=3e0 --backend=FRAGMENT --view=-1,-2,3 --csv=--a -- -p.ini",
  };
  for (size_t i = 0; i < COUNT(forms); i++) {
    texelsand(0, forms[i]);
    assert_contains(read_back("stdout", NULL), "step 3:");
    assert_int_equal(shell("rm ./--a"), 0);
  }
}

static void bad_input_exits_with_2_and_writes_nothing(void **state) {
  (void)state;
  write_text("old.csv", "old");
  write_text("bad.ini", "[world]\nsise = 8 8\n");
  assert_exits(2, "run bad.ini --csv old.csv --png new.png", "bad.ini:2: unknown key 'sise'");
  write_text("bad.ini", "[\033c]");
  assert_exits(2, "run bad.ini", "unknown section [?c]");
  assert_exits(2, "run gone.png --csv old.csv", "gone.png: cannot read it");
  texelsand(0, "run pile.ini --steps 0 --save cut.txs");
  assert_int_equal(shell("truncate -s -1 cut.txs"), 0);
  assert_exits(2, "run cut.txs --csv old.csv", "cut.txs: ");
  assert_string_equal(read_back("old.csv", NULL), "old");
  assert_int_equal(shell("test -e new.png"), 1);
  assert_no_drafts();
}

static void failures_at_run_time_exit_with_1(void **state) {
  (void)state;
  assert_exits(1, "run pile.ini --steps 0 --csv /dev/full", "/dev/full: cannot write it");
  assert_exits(1, "run pile.ini --steps 0 --json >/dev/full", "standard output: cannot write it");
  assert_int_equal(shell("PATH=/nowhere \"$TEXELSAND\" run pile.ini --record a.gif 2>stderr"), 1);
  assert_contains(read_back("stderr", NULL), "needs ffmpeg");
  assert_no_drafts();
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(help_version_and_info),
      cmocka_unit_test(bad_usage_exits_with_2),
      cmocka_unit_test(options_are_read_in_every_form),
      cmocka_unit_test(bad_input_exits_with_2_and_writes_nothing),
      cmocka_unit_test(failures_at_run_time_exit_with_1),
  };
  return cmocka_run_group_tests(tests, start_commands, stop_commands);
}
