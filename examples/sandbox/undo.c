// Undo and redo, by snapshots of the whole world.
#include "state.h"

#include <string.h>

static bool capture(struct sandbox *sandbox, struct moment *present) {
  memcpy(present->source, sandbox->source, sizeof present->source);
  return succeeded(sandbox, txs_world_save_memory(sandbox->world, &present->bytes, &present->size),
                   "Cannot keep the world for undo");
}

void remember(struct sandbox *sandbox) {
  struct moment present = {0};
  sandbox->edited = sandbox->worth_keeping = true;
  if (capture(sandbox, &present) && !history_record(&sandbox->history, present))
    sandbox_say(sandbox, "This world is too large for undo, which has %d MiB", HISTORY_BUDGET_MIB);
}

// Only loading a scene tells which files it uses. One that no longer loads is watched all the same.
static void return_to_scene(struct sandbox *sandbox, const char *source) {
  txs_world *world = NULL;
  scene_set_source(sandbox, source);
  sandbox->pictures = (struct pictures){0};
  watch_clear(&sandbox->watch);
  if (file_exists(source) && scene_load(sandbox, source, NULL, &sandbox->watch, &world) == TXS_OK)
    txs_world_destroy(world);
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
  if (strcmp(nearest->source, sandbox->source) != 0) return_to_scene(sandbox, nearest->source);
  history_travel(&sandbox->history, direction, present);
  scene_adopt(sandbox, world);
}
