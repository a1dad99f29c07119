#include "utf8.h"

#include <stdbool.h>
#include <utf8/utf8.h>

enum { REPLACEMENT = 0xFFFD };

static bool continues(char byte) { return ((uint8_t)byte & 0xC0) == 0x80; }

uint32_t utf8_next(const char **text) {
  int32_t character = REPLACEMENT;
  if (!utf8nvalid(*text, utf8codepointcalcsize(*text)))
    *text = utf8codepoint(*text, &character);
  else
    while (continues(*++*text)) continue;
  return character;
}

const char *utf8_previous(const char *start, const char *at) {
  while (at > start && continues(*--at)) continue;
  return at;
}
