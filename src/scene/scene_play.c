// [shock], [pointer] and [chime]
#include "effects/effects.h"
#include "scene/scene.h"

#include <math.h>

txs_result txs_read_shock(txs_scene *scene) {
  txs_shock_desc desc = {0};
  double at[3] = {0};
  const txs_key keys[] = {
      {"at", TXS_KEY_POINT, at, .required = true},
      {"delay", TXS_KEY_NUMBER, &desc.delay},
      {"speed", TXS_KEY_POSITIVE, &desc.speed},
      {"radius", TXS_KEY_POSITIVE, &desc.radius},
      {"push", TXS_KEY_NUMBER, &desc.push},
      {"jitter", TXS_KEY_NUMBER, &desc.jitter},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  txs_xyz place = txs_scale_point(scene, at);
  desc.x = place.x;
  desc.y = place.y;
  desc.z = place.z;
  desc.radius = txs_scale_key(scene, desc.radius, TXS_DEFAULT_SHOCK_RADIUS, scene->scale);
  desc.speed = txs_scale_key(scene, desc.speed, TXS_DEFAULT_SHOCK_SPEED, scene->pace);
  desc.push *= scene->pace;
  txs_note_velocity(scene, "push", (txs_xyz){desc.push}, 0);
  desc.jitter *= scene->pace;
  return txs_cite_section(txs_add_shock(scene->world, &desc), scene);
}

txs_result txs_read_pointer(txs_scene *scene) {
  static const char *const kinds[] = {"none", "push", "fling", "hit", NULL};
  static const double usual_strengths[] = {0, 2000, 1, 60};
  txs_pointer_desc desc = {0};
  int kind = TXS_POINTER_PUSH;
  const txs_key keys[] = {
      {"kind", TXS_KEY_CHOICE, &kind, .choices = kinds},
      {"radius", TXS_KEY_POSITIVE, &desc.radius},
      {"strength", TXS_KEY_NUMBER, &desc.strength},
      {"brightness", TXS_KEY_NUMBER, &desc.brightness},
      {"speed", TXS_KEY_POSITIVE, &desc.speed},
      {"jitter", TXS_KEY_NUMBER, &desc.jitter},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  TXS_TRY(txs_scene_only_one(scene, &scene->pointer_line));
  desc.kind = (txs_pointer_kind)kind;
  if (!txs_has_key(scene, "strength")) desc.strength = usual_strengths[kind];
  if (desc.kind != TXS_POINTER_FLING) desc.strength *= scene->pace;
  desc.radius = txs_scale_key(scene, desc.radius, TXS_DEFAULT_POINTER_RADIUS, scene->scale);
  desc.speed = txs_scale_key(scene, desc.speed,
                             kind == TXS_POINTER_HIT ? TXS_DEFAULT_SHOCK_SPEED : 0, scene->pace);
  desc.jitter *= scene->pace;
  return txs_cite_section(txs_set_pointer(scene->world, &desc), scene);
}

txs_result txs_read_chime(txs_scene *scene) {
  txs_chime_desc desc = {0};
  const txs_key keys[] = {
      {"only", TXS_KEY_MATERIAL, &desc.only},
      {"least_speed", TXS_KEY_POSITIVE, &desc.least_speed},
      {"full_speed", TXS_KEY_POSITIVE, &desc.full_speed},
      {"per_second", TXS_KEY_POSITIVE, &desc.per_second},
      {"bulge", TXS_KEY_NUMBER, &desc.bulge},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  TXS_TRY(txs_scene_only_one(scene, &scene->chime_line));
  desc.least_speed *= scene->pace;
  desc.full_speed *= scene->pace;
  return txs_cite_section(txs_set_chime(scene->world, &desc), scene);
}
