// Turns a hook's text into GLSL whose names cannot clash with ours, or with any that we add.
#ifndef TXS_HOOKS_CODE_H
#define TXS_HOOKS_CODE_H

#include "base/bytes.h"

#include <string.h>

// No name of ours begins with either.
#define TXS_OWN_PREFIX "my_"      // for what the hook declares
#define TXS_SCENE_PREFIX "scene_" // for its materials and actions

#define TXS_WORD_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz0123456789"

static inline size_t txs_word_length(const char *at) { return strspn(at, TXS_WORD_CHARACTERS); }
static inline bool txs_starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

// Both keep the source's lines. `code` is `commented` with its comments blanked.
txs_result txs_rename_hook(const char *source, int axes, txs_bytes *code, txs_bytes *commented);
// Appends a #define for a material or an action, unless an earlier one took its identifier.
void txs_define_scene_name(txs_bytes *text, const char *kind, const char *name, int value);
// Puts the user's names back into the last error. `file` is what it calls the hook.
// Returns TXS_ERROR_SHADER, unless memory runs out.
txs_result txs_restore_names(const char *file);

#endif
