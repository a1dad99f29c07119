// The `Settings` block of glsl/entry/buffers.glsl, in its std140 layout.
#ifndef TXS_SIM_SETTINGS_H
#define TXS_SIM_SETTINGS_H

#include "texelsand.h"

typedef struct txs_field_settings {
  int32_t centre[2], direction[2];
  int32_t kind, only, radius, strength;
} txs_field_settings;

typedef struct txs_collider_settings {
  int32_t corner[2], velocity[2], size[2];
  int32_t first_corner;
  uint32_t handle;
} txs_collider_settings;

typedef struct txs_settings {
  int32_t world_size[2], down[2];
  uint32_t watched_actions[2];
  int32_t least_watched_speed, event_capacity;
  uint32_t seed;
  int32_t impact_speed, slot_shift, slot_rows;
  int32_t acceleration_scale, acceleration_shift, acceleration_limit, gust_shift;
  int32_t material_count, field_count, collider_count, steps_a_second;
  int32_t guide_spacing, unused[3];
  int32_t hook_values[TXS_HOOK_VALUES];
  txs_field_settings fields[TXS_MAX_FIELDS + 1]; // the pointer may be one
  txs_collider_settings colliders[TXS_MAX_COLLIDERS];
} txs_settings;

txs_settings txs_settings_of(const txs_world *world);

#endif
