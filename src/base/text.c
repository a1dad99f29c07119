#include "base/text.h"

#include "base/utf8.h"

#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, END_OF_DOS_FILE = 0x1A, NOT_A_CHARACTER = -1 };

typedef struct cursor {
  const uint8_t *at, *end;
} cursor;

// Takes one character from at least one byte.
typedef int32_t decoder(cursor *from);

// utf8nvalid lets surrogates and codes beyond Unicode pass. Such bytes are Windows-1252.
static int32_t next_utf8(cursor *from) {
  const char *at = (const char *)from->at;
  size_t size = utf8codepointcalcsize(at);
  if (size > (size_t)(from->end - from->at) || utf8nvalid(at, size)) return NOT_A_CHARACTER;
  int32_t code;
  from->at = (const uint8_t *)utf8codepoint(at, &code);
  return code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF) ? NOT_A_CHARACTER : code;
}

static int32_t next_unit(cursor *from, int high_byte) {
  if (from->end - from->at < 2) return NOT_A_CHARACTER;
  int32_t unit = from->at[high_byte] << 8 | from->at[1 - high_byte];
  from->at += 2;
  return unit;
}

static int32_t next_utf16(cursor *from, int high_byte) {
  int32_t first = next_unit(from, high_byte);
  if (first < 0xD800 || first > 0xDFFF) return first;
  int32_t second = next_unit(from, high_byte);
  if (first >= 0xDC00 || second < 0xDC00 || second > 0xDFFF) return NOT_A_CHARACTER;
  return 0x10000 + ((first - 0xD800) << 10) + (second - 0xDC00);
}

static int32_t next_utf16_big(cursor *from) { return next_utf16(from, 0); }
static int32_t next_utf16_little(cursor *from) { return next_utf16(from, 1); }

static int32_t next_windows_1252(cursor *from) {
  static const uint16_t from_0x80[32] = {
      0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
      0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
      0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};
  int32_t byte = *from->at++;
  return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

static bool is_utf8(cursor from) {
  while (from.at < from.end)
    if (next_utf8(&from) == NOT_A_CHARACTER) return false;
  return true;
}

// With no byte order mark, UTF-16 shows by the zero half of its first, ASCII, character.
static decoder *choose_decoder(cursor from) {
  if (from.end - from.at >= 2) {
    int first = from.at[0], second = from.at[1];
    if ((first == 0xFF && second == 0xFE) || second == 0) return next_utf16_little;
    if ((first == 0xFE && second == 0xFF) || first == 0) return next_utf16_big;
  }
  return is_utf8(from) ? next_utf8 : next_windows_1252;
}

txs_result txs_check_text_start(const void *bytes, size_t size) {
  if (size >= 4 && memcmp(bytes, "PK\3\4", 4) == 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "it is a ZIP archive or a workbook, not plain text");
  if (size >= 2 && memcmp(bytes, "\0\0", 2) == 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "it is not UTF-8 or UTF-16 text");
  return TXS_OK;
}

txs_result txs_decode_text(const void *bytes, size_t size, txs_bytes *text) {
  TXS_TRY(txs_check_text_start(bytes, size));
  cursor from = {bytes, (const uint8_t *)bytes + size};
  if (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0) from.at += 3;
  decoder *next = choose_decoder(from);
  txs_bytes_append(text, "", 0);
  size_t line = 1;
  bool after_return = false;
  while (from.at < from.end) {
    int32_t code = next(&from);
    if (code <= 0)
      return TXS_FAIL(TXS_ERROR_INPUT, "it is not text, or is damaged or cut off at line %zu",
                      line);
    bool second_half = code == '\n' && after_return;
    after_return = code == '\r';
    if (second_half || code == BYTE_ORDER_MARK || code == END_OF_DOS_FILE) continue;
    if (after_return) code = '\n';
    line += code == '\n';
    char encoded[4];
    txs_bytes_append(text, encoded, utf8catcodepoint(encoded, code, sizeof encoded) - encoded);
  }
  return text->failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
}

// The bytes in the space that `text` starts with, or 0.
static size_t space_size(const char *text) {
  if (*text && strchr(" \t\n\f\v", *text)) return 1;
  if (strncmp(text, "\xC2\xA0", 2) == 0) return 2;      // no-break
  return strncmp(text, "\xE2\x80\x8B", 3) == 0 ? 3 : 0; // zero-width
}

char *txs_trim(char *text) {
  while (space_size(text)) text += space_size(text);
  char *end = text;
  for (char *at = text; *at;) {
    size_t space = space_size(at);
    at += space ? space : 1;
    if (!space) end = at;
  }
  *end = '\0';
  return text;
}
