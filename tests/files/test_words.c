// Numbers and names, as people type them.
#include "base/names.h"
#include "base/number.h"
#include "scratch.h"

#include <stdio.h>

static void numbers_are_read_exactly(void **state) {
  (void)state;
  static const struct {
    const char *text;
    double value;
  } cases[] = {
      {"0", 0},
      {"-0.0", 0},
      {"007", 7},
      {"+2.50", 2.5},
      {".5", 0.5},
      {"5.", 5},
      {"0.001", 0.001},
      {"1E+2", 100},
      {"25e-3", 0.025},
      {"\u22123", -3},
      {"1e-99999999999", 0},
      {"1000000000000000000000000000000000000000000000000000000000000000000000.5", 1e69},
  };
  for (size_t i = 0; i < COUNT(cases); i++) {
    double number = NAN;
    assert_int_equal(txs_scan_numbers(cases[i].text, &number, 1), 1);
    if (number != cases[i].value) fail_msg("%s was read as %g", cases[i].text, number);
  }
}

static void any_printed_double_reads_back(void **state) {
  (void)state;
  uint64_t random = 1;
  for (int i = 0; i < 20000; i++) {
    random = random * 6364136223846793005U + 1442695040888963407U;
    double number = ldexp((double)(random >> 11), i % 200 - 150), read = 0;
    char text[32];
    snprintf(text, sizeof text, "%.17g", number);
    assert_non_null(txs_scan_number(text, '.', &read));
    assert_true(read == number);
  }
}

static void what_is_no_number_is_refused(void **state) {
  (void)state;
  static const char *const cases[] = {"",      "-",  ".",   "nan",  "inf",  "1e999", "1e",
                                      "1.2.3", "1,", "1-2", "1,,2", "12px", "--1"};
  double numbers[2];
  for (size_t i = 0; i < COUNT(cases); i++)
    assert_int_equal(txs_scan_numbers(cases[i], numbers, 2), -1);
}

static void pairs_take_any_separator(void **state) {
  (void)state;
  static const char *const cases[] = {"256 144", "256x144",  "256 X 144",    "256, 144",
                                      "256,144", "256\t144", "256\u00D7144", "2.56e2 144.0"};
  for (size_t i = 0; i < COUNT(cases); i++) {
    double pair[2] = {0};
    assert_int_equal(txs_scan_numbers(cases[i], pair, 2), 2);
    assert_true(pair[0] == 256 && pair[1] == 144);
  }
}

static void the_nearest_name_is_fewest_edits_away(void **state) {
  (void)state;
  static const char *const names[] = {"sand", "stone", "steam", "smoke", NULL};
  assert_string_equal(txs_nearest_of("SNAD", names).name, "sand");
  assert_int_equal(txs_nearest_of("SNAD", names).edits, 1);
  assert_string_equal(txs_nearest_of("stones", names).name, "stone");
  assert_string_equal(txs_nearest_of("stem", names).name, "steam");
  assert_int_equal(txs_name_index("Smoke", names), 3);
  assert_int_equal(txs_name_index("smok", names), -1);
}

static void letter_case_is_ignored_beyond_ascii(void **state) {
  (void)state;
  static const char *const alike[][2] = {{"ÉCLAT ØŸ", "éclat øÿ"},
                                         {"ŻUŻEL Ł Č Ș", "żużel ł č ș"},
                                         {"ПЕСОК Ё Ґ", "песок ё ґ"},
                                         {"ΆΜΜΟΣ", "άμμος"},
                                         {"砂A", "砂a"}};
  static const char *const unlike[][2] = {{"é", "e"},    {"×", "÷"},       {"ā", "Ă"},
                                          {"\xC3", "ã"}, {"\xC9", "\xE9"}, {"砂", "石"}};
  for (size_t i = 0; i < COUNT(alike); i++) assert_true(txs_names_match(alike[i][0], alike[i][1]));
  for (size_t i = 0; i < COUNT(unlike); i++)
    assert_false(txs_names_match(unlike[i][0], unlike[i][1]));
  assert_int_equal(txs_nearest_of("ПСЕОК", (const char *[]){"вода", "песок", NULL}).edits, 1);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(numbers_are_read_exactly),
      cmocka_unit_test(any_printed_double_reads_back),
      cmocka_unit_test(what_is_no_number_is_refused),
      cmocka_unit_test(letter_case_is_ignored_beyond_ascii),
      cmocka_unit_test(pairs_take_any_separator),
      cmocka_unit_test(the_nearest_name_is_fewest_edits_away),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
