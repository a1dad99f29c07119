#include "utf8.h"

#include <stdbool.h>

enum { REPLACEMENT = 0xFFFD };

static bool continues(char byte) { return ((uint8_t)byte & 0xC0) == 0x80; }

uint32_t utf8_next(const char **text) {
  uint32_t lead = (uint8_t) * *text;
  ++*text;
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return REPLACEMENT;
  int following = 1 + (lead >= 0xE0) + (lead >= 0xF0);
  uint32_t character = lead & (0x3FU >> following);
  for (; following > 0; following--, ++*text) {
    if (!continues(**text)) return REPLACEMENT;
    character = character << 6 | ((uint8_t) * *text & 0x3FU);
  }
  return character;
}

const char *utf8_previous(const char *start, const char *at) {
  while (at > start && continues(*--at)) continue;
  return at;
}
