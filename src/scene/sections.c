// Splits a scene's text into sections of keys and values.
#include "scene/sections.h"

#include "base/input.h"
#include "base/names.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static bool is_blank(char letter) { return letter == ' ' || letter == '\t'; }

// A # starts no comment in "#ff8000" or in "take #2.png".
static void cut_comment(char *value) {
  for (char *at = value; *at; at++) {
    bool after_blank = at > value && is_blank(at[-1]);
    bool semicolon = *at == ';' && (at == value || after_blank || !at[1] || is_blank(at[1]));
    if (semicolon || (*at == '#' && after_blank && (at[1] < '0' || at[1] > '9'))) {
      *at = '\0';
      return;
    }
  }
}

static bool only_comment_follows(const char *text) {
  return strchr(";#", text[strspn(text, " \t")]) != NULL;
}

static char *clean_value(char *value) {
  static const char *const quotes[][2] = {
      {"\"", "\""}, {"'", "'"}, {"\xE2\x80\x9C", "\xE2\x80\x9D"}, {"\xE2\x80\x98", "\xE2\x80\x99"}};
  value = txs_trim(value);
  for (size_t i = 0; i < sizeof quotes / sizeof *quotes; i++) {
    size_t size = strlen(quotes[i][0]);
    char *close = strncmp(value, quotes[i][0], size) ? NULL : strstr(value + size, quotes[i][1]);
    if (!close || !only_comment_follows(close + size)) continue;
    *close = '\0';
    return value + size;
  }
  cut_comment(value);
  return txs_trim(value);
}

static txs_result add_section(txs_ini *ini, char *line, int number) {
  char *close = strchr(line, ']');
  if (!close) return TXS_FAIL(TXS_ERROR_INPUT, "the section's title has no closing ]");
  if (!only_comment_follows(close + 1))
    return TXS_FAIL(TXS_ERROR_INPUT, "a section's title needs a line of its own");
  *close = '\0';
  char *kind = txs_trim(line + 1), *name = kind + strcspn(kind, " \t");
  if (*name) *name++ = '\0';
  TXS_TRY(txs_reserve(&ini->sections, &ini->section_capacity, ini->section_count + 1,
                      sizeof *ini->sections));
  ini->sections[ini->section_count++] = (txs_section){kind, clean_value(name), number};
  return TXS_OK;
}

// The = or : after a key; null if the line ends, or a comment begins, before it.
static char *end_of_key(char *line) {
  for (char *at = line; *at; at++) {
    if (*at == '=' || *at == ':') return at;
    if (is_blank(*at) && at[1] == ';') break;
  }
  return NULL;
}

static txs_result add_entry(txs_ini *ini, char *line, int number) {
  char *mark = end_of_key(line);
  if (!mark) return TXS_FAIL(TXS_ERROR_INPUT, "expected 'key = value', a [section] or a ; comment");
  *mark = '\0';
  char *key = txs_trim(line);
  if (!ini->section_count)
    return TXS_FAIL(TXS_ERROR_INPUT, "'%.80s' comes before any section, such as [world]", key);
  txs_section *section = &ini->sections[ini->section_count - 1];
  TXS_TRY(txs_reserve(&section->entries, &section->entry_capacity, section->entry_count + 1,
                      sizeof *section->entries));
  section->entries[section->entry_count++] = (txs_entry){key, clean_value(mark + 1), number};
  return TXS_OK;
}

txs_result txs_ini_parse(char *text, const char *path, txs_ini *ini) {
  for (int number = 1; *text; number++) {
    char *line = text;
    text += strcspn(line, "\n");
    if (*text) *text++ = '\0';
    line = txs_trim(line);
    if (only_comment_follows(line)) continue;
    TXS_TRY(txs_cite((*line == '[' ? add_section : add_entry)(ini, line, number), path, number));
  }
  return TXS_OK;
}

void txs_ini_free(txs_ini *ini) {
  for (size_t i = 0; i < ini->section_count; i++) free(ini->sections[i].entries);
  free(ini->sections);
  *ini = (txs_ini){0};
}

const txs_entry *txs_ini_find(const txs_section *section, const char *key) {
  for (size_t i = 0; i < section->entry_count; i++)
    if (txs_names_match(section->entries[i].key, key)) return &section->entries[i];
  return NULL;
}
