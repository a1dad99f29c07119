// A file that the library writes appears whole or not at all.
#include "loading.h"

#include <cJSON.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static uint8_t pixels[] = {1, 2, 3, 255, 4, 5, 6, 128, 7, 8, 9, 0};
static const txs_picture sample = {3, 1, pixels};

static void assert_holds_sample(const char *path) {
  txs_picture picture;
  assert_ok(txs_picture_load(path, &picture));
  assert_true(picture.width == 3 && picture.height == 1);
  assert_memory_equal(picture.pixels, pixels, sizeof pixels);
  txs_picture_free(&picture);
}

static void links_and_permissions_are_kept(void **state) {
  (void)state;
  assert_int_equal(shell("mkdir sub && touch real && chmod 600 real && ln -s ../real sub/link && "
                         "ln -s unborn sub/dangling"),
                   0);
  assert_ok(txs_picture_save(&sample, "sub/link"));
  assert_ok(txs_picture_save(&sample, "sub/dangling"));
  assert_holds_sample("real");
  assert_holds_sample("sub/unborn");
  assert_int_equal(
      shell("test -L sub/link && test -L sub/dangling && test $(stat -c %%a real) = 600"), 0);
  assert_no_drafts();
}

static void a_pipe_is_written_to(void **state) {
  (void)state;
  assert_int_equal(shell("mkfifo pipe"), 0);
  int reader = open("pipe", O_RDONLY | O_NONBLOCK);
  assert_ok(txs_picture_save(&sample, "pipe"));
  char bytes[256];
  ssize_t size = read(reader, bytes, sizeof bytes);
  close(reader);
  assert_in_range(size, 1, sizeof bytes);
  write_bytes("piped.png", bytes, (size_t)size);
  assert_holds_sample("piped.png");
}

static void a_full_disk_leaves_the_old_file(void **state) {
  (void)state;
  txs_world *world = load_scene("[world]\nsize = 16 16\n[fill]\nrect = 2 2 8 8");
  uint64_t hash = stats_of(world).hash;
  assert_ok(txs_world_save(world, "world.txs"));
  assert_ok(txs_erase(world, &(txs_shape){TXS_SHAPE_RECT, .width = 5, .height = 5}, 0));
  assert_true(stats_of(world).hash != hash);
  write_text("old.png", "old");

  struct rlimit usual;
  assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
  signal(SIGXFSZ, SIG_IGN);
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, usual.rlim_max}), 0);
  txs_result snapshot = txs_world_save(world, "world.txs");
  txs_result picture = txs_picture_save(&sample, "old.png");
  assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

  assert_true(snapshot == TXS_ERROR_OUTPUT && picture == TXS_ERROR_OUTPUT);
  assert_contains(txs_error_message(), "old.png: cannot write it");
  assert_string_equal(read_back("old.png", NULL), "old");
  assert_true(stats_of(load("world.txs")).hash == hash);
  assert_no_drafts();
}

// Returns how a child that does `prepare` and then saves the sample ended.
static int save_in_a_child(const char *path, bool (*prepare)(void)) {
  pid_t child = fork();
  if (child == 0) _exit(prepare() ? (int)txs_picture_save(&sample, path) : 99);
  int ending = 0;
  assert_int_equal(waitpid(child, &ending, 0), child);
  return ending;
}

static void die(int signal_number) { (void)signal_number, raise(SIGKILL); }

static bool be_killed_after_20_bytes(void) {
  return signal(SIGXFSZ, die) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20}) == 0;
}

static void a_kill_in_mid_save_leaves_the_old_file(void **state) {
  (void)state;
  assert_int_equal(shell("mkdir killed && printf old >killed/a.png"), 0);
  int ending = save_in_a_child("killed/a.png", be_killed_after_20_bytes);
  assert_true(WIFSIGNALED(ending) && WTERMSIG(ending) == SIGKILL);
  assert_string_equal(read_back("killed/a.png", NULL), "old");
  assert_ok(txs_picture_save(&sample, "killed/a.png"));
  assert_holds_sample("killed/a.png");
  assert_int_equal(shell("test $(cat killed/.texelsand-draft-* | wc -c) = 20 && rm -r killed"), 0);
}

static bool be_nobody_in_locked(void) {
  return chdir("locked") == 0 && (geteuid() != 0 || setuid(65534) == 0);
}

static void what_is_read_only_is_left_alone(void **state) {
  (void)state;
  assert_int_equal(shell("mkdir locked && printf old >locked/a.png"), 0);
  const char *modes[][2] = {{"555", "666"}, {"777", "444"}, {"777", "666"}}; // folder, file
  for (size_t i = 0; i < COUNT(modes); i++) {
    assert_string_equal(read_back("locked/a.png", NULL), "old");
    assert_int_equal(shell("chmod %s locked && chmod %s locked/a.png", modes[i][0], modes[i][1]),
                     0);
    int ending = save_in_a_child("a.png", be_nobody_in_locked);
    assert_true(WIFEXITED(ending));
    assert_int_equal(WEXITSTATUS(ending), i < 2 ? TXS_ERROR_OUTPUT : TXS_OK);
  }
  assert_no_drafts();
}

static void places_that_cannot_be_written(void **state) {
  (void)state;
  assert_int_equal(shell("ln -s loop loop"), 0);
  static const char *const paths[] = {"", ".", "gone/a.png", "gone/", "loop", "/dev/full"};
  for (size_t i = 0; i < COUNT(paths); i++)
    assert_int_equal(txs_picture_save(&sample, paths[i]), TXS_ERROR_OUTPUT);
  assert_int_equal(txs_picture_save(&(txs_picture){3, -1, pixels}, "a.png"), TXS_ERROR_ARGUMENT);
  assert_no_drafts();
}

// cJSON allocates in its own library, which a linker's wrapping of malloc does not reach.
static int countdown, blocks;

static void *scarce_malloc(size_t size) {
  if (--countdown == 0) return NULL;
  blocks++;
  return malloc(size);
}

static void counted_free(void *block) {
  blocks -= block != NULL;
  free(block);
}

static void an_export_whose_json_runs_out_of_memory_writes_nothing(void **state) {
  (void)state;
  txs_world *world = load_scene("[world]\nsize = 8 8");
  cJSON_InitHooks(&(cJSON_Hooks){scarce_malloc, counted_free});
  int nth = 0;
  txs_result result;
  do {
    assert_int_not_equal(access("toy", F_OK), 0);
    countdown = nth += 7; // every allocation in turn would take too long
    result = txs_export_shadertoy(world, NULL, "toy");
    assert_int_equal(result, countdown > 0 ? TXS_OK : TXS_ERROR_MEMORY);
    assert_int_equal(blocks, 0);
  } while (result != TXS_OK);
  assert_true(nth > 100);
  cJSON_InitHooks(NULL);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(links_and_permissions_are_kept),
      cmocka_unit_test(a_pipe_is_written_to),
      cmocka_unit_test(a_full_disk_leaves_the_old_file),
      cmocka_unit_test(a_kill_in_mid_save_leaves_the_old_file),
      cmocka_unit_test(what_is_read_only_is_left_alone),
      cmocka_unit_test(places_that_cannot_be_written),
      cmocka_unit_test(an_export_whose_json_runs_out_of_memory_writes_nothing),
  };
  return cmocka_run_group_tests(tests, enter_scratch, stop_loading);
}
