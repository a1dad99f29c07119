// Opens a scene in the world's place, and opens it again when its files are edited.
#include "state.h"

#include <string.h>

static const double WATCH_SECONDS = 0.2;
static const double HEAD_START = 1.25; // seconds, so that the playground's streams have landed
static const double GRAVITY_A_RATE = 200.0 / 960;

// Materials are numbered by each world, so the ink is carried over by name.
static int carry_ink(const struct sandbox *sandbox, const txs_world *world) {
  if (sandbox->ink < 0) return sandbox->ink;
  int ink = 0, materials[TXS_MAX_MATERIALS];
  if (sandbox->world)
    ink = txs_material_find(world, ink_describe(sandbox->world, sandbox->ink).name);
  if (ink) return ink;
  return palette_of(world, materials) > 0 ? materials[0] : INK_WALL;
}

void scene_adopt(struct sandbox *sandbox, txs_world *world) {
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

void scene_set_source(struct sandbox *sandbox, const char *source) {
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
  scene_adopt(sandbox, world);
  watch_clear(&sandbox->watch);
  sandbox->watch = watch;
  if (again) return TXS_OK;
  if (!keeps_pictures) sandbox->pictures = (struct pictures){0};
  if (pointer_of(world).kind != TXS_POINTER_NONE) sandbox->tool = TOOL_PLAY;
  scene_set_source(sandbox, source);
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
