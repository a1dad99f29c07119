// [world]
#include "scene/scene.h"
#include "scene/values.h"
#include "sim/world.h"

#include <math.h>

txs_world_desc txs_scene_defaults(void) {
  return (txs_world_desc){.width = 256, .height = 144, .gravity_y = 200, .seed = 1};
}

void txs_apply_load_options(const txs_load_options *options, txs_world_desc *desc) {
  desc->backend = options->backend;
  if (options->width) desc->width = options->width;
  if (options->height) desc->height = options->height;
  if (options->override_seed) desc->seed = options->seed;
}

txs_result txs_apply_rate_options(const txs_load_options *options, txs_world_desc *desc) {
  if (options->rate != 0) desc->rate = options->rate;
  return options->auto_rate ? txs_choose_rate(desc) : TXS_OK;
}

static txs_result check_world_size(const txs_device *device, const double size[2]) {
  int longest = txs_longest_side(device);
  if (size[0] > longest || size[1] > longest)
    return TXS_FAIL(TXS_ERROR_LIMIT, "size is %.10g x %.10g, over a world's limit of %d x %d",
                    size[0], size[1], longest, longest);
  TXS_TRY(txs_check_whole("size", size[0], 1, longest));
  return txs_check_whole("size", size[1], 1, longest);
}

txs_result txs_read_world(txs_scene *scene) {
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
      {"rate", TXS_KEY_OR_AUTO, &desc->rate},
      {"seed", TXS_KEY_NUMBER, &seed},
      {"edges", TXS_KEY_CHOICE, &edges, .choices = edge_names},
      {"impact_speed", TXS_KEY_POSITIVE, &desc->impact_speed},
      {"collisions", TXS_KEY_FLAG, &collisions},
      {"wall_color", TXS_KEY_COLOR, &desc->wall_color},
      {"collapse", TXS_KEY_FLAG, &scene->collapses},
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

double txs_scale_key(const txs_scene *scene, double value, double usual, double scale) {
  return (value == 0 && scene->magnifies && scale != 1 ? usual : value) * scale;
}

txs_result txs_refuse_size(const char *name, const txs_load_options *options) {
  if (!options->width && !options->height) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_ARGUMENT,
                  "%s has its own size; only a picture, a built-in scene or a scene with magnify = "
                  "yes can be given one",
                  name);
}

txs_result txs_scene_create_world(txs_scene *scene) {
  if (!scene->builtin && !scene->magnifies) TXS_TRY(txs_refuse_size(scene->path, scene->options));
  double own_width = scene->desc.width, own_height = scene->desc.height;
  txs_apply_load_options(scene->options, &scene->desc);
  scene->scale_x = scene->desc.width / own_width;
  scene->scale_y = scene->desc.height / own_height;
  txs_load_options rate = *scene->options;
  if (scene->desc.rate == TXS_AUTO && rate.rate == 0) rate.auto_rate = true;
  // The automatic rate starts from the default, which magnifies like any other.
  if (rate.auto_rate) scene->desc.rate = 0;
  if (scene->magnifies) magnify(scene);
  if (rate.auto_rate) scene->desc.rate = fmin(scene->desc.rate, TXS_MAX_RATE);
  txs_result result = txs_apply_rate_options(&rate, &scene->desc);
  if (result == TXS_OK) result = txs_world_create(scene->device, &scene->desc, &scene->world);
  if (result == TXS_OK) scene->world->loading = true;
  if (result == TXS_OK) result = txs_set_collapse(scene->world, scene->collapses);
  scene->section = scene->world_section;
  return scene->section ? txs_cite_section(result, scene) : txs_cite(result, scene->path, 0);
}
