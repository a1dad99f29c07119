#include "base/number.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEPT_DIGITS = 64, EXPONENT_CAP = 1000000 };

// A number as digits times a power of ten. With no decimal mark, strtod reads it in any locale.
typedef struct decimal {
  char digits[KEPT_DIGITS + 24];
  int count;
  long long exponent;
} decimal;

static bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

static bool skip(const char **text, const char *prefix) {
  size_t length = strlen(prefix);
  if (strncmp(*text, prefix, length) != 0) return false;
  *text += length;
  return true;
}

static bool scan_minus(const char **text) {
  return !skip(text, "+") && (skip(text, "-") || skip(text, "\xE2\x88\x92")); // U+2212 too
}

static const char *scan_digits(const char *text, decimal *number, bool fraction) {
  for (; is_digit(*text); text++) {
    if (fraction) number->exponent--;
    if (number->count == KEPT_DIGITS)
      number->exponent++;
    else if (number->count || *text != '0')
      number->digits[number->count++] = *text;
  }
  return text;
}

static const char *scan_exponent(const char *text, decimal *number) {
  if (*text != 'e' && *text != 'E') return text;
  const char *at = text + 1;
  bool negative = scan_minus(&at);
  if (!is_digit(*at)) return text;
  int exponent = 0;
  for (; is_digit(*at); at++)
    if (exponent < EXPONENT_CAP) exponent = exponent * 10 + (*at - '0');
  number->exponent += negative ? -exponent : exponent;
  return at;
}

const char *txs_scan_number(const char *text, char mark, double *number) {
  bool negative = scan_minus(&text);
  if (!is_digit(text[0]) && !(text[0] == mark && is_digit(text[1]))) return NULL;
  decimal read = {0};
  text = scan_digits(text, &read, false);
  if (*text == mark) text = scan_digits(text + 1, &read, true);
  text = scan_exponent(text, &read);
  snprintf(read.digits + read.count, sizeof read.digits - read.count, "e%lld", read.exponent);
  *number = read.count ? strtod(read.digits, NULL) * (negative ? -1 : 1) : 0;
  return isfinite(*number) ? text : NULL;
}

static const char *skip_spaces(const char *text) { return text + strspn(text, " \t"); }

static bool starts_hexadecimal(const char *text) {
  return text[0] == '0' && (text[1] == 'x' || text[1] == 'X') && isxdigit((unsigned char)text[2]);
}

static const char *scan_item(const char *text, bool hexadecimal, double *number) {
  const char *digits = text;
  bool negative = scan_minus(&digits);
  if (!hexadecimal || !starts_hexadecimal(digits)) return txs_scan_number(text, '.', number);
  char *end;
  double bits = (double)strtoull(digits, &end, 16);
  *number = negative ? -bits : txs_is_whole(bits, 0x1p31, 0x1p32 - 1) ? bits - 0x1p32 : bits;
  return end;
}

static int scan_list(const char *text, bool hexadecimal, double *numbers, int capacity) {
  for (int count = 1;; count++) {
    double number;
    const char *end = scan_item(skip_spaces(text), hexadecimal, &number);
    if (!end) return -1;
    if (count <= capacity) numbers[count - 1] = number;
    text = skip_spaces(end);
    if (!*text) return count;
    bool parted = skip(&text, ",") || skip(&text, "x") || skip(&text, "X") ||
                  skip(&text, "\xC3\x97") || text > end; // U+00D7 is the times sign
    if (!parted) return -1;
  }
}

int txs_scan_numbers(const char *text, double *numbers, int capacity) {
  return scan_list(text, false, numbers, capacity);
}

int txs_scan_numbers_or_hexadecimal(const char *text, double *numbers, int capacity) {
  return scan_list(text, true, numbers, capacity);
}

bool txs_looks_hexadecimal(const char *text) {
  for (const char *at = text; *at; at++)
    if (starts_hexadecimal(at) && (at == text || (!is_digit(at[-1]) && at[-1] != '.'))) return true;
  return false;
}

bool txs_looks_grouped(const char *text, bool any_count) {
  for (const char *at = text; *at; at++) {
    if (!is_digit(at[0]) || (at[1] != ',' && at[1] != ' ')) continue;
    size_t digits = strspn(at + 2, "0123456789");
    bool comma = at[1] == ',', zero_first = at[2] == '0';
    if (comma ? (zero_first && digits > 1) || (any_count && digits == 3)
              : zero_first && digits == 3)
      return true;
  }
  return false;
}

bool txs_is_whole(double number, double least, double most) {
  return number >= least && number <= most && number == floor(number);
}
