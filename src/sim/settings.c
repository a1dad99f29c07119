#include "sim/settings.h"
#include "sim/world.h"

#include <string.h>

enum { DIRECTION_UNIT = 1024, FIELD_FORCE_LIMIT = 1 << 25, HOOK_FORCE_LIMIT = 1 << 26 };

#define DEFAULT_EDDY 32.0
#define EDDY_TURNS_A_SECOND 0.07 // its waves go two to five times as fast

static void set_direction(int32_t direction[2], double x, double y) {
  double length = txs_length(x, y);
  direction[0] = length > 0 ? txs_round(x / length * DIRECTION_UNIT) : 0;
  direction[1] = length > 0 ? txs_round(y / length * DIRECTION_UNIT) : 0;
}

// Above twice TXS_TEXEL, no closing speed reaches it.
static int32_t speed_threshold(const txs_world *world, double speed) {
  return (int32_t)ceil(fmin(speed / world->desc.rate, 2) * TXS_TEXEL);
}

// forceFrom() multiplies by a scale and shifts. The shift keeps the scale precise at high rates.
static void set_acceleration_scale(txs_settings *settings, double rate) {
  double scale = (double)TXS_TEXEL * TXS_FINE / (rate * rate);
  int shift = 0;
  while (scale * (1 << shift) < 1024) shift++;
  settings->acceleration_shift = shift;
  settings->acceleration_scale = txs_round(fmin(scale * (1 << shift), HOOK_FORCE_LIMIT));
  double most = fmin((double)HOOK_FORCE_LIMIT * (1 << shift), INT32_MAX);
  settings->acceleration_limit = (int32_t)(most / settings->acceleration_scale);
}

static txs_field_settings field_settings(const txs_world *world, const txs_field_desc *desc) {
  txs_field_settings field = {
      .centre = {txs_round(desc->x * TXS_TEXEL), txs_round(desc->y * TXS_TEXEL)},
      .kind = desc->kind,
      .only = desc->only,
      .radius = desc->radius > 0 ? txs_round(fmax(desc->radius, 1.0 / 16) * TXS_TEXEL) : 0,
      .strength = txs_force_from(world, desc->strength, FIELD_FORCE_LIMIT),
  };
  set_direction(field.direction, desc->dx, desc->dy);
  if (desc->kind == TXS_FIELD_TURBULENCE) { // the pace of eddiesAt()
    field.direction[0] = txs_round((1 << 24) / (6 * (desc->eddy > 0 ? desc->eddy : DEFAULT_EDDY)));
    field.direction[1] = txs_round(ldexp(EDDY_TURNS_A_SECOND / world->desc.rate, 32));
  }
  return field;
}

static void list_fields(const txs_world *world, txs_settings *settings) {
  bool has_gravity = world->desc.gravity_x != 0 || world->desc.gravity_y != 0;
  for (int i = 0; i < world->fields.count; i++) {
    const txs_field_desc *desc = &world->fields.items[i].desc;
    if (!desc->weightless || !has_gravity)
      settings->fields[settings->field_count++] = field_settings(world, desc);
  }
  txs_field_desc push;
  if (txs_pointer_field(&world->pointer, &push))
    settings->fields[settings->field_count++] = field_settings(world, &push);
}

txs_settings txs_settings_of(const txs_world *world) {
  const txs_world_desc *desc = &world->desc;
  const txs_events *events = &world->events;
  txs_settings settings = {
      .world_size = {desc->width, desc->height},
      .watched_actions = {(uint32_t)events->actions, (uint32_t)(events->actions >> 32)},
      .least_watched_speed = speed_threshold(world, events->least_speed),
      .event_capacity = events->capacity,
      .seed = txs_scramble(desc->seed),
      .impact_speed = txs_max(speed_threshold(world, desc->impact_speed), 1),
      .slot_shift = world->ids.shift,
      .slot_rows = world->ids.rows,
      .material_count = world->materials.count,
      .collider_count = world->colliders.count,
      .guide_spacing = world->guide.spacing,
      .steps_a_second = txs_round(desc->rate),
  };
  set_direction(settings.down, desc->gravity_x, desc->gravity_y);
  set_acceleration_scale(&settings, desc->rate);
  while (30 << (settings.gust_shift + 1) <= desc->rate) settings.gust_shift++;
  memcpy(settings.hook_values, world->hook.values, sizeof settings.hook_values);
  list_fields(world, &settings);
  for (int i = 0; i < world->colliders.count; i++)
    settings.colliders[i] = txs_collider_settings_now(&world->colliders.items[i]);
  return settings;
}

static void upload_settings(txs_world *world) {
  txs_settings settings = txs_settings_of(world);
  world->gpu->ops->buffer_write(world->gpu, world->buffers[TXS_SETTINGS], &settings,
                                sizeof settings);
}

void txs_update_settings(txs_world *world) {
  if (world->settings_stale) upload_settings(world);
  if (world->materials.table_stale) txs_upload_material_table(world);
  world->settings_stale = world->materials.table_stale = false;
}
