// A save that fails says so, and leaves the old file.
#include "rig.h"

#include <signal.h>
#include <sys/resource.h>

static struct rlimit usual;

// Nothing is asserted until it is emptied again, as the test's own output may go to a file.
static void fill_disk(void) {
  assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max});
}

static void empty_disk(void) { assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0); }

static void save_over_old(struct sandbox *saved) { save_as(saved, "old"); }

static void assert_fails_on_a_full_disk(void (*save)(struct sandbox *), const char *path) {
  sandbox->notice = (struct notice){0};
  fill_disk();
  save(sandbox);
  empty_disk();
  assert_true(sandbox->notice.is_error);
  assert_contains(sandbox->notice.text, path);
  assert_no_drafts();
}

TEST(a_full_disk_harms_no_save) {
  start_again(EMPTY_SCENE, 15);
  write_text("old.txs", "old");
  write_text(".autosave-1.txs", "old");
  assert_fails_on_a_full_disk(save_over_old, "old.txs");
  assert_fails_on_a_full_disk(sandbox_checkpoint, ".autosave-1.txs");
  assert_fails_on_a_full_disk(save_screenshot, "screenshot 1.png");
  assert_string_equal(read_back("old.txs", NULL), "old");
  assert_string_equal(read_back(".autosave-1.txs", NULL), "old");
  assert_false(file_exists("screenshot 1.png"));
}

TEST(quitting_on_a_full_disk_says_so_and_keeps_the_autosave) {
  start_again(EMPTY_SCENE, 15);
  write_text("last session.txs", "old");
  spawn(sandbox->world, "ball", 40, 20, 0, 0);
  sandbox_checkpoint(sandbox);
  fill_disk();
  txs_result result = sandbox_destroy(sandbox);
  sandbox = NULL;
  empty_disk();
  assert_fails(result, TXS_ERROR_OUTPUT, "last session.txs");
  assert_string_equal(read_back("last session.txs", NULL), "old");
  assert_ok(sandbox_create(&(struct sandbox_desc){device, .folder = "./"}, &sandbox));
  assert_int_equal(count_of(sandbox->world, "ball"), 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      FRESH(a_full_disk_harms_no_save),
      FRESH(quitting_on_a_full_disk_says_so_and_keeps_the_autosave),
  };
  return cmocka_run_group_tests(tests, enter_scratch, finish);
}
