// Under `ulimit -v`, a run either finishes or says why it cannot.
#include "command.h"

static int run_within(int megabytes) {
  return shell("ulimit -v %d; LP_NUM_THREADS=2 MESA_SHADER_CACHE_DISABLE=true \"$TEXELSAND\" run "
               "large.ini --steps 1 >stdout 2>stderr",
               megabytes * 1024);
}

static void no_limit_crashes_a_run(void **state) {
  (void)state;
  assert_int_equal(
      shell("printf '[world]\\nsize = 512 512\\n[fill]\\nrect = 9 9 400 400' >large.ini"), 0);
  assert_int_equal(run_within(280), 1);
  assert_contains(read_back("stderr", NULL), "ulimit -v");
  for (int megabytes = 300; megabytes <= 500; megabytes += 50) {
    int status = run_within(megabytes);
    if (status == 0) continue;
    assert_int_equal(status, 1);
    assert_contains(read_back("stderr", NULL), "out of memory");
  }
  assert_int_equal(run_within(600), 0);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(no_limit_crashes_a_run)};
  return cmocka_run_group_tests(tests, start_commands, stop_commands);
}
