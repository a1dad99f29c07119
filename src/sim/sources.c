// Assembles a pass's source from its description.
#include "base/embedded.h"
#include "sim/passes.h"

#include <stdio.h>
#include <string.h>

enum { THREADS = 128, BLOCK_WIDTH = 16 }; // GL ES 3.1 promises no more invocations

txs_area txs_group_area(const txs_pass_desc *pass) {
  if (pass->grouping == TXS_IN_TILES) return (txs_area){0, 0, TXS_TILE_WIDTH, TXS_TILE_HEIGHT};
  int width = pass->grouping == TXS_IN_BLOCKS ? BLOCK_WIDTH : THREADS;
  return (txs_area){0, 0, width, THREADS / width};
}

void txs_resolve(const txs_binding *bindings, int count, txs_features features,
                 const txs_resource **list) {
  for (int i = 0; i < count && bindings[i].resource; i++)
    if (txs_holds(bindings[i].when, features)) *list++ = bindings[i].resource;
  *list = NULL;
}

static txs_features seen_through(const txs_binding *bindings, int count, txs_features features) {
  txs_features seen = 0;
  for (int i = 0; i < count && bindings[i].resource; i++)
    if (txs_holds(bindings[i].when, features)) seen |= bindings[i].when;
  return seen;
}

// A pass sees only the features that it depends on, so that others do not recompile it.
txs_variant txs_variant_of(const txs_pass_desc *pass, const txs_setup *setup, int step_threads) {
  txs_features all = setup->features;
  txs_features seen = all & (pass->sees | TXS_ON_FRAGMENT | TXS_ON_COMPUTE | TXS_BODIES |
                             TXS_VOXELS | seen_through(pass->inputs, TXS_MAX_INPUTS, all) |
                             seen_through(&pass->counters, 1, all) |
                             seen_through(pass->outputs, TXS_MAX_OUTPUTS + 1, all));
  if (seen & TXS_COLLIDERS) seen |= all & TXS_TURNING;
  bool meets = pass->sees & TXS_MIXED && !(all & TXS_GHOSTS); // only then do sizes matter
  if (pass->threads) step_threads = pass->threads;
  return (txs_variant){seen, meets ? setup->largest_size : TXS_DEFAULT_CLASS,
                       pass->grouping == TXS_IN_TILES ? step_threads : THREADS,
                       seen & TXS_HOOKS ? setup->hook_version : 0};
}

void txs_define_features(txs_shader *shader, txs_stage stage, const txs_variant *variant) {
#define NAME_OF(feature) #feature,
  static const char *const names[] = {TXS_FEATURE_LIST(NAME_OF)};
  txs_shader_define(shader, stage, "COMPUTE", stage == TXS_COMPUTE);
  txs_shader_define(shader, stage, "LARGEST_SIZE", variant->largest_size);
  for (int i = 0; i < TXS_FEATURE_COUNT; i++)
    txs_shader_define(shader, stage, names[i], (int)(variant->features >> i & 1));
}

void txs_add_for_axes(txs_shader *shader, txs_stage stage, txs_features features,
                      const char *path) {
  char name[TXS_NAME_SIZE];
  const char *slash = strrchr(path, '/');
  snprintf(name, sizeof name, TXS_FOR_VOXELS("%s"), slash ? slash + 1 : path);
  const txs_embedded_file *twin = txs_embedded_find(name);
  if (twin && features & TXS_VOXELS)
    txs_shader_add_file(shader, stage, twin->path);
  else if (strcmp(name, path) != 0)
    txs_shader_add_file(shader, stage, path);
}

void txs_add_common_files(txs_shader *shader, txs_stage stage, txs_features features) {
  static const char *const files[] = {TXS_RULE("cell"),           TXS_RULE("claim"),
                                      TXS_ENTRY("settings.glsl"), TXS_FOR_VOXELS("bricks.glsl"),
                                      TXS_RULE("slot"),           TXS_ENTRY("access.glsl"),
                                      TXS_RULE("maths"),          TXS_RULE("wide"),
                                      TXS_RULE("collider")};
  for (size_t i = 0; i < TXS_COUNT(files); i++) txs_add_for_axes(shader, stage, features, files[i]);
}

static void declare_inputs(txs_shader *shader, txs_stage stage, const txs_pass_desc *pass,
                           txs_features features) {
  const txs_resource *inputs[TXS_MAX_INPUTS + 1];
  txs_resolve(pass->inputs, TXS_MAX_INPUTS, features, inputs);
  for (int i = 0; inputs[i]; i++) txs_shader_input(shader, stage, i, inputs[i]->name);
}

static void declare_outputs(txs_shader *shader, txs_stage stage, const txs_pass_desc *pass,
                            txs_features features) {
  const txs_resource *outputs[TXS_MAX_OUTPUTS + 2];
  txs_resolve(pass->outputs, TXS_MAX_OUTPUTS + 1, features, outputs);
  for (int i = 0; outputs[i]; i++) {
    char name[TXS_NAME_SIZE];
    snprintf(name, sizeof name, "%sOut", outputs[i]->name);
    txs_shader_output(shader, stage, i, i ? name : "result", outputs[i]->words);
  }
}

static void add_rules(txs_shader *shader, txs_stage stage, const txs_pass_desc *pass,
                      txs_features features, const txs_hook_text *hook) {
  for (const char *const *file = pass->files; *file; file++) {
    if (strcmp(*file, TXS_HOOK_HERE) != 0) {
      txs_add_for_axes(shader, stage, features, *file);
    } else if (features & TXS_HOOKS) {
      txs_shader_add_text(shader, stage, "the names of materials and actions", hook->names);
      txs_shader_add_text(shader, stage, hook->file, hook->code);
    }
  }
}

static void begin_compute(txs_shader *shader, const txs_pass_desc *pass,
                          const txs_variant *variant) {
  txs_area group = txs_group_area(pass);
  shader->desc.has_counters =
      pass->counters.resource && txs_holds(pass->counters.when, variant->features);
  txs_shader_define(shader, TXS_COMPUTE, "THREADS", variant->threads);
  txs_shader_define(shader, TXS_COMPUTE, "TILE_WIDTH", group.width);
  txs_shader_define(shader, TXS_COMPUTE, "TILE_HEIGHT", group.height);
  txs_shader_define(shader, TXS_COMPUTE, "SCATTER", pass->scatters);
  txs_shader_define(shader, TXS_COMPUTE, "COUNTERS", shader->desc.has_counters);
  txs_shader_add_file(shader, TXS_COMPUTE, TXS_ENTRY("compute.glsl"));
}

static void add_fragment_entry(txs_shader *shader, const txs_pass_desc *pass,
                               txs_features features) {
  const char *fragment = pass->scatters ? TXS_ENTRY("scatter.frag") : TXS_ENTRY("gather.frag");
  const char *vertex = pass->scatters ? TXS_ENTRY("scatter.vert") : TXS_ENTRY("cover.vert");
  txs_shader_add_file(shader, TXS_FRAGMENT, pass->fragment_entry ? pass->fragment_entry : fragment);
  if (pass->vertex_entry) {
    txs_define_features(shader, TXS_VERTEX, &(txs_variant){features & (TXS_SLEEP | TXS_VOXELS)});
    declare_inputs(shader, TXS_VERTEX, pass, features);
    txs_add_common_files(shader, TXS_VERTEX, features);
    txs_shader_add_file(shader, TXS_VERTEX, TXS_RULE("sleep"));
    txs_shader_add_file(shader, TXS_VERTEX, TXS_ENTRY("lists.glsl"));
    txs_shader_add_file(shader, TXS_VERTEX, TXS_ENTRY("boxes.glsl"));
    vertex = pass->vertex_entry;
  }
  txs_shader_add_file(shader, TXS_VERTEX, vertex);
}

void txs_pass_source(txs_shader *shader, const txs_pass_desc *pass, const txs_variant *variant,
                     const txs_hook_text *hook) {
  bool compute = variant->features & TXS_ON_COMPUTE;
  txs_stage last = compute ? TXS_COMPUTE : TXS_FRAGMENT,
            stage = !compute && pass->scatters ? TXS_VERTEX : last;
  txs_define_features(shader, stage, variant);
  declare_inputs(shader, stage, pass, variant->features);
  declare_outputs(shader, last, pass, variant->features);
  txs_add_common_files(shader, stage, variant->features);
  if (compute) begin_compute(shader, pass, variant);
  add_rules(shader, stage, pass, variant->features, hook);
  if (compute)
    txs_shader_add_file(shader, TXS_COMPUTE,
                        pass->compute_entry ? pass->compute_entry : TXS_ENTRY("area.comp"));
  else
    add_fragment_entry(shader, pass, variant->features);
}
