// inih judges each line and finds its key. It is handed the lines one by one, because it would cut
// long ones, join indented ones, end a quoted value at " ;" and not report an empty section. So
// titles and values are taken from the whole line.
#include "files/sections.h"

#include "files/common/names.h"
#include "files/input.h"
#include "files/text.h"

#include <ini.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct parser {
  txs_ini *ini;
  char *line, *rest;
  int line_number;
  txs_result result;
} parser;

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

static txs_result add_section(parser *from) {
  char *close = strchr(from->line, ']');
  if (!close) return TXS_FAIL(TXS_ERROR_INPUT, "the section's title has no closing ]");
  if (!only_comment_follows(close + 1))
    return TXS_FAIL(TXS_ERROR_INPUT, "a section's title needs a line of its own");
  *close = '\0';
  char *kind = txs_trim(from->line + 1), *name = kind + strcspn(kind, " \t");
  if (*name) *name++ = '\0';
  txs_ini *ini = from->ini;
  TXS_TRY(txs_reserve(&ini->sections, &ini->section_capacity, ini->section_count + 1,
                      sizeof *ini->sections));
  ini->sections[ini->section_count++] = (txs_section){kind, clean_value(name), from->line_number};
  return TXS_OK;
}

static txs_result add_entry(parser *from, size_t key_length) {
  char *value = strpbrk(from->line + key_length, "=:") + 1;
  from->line[key_length] = '\0';
  if (!from->ini->section_count)
    return TXS_FAIL(TXS_ERROR_INPUT, "'%.80s' comes before any section, such as [world]",
                    from->line);
  txs_section *section = &from->ini->sections[from->ini->section_count - 1];
  TXS_TRY(txs_reserve(&section->entries, &section->entry_capacity, section->entry_count + 1,
                      sizeof *section->entries));
  section->entries[section->entry_count++] =
      (txs_entry){txs_trim(from->line), clean_value(value), from->line_number};
  return TXS_OK;
}

static char *next_line(char *buffer, int size, void *user) {
  parser *from = user;
  if (!*from->rest || from->result != TXS_OK) return NULL;
  char *line = from->rest;
  from->rest += strcspn(line, "\n");
  if (*from->rest) *from->rest++ = '\0';
  from->line = txs_trim(line);
  from->line_number++;
  snprintf(buffer, size - 1, "%s", from->line);
  if (*from->line == '[') from->result = add_section(from);
  return buffer;
}

static int take_entry(void *user, const char *section, const char *key, const char *value) {
  (void)section;
  parser *from = user;
  if (key && value) from->result = add_entry(from, strlen(key));
  return key && value && from->result == TXS_OK;
}

txs_result txs_ini_parse(char *text, const char *path, txs_ini *ini) {
  parser from = {.ini = ini};
  from.rest = text;
  int bad_line = ini_parse_stream(next_line, &from, take_entry, &from);
  if (bad_line < 0) return TXS_OUT_OF_MEMORY();
  if (bad_line == 0 || (bad_line == from.line_number && from.result != TXS_OK))
    return txs_cite(from.result, path, from.line_number);
  txs_set_error("expected 'key = value', a [section] or a ; comment");
  return txs_cite(TXS_ERROR_INPUT, path, bad_line);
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
