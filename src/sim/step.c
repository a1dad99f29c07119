// The order of a step's passes, for every path.
#include "sim/world.h"

enum { ROSTER_WIDTH = 256 }; // as in glsl/entry/compute.glsl

static txs_area whole_world(const txs_world *world) {
  return (txs_area){0, 0, world->desc.width, world->desc.height};
}

static txs_result refresh_tracker(txs_world *world) {
  if (!world->tracker_stale) return TXS_OK;
  TXS_TRY(txs_run(world, &(txs_run_desc){.pass = TXS_PASS_SORT,
                                         .area = whole_world(world),
                                         .outputs = {world->textures[TXS_TRACKER]}}));
  world->tracker_stale = false;
  return TXS_OK;
}

txs_result txs_need_tracker(txs_world *world) {
  world->wants_tracking = true;
  return refresh_tracker(world);
}

// A compute shader scatters to the buffers by ID as it goes. Fragment shaders need passes for that.
static bool step_has(txs_pass_name pass, const txs_features *features, const txs_world *world) {
  switch (pass) {
  case TXS_PASS_CONTACT:
  case TXS_PASS_MOVE: return true;
  case TXS_PASS_TRACK: return features->tracking && !features->compute;
  case TXS_PASS_RECORD: return features->actions && !features->compute;
  case TXS_PASS_COUNT_EVENTS:
  case TXS_PASS_PACK_EVENTS: return features->events && !features->compute;
  case TXS_PASS_ROUSE: return features->sleep && features->compute;
  case TXS_PASS_HUSH: return features->sleep && !features->compute;
  case TXS_PASS_SPREAD: return world->guide.spacing > 0;
  case TXS_PASS_APPLY: return features->action_hook;
  case TXS_PASS_WEIGH: return world->colliders.count > 0;
  default: return false;
  }
}

// Everything that can fail comes first, so that no step is left half done.
static txs_result gather_needs(txs_world *world, const txs_features *features) {
  if (features->tracking) TXS_TRY(refresh_tracker(world));
  if (features->actions) TXS_TRY(txs_need_slot_texture(world, TXS_ACTIONS));
  if (step_has(TXS_PASS_TRACK, features, world))
    TXS_TRY(txs_need_slot_texture(world, TXS_SPARE_TRACKER));
  if (step_has(TXS_PASS_RECORD, features, world)) {
    TXS_TRY(txs_need_slot_texture(world, TXS_SPARE_ACTIONS));
    TXS_TRY(txs_need_texture(world, TXS_RAISED, world->desc.width, world->desc.height));
  }
  if (step_has(TXS_PASS_ROUSE, features, world)) {
    txs_area tiles = txs_tile_area(world);
    TXS_TRY(txs_need_texture(world, TXS_ROSTER, ROSTER_WIDTH,
                             txs_divide_up(tiles.width * tiles.height, ROSTER_WIDTH)));
  }
  if (step_has(TXS_PASS_PACK_EVENTS, features, world)) TXS_TRY(txs_need_event_counts(world));
  if (step_has(TXS_PASS_APPLY, features, world)) {
    TXS_TRY(txs_need_slot_texture(world, TXS_SPARE_DATA));
    TXS_TRY(txs_need_slot_texture(world, TXS_SPARE_USER));
  }
  for (int pass = 0; pass < TXS_PASS_COUNT; pass++)
    if (step_has(pass, features, world)) TXS_TRY(txs_need_program(world, pass));
  return TXS_OK;
}

static txs_result run_by_slot(txs_world *world, txs_pass_name pass, uint32_t option,
                              txs_texture_name output) {
  txs_area used = txs_used_slot_area(&world->ids);
  return txs_run(world, &(txs_run_desc){.pass = pass,
                                        .area = used,
                                        .option = option,
                                        .outputs = {world->textures[output]}});
}

static txs_result collide_and_move(txs_world *world, const txs_features *features) {
  txs_texture **textures = world->textures;
  uint32_t log_start = txs_log_start(&world->events);
  txs_run_desc contact = {TXS_PASS_CONTACT, whole_world(world), log_start,
                          .outputs = {textures[TXS_CLAIMED]}};
  txs_run_desc move = {TXS_PASS_MOVE, whole_world(world), log_start,
                       .outputs = {textures[TXS_CELLS]}};
  if (features->actions)
    contact.outputs[1] = textures[features->compute ? TXS_ACTIONS : TXS_RAISED];
  if (features->compute && features->tracking) move.outputs[1] = textures[TXS_TRACKER];
  if (features->compute && features->events)
    contact.outputs[2] = move.outputs[2] = textures[TXS_LOG];
  txs_texture *quiet = textures[TXS_SPARE_QUIET_TILES];
  txs_run_desc hush = {TXS_PASS_HUSH, txs_tile_area(world), .outputs = {quiet}};
  txs_run_desc rouse = {TXS_PASS_ROUSE, hush.area, .outputs = {textures[TXS_ROSTER], quiet}};
  if (step_has(TXS_PASS_ROUSE, features, world)) {
    contact.outputs[3] = quiet;
    contact.list = move.list = textures[TXS_ROSTER];
    contact.by_roster = move.by_roster = true;
    TXS_TRY(txs_run(world, &rouse));
  }
  TXS_TRY(txs_run(world, &contact));
  TXS_TRY(txs_run(world, &move));
  if (step_has(TXS_PASS_HUSH, features, world)) TXS_TRY(txs_run(world, &hush));
  txs_swap_textures(world, TXS_QUIET_TILES, TXS_SPARE_QUIET_TILES);
  return TXS_OK;
}

static void wake_all(txs_world *world) {
  // One group at least, because the move pass also closes the step's part of the event log.
  static const uint32_t none_listed[8] = {1, 1, 1, 0, 1, 1, 1, 0};
  txs_gpu *gpu = world->gpu;
  gpu->ops->texture_clear(gpu, world->textures[TXS_QUIET_TILES]);
  gpu->ops->buffer_write(gpu, world->buffers[TXS_GROUP_COUNTS], none_listed, sizeof none_listed);
  world->disturbed = false;
}

static txs_result take_step(txs_world *world, const txs_features *features) {
  TXS_TRY(txs_seal_full_log(world));
  TXS_TRY(txs_spread_shocks(world));
  TXS_TRY(txs_flush_orders(world));
  if (world->disturbed) wake_all(world);
  if (step_has(TXS_PASS_SPREAD, features, world) && world->step % world->guide.every == 0)
    TXS_TRY(txs_spread_once(world));
  if (step_has(TXS_PASS_WEIGH, features, world)) TXS_TRY(txs_weigh_colliders(world));
  TXS_TRY(collide_and_move(world, features));
  if (step_has(TXS_PASS_PACK_EVENTS, features, world)) TXS_TRY(txs_pack_events(world));
  if (step_has(TXS_PASS_RECORD, features, world)) {
    TXS_TRY(run_by_slot(world, TXS_PASS_RECORD, 0, TXS_SPARE_ACTIONS));
    txs_swap_textures(world, TXS_ACTIONS, TXS_SPARE_ACTIONS);
  }
  if (step_has(TXS_PASS_TRACK, features, world)) {
    TXS_TRY(run_by_slot(world, TXS_PASS_TRACK, 0, TXS_SPARE_TRACKER));
    txs_swap_textures(world, TXS_TRACKER, TXS_SPARE_TRACKER);
  }
  if (step_has(TXS_PASS_APPLY, features, world)) {
    TXS_TRY(run_by_slot(world, TXS_PASS_APPLY, 0, TXS_SPARE_DATA));
    TXS_TRY(run_by_slot(world, TXS_PASS_APPLY, 1, TXS_SPARE_USER));
    txs_swap_textures(world, TXS_DATA, TXS_SPARE_DATA);
    txs_swap_textures(world, TXS_USER, TXS_SPARE_USER);
  }
  // Last, where a host with only gathering passes can put births too. The particles have moved, so
  // the step counts even if there is no memory for its births.
  txs_result born = txs_emit(world);
  txs_advance_colliders(world);
  world->tracker_stale = !features->tracking;
  world->step++;
  world->events.logged_steps += features->events;
  return born;
}

static txs_result take_steps(txs_world *world, int steps) {
  TXS_TRY(txs_flush_orders(world));
  txs_features features = txs_features_of(world);
  TXS_TRY(gather_needs(world, &features));
  for (int i = 0; i < steps; i++) TXS_TRY(take_step(world, &features));
  return TXS_OK;
}

txs_result txs_step(txs_world *world, int steps) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("steps", steps, 0, INT32_MAX));
  return steps == 0 ? TXS_OK : TXS_ON_GPU(world, take_steps(world, steps));
}

static txs_result finish(txs_world *world) {
  TXS_TRY(txs_flush_orders(world));
  world->gpu->ops->finish(world->gpu);
  return TXS_OK;
}

txs_result txs_finish(txs_world *world) {
  TXS_REQUIRE(world);
  return TXS_ON_GPU(world, finish(world));
}

// Drivers finish compiling a program when it first runs. This runs one into throw-away textures.
static txs_result rehearse(txs_world *world, txs_pass_name pass, const txs_features *features) {
  txs_gpu *gpu = world->gpu;
  int words[TXS_MAX_OUTPUTS] = {txs_pass_output_words(pass)};
  if (pass == TXS_PASS_CONTACT && features->actions) words[1] = 4;
  if (pass == TXS_PASS_MOVE && features->compute) words[1] = 1;
  if (pass <= TXS_PASS_MOVE && features->compute) words[2] = 4;
  if (pass == TXS_PASS_CONTACT && features->compute) words[3] = 1;
  if (pass == TXS_PASS_ROUSE) words[1] = 1;
  world->disturbed |= pass == TXS_PASS_ROUSE; // it spoils the group counts
  txs_texture *cells = world->textures[TXS_CELLS];
  txs_run_desc run = {pass, {0, 0, 1, 1}, .list = cells, .earlier = cells};
  txs_result result = TXS_OK;
  for (int i = 0; i < TXS_MAX_OUTPUTS && result == TXS_OK; i++)
    if (words[i])
      result = gpu->ops->texture_create(gpu, (txs_texture){1, 1, words[i]}, &run.outputs[i]);
  if (result == TXS_OK) result = txs_run(world, &run);
  for (int i = 0; i < TXS_MAX_OUTPUTS; i++) gpu->ops->texture_destroy(gpu, run.outputs[i]);
  return result;
}

static txs_result prepare(txs_world *world, txs_readiness readiness) {
  bool anything = readiness == TXS_READY_FOR_ANYTHING;
  if (anything) {
    world->wants_everything = world->wants_tracking = true;
    TXS_TRY(txs_lattice_allocate(&world->walls));
    TXS_TRY(txs_upload_walls(world, (txs_area){0}));
  }
  TXS_TRY(txs_flush_orders(world));
  txs_features features = txs_features_of(world);
  TXS_TRY(gather_needs(world, &features));
  bool gives_birth = world->emitters.count > 0 || world->backdrop.standing > 0;
  for (int pass = 0; pass < TXS_PASS_COUNT; pass++) {
    bool births = pass >= TXS_PASS_DECIDE && pass <= TXS_PASS_CARRY_OUT_WORD;
    if (step_has(pass, &features, world) || (births && gives_birth) ||
        (pass == TXS_PASS_INSPECT && world->backdrop.standing > 0) ||
        (anything && pass >= TXS_PASS_WEIGH))
      TXS_TRY(rehearse(world, pass, &features));
  }
  return finish(world);
}

txs_result txs_prepare(txs_world *world, txs_readiness readiness) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("readiness", readiness, TXS_READY_FOR_PRESENT, TXS_READY_FOR_ANYTHING));
  return TXS_ON_GPU(world, prepare(world, readiness));
}
