// The user's own GLSL.
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

static bool is_word_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// Whatever a name holds, only letters, digits and single underscores reach the shader.
static void define_name(txs_bytes *text, const char *prefix, const char *name, int value) {
  char word[TXS_NAME_SIZE];
  size_t length = 0;
  for (; *name; name++) {
    if (is_word_character(*name) && *name != '_')
      word[length++] = (char)(*name >= 'a' ? *name - 'a' + 'A' : *name);
    else if (length > 0 && word[length - 1] != '_')
      word[length++] = '_';
  }
  word[length] = '\0';
  if (length > 0)
    txs_bytes_print(text, "#ifndef %s_%s\n#define %s_%s %d\n#endif\n", prefix, word, prefix, word,
                    value);
}

void txs_hook_names(const txs_world *world, txs_bytes *text) {
  txs_bytes_append(text, "", 0);
  if (!world->hook.source) return;
  for (txs_material material = 1; material <= world->materials.count; material++)
    define_name(text, "MATERIAL", world->materials.descs[material].name, material);
  for (txs_action action = TXS_ACTION_FIRST_USER; action <= TXS_ACTION_LAST_USER; action++)
    define_name(text, "ACTION", world->materials.action_names[action], action);
}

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

bool txs_hook_mentions(const txs_hook *hook, const char *word) {
  const char *source = hook->code ? hook->code : "";
  for (const char *at = strstr(source, word); at; at = strstr(at + 1, word))
    if ((at == source || !is_word_character(at[-1])) && !is_word_character(at[strlen(word)]))
      return true;
  return false;
}

static txs_result read_hook(txs_hook *hook, const char *name, const char *source) {
  hook->name = hook->source = hook->code = NULL;
  hook->has_force = hook->has_contact = hook->has_action = false;
  if (!source) return TXS_OK;
  hook->name = strdup(name ? name : "hook");
  hook->source = strdup(source);
  hook->code = strdup(source);
  if (!hook->name || !hook->source || !hook->code) return TXS_OUT_OF_MEMORY();
  blank_comments(hook->code);
  hook->has_force = txs_hook_mentions(hook, "hookForce");
  hook->has_contact = txs_hook_mentions(hook, "hookContact");
  hook->has_action = txs_hook_mentions(hook, "hookAction");
  if (hook->has_force || hook->has_contact || hook->has_action) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_SHADER,
                  "%s:1: it defines none of hookForce, hookContact and hookAction", hook->name);
}

static txs_result try_hook(txs_world *world) {
  txs_release_programs(world);
  world->disturbed = true;
  if (!world->hook.source) return TXS_OK;
  TXS_TRY(txs_need_slot_texture(world, TXS_USER));
  txs_result result = txs_need_program(world, TXS_PASS_CONTACT);
  if (result == TXS_OK && world->hook.has_action) result = txs_need_program(world, TXS_PASS_APPLY);
  if (result == TXS_OK) return TXS_OK;
  txs_release_programs(world);
  // A hook with the wrong parameters or a missing brace upsets our files, which follow it.
  if (result == TXS_ERROR_SHADER && !strstr(txs_error_message(), world->hook.name))
    txs_set_error("%s: check its braces and its hook functions' parameters: %s", world->hook.name,
                  txs_error_message());
  return result;
}

txs_result txs_set_hook(txs_world *world, const char *name, const char *source) {
  TXS_REQUIRE(world);
  txs_hook dropped = world->hook;
  txs_result result = read_hook(&world->hook, name, source);
  if (result == TXS_OK) result = TXS_ON_GPU(world, try_hook(world));
  if (result != TXS_OK) {
    txs_hook failed = world->hook;
    world->hook = dropped;
    dropped = failed;
  }
  free(dropped.name);
  free(dropped.source);
  free(dropped.code);
  return result;
}

txs_result txs_set_hook_value(txs_world *world, int index, int32_t value) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("the hook value's index", index, 0, TXS_HOOK_VALUES - 1));
  if (world->hook.values[index] != value) world->settings_stale = world->disturbed = true;
  world->hook.values[index] = value;
  return TXS_OK;
}
