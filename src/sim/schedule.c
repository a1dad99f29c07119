#include "sim/schedule.h"
#include "sim/commands.h"

#include <stdlib.h>

// Hashes depend on LONGEST_RUN, as a birth sees those of earlier runs. The others keep the GPU from
// waiting long for its work.
enum { LONGEST_RUN = 16384, ENOUGH_CUES = 16384, MOST_ENTRIES = 512 };

typedef struct entry {
  uint64_t step;
  const txs_pass_desc *pass; // null for a run
  txs_launch launch;
  txs_run_of_cues run;
} entry;

typedef struct schedule {
  bool resumed;
  entry *entries; // room for MOST_ENTRIES, from the first cue on
  int entry_count;
  txs_cue *cues;
  size_t cue_count, cue_capacity;
  txs_run_of_cues *open; // the last entry's, while more cues may join it
  uint8_t *cued;         // a bit for each texel that the open run names
} schedule;

static schedule *schedule_of(const txs_world *world) {
  return txs_state(world, &txs_schedule_part);
}

static size_t bit_of(const txs_world *world, const txs_cue *cue) {
  return txs_index_of(world, cue->texel);
}

static bool is_cued(const txs_world *world, const schedule *ahead, const txs_cue *cue) {
  return ahead->open && txs_bit(ahead->cued, bit_of(world, cue));
}

static void end_run(const txs_world *world, schedule *ahead) {
  for (int i = 0; ahead->open && i < ahead->open->count; i++)
    ahead->cued[bit_of(world, &ahead->cues[ahead->open->first + i]) / 8] = 0;
  ahead->open = NULL;
}

// Each pass is launched at the step that it was put off from.
static txs_result launch_all(txs_world *world, schedule *ahead) {
  if (ahead->entry_count == 0) return TXS_OK;
  end_run(world, ahead);
  uint64_t now = world->step;
  txs_result result = txs_send_cues(world, ahead->cues, ahead->cue_count);
  for (int i = 0; i < ahead->entry_count && result == TXS_OK; i++) {
    const entry *next = &ahead->entries[i];
    world->step = next->step;
    result = next->pass ? txs_launch_pass(world, next->pass, next->launch)
                        : txs_launch_cues(world, next->run);
  }
  world->step = now;
  ahead->entry_count = 0;
  ahead->cue_count = 0;
  return result;
}

txs_result txs_catch_up(txs_world *world) {
  schedule *ahead = schedule_of(world);
  ahead->resumed = false;
  TXS_TRY(launch_all(world, ahead));
  return txs_flush_commands(world);
}

txs_result txs_resume(txs_world *world) {
  if (schedule_of(world)->resumed) return TXS_OK;
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_update_setup(world));
  TXS_TRY(txs_wake_if_disturbed(world));
  schedule_of(world)->resumed = true;
  return TXS_OK;
}

txs_result txs_schedule_pass(txs_world *world, const txs_pass_desc *pass, txs_launch launch) {
  schedule *ahead = schedule_of(world);
  if (ahead->entry_count == MOST_ENTRIES) TXS_TRY(launch_all(world, ahead));
  if (ahead->entry_count == 0) return txs_launch_pass(world, pass, launch);
  end_run(world, ahead);
  ahead->entries[ahead->entry_count++] = (entry){world->step, pass, launch};
  return TXS_OK;
}

// All that can fail comes here, so that whatever has been put off can be launched.
static txs_result make_room(txs_world *world, schedule *ahead) {
  if (ahead->cue_count % TXS_LIST_WIDTH != 0) return TXS_OK;
  TXS_TRY(txs_resume(world));
  if (!ahead->cued) ahead->cued = calloc(txs_texel_count(world) / 8 + 1, 1);
  if (!ahead->entries) ahead->entries = malloc(MOST_ENTRIES * sizeof *ahead->entries);
  if (!ahead->cued || !ahead->entries) return TXS_OUT_OF_MEMORY();
  TXS_TRY(txs_reserve(&ahead->cues, &ahead->cue_capacity, ahead->cue_count + TXS_LIST_WIDTH,
                      sizeof *ahead->cues));
  return txs_need_cues(world, ahead->cue_capacity);
}

txs_result txs_schedule_cue(txs_world *world, txs_cue cue) {
  schedule *ahead = schedule_of(world);
  if (!ahead->open || ahead->entries[ahead->entry_count - 1].step != world->step ||
      ahead->open->count == LONGEST_RUN || is_cued(world, ahead, &cue)) {
    end_run(world, ahead);
    if (ahead->entry_count == MOST_ENTRIES || ahead->cue_count >= ENOUGH_CUES)
      TXS_TRY(launch_all(world, ahead));
  }
  TXS_TRY(make_room(world, ahead));
  if (!ahead->open) {
    entry *added = &ahead->entries[ahead->entry_count++];
    *added = (entry){world->step, .run.first = (int)ahead->cue_count};
    ahead->open = &added->run;
  }
  ahead->cues[ahead->cue_count++] = cue;
  ahead->open->count++;
  ahead->open->has_births |= cue.cell.id != 0;
  txs_set_bit(ahead->cued, bit_of(world, &cue));
  return TXS_OK;
}

txs_result txs_schedule_birth(txs_world *world, txs_spawn_desc particle, int spread) {
  TXS_TRY(txs_try_for_id(world, &particle.id));
  if (!particle.id) return TXS_OK;
  if (txs_is_open(world, &particle)) {
    txs_cue birth = txs_birth_cue(world, &particle, spread);
    if (!is_cued(world, schedule_of(world), &birth)) TXS_TRY(txs_schedule_cue(world, birth));
  }
  txs_ids_of(world)->attempts++;
  return TXS_OK;
}

static void destroy(txs_world *world) {
  free(schedule_of(world)->entries);
  free(schedule_of(world)->cues);
  free(schedule_of(world)->cued);
}

const txs_part txs_schedule_part = {sizeof(schedule), .destroy = destroy, .passes = txs_cue_passes};
