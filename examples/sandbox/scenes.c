// Everything that replaces the world: opening, reloading, undo and redo.
#include "state.h"

#include <string.h>
#include <strings.h>

enum { CPU_TEXELS = 20000, MOSAIC_TEXELS = 768 * 432 };
static const double WATCH_SECONDS = 0.2;
static const double HEAD_START = 1.25; // seconds, so that the playground's streams have landed
static const double GRAVITY_A_RATE = 200.0 / 960;

static bool is_builtin(const char *source) {
  for (int i = 0; txs_builtin_scene(i); i++)
    if (strcmp(txs_builtin_scene(i), source) == 0) return true;
  return false;
}

bool is_picture(const char *source) {
  const char *dot = strrchr(source, '.');
  return dot && (!strcasecmp(dot, ".png") || !strcasecmp(dot, ".jpg") || !strcasecmp(dot, ".jpeg"));
}

// The sandbox's own two scenes have the shape of the viewport in a window of the default size.
// A CPU gets few texels and long steps, with gravity that those steps can bear.
static txs_result create_own(const struct sandbox *sandbox, bool furnished, txs_world **world) {
  static const txs_world_desc for_gpu = {512, 320, .gravity_y = 200, .rate = 960};
  static const txs_world_desc for_cpu = {128, 80, .gravity_y = 70, .rate = 240};
  const int *size = sandbox->desc.world_size;
  txs_world_desc desc = sandbox->device.software && !size[0] ? for_cpu : for_gpu;
  desc.backend = sandbox->settings.backend;
  if (size[0]) {
    desc.width = size[0];
    desc.height = size[1];
  }
  txs_result result = txs_world_create(sandbox->desc.device, &desc, world);
  if (result != TXS_OK || !furnished) return result;
  result = playground_build(*world);
  if (result != TXS_OK) txs_world_destroy(*world);
  return result;
}

// False if the world suits the device as it is. A portrait or backdrop needs what texels it has.
static bool fit_to_device(const txs_world *world, bool software, txs_load_options *options) {
  txs_world_desc desc = {0};
  txs_world_get_desc(world, &desc);
  double factor =
      sqrt((software ? CPU_TEXELS : MOSAIC_TEXELS) / ((double)desc.width * desc.height));
  options->width = (int)ceil(desc.width * factor);
  options->height = (int)ceil(desc.height * factor);
  return has_mosaic(world) ? !software && factor > 1.25 : software && factor < 0.8;
}

txs_result scene_load(const struct sandbox *sandbox, const char *source, const struct pictures *own,
                      struct watch *watch, txs_world **world) {
  if (strcmp(source, PLAYGROUND) == 0) return create_own(sandbox, true, world);
  if (strcmp(source, EMPTY_SCENE) == 0) return create_own(sandbox, false, world);
  txs_load_options options = {.backend = sandbox->settings.backend,
                              .on_file = watch && !is_builtin(source) ? watch_add : NULL,
                              .user = watch,
                              .picture = own && own->picture[0] ? own->picture : NULL,
                              .mask = own && own->mask[0] ? own->mask : NULL};
  bool resizable = is_builtin(source) || is_picture(source); // any other has a size of its own
  if (resizable) {
    options.width = sandbox->desc.world_size[0];
    options.height = sandbox->desc.world_size[1];
  }
  txs_result result = txs_world_load(sandbox->desc.device, source, &options, world);
  if (result != TXS_OK || !resizable || options.width ||
      !fit_to_device(*world, sandbox->device.software, &options))
    return result;
  txs_world_destroy(*world);
  *world = NULL;
  return txs_world_load(sandbox->desc.device, source, &options, world);
}

// Materials are numbered by each world, so the ink is carried over by name.
static int carry_ink(const struct sandbox *sandbox, const txs_world *world) {
  if (sandbox->ink < 0) return sandbox->ink;
  int ink = 0, materials[TXS_MAX_MATERIALS];
  if (sandbox->world)
    ink = txs_material_find(world, ink_describe(sandbox->world, sandbox->ink).name);
  if (ink) return ink;
  return palette_of(world, materials) > 0 ? materials[0] : INK_WALL;
}

static void adopt(struct sandbox *sandbox, txs_world *world) {
  sandbox->ink = carry_ink(sandbox, world);
  txs_world_destroy(sandbox->world);
  sandbox->world = world;
  // Then no tool stutters on first use. On a CPU the shaders for everything would step too slowly.
  if (!sandbox->device.software)
    succeeded(sandbox, txs_prepare(world, TXS_READY_FOR_ANYTHING), "Cannot prepare");
  txs_world_get_desc(world, &sandbox->settings);
  sandbox->edited = true;
  stage_disturb(&sandbox->stage);
  sandbox->gesture.button = 0;
  sandbox->inspector.query = sandbox->labels.query = sandbox->simulation.count_query = 0;
  sandbox->labels.count = 0;
  sandbox->controls.lively = 0;
  sandbox->sound.query = 0;
  sandbox->sound.watching = false;
  sandbox->fallen = (struct fallen){0};
  inspector_close(sandbox);
}

// A size of the user's own gets no head start, which might keep them waiting.
static void start_moving(const struct sandbox *sandbox, txs_world *world) {
  txs_world_desc desc = {0};
  txs_world_get_desc(world, &desc);
  if (!sandbox->desc.world_size[0])
    txs_step(world, (int)(HEAD_START * desc.rate)); // a fault shows again at the next step
}

// For a scene that has none. A portrait must fall briskly in spite of its drag.
static double gravity_for(const struct sandbox *sandbox) {
  txs_mosaic_desc portrait;
  txs_material_desc material = {0};
  if (txs_get_portrait(sandbox->world, &portrait))
    txs_material_get(sandbox->world, portrait.material, &material);
  return sandbox->settings.rate * fmax(GRAVITY_A_RATE, material.drag * TXS_TOP_SPEED / 2);
}

void title_of(const char *source, char title[TITLE_SIZE]) {
  for (const char *at = source; *at; at++)
    if (*at == '/' || *at == '\\') source = at + 1;
  const char *dot = strrchr(source, '.');
  size_t length = dot && dot > source ? (size_t)(dot - source) : strlen(source);
  snprintf(title, TITLE_SIZE, "%.*s", (int)length, source);
}

static void set_source(struct sandbox *sandbox, const char *source) {
  snprintf(sandbox->source, sizeof sandbox->source, "%s", source);
  title_of(source, sandbox->title);
}

txs_result scene_open(struct sandbox *sandbox, const char *source) {
  struct watch watch = {0};
  txs_world *world = NULL;
  bool again = strcmp(source, sandbox->source) == 0;
  bool keeps_pictures = again || !sandbox->world;
  txs_result result =
      scene_load(sandbox, source, keeps_pictures ? &sandbox->pictures : NULL, &watch, &world);
  if (result == TXS_OK && strcmp(source, PLAYGROUND) == 0) start_moving(sandbox, world);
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
  if (!keeps_pictures) sandbox->pictures = (struct pictures){0};
  if (pointer_of(world).kind != TXS_POINTER_NONE) sandbox->tool = TOOL_PLAY;
  set_source(sandbox, source);
  sandbox->camera.roaming = false;
  vec2 gravity = {sandbox->settings.gravity_x, sandbox->settings.gravity_y};
  if (vec2_length(gravity) == 0) gravity.y = gravity_for(sandbox);
  sandbox->last_gravity = gravity;
  sandbox->usual_gravity = vec2_length(gravity);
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
  set_source(sandbox, source);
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
  adopt(sandbox, world);
}
