// A hook as tokens. The driver runs the preprocessor, so every branch of an #if is among them.
#ifndef TXS_HOOKS_TOKENS_H
#define TXS_HOOKS_TOKENS_H

#include "hooks/code.h"

typedef struct txs_token {
  const char *at;
  int length;
  // Each directive is a chain, and so is all the rest. An empty token ends them.
  struct txs_token *before, *after;
  bool in_directive, in_arguments, in_struct, is_member;
  bool fixed, own, needs_undef; // it is never renamed; it is; it names a macro that is not
  struct txs_token *macro;      // the name of the one whose body it is in
  uint32_t parameter;           // its bit among that macro's
  uint32_t declaring,
      selecting; // for a macro: the parameters that it declares, or puts after a dot
  // If it declares a name: as what, and for which tokens.
  enum txs_role { TXS_NO_ROLE, TXS_LOCAL, TXS_GLOBAL, TXS_FIELD, TXS_MACRO, TXS_ANY_ROLE } role;
  struct txs_token *from, *to, *earlier_declaration;
} txs_token;

// declarations.c
// Marks each token that stands for something of the hook's own. `end` is the empty token.
void txs_find_own_names(txs_token *first, txs_token *end, int axes);

// words.c
// `list` has a space after each word.
bool txs_is_among(const txs_token *word, const char *list);
bool txs_is_keyword(const txs_token *word);
bool txs_is_entry(const txs_token *word);
bool txs_is_scene_name(const txs_token *word);
// A promised field or a swizzle.
bool txs_is_given_member(const txs_token *word);
// A constant, a setting or a type.
bool txs_is_given_value(const txs_token *word);
// Anything but a member that GLSL or docs/hooks.md gives a meaning.
bool txs_is_given(const txs_token *word);
// Whether the function that is defined here adds to a promised one, which the hook may call too.
bool txs_is_overload(const txs_token *name, int axes);

#endif
