// Decides a shader's #if lines, and leaves everything else as it was written.
#include "shadertoy/glsl.h"

#include <stdlib.h>

typedef struct expression {
  const char *at, *defines;
} expression;

static bool take(expression *from, const char *token) {
  from->at += strspn(from->at, " ");
  if (!txs_starts_with(from->at, token)) return false;
  from->at += strlen(token);
  return true;
}

// Takes a name. Returns the text of its value, or null if it is not defined.
static const char *take_name(expression *from) {
  take(from, "");
  const char *name = from->at;
  size_t length = txs_word_length(name);
  from->at += length;
  for (const char *line = from->defines; *line; line = txs_next_line(line)) {
    const char *defined = line + strlen("#define ");
    if (txs_word_length(defined) == length && strncmp(defined, name, length) == 0)
      return defined + length;
  }
  return NULL;
}

// NOLINTBEGIN(misc-no-recursion): brackets nest
static long take_either(expression *from);

static long take_value(expression *from) {
  if (take(from, "!")) return !take_value(from);
  bool asks_if_defined = take(from, "defined(");
  if (asks_if_defined || take(from, "(")) {
    long value = asks_if_defined ? take_name(from) != NULL : take_either(from);
    take(from, ")");
    return value;
  }
  const char *word = from->at, *value = take_name(from);
  return strtol(value ? value : word, NULL, 10);
}

static long take_comparison(expression *from) {
  long value = take_value(from);
  if (take(from, "==")) return value == take_value(from);
  if (take(from, "!=")) return value != take_value(from);
  if (take(from, ">=")) return value >= take_value(from);
  if (take(from, "<=")) return value <= take_value(from);
  if (take(from, ">")) return value > take_value(from);
  return take(from, "<") ? value < take_value(from) : value;
}

static long take_both(expression *from) {
  long value = take_comparison(from);
  while (take(from, "&&")) value = take_comparison(from) && value;
  return value;
}

static long take_either(expression *from) {
  long value = take_both(from);
  while (take(from, "||")) value = take_both(from) || value;
  return value;
}
// NOLINTEND(misc-no-recursion)

static bool holds(const char *line, const char *defines) {
  expression condition = {line, defines};
  if (take(&condition, "#ifdef")) return take_name(&condition) != NULL;
  if (take(&condition, "#ifndef")) return take_name(&condition) == NULL;
  condition.at += 1 + txs_word_length(line + 1);
  return txs_starts_with(line, "#else") || take_either(&condition);
}

// An export has two axes: see glsl/rules/cell.glsl.
static const char *const spellings[][2] = {
    {"ivecN", "ivec2"}, {"uvecN", "uvec2"}, {"Cell", "uvec4"}};

static void copy_word(const char *word, size_t length, txs_bytes *out) {
  for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
    if (length == strlen(spellings[i][0]) && txs_starts_with(word, spellings[i][0])) {
      txs_bytes_print(out, "%s", spellings[i][1]);
      return;
    }
  txs_bytes_append(out, word, length);
}

// UNROLL means nothing to GL.
static void copy_line(const char *line, txs_bytes *out) {
  const char *end = txs_next_line(line), *code = line + strspn(line, " ");
  txs_bytes_append(out, line, code - line);
  if (txs_starts_with(code, "UNROLL ")) code += strlen("UNROLL ");
  for (size_t length; code < end; code += length) {
    length = txs_word_length(code) ? txs_word_length(code) : 1;
    copy_word(code, length, out);
  }
}

void txs_resolve_conditions(const char *text, txs_bytes *defines, txs_bytes *out) {
  // A bit for each open #if, the innermost lowest.
  uint32_t skipping = 0, decided = 0;
  for (const char *line = text; *line && !defines->failed; line = txs_next_line(line)) {
    bool opens = txs_starts_with(line, "#if");
    if (opens) {
      skipping <<= 1;
      decided <<= 1;
    }
    if (opens || txs_starts_with(line, "#el")) {
      bool taken = !(decided & 1) && holds(line, defines->data ? defines->data : "");
      skipping = (skipping & ~1U) | !taken;
      decided |= taken;
    } else if (txs_starts_with(line, "#endif")) {
      skipping >>= 1;
      decided >>= 1;
    } else if (!skipping) {
      if (txs_starts_with(line, "#define ")) copy_line(line, defines);
      copy_line(line, out);
    }
  }
}
