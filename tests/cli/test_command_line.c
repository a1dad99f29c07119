// The line that starts ffmpeg on Windows. It is plain text, so it is tested everywhere.
#include "cli/command_line.h"
#include "support.h"

static void assert_line(char *argument, const char *expected) {
  char line[64];
  assert_true(join_command_line((char *[]){argument, NULL}, line, sizeof line));
  assert_string_equal(line, expected);
}

static void only_backslashes_before_a_quote_are_doubled(void **state) {
  (void)state;
  assert_line("", "\"\"");
  assert_line("a b & %c%.gif", "\"a b & %c%.gif\"");
  assert_line("\\\\host\\a", "\"\\\\host\\a\"");
  assert_line("a\\", "\"a\\\\\"");
  assert_line("a\" -y \"b", "\"a\\\" -y \\\"b\"");
  assert_line("a\\\\\"b", "\"a\\\\\\\\\\\"b\"");
}

static void a_line_that_does_not_fit_is_refused(void **state) {
  (void)state;
  char line[sizeof "\"a\" \"b\""];
  char *const arguments[] = {"a", "b", NULL};
  assert_false(join_command_line(arguments, line, sizeof line - 1));
  assert_true(join_command_line(arguments, line, sizeof line));
  assert_string_equal(line, "\"a\" \"b\"");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(only_backslashes_before_a_quote_are_doubled),
      cmocka_unit_test(a_line_that_does_not_fit_is_refused),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
