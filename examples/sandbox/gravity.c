// The gravity switch and the dial, which do the same to a world.
#include "state.h"

static const double GRAVITY_A_RATE = 200.0 / 960;

vec2 gravity_of(const struct sandbox *sandbox) {
  return (vec2){sandbox->settings.gravity_x, sandbox->settings.gravity_y};
}

// For a scene that has none. A portrait must fall briskly in spite of its drag.
static double gravity_for(const struct sandbox *sandbox) {
  txs_mosaic_desc portrait;
  txs_material_desc material = {0};
  if (txs_get_portrait(sandbox->world, &portrait))
    txs_material_get(sandbox->world, portrait.material, &material);
  return sandbox->settings.rate * fmax(GRAVITY_A_RATE, material.drag * TXS_TOP_SPEED / 2);
}

void gravity_take_as_usual(struct sandbox *sandbox) {
  vec2 gravity = gravity_of(sandbox);
  if (vec2_length(gravity) == 0) gravity.y = gravity_for(sandbox);
  sandbox->last_gravity = gravity;
  sandbox->usual_gravity = vec2_length(gravity);
}

static void set_gravity(struct sandbox *sandbox, vec2 gravity) {
  bool was_on = vec2_length(gravity_of(sandbox)) > 0, is_on = vec2_length(gravity) > 0;
  if (was_on && sandbox->edit.open) sandbox->last_gravity = gravity_of(sandbox);
  txs_result result = txs_set_gravity(sandbox->world, gravity.x, gravity.y);
  // A portrait heaps up only if its particles collide, and finds its way home only if they do not.
  if (result == TXS_OK && is_on != was_on && txs_get_portrait(sandbox->world, NULL))
    result = txs_set_collisions(sandbox->world, is_on);
  edit_end(sandbox, result, "Cannot change gravity");
  txs_world_get_desc(sandbox->world, &sandbox->settings);
}

void gravity_switch(struct sandbox *sandbox) {
  edit_begin(sandbox);
  set_gravity(sandbox, vec2_length(gravity_of(sandbox)) > 0 ? (vec2){0, 0} : sandbox->last_gravity);
}

void gravity_turn(struct sandbox *sandbox, vec2 gravity) {
  edit_begin_drag(sandbox);
  set_gravity(sandbox, gravity);
}
