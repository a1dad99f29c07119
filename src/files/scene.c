// The order in which a scene's sections apply, its [world], and the files that it names.
#include "files/scene.h"

#include "core/embedded.h"
#include "core/storage.h"
#include "files/common/names.h"
#include "files/common/path.h"
#include "files/particle_table.h"
#include "files/picture.h"
#include "files/text.h"
#include "files/values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SCENE_BYTES = 1 << 20 };

txs_result txs_check_scene_size(const void *bytes, size_t size) {
  (void)bytes;
  if (size <= MOST_SCENE_BYTES) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_LIMIT, "it is over the limit of 1 MiB for a scene or a hook");
}

// ---- Files beside the scene

static void resolve_path(const txs_scene *scene, const char *name, txs_bytes *path) {
  bool absolute =
      txs_ends_folder(name[0]) || (name[0] && name[1] == ':' && name[2] && strchr("/\\", name[2]));
  size_t folder = absolute ? 0 : strlen(scene->path);
  while (folder > 0 && !strchr("/\\", scene->path[folder - 1])) folder--;
  txs_bytes_print(path, "%.*s%s", (int)folder, scene->path, name);
  if (path->failed || txs_access(path->data, F_OK) == 0) return;
  for (char *at = path->data + folder; *at; at++) // perhaps it was written on Windows
    if (*at == '\\') *at = '/';
}

txs_result txs_scene_read_file(const txs_scene *scene, const char *name, txs_input_check *check,
                               txs_bytes *path, txs_bytes *bytes) {
  resolve_path(scene, name, path);
  if (path->failed) return TXS_OUT_OF_MEMORY();
  const txs_embedded_file *embedded = scene->builtin ? txs_embedded_find(path->data) : NULL;
  if (embedded) {
    txs_bytes_append(bytes, embedded->text, embedded->size);
    return bytes->failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
  }
  if (scene->options->on_file) scene->options->on_file(path->data, scene->options->user);
  return txs_cite(txs_read_file(path->data, check, bytes), path->data, 0);
}

txs_result txs_scene_read_text(const txs_scene *scene, const char *name, txs_input_check *check,
                               txs_bytes *path, txs_bytes *text) {
  txs_bytes file = {0};
  txs_result result = txs_scene_read_file(scene, name, check, path, &file);
  if (result == TXS_OK)
    result = txs_cite(txs_decode_text(file.data, file.size, text), path->data, 0);
  free(file.data);
  return result;
}

txs_result txs_scene_read_picture(const txs_scene *scene, const char *name, txs_picture *picture) {
  if (!*name) return TXS_FAIL(TXS_ERROR_INPUT, "image has no value");
  txs_bytes path = {0}, file = {0};
  txs_result result = txs_scene_read_file(scene, name, txs_check_picture_start, &path, &file);
  if (result == TXS_OK)
    result = txs_cite(txs_picture_decode(file.data, file.size, picture), path.data, 0);
  free(path.data);
  free(file.data);
  return result;
}

txs_result txs_scene_only_one(const txs_scene *scene, int *line) {
  if (*line) {
    txs_set_error("a world has one %s, and line %d has set it", scene->section->kind, *line);
    return txs_cite_section(TXS_ERROR_INPUT, scene);
  }
  *line = scene->section->line;
  return TXS_OK;
}

// ---- [world]

txs_world_desc txs_scene_defaults(void) {
  return (txs_world_desc){.width = 256, .height = 144, .gravity_y = 200, .seed = 1};
}

void txs_apply_load_options(const txs_load_options *options, txs_world_desc *desc) {
  desc->backend = options->backend;
  if (options->width) desc->width = options->width;
  if (options->height) desc->height = options->height;
  if (options->override_seed) desc->seed = options->seed;
}

static txs_result check_world_size(const txs_device *device, const double size[2]) {
  txs_device_info info;
  TXS_TRY(txs_device_get_info(device, &info));
  if (size[0] > info.max_world_side || size[1] > info.max_world_side)
    return TXS_FAIL(TXS_ERROR_LIMIT, "size is %.10g x %.10g, over a world's limit of %d x %d",
                    size[0], size[1], info.max_world_side, info.max_world_side);
  TXS_TRY(txs_check_whole("size", size[0], 1, info.max_world_side));
  return txs_check_whole("size", size[1], 1, info.max_world_side);
}

static txs_result read_world(txs_scene *scene) {
  static const char *const edge_names[] = {"solid", "open", "colliding", NULL};
  txs_world_desc *desc = &scene->desc;
  scene->world_section = scene->section;
  double size[] = {desc->width, desc->height}, gravity[] = {desc->gravity_x, desc->gravity_y};
  double seed = desc->seed;
  int edges = (int)desc->edges;
  bool collisions = !desc->no_collisions;
  const txs_key keys[] = {
      {"size", TXS_KEY_PAIR, size},
      {"gravity", TXS_KEY_PAIR, gravity},
      {"rate", TXS_KEY_POSITIVE, &desc->rate},
      {"seed", TXS_KEY_NUMBER, &seed},
      {"edges", TXS_KEY_CHOICE, &edges, .choices = edge_names},
      {"impact_speed", TXS_KEY_POSITIVE, &desc->impact_speed},
      {"collisions", TXS_KEY_FLAG, &collisions},
      {"wall_color", TXS_KEY_COLOR, &desc->wall_color},
      {"magnify", TXS_KEY_FLAG, &scene->magnifies},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  TXS_TRY(txs_cite_section(check_world_size(scene->device, size), scene));
  TXS_TRY(txs_cite_section(txs_check_whole("seed", seed, 0, UINT32_MAX), scene));
  desc->width = (int)size[0];
  desc->height = (int)size[1];
  desc->gravity_x = gravity[0];
  desc->gravity_y = gravity[1];
  desc->seed = (uint32_t)seed;
  desc->edges = (txs_edges)edges;
  desc->no_collisions = !collisions;
  return TXS_OK;
}

// A larger world then plays as the scene's own does, in finer grains.
static void magnify(txs_scene *scene) {
  txs_world_desc *desc = &scene->desc;
  scene->pace = fmin(scene->scale_x, scene->scale_y);
  desc->gravity_x *= scene->pace;
  desc->gravity_y *= scene->pace;
  desc->impact_speed *= scene->pace;
  desc->rate = fmax(round((desc->rate ? desc->rate : TXS_DEFAULT_RATE) * scene->pace), 1);
}

static txs_result create_world(txs_scene *scene) {
  double own_width = scene->desc.width, own_height = scene->desc.height;
  txs_apply_load_options(scene->options, &scene->desc);
  scene->scale_x = scene->desc.width / own_width;
  scene->scale_y = scene->desc.height / own_height;
  if (scene->magnifies) magnify(scene);
  txs_result result = txs_world_create(scene->device, &scene->desc, &scene->world);
  scene->section = scene->world_section;
  return scene->section ? txs_cite_section(result, scene) : txs_cite(result, scene->path, 0);
}

// ---- The order

// Walls come before placements so that no grain is made only to be removed, and the IDs in tables
// are set aside before any other is given out.
typedef enum stage { BEFORE_THE_WORLD, BEFORE_PLACEMENTS, IN_FILE_ORDER, STAGE_COUNT } stage;

static const struct {
  const char *name;
  txs_section_reader *read[STAGE_COUNT];
} kinds[] = {
    {"world", {[BEFORE_THE_WORLD] = read_world}},
    {"wall", {[BEFORE_PLACEMENTS] = txs_read_wall}},
    {"particles",
     {[BEFORE_THE_WORLD] = txs_read_particles,
      [BEFORE_PLACEMENTS] = txs_reserve_particles,
      [IN_FILE_ORDER] = txs_place_particles}},
    {"material", {[IN_FILE_ORDER] = txs_read_material}},
    {"reaction", {[IN_FILE_ORDER] = txs_read_reaction}},
    {"fill", {[IN_FILE_ORDER] = txs_read_fill}},
    {"drain", {[IN_FILE_ORDER] = txs_read_drain}},
    {"emitter", {[IN_FILE_ORDER] = txs_read_emitter}},
    {"field", {[IN_FILE_ORDER] = txs_read_field}},
    {"hook", {[IN_FILE_ORDER] = txs_read_hook}},
    {"portrait", {[IN_FILE_ORDER] = txs_read_portrait}},
    {"backdrop", {[IN_FILE_ORDER] = txs_read_backdrop}},
    {"shock", {[IN_FILE_ORDER] = txs_read_shock}},
    {"pointer", {[IN_FILE_ORDER] = txs_read_pointer}},
    {"chime", {[IN_FILE_ORDER] = txs_read_chime}},
};
enum { KIND_COUNT = sizeof kinds / sizeof *kinds };

static txs_result read_section(txs_scene *scene, const txs_section *section, stage now) {
  for (int i = 0; i < KIND_COUNT; i++) {
    if (!txs_names_match(section->kind, kinds[i].name)) continue;
    if (!kinds[i].read[now]) return TXS_OK;
    scene->section = section;
    return kinds[i].read[now](scene);
  }
  txs_nearest nearest = {.wrong = section->kind};
  for (int i = 0; i < KIND_COUNT; i++) txs_nearest_offer(&nearest, kinds[i].name);
  txs_set_error("unknown section [%.80s]; the nearest is [%s]", section->kind, nearest.name);
  return txs_cite(TXS_ERROR_INPUT, scene->path, section->line);
}

// A large world takes seconds and gigabytes to make, so its materials are first tried on a tiny
// one.
static txs_result try_materials(const txs_scene *scene, const txs_ini *ini) {
  if ((double)scene->desc.width * scene->desc.height < 1e6) return TXS_OK;
  txs_scene trial = *scene;
  txs_result result = txs_world_create(scene->device, &(txs_world_desc){1, 1}, &trial.world);
  for (size_t i = 0; i < ini->section_count && result == TXS_OK; i++)
    if (txs_names_match(ini->sections[i].kind, "material"))
      result = read_section(&trial, &ini->sections[i], IN_FILE_ORDER);
  txs_world_destroy(trial.world);
  return result;
}

static txs_result read_sections(txs_scene *scene, const txs_ini *ini) {
  if (!ini->section_count)
    return TXS_FAIL(TXS_ERROR_INPUT, "%s: the scene is empty: it has no section, such as [world]",
                    scene->path);
  scene->desc = txs_scene_defaults();
  scene->scale_x = scene->scale_y = scene->pace = 1;
  for (stage now = BEFORE_THE_WORLD; now < STAGE_COUNT; now++) {
    for (size_t i = 0; i < ini->section_count; i++)
      TXS_TRY(read_section(scene, &ini->sections[i], now));
    if (scene->world) continue;
    TXS_TRY(try_materials(scene, ini));
    TXS_TRY(create_world(scene));
  }
  return txs_check_pictures_used(scene->path, scene->options, scene->portrait_line,
                                 scene->backdrop_line);
}

txs_result txs_scene_read(txs_scene *scene, const void *bytes, size_t size) {
  TXS_TRY(txs_cite(txs_check_scene_size(bytes, size), scene->path, 0));
  txs_bytes text = {0};
  txs_ini ini = {0};
  txs_result result = txs_cite(txs_decode_text(bytes, size, &text), scene->path, 0);
  if (result == TXS_OK) result = txs_ini_parse(text.data, scene->path, &ini);
  if (result == TXS_OK) result = read_sections(scene, &ini);
  for (size_t i = 0; i < scene->table_count; i++) txs_particle_table_free(&scene->tables[i]);
  free(scene->tables);
  txs_ini_free(&ini);
  free(text.data);
  return result;
}
