#include "scene/values.h"

#include "base/names.h"
#include "base/number.h"

#include <stdlib.h>
#include <string.h>

txs_result txs_parse_numbers(const char *what, const char *text, double *numbers, int count) {
  int found = txs_scan_numbers(text, numbers, count);
  if (found == count) return TXS_OK;
  const char *advice = found > count && strchr(text, ',')
                           ? "; write decimals with a point, and thousands with no separator"
                           : "";
  if (count == 1)
    return TXS_FAIL(TXS_ERROR_INPUT, "%s must be a number, not '%.80s'%s", what, text, advice);
  return TXS_FAIL(TXS_ERROR_INPUT, "%s must be %d numbers, not '%.80s'%s", what, count, text,
                  advice);
}

txs_result txs_check_whole(const char *what, double number, double least, double most) {
  if (txs_is_whole(number, least, most)) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_INPUT, "%s is %.12g, but must be a whole number from %.0f to %.0f",
                  what, number, least, most);
}

txs_result txs_parse_choice(const char *what, const char *text, const char *const *choices,
                            int *choice) {
  *choice = txs_name_index(text, choices);
  if (*choice >= 0) return TXS_OK;
  txs_set_error("%s cannot be '%.80s'; the nearest is '%s', of %s", what, text,
                txs_nearest_of(text, choices).name, choices[0]);
  for (int i = 1; choices[i]; i++) txs_set_error("%s, %s", txs_error_message(), choices[i]);
  return TXS_ERROR_INPUT;
}

txs_result txs_parse_flag(const char *what, const char *text, bool *flag) {
  static const char *const words[] = {"no", "yes", "false", "true", "off", "on", "0", "1", NULL};
  int word = txs_name_index(text, words);
  if (word < 0) return TXS_FAIL(TXS_ERROR_INPUT, "%s must be yes or no, not '%.80s'", what, text);
  *flag = word % 2;
  return TXS_OK;
}

txs_result txs_parse_color(const char *what, const char *text, txs_color *color) {
  const char *digits = text + (*text == '#');
  size_t count = strspn(digits, "0123456789abcdefABCDEF");
  if (digits[count] || (count != 6 && count != 8 && (count != 3 || digits == text)))
    return TXS_FAIL(TXS_ERROR_INPUT, "%s must be written like #c8a05a, not '%.80s'", what, text);
  uint32_t value = (uint32_t)strtoul(digits, NULL, 16);
  if (count == 3) value = ((value & 0xF00) << 8 | (value & 0xF0) << 4 | (value & 0xF)) * 0x11;
  *color = count == 8 ? value : value << 8 | 0xFF;
  return TXS_OK;
}

// Nearly all combining accents, U+0300 to U+033F, start with this byte. They cannot be seen to
// differ.
static bool has_loose_accent(const char *name) { return strchr(name, '\xCC') != NULL; }

txs_result txs_parse_material(const txs_world *world, const char *text, txs_material *material) {
  *material = txs_material_find(world, text);
  if (*material) return TXS_OK;
  txs_nearest nearest = {.wrong = text};
  for (txs_material known = 1; known <= txs_material_count(world); known++) {
    txs_material_desc desc;
    TXS_TRY(txs_material_get(world, known, &desc));
    txs_nearest_offer(&nearest, desc.name);
  }
  const char *advice =
      has_loose_accent(text) != has_loose_accent(nearest.name)
          ? "; one of the two has an accent as a character of its own, so copy the name"
          : "";
  return TXS_FAIL(TXS_ERROR_INPUT, "unknown material '%.80s'; the nearest defined so far is '%s'%s",
                  text, nearest.name, advice);
}

txs_result txs_copy_text(const char *what, const char *text, char *copy, size_t size) {
  size_t length = strlen(text);
  if (length >= size)
    return TXS_FAIL(TXS_ERROR_INPUT, "%s is %zu bytes long, over the limit of %zu", what, length,
                    size - 1);
  memcpy(copy, text, length + 1);
  return TXS_OK;
}
