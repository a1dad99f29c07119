// Prints the engine's Settings block as constants. It reads the names and types from the block's
// own GLSL, whose members lie word for word as in txs_settings.
#include "base/embedded.h"
#include "shadertoy/glsl.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

enum { NAME_SIZE = 64 };

typedef struct member {
  char type[NAME_SIZE], name[NAME_SIZE];
  int count; // 0 if it is not an array
} member;

static const struct {
  const char *name, *remark;
} remarks[] = {
    {"worldSize", "The engine's settings. Lengths but this one are in 65536ths of a texel."},
    {"down", "A direction is 1024 long."},
    {"impactSpeed", "The least closing speed that raises an action."},
    {"fieldCount", "It falls by one while the mouse is not pushing."},
    {"hookValues", "What hookValue() gives."},
    {"fields", "Force fields. The last is the mouse's push."},
};

// The text after the opening brace.
static const char *body_of(const char *keyword, const char *name) {
  char head[2 * NAME_SIZE];
  snprintf(head, sizeof head, "%s %s {", keyword, name);
  const char *found = strstr(txs_embedded_find("glsl/entry/settings.glsl")->text, head);
  assert(found);
  return found + strlen(head);
}

static const char *read_word(const char *at, char word[NAME_SIZE]) {
  at += strspn(at, ", \n");
  snprintf(word, NAME_SIZE, "%.*s", (int)txs_word_length(at), at);
  return at + txs_word_length(at);
}

// Leaves the type as it is after a comma. Returns false at the closing brace.
static bool read_member(const char **text, member *found) {
  const char *at = *text;
  if (*at != ',') {
    for (at += strspn(at, "; \n"); *at == '/' || *at == '#'; at += strspn(at, " \n"))
      at = txs_next_line(txs_starts_with(at, "#if VOXELS") ? strstr(at, "#else") : at);
    if (*at == '}') return false;
    at = read_word(at, found->type);
  }
  at = read_word(at, found->name);
  found->count = *at == '[' ? (int)strtol(at + 1, NULL, 10) : 0;
  *text = at + strcspn(at, ",;");
  return true;
}

// Returns the words that follow the value.
// NOLINTNEXTLINE(misc-no-recursion): a struct holds vectors, which hold numbers
static const int32_t *print_value(const char *type, const int32_t *words, txs_bytes *out) {
  if (strcmp(type, "int") == 0 || strcmp(type, "uint") == 0) {
    txs_bytes_print(out, *type == 'u' ? "%uu" : "%d", *words);
    return words + 1;
  }
  txs_bytes_print(out, "%s(", type);
  if (txs_starts_with(type + 1, "vec")) {
    for (int i = 0; i < type[4] - '0'; i++) {
      if (i) txs_bytes_print(out, ", ");
      words = print_value(*type == 'u' ? "uint" : "int", words, out);
    }
  } else {
    const int32_t *first = words;
    member part;
    for (const char *at = body_of("struct", type); read_member(&at, &part);) {
      if (words != first) txs_bytes_print(out, ", ");
      words = print_value(part.type, words, out);
    }
  }
  txs_bytes_print(out, ")");
  return words;
}

static const int32_t *print_array(const member *array, int used, const int32_t *words,
                                  txs_bytes *out) {
  const int32_t *first = words;
  txs_bytes_print(out, "%s[] = %s[](", array->name, array->type);
  for (int i = 0; i < used; i++) {
    txs_bytes_print(out, "%s\n  ", i ? "," : "");
    words = print_value(array->type, words, out);
  }
  txs_bytes_print(out, ")");
  return first + (words - first) / used * array->count;
}

static void introduce(const member *setting, txs_bytes *out) {
  if (*setting->type <= 'Z') {
    const char *body = body_of("struct", setting->type);
    txs_bytes_print(out, "\nstruct %s {%.*s};\n\n", setting->type, (int)strcspn(body, "}"), body);
  }
  for (size_t i = 0; i < sizeof remarks / sizeof *remarks; i++)
    if (strcmp(remarks[i].name, setting->name) == 0)
      txs_bytes_print(out, "// %s\n", remarks[i].remark);
}

void txs_print_settings(const txs_settings *settings, txs_bytes *out) {
  int32_t all[sizeof *settings / sizeof(int32_t)];
  memcpy(all, settings, sizeof all);
  const int32_t *words = all;
  member setting;
  for (const char *at = body_of("uniform", "Settings"); read_member(&at, &setting);) {
    bool of_fields = txs_starts_with(setting.name, "field"); // the mouse changes these
    introduce(&setting, out);
    txs_bytes_print(out, "%s%s ", of_fields ? "" : "const ", setting.type);
    if (setting.count) {
      int used = strcmp(setting.name, "colliders") == 0 ? 1 : setting.count; // an export has none
      words = print_array(&setting, of_fields ? settings->field_count : used, words, out);
    } else {
      txs_bytes_print(out, "%s = ", setting.name);
      words = print_value(setting.type, words, out);
    }
    txs_bytes_print(out, ";\n");
  }
  assert(words == all + sizeof all / sizeof *all);
}
