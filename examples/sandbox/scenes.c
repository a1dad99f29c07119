// Everything that replaces the world: opening, reloading, undo and redo.
#include "state.h"

#include <string.h>

static const double WATCH_SECONDS = 0.2;

static bool is_builtin(const char *source) {
  for (int i = 0; txs_builtin_scene(i); i++)
    if (strcmp(txs_builtin_scene(i), source) == 0) return true;
  return false;
}

// The sandbox's own two scenes have the shape of the viewport in a window of the default size.
static txs_result create_own(const struct sandbox *sandbox, bool furnished, txs_world **world) {
  const int *size = sandbox->desc.world_size;
  txs_world_desc desc = {size[0], size[1], .gravity_y = USUAL_GRAVITY,
                         .backend = sandbox->settings.backend};
  if (size[0] == 0) {
    desc.width = sandbox->device.software ? 160 : 512;
    desc.height = desc.width * 5 / 8;
  }
  txs_result result = txs_world_create(sandbox->desc.device, &desc, world);
  if (result != TXS_OK || !furnished) return result;
  result = playground_build(*world);
  if (result != TXS_OK) txs_world_destroy(*world);
  return result;
}

txs_result scene_load(const struct sandbox *sandbox, const char *source, struct watch *watch,
                      txs_world **world) {
  if (strcmp(source, PLAYGROUND) == 0) return create_own(sandbox, true, world);
  if (strcmp(source, EMPTY_SCENE) == 0) return create_own(sandbox, false, world);
  txs_load_options options = {.backend = sandbox->settings.backend,
                              .width = sandbox->desc.world_size[0],
                              .height = sandbox->desc.world_size[1],
                              .on_file = watch && !is_builtin(source) ? watch_add : NULL,
                              .user = watch};
  return txs_world_load(sandbox->desc.device, source, &options, world);
}

// Materials are numbered by each world, so the ink is carried over by name.
static int carry_ink(const struct sandbox *sandbox, const txs_world *world) {
  if (sandbox->ink < 0) return sandbox->ink;
  int ink = 0, inks[MOST_INKS];
  if (sandbox->world)
    ink = txs_material_find(world, ink_describe(sandbox->world, sandbox->ink).name);
  if (ink) return ink;
  inks_list(world, inks);
  return inks[0];
}

static void adopt(struct sandbox *sandbox, txs_world *world) {
  sandbox->ink = carry_ink(sandbox, world);
  txs_world_destroy(sandbox->world);
  sandbox->world = world;
  txs_world_get_desc(world, &sandbox->settings);
  sandbox->edited = true;
  sandbox->gesture.button = 0;
  sandbox->inspector.query = sandbox->labels.query = sandbox->simulation.count_query = 0;
  sandbox->labels.count = 0;
  inspector_close(sandbox);
}

void title_of(const char *source, char title[TITLE_SIZE]) {
  for (const char *at = source; *at; at++)
    if (*at == '/' || *at == '\\') source = at + 1;
  const char *dot = strrchr(source, '.');
  size_t length = dot && dot > source ? (size_t)(dot - source) : strlen(source);
  snprintf(title, TITLE_SIZE, "%.*s", (int)length, source);
}

txs_result scene_open(struct sandbox *sandbox, const char *source) {
  struct watch watch = {0};
  txs_world *world = NULL;
  bool again = strcmp(source, sandbox->source) == 0;
  txs_result result = scene_load(sandbox, source, &watch, &world);
  if (!succeeded(sandbox, result, "Cannot open")) {
    // The fault may be in a file that the scene has only now begun to use.
    for (int i = 0; again && i < watch.count; i++) watch_add(watch.files[i].path, &sandbox->watch);
    watch_clear(&watch);
    return result;
  }
  if (sandbox->world) {
    sandbox->notice.text[0] = '\0';
    remember(sandbox);
  }
  adopt(sandbox, world);
  watch_clear(&sandbox->watch);
  sandbox->watch = watch;
  if (again) return TXS_OK;
  snprintf(sandbox->source, sizeof sandbox->source, "%s", source);
  title_of(source, sandbox->title);
  sandbox->camera.roaming = false;
  memset(sandbox->simulation.step_seconds, 0, sizeof sandbox->simulation.step_seconds);
  return TXS_OK;
}

void scene_reload_if_edited(struct sandbox *sandbox, double seconds) {
  sandbox->since_watch += seconds;
  if (sandbox->since_watch < WATCH_SECONDS) return;
  sandbox->since_watch = 0;
  if (watch_changed(&sandbox->watch) && scene_open(sandbox, sandbox->source) == TXS_OK)
    sandbox_say(sandbox, "Reloaded %s", sandbox->title);
}

static bool capture(struct sandbox *sandbox, struct moment *present) {
  memcpy(present->title, sandbox->title, sizeof present->title);
  return succeeded(sandbox, txs_world_save_memory(sandbox->world, &present->bytes, &present->size),
                   "Cannot keep the world for undo");
}

void remember(struct sandbox *sandbox) {
  struct moment present = {0};
  sandbox->edited = true;
  if (capture(sandbox, &present) && !history_record(&sandbox->history, present))
    sandbox_say(sandbox, "This world is too large for undo, which has %d MiB", HISTORY_BUDGET_MIB);
}

void travel(struct sandbox *sandbox, enum direction direction) {
  const struct moment *nearest = history_nearest(&sandbox->history, direction);
  if (!nearest) {
    sandbox_say(sandbox, "Nothing to %s", direction == BACK ? "undo" : "redo");
    return;
  }
  txs_load_options options = {.backend = sandbox->settings.backend};
  txs_world *world = NULL;
  struct moment present = {0};
  txs_result result = txs_world_load_memory(sandbox->desc.device, "history.txs", nearest->bytes,
                                            nearest->size, &options, &world);
  if (!succeeded(sandbox, result, "Cannot bring that world back") || !capture(sandbox, &present)) {
    txs_world_destroy(world);
    return;
  }
  if (strcmp(nearest->title, sandbox->title) != 0) { // no longer the scene that was opened
    watch_clear(&sandbox->watch);
    sandbox->source[0] = '\0';
    memcpy(sandbox->title, nearest->title, sizeof sandbox->title);
  }
  history_travel(&sandbox->history, direction, present);
  adopt(sandbox, world);
}
