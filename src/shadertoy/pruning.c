// Leaves out the declarations that a shader never reaches, each with its comment.
#include "shadertoy/glsl.h"

#include <stdlib.h>

enum { MOST_NAMES = 32 };

// A top-level declaration under its comment, or a comment that stands alone and has no code.
typedef struct piece {
  const char *start, *code, *end;
  const char *names[MOST_NAMES]; // that it declares
  int name_count, text, file;
  bool after_gap, needed;
} piece;

typedef struct pieces {
  piece *items;
  size_t count, capacity;
} pieces;

// Spaces and comments separate tokens, which are words and single characters.
static const char *skip_space(const char *at) {
  for (;;) {
    at += strspn(at, " \n");
    const char *close = txs_starts_with(at, "/*") ? strstr(at + 2, "*/") : NULL;
    if (!close && !txs_starts_with(at, "//")) return at;
    at = close ? close + 2 : txs_next_line(at);
  }
}

static const char *token_end(const char *token) {
  size_t length = txs_word_length(token);
  return token + (length ? length : *token != '\0');
}

static void add_name(piece *to, const char *name) {
  if (txs_word_length(name) && to->name_count < MOST_NAMES) to->names[to->name_count++] = name;
}

// A name is the word before the first of ( [ = , ; { in each of its declarators.
static void read_declaration(piece *into) {
  const char *previous = "", *token = into->code;
  bool named = false;
  for (int depth = 0; *token; previous = token, token = skip_space(token_end(token))) {
    if (depth == 0 && !named && strchr("([=,;{", *token)) {
      add_name(into, previous);
      named = true;
    }
    if (depth == 0 && *token == ',') named = false;
    depth += (strchr("([{", *token) != NULL) - (strchr(")]}", *token) != NULL);
    if (depth == 0 && (*token == ';' || *token == '}')) break;
  }
  into->end = txs_next_line(token);
  into->needed =
      txs_starts_with(into->code, "precision ") || txs_starts_with(into->code, "void mainImage(");
}

static piece read_piece(const char *line) {
  piece found = {.start = line};
  while (txs_starts_with(line, "//")) line = txs_next_line(line);
  found.code = found.end = line;
  if (txs_starts_with(line, TXS_VERBATIM)) {
    found.end = txs_next_line(strstr(line + 1, TXS_VERBATIM));
    found.needed = true;
  } else if (txs_starts_with(line, "#define ")) {
    add_name(&found, line + strlen("#define "));
    found.end = txs_next_line(line);
  } else if (*line && *line != '\n') {
    read_declaration(&found);
  }
  return found;
}

static txs_result read_pieces(const char *line, int text, pieces *all) {
  int file = 0;
  while (line[strspn(line, "\n")]) {
    bool after_gap = *line == '\n';
    piece found = read_piece(line + strspn(line, "\n"));
    file += txs_starts_with(found.start, TXS_BANNER);
    found.text = text;
    found.file = file;
    found.after_gap = after_gap;
    TXS_TRY(txs_reserve(&all->items, &all->capacity, all->count + 1, sizeof found));
    all->items[all->count++] = found;
    line = found.end;
  }
  return TXS_OK;
}

static bool declares(const piece *declaration, const char *word, size_t length) {
  for (int i = 0; i < declaration->name_count; i++) {
    const char *name = declaration->names[i];
    if (strncmp(name, word, length) == 0 && txs_word_length(name) == length) return true;
  }
  return false;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the shader's own calls
static void need_what_it_uses(pieces *all, const piece *user) {
  for (const char *token = user->code; token < user->end; token = skip_space(token_end(token))) {
    size_t length = txs_word_length(token);
    if (length == 0 || *token <= '9' || (token > user->code && token[-1] == '.')) continue;
    for (piece *each = all->items; each < all->items + all->count; each++) {
      bool visible = each->text == 0 || each->text == user->text;
      if (each->needed || !visible || !declares(each, token, length)) continue;
      each->needed = true;
      need_what_it_uses(all, each);
    }
  }
}

static bool is_file_needed(const pieces *all, const piece *part) {
  for (const piece *each = all->items; each < all->items + all->count; each++)
    if (each->text == part->text && each->file == part->file && each->needed) return true;
  return false;
}

static void copy_code(const piece *from, txs_bytes *out) {
  size_t mark = txs_starts_with(from->code, TXS_VERBATIM) ? strlen(TXS_VERBATIM) : 0;
  txs_bytes_append(out, from->code + mark, from->end - from->code - 2 * mark);
}

static void write_needed(const pieces *all, int text, txs_bytes *out) {
  const piece *commented = NULL;
  bool gap = false;
  for (const piece *each = all->items; each < all->items + all->count; each++) {
    if (each->text != text) continue;
    gap |= each->after_gap;
    // The comment over a list of macros is for them all.
    if (each->start < each->code || each->after_gap || *each->code != '#') commented = each;
    bool stands_alone = each->code == each->end;
    if (stands_alone ? !is_file_needed(all, each) && each->file > 0 : !each->needed) continue;
    if (gap && out->size) txs_bytes_print(out, "\n");
    if (commented) txs_bytes_append(out, commented->start, commented->code - commented->start);
    copy_code(each, out);
    commented = NULL;
    gap = false;
  }
}

txs_result txs_prune(txs_bytes *texts, int count) {
  pieces all = {0};
  txs_result result = TXS_OK;
  for (int i = 0; i < count && result == TXS_OK; i++)
    result = texts[i].failed ? TXS_OUT_OF_MEMORY() : read_pieces(texts[i].data, i, &all);
  for (size_t i = 0; i < all.count; i++)
    if (all.items[i].needed) need_what_it_uses(&all, &all.items[i]);
  for (int i = 0; i < count && result == TXS_OK; i++) {
    txs_bytes pruned = {0};
    write_needed(&all, i, &pruned);
    free(texts[i].data);
    texts[i] = pruned;
    if (pruned.failed) result = TXS_OUT_OF_MEMORY();
  }
  free(all.items);
  return result;
}
