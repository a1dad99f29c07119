// Numbers and names, as people type them.
#include "base/names.h"
#include "base/number.h"
#include "base/utf8.h"
#include "scratch.h"

#include <locale.h>
#include <stdio.h>
#include <wctype.h>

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

// The folding of version 0.1.0. In a run, every `stride`th letter is a capital.
static int released_lower(int letter) {
  static const struct {
    int first, last, stride, to_lower;
  } runs[] = {
      {'A', 'Z', 1, 32},     {0xC0, 0xD6, 1, 32},   {0xD8, 0xDE, 1, 32},   {0x100, 0x12E, 2, 1},
      {0x132, 0x136, 2, 1},  {0x139, 0x147, 2, 1},  {0x14A, 0x176, 2, 1},  {0x178, 0x178, 1, -121},
      {0x179, 0x17D, 2, 1},  {0x218, 0x21A, 2, 1},  {0x386, 0x386, 1, 38}, {0x388, 0x38A, 1, 37},
      {0x38C, 0x38C, 1, 64}, {0x38E, 0x38F, 1, 63}, {0x391, 0x3AB, 1, 32}, {0x3C2, 0x3C2, 1, 1},
      {0x400, 0x40F, 1, 80}, {0x410, 0x42F, 1, 32}, {0x48A, 0x4BE, 2, 1},  {0x4D0, 0x52E, 2, 1},
  };
  for (size_t i = 0; i < COUNT(runs) && letter >= runs[i].first; i++)
    if (letter <= runs[i].last && (letter - runs[i].first) % runs[i].stride == 0)
      return letter + runs[i].to_lower;
  return letter;
}

static void assert_match_as_released(int a, int b) {
  char first[5] = "", second[5] = "";
  utf8catcodepoint(first, a, 4);
  utf8catcodepoint(second, b, 4);
  if (txs_names_match(first, second) != (released_lower(a) == released_lower(b)))
    fail_msg("U+%04X and U+%04X do not compare as in stored files", a, b);
}

static void every_letter_folds_as_in_stored_files(void **state) {
  (void)state;
  enum { PAST_CYRILLIC = 0x530 };
  for (int a = 1; a < PAST_CYRILLIC; a++)
    for (int b = 1; b < a; b++) assert_match_as_released(a, b);
  locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
  assert_non_null(unicode);
  for (int letter = 1; letter <= 0x10FFFF; letter++) {
    assert_match_as_released(letter, utf8lwrcodepoint(letter));
    assert_match_as_released(letter, (int)towlower_l(letter, unicode));
  }
  freelocale(unicode);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(numbers_are_read_exactly),
      cmocka_unit_test(any_printed_double_reads_back),
      cmocka_unit_test(what_is_no_number_is_refused),
      cmocka_unit_test(letter_case_is_ignored_beyond_ascii),
      cmocka_unit_test(every_letter_folds_as_in_stored_files),
      cmocka_unit_test(pairs_take_any_separator),
      cmocka_unit_test(the_nearest_name_is_fewest_edits_away),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
