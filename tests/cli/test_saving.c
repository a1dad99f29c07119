// Whatever stops the command from writing a file, the old one stays.
#include "command.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#define RUN "run ringing.ini --steps 100 --size 96x64 "

static const struct output {
  const char *arguments, *path;
} outputs[] = {
    {RUN "--save out/a.txs", "out/a.txs"},
    {RUN "--csv out/a.csv", "out/a.csv"},
    {RUN "--events out/a.csv", "out/a.csv"},
    {RUN "--every 50 --trace out/a.csv", "out/a.csv"},
    {RUN "--png out/a.png", "out/a.png"},
    {RUN "--wav out/a.wav", "out/a.wav"},
    {RUN "--record out/a.gif", "out/a.gif"},
    {RUN "--record out/a.mp4", "out/a.mp4"},
    {RUN "--record out/a.mkv", "out/a.mkv"},
    {"bench --scenes dense --sizes 32 --paths fragment --no-baselines --svg out/a.svg",
     "out/a.svg"},
    {"export shadertoy pile.ini --out out", "out/common.glsl"},
};

static int start(void **state) {
  if (start_commands(state) != 0) return -1;
  write_text("ringing.ini", "[world]\nsize = 32 24\n[chime]\n"
                            "[fill]\nmaterial = ball\nrect = 2 8 28 14\nvelocity = 70 190\n");
  return 0;
}

static void lay_old_file(const char *path) {
  assert_int_equal(shell("rm -rf out && mkdir out && printf old >%s", path), 0);
}

// `before` is shell text that leads up to the command.
static void assert_old_file_stays(struct output output, const char *before, int status) {
  lay_old_file(output.path);
  int got = shell("(%s \"$TEXELSAND\" %s) >/dev/null 2>stderr", before, output.arguments);
  if (got != status)
    fail_msg("%s: exit %d, not %d: %s", output.arguments, got, status, read_back("stderr", NULL));
  assert_string_equal(read_back(output.path, NULL), "old");
}

static void assert_each_fails_cleanly(const char *before) {
  for (size_t i = 0; i < COUNT(outputs); i++) {
    assert_old_file_stays(outputs[i], before, 1);
    assert_contains(read_back("stderr", NULL), outputs[i].path);
    assert_int_equal(shell("chmod 755 out && test $(ls -A out | wc -l) = 1"), 0);
  }
}

static void a_full_disk(void **state) {
  (void)state;
  assert_each_fails_cleanly("trap '' XFSZ; ulimit -f 2;");
}

static void a_read_only_folder(void **state) {
  (void)state;
  assert_each_fails_cleanly(geteuid() ? "chmod 555 out;"
                                      : "chmod 555 out; setpriv --bounding-set=-dac_override");
}

static void a_kill_before_the_file_is_in_place(void **state) {
  (void)state;
  for (size_t i = 0; i < COUNT(outputs); i++)
    assert_old_file_stays(outputs[i],
                          "ASAN_OPTIONS=\"$ASAN_OPTIONS:verify_asan_link_order=0\" "
                          "LD_PRELOAD=\"$FATAL_FLUSH\"",
                          128 + SIGKILL);
}

// Like Ctrl-C, the signal reaches ffmpeg too. Once a draft has grown, the run is under way.
static void a_signal_while_files_are_being_written(void **state) {
  (void)state;
  static const int signals[] = {SIGKILL, SIGINT, SIGTERM, SIGHUP};
  for (size_t i = 0; i < COUNT(signals); i++) {
    lay_old_file("out/a.csv");
    assert_int_equal(
        shell("cd out; cp a.csv a.wav; cp a.csv a.mkv; env --default-signal setsid \"$TEXELSAND\" "
              "run ../ringing.ini --steps 1e7 --size 96x64 --events a.csv --wav a.wav "
              "--record a.mkv --save new.txs 2>../stderr & "
              "until find . -name '*-draft-*' -size +0 | grep -q . || ! kill -0 $!; do sleep 0.05; "
              "done; kill -%d -$!; wait $! 2>/dev/null",
              signals[i]),
        128 + signals[i]);
    assert_int_equal(shell("test $(cat out/*) = oldoldold"), 0);
    if (signals[i] == SIGKILL) continue;
    assert_contains(read_back("stderr", NULL), "interrupted");
    assert_no_drafts();
  }
}

static void one_file_under_two_names_is_refused(void **state) {
  (void)state;
  lay_old_file("out/a.csv");
  assert_int_equal(shell("ln -s a.csv out/link"), 0);
  assert_exits(2, RUN "--csv out/a.csv --events out/link", "two outputs");
  assert_exits(2, RUN "--csv out/new --save ./out/../out/new", "two outputs");
  assert_string_equal(read_back("out/a.csv", NULL), "old");
  texelsand(0, RUN "--csv out/new --save new");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_full_disk),
      cmocka_unit_test(a_read_only_folder),
      cmocka_unit_test(a_kill_before_the_file_is_in_place),
      cmocka_unit_test(a_signal_while_files_are_being_written),
      cmocka_unit_test(one_file_under_two_names_is_refused),
  };
  return cmocka_run_group_tests(tests, start, stop_commands);
}
