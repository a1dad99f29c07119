// Makes programs as they are needed, and runs them.
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

// So small a world cannot fill a desktop GPU, and its step takes as long as one group does. Listing
// the tiles that are awake would only add to that.
static bool fits_one_wave(const txs_world *world) {
  const int few_tiles = 160;
  txs_area tiles = txs_tile_area(world);
  return world->desc.backend != TXS_BACKEND_FRAGMENT && !world->gpu->software &&
         world->gpu->compute_dialect != TXS_GLSL_310_ES && tiles.width * tiles.height <= few_tiles;
}

// More invocations shorten a group. GL 4.3 promises 1024 of them, and WebGPU 256.
static int wide_groups(const txs_world *world) {
  if (!fits_one_wave(world)) return 0;
  return world->gpu->compute_dialect == TXS_GLSL_430 ? 2 : 1;
}

txs_features txs_features_of(txs_world *world) {
  txs_survey survey = txs_survey_materials(world);
  const txs_hook *hook = &world->hook;
  bool ghosts = world->desc.no_collisions;
  txs_features features = {
      .compute = world->desc.backend != TXS_BACKEND_FRAGMENT,
      .wide_groups = wide_groups(world),
      .largest_size = ghosts ? TXS_DEFAULT_CLASS : survey.largest_class,
      .mixed = survey.mixed,
      .reactions = survey.reacts || hook->has_contact,
      .sinking = survey.sinks,
      .agitation = survey.agitates,
      .churn = survey.flows,
      .lively = survey.lively,
      .ghosts = ghosts,
      .sleep = !world->desc.no_sleep && !fits_one_wave(world),
      .open_edges = txs_has_open_edges(world),
      .walls = world->textures[TXS_WALLS] != NULL,
      .fields = world->fields.count > 0 || world->pointer.desc.kind == TXS_POINTER_PUSH ||
                world->wants_everything,
      .homing = txs_has_field(world, TXS_FIELD_HOME),
      .eddies = txs_has_field(world, TXS_FIELD_TURBULENCE),
      .colliders = world->colliders.count > 0 || world->wants_everything,
      .actions = world->wants_actions || hook->has_action,
      .events = world->events.capacity > 0,
      .force_hook = hook->has_force,
      .contact_hook = hook->has_contact,
      .action_hook = hook->has_action,
  };
  // Deaths are counted in the tracking buffer.
  bool kills = features.reactions || features.open_edges || world->has_drains;
  features.tracking = kills || features.actions || world->wants_tracking || hook->source;
  return features;
}

void txs_release_programs(txs_world *world) {
  for (int pass = 0; pass < TXS_PASS_COUNT; pass++) {
    world->gpu->ops->program_destroy(world->gpu, world->programs.items[pass]);
    world->programs.items[pass] = NULL;
  }
}

static txs_result compile(txs_world *world, txs_pass_name pass) {
  txs_programs *programs = &world->programs;
  txs_gpu *gpu = world->gpu;
  txs_shader shader = {.dialect = programs->features.compute ? gpu->compute_dialect
                                                             : gpu->fragment_dialect};
  txs_bytes names = {0};
  txs_hook_names(world, &names);
  txs_result result = TXS_OK;
  if (names.failed) {
    result = TXS_OUT_OF_MEMORY();
  } else {
    txs_hook_text hook = {names.data, world->hook.name, world->hook.code};
    txs_pass_source(&shader, pass, &programs->features, &hook);
    result = txs_shader_compile(&shader, gpu, txs_input_names, &programs->items[pass]);
  }
  txs_shader_free(&shader);
  free(names.data);
  return result;
}

txs_result txs_need_program(txs_world *world, txs_pass_name pass) {
  txs_programs *programs = &world->programs;
  txs_features features = txs_features_of(world);
  if (memcmp(&features, &programs->features, sizeof features) != 0 ||
      programs->materials_version != world->materials.version) {
    txs_release_programs(world);
    programs->features = features;
    programs->materials_version = world->materials.version;
  }
  return programs->items[pass] ? TXS_OK : compile(world, pass);
}

txs_result txs_run(txs_world *world, const txs_run_desc *run) {
  TXS_TRY(txs_need_program(world, run->pass));
  txs_update_settings(world);
  txs_area area = run->area;
  txs_pass pass = {
      .program = world->programs.items[run->pass],
      .settings = world->buffers[TXS_SETTINGS],
      .counters =
          world->buffers[run->pass == TXS_PASS_ROUSE ? TXS_GROUP_COUNTS : TXS_EVENT_COUNTER],
      .groups = run->by_roster ? world->buffers[TXS_GROUP_COUNTS] : NULL,
      .groups_offset = world->step % 2 * 4 * sizeof(uint32_t),
      .arguments = {(uint32_t)world->step, run->option, run->outputs[0]->width,
                    run->outputs[0]->height, area.x, area.y, area.width, area.height},
      .area = area,
  };
  memcpy(pass.inputs, world->textures, sizeof(txs_texture *[TXS_NAMED_INPUTS]));
  memcpy(pass.outputs, run->outputs, sizeof pass.outputs);
  pass.inputs[TXS_NAMED_INPUTS] = run->list;
  pass.inputs[TXS_NAMED_INPUTS + 1] = run->earlier;
  txs_tile tile = txs_pass_tile(run->pass);
  txs_area tiles = {0, 0, txs_divide_up(area.width, tile.width),
                    txs_divide_up(area.height, tile.height)};
  if (world->programs.features.compute) {
    pass.area = tiles;
  } else if (txs_pass_sleeps(run->pass, &world->programs.features)) {
    pass.triangles = 2 * tiles.width * tiles.height;
  } else if (txs_pass_scatters(run->pass)) {
    pass.points = area.width * area.height;
  }
  world->gpu->ops->run(world->gpu, &pass);
  if (world->on_pass) txs_report_pass(world, run->pass);
  return TXS_OK;
}
