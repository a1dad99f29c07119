// [emitter], [field] and [hook]: the sections that go on acting as the world runs.
#include "base/number.h"
#include "pictures/formats.h"
#include "scene/scene.h"
#include "scene/values.h"
#include "sim/fixtures.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

txs_result txs_read_emitter(txs_scene *scene) {
  txs_emitter_desc desc = {.material = txs_material_find(scene->world, "sand")};
  double at[3] = {0}, velocity[3] = {0};
  const txs_key keys[] = {
      {"material", TXS_KEY_MATERIAL, &desc.material},
      {"at", TXS_KEY_POINT, at, .required = true},
      {"width", TXS_KEY_POSITIVE, &desc.width},
      {"per_second", TXS_KEY_POSITIVE, &desc.per_second},
      {"velocity", TXS_KEY_POINT, velocity},
      {"spread", TXS_KEY_NUMBER, &desc.spread},
      {"color", TXS_KEY_COLOR, &desc.color},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  txs_xyz place = txs_scale_point(scene, at), speed = txs_scale_velocity(scene, velocity);
  desc.x = place.x;
  desc.y = place.y;
  desc.z = place.z;
  desc.vx = speed.x;
  desc.vy = speed.y;
  desc.vz = speed.z;
  desc.spread *= scene->pace;
  txs_note_velocity(scene, "velocity", speed, desc.spread);
  double across = scene->desc.depth ? sqrt(scene->scale_x * scene->scale_z) : scene->scale_x;
  desc.width = fmax(1, txs_scale_key(scene, desc.width, TXS_DEFAULT_EMITTER_WIDTH, across));
  desc.per_second = txs_scale_key(scene, desc.per_second, TXS_DEFAULT_BIRTHS_A_SECOND,
                                  scene->scale_x * scene->scale_z * scene->pace);
  return txs_cite_section(txs_emitter_add(scene->world, &desc, NULL), scene);
}

txs_result txs_read_field(txs_scene *scene) {
  static const char *const kinds[] = {"radial", "directional", "vortex",
                                      "home",   "turbulence",  NULL};
  txs_field_desc desc = {0};
  double at[] = {scene->desc.width / scene->scale_x / 2, scene->desc.height / scene->scale_y / 2,
                 scene->desc.depth / scene->scale_z / 2};
  double direction[3] = {0};
  int kind = txs_has_key(scene, "direction") ? TXS_FIELD_DIRECTIONAL : TXS_FIELD_RADIAL;
  const txs_key keys[] = {
      {"kind", TXS_KEY_CHOICE, &kind, .choices = kinds},
      {"at", TXS_KEY_POINT, at},
      {"radius", TXS_KEY_POSITIVE, &desc.radius},
      {"strength", TXS_KEY_NUMBER, &desc.strength, .required = true},
      {"direction", TXS_KEY_POINT, direction},
      {"only", TXS_KEY_MATERIAL, &desc.only},
      {"eddy", TXS_KEY_POSITIVE, &desc.eddy},
      {"weightless", TXS_KEY_FLAG, &desc.weightless},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  desc.kind = (txs_field_kind)kind;
  txs_xyz place = txs_scale_point(scene, at);
  desc.x = place.x;
  desc.y = place.y;
  desc.z = place.z;
  desc.radius *= scene->scale;
  double eddy = txs_scale_key(scene, desc.eddy, kind == TXS_FIELD_TURBULENCE ? TXS_DEFAULT_EDDY : 0,
                              scene->pace);
  bool too_small = desc.eddy > 0 && desc.eddy < 1; // is refused as it was written
  if (eddy > 0 && !too_small) desc.eddy = fmax(eddy, 1);
  if (desc.kind != TXS_FIELD_HOME) desc.strength *= scene->pace;
  desc.dx = direction[0];
  desc.dy = direction[1];
  desc.dz = direction[2];
  return txs_cite_section(txs_field_add(scene->world, &desc, NULL), scene);
}

static txs_result set_hook_values(const txs_scene *scene, const char *text) {
  double values[TXS_HOOK_VALUES];
  int count = txs_scan_numbers_or_hexadecimal(text, values, TXS_HOOK_VALUES);
  if (count < 0 || count > TXS_HOOK_VALUES)
    return TXS_FAIL(TXS_ERROR_INPUT, "values must be 1 to %d whole numbers, not '%.80s'",
                    TXS_HOOK_VALUES, text);
  for (int i = 0; i < count; i++) {
    TXS_TRY(txs_check_whole("a hook's value", values[i], INT32_MIN, INT32_MAX));
    TXS_TRY(txs_set_hook_value(scene->world, i, (int32_t)values[i]));
  }
  txs_warn_if_grouped(scene, "values", text, true);
  return TXS_OK;
}

static txs_result set_hook(txs_world *world, const char *path, const txs_bytes *source) {
  txs_result result = txs_set_hook(world, path, source->data);
  if (result != TXS_ERROR_SHADER) return result;
  TXS_TRY(txs_cite(txs_refuse_known_format(source->data, source->size, "a hook"), path, 0));
  if (strchr(source->data, '{')) return result;
  return TXS_FAIL(result, "%s; it is %s", txs_error_message(),
                  source->size ? "plain text, with no GLSL function" : "empty");
}

txs_result txs_read_hook(txs_scene *scene) {
  char *file = NULL, *values = NULL;
  const txs_key keys[] = {
      {"file", TXS_KEY_TEXT, &file, .required = true},
      {"values", TXS_KEY_TEXT, &values},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  TXS_TRY(txs_scene_only_one(scene, &scene->hook_line));
  if (values) TXS_TRY(txs_cite_key(set_hook_values(scene, values), scene, "values"));
  txs_bytes path = {0}, source = {0};
  txs_result result = txs_scene_read_text(scene, file, txs_check_scene_size, &path, &source);
  if (result == TXS_OK) result = set_hook(scene->world, path.data, &source);
  free(path.data);
  free(source.data);
  return txs_cite_key(result, scene, "file");
}
