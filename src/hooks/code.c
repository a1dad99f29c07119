#include "hooks/tokens.h"

#include <stdlib.h>

// Blanks comments but keeps their lines: some drivers refuse any character beyond ASCII.
static void blank_comments(char *source) {
  for (char *at = source; *at;) {
    const char *close = at[0] != '/' ? NULL : at[1] == '/' ? "\n" : at[1] == '*' ? "*/" : NULL;
    if (!close) {
      at++;
      continue;
    }
    char *end = strstr(at + 2, close);
    end = end ? end + strlen(close) : at + strlen(at);
    for (; at < end; at++)
      if (*at != '\n') *at = ' ';
  }
}

static size_t continuation_length(const char *at) {
  return txs_starts_with(at, "\\\n") ? 2 : txs_starts_with(at, "\\\r\n") ? 3 : 0;
}

// Moves a line continuation from within a word to its end.
static void join_words(char *code, char *commented) {
  for (size_t at = 0; code[at]; at++) {
    size_t gap = at ? continuation_length(code + at) : 0;
    if (!gap || !txs_word_length(code + at - 1) || !txs_word_length(code + at + gap)) continue;
    char moved = code[at + gap];
    memmove(code + at + 1, code + at, gap);
    code[at] = moved;
    memcpy(commented + at, code + at, gap + 1);
  }
}

// Returns how many there are. With no `tokens`, it only counts.
static size_t split(const char *at, txs_token *tokens, txs_token *end) {
  txs_token *last[2] = {end, end};
  size_t count = 0;
  for (bool in_directive = false; *at;) {
    size_t length = continuation_length(at);
    if (length || strchr(" \t\r\n\f\v", *at)) {
      in_directive &= *at != '\n' && *at != '\r';
      at += length ? length : 1;
      continue;
    }
    if (*at == '#' && !in_directive) last[in_directive = true] = end;
    length = strspn(at, *at >= '0' && *at <= '9' ? TXS_WORD_CHARACTERS "." : TXS_WORD_CHARACTERS);
    length += length == 0;
    if (tokens) {
      tokens[count] = (txs_token){at, (int)length, last[in_directive], end, in_directive};
      if (last[in_directive] != end) last[in_directive]->after = &tokens[count];
      last[in_directive] = &tokens[count];
    }
    count++;
    at += length;
  }
  return count;
}

// GLSL reserves names with two underscores together, so in the hook's own a 0 goes between them,
// and before any 0 that could be taken for that one.
static void print_token(const txs_token *token, txs_bytes *out) {
  bool own = token->own;
  if (own || (!token->fixed && txs_is_scene_name(token)))
    txs_bytes_print(out, own ? TXS_OWN_PREFIX : TXS_SCENE_PREFIX);
  for (int i = 0; i < token->length; i++) {
    if (own && (i == 0 || token->at[i - 1] == '_') && strchr("_0", token->at[i]))
      txs_bytes_print(out, "0");
    txs_bytes_append(out, token->at + i, 1);
  }
}

// What lies between the tokens comes from `text`.
static void print_hook(const txs_token *tokens, size_t count, const char *code, const char *text,
                       txs_bytes *out) {
  const char *done = code;
  for (const txs_token *each = tokens; each < tokens + count; each++) {
    txs_bytes_append(out, text + (done - code), each->at - done);
    print_token(each, out);
    done = each->at + each->length;
  }
  txs_bytes_print(out, "%s", text + (done - code));
  for (const txs_token *each = tokens; each < tokens + count; each++)
    if (each->needs_undef) txs_bytes_print(out, "\n#undef %.*s", each->length, each->at);
}

txs_result txs_rename_hook(const char *source, int axes, txs_bytes *code, txs_bytes *commented) {
  char *blanked = strdup(source), *whole = strdup(source);
  txs_token *tokens = NULL;
  size_t count = 0;
  if (blanked && whole) {
    blank_comments(blanked);
    join_words(blanked, whole);
    count = split(blanked, NULL, NULL);
    tokens = calloc(count + 1, sizeof *tokens);
  }
  if (tokens) {
    txs_token *end = tokens + count;
    *end = (txs_token){"", 0, end, end};
    split(blanked, tokens, end);
    txs_find_own_names(tokens, end, axes);
    print_hook(tokens, count, blanked, blanked, code);
    print_hook(tokens, count, blanked, whole, commented);
  }
  bool failed = !tokens || code->failed || commented->failed;
  free(tokens);
  free(blanked);
  free(whole);
  return failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
}

// Whatever a name holds, only letters, digits and single underscores reach the shader.
void txs_define_scene_name(txs_bytes *text, const char *kind, const char *name, int value) {
  char word[TXS_NAME_SIZE];
  size_t length = 0;
  for (; *name; name++) {
    if (txs_word_length(name) && *name != '_')
      word[length++] = (char)(*name >= 'a' ? *name - 'a' + 'A' : *name);
    else if (length > 0 && word[length - 1] != '_')
      word[length++] = '_';
  }
  word[length] = '\0';
  if (length > 0)
    txs_bytes_print(
        text, "#ifndef " TXS_SCENE_PREFIX "%s_%s\n#define " TXS_SCENE_PREFIX "%s_%s %d\n#endif\n",
        kind, word, kind, word, value);
}

txs_result txs_restore_names(const char *file) {
  txs_bytes message = {0};
  for (const char *at = txs_error_message(), *end; *at; at = end) {
    bool is_file = *file && txs_starts_with(at, file) && at[strlen(file)] == ':';
    bool own = !is_file && txs_starts_with(at, TXS_OWN_PREFIX);
    end = at + (is_file ? strlen(file) : txs_word_length(at) ? txs_word_length(at) : 1);
    if (own || (!is_file && (txs_starts_with(at, TXS_SCENE_PREFIX "MATERIAL_") ||
                             txs_starts_with(at, TXS_SCENE_PREFIX "ACTION_"))))
      at = strchr(at, '_') + 1;
    for (; at < end; at++)
      if (!own || *at != '0' || at[-1] != '_') txs_bytes_append(&message, at, 1);
  }
  if (message.data && !message.failed) txs_set_error("%s", message.data);
  free(message.data);
  return message.failed ? TXS_OUT_OF_MEMORY() : TXS_ERROR_SHADER;
}
