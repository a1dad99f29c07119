#include "checkpoint.h"
#include "snapshot.h"
#include "stopwatch.h"

#include <unistd.h>

// `round` has no ticks if the file holds none, or is some other file.
static const char *read_file(const struct checkpoint *checkpoint, struct recording *round) {
  if (!checkpoint->path || access(checkpoint->path, F_OK) != 0) return NULL;
  const char *fault = recording_load(round, checkpoint->path);
  if (fault) recording_free(round);
  return fault;
}

static bool is_wanted(const struct checkpoint *checkpoint, const struct recording *round,
                      const struct forest_desc *desc) {
  return round->map_hash == map_hash(desc->map) &&
         (!checkpoint->same_level || (round->level == desc->level && round->easy == desc->easy)) &&
         (!checkpoint->same_seed || round->seed == desc->seed);
}

const char *checkpoint_open(struct checkpoint *checkpoint, const struct forest_desc *desc) {
  struct recording *past = &checkpoint->past;
  const char *fault = read_file(checkpoint, past);
  if (past->count == 0) return fault;
  shelf_put(&checkpoint->shelf, past); // if this fails, write_file leaves the file alone
  if (!is_wanted(checkpoint, past, desc)) recording_free(past);
  return NULL;
}

void checkpoint_close(struct checkpoint *checkpoint) {
  recording_free(&checkpoint->past);
  shelf_free(&checkpoint->shelf);
}

txs_result checkpoint_begin(struct checkpoint *checkpoint, struct round *round,
                            const struct forest_desc *desc) {
  if (checkpoint->past.count > 0 && checkpoint->shelf.folder) {
    char path[FILENAME_MAX];
    shelf_snapshot_path(&checkpoint->shelf, &checkpoint->past, path);
    TRY(snapshot_load(round, desc, &checkpoint->past, path));
  }
  checkpoint->snapshot_ticks = round->recording.count;
  return TXS_OK;
}

static bool has_arrived(const struct checkpoint *checkpoint, const struct round *round) {
  return round->recording.count == checkpoint->past.count || round->game.outcome != PLAYING;
}

txs_result checkpoint_catch_up(struct checkpoint *checkpoint, struct round *round, double seconds) {
  struct pilot person = round->recording.source;
  round->recording.source = recording_play(&checkpoint->past);
  double end = seconds_now() + seconds;
  txs_result result = TXS_OK;
  while (result == TXS_OK && !has_arrived(checkpoint, round) && seconds_now() < end)
    result = game_advance(&round->game, STEPS_A_TICK, round->pilot);
  round->recording.source = person;
  if (result == TXS_OK && has_arrived(checkpoint, round)) recording_free(&checkpoint->past);
  return result;
}

// The file may hold another round by now, which goes on the shelf first.
static const char *write_file(struct checkpoint *checkpoint, const struct recording *round) {
  struct recording held = {0};
  const char *fault = read_file(checkpoint, &held);
  if (held.count > 0 && !recording_begins_with(round, &held))
    fault = shelf_put(&checkpoint->shelf, &held);
  recording_free(&held);
  return fault ? fault : recording_save(round, checkpoint->path);
}

static void remove_file(const struct checkpoint *checkpoint, const struct recording *round) {
  struct recording held = {0};
  read_file(checkpoint, &held);
  if (held.count > 0 && recording_begins_with(round, &held)) remove(checkpoint->path);
  recording_free(&held);
}

const char *checkpoint_save(struct checkpoint *checkpoint, const struct recording *round) {
  const char *fault = shelf_put(&checkpoint->shelf, round);
  return checkpoint->path ? write_file(checkpoint, round) : fault; // either copy is enough
}

const char *checkpoint_snapshot(struct checkpoint *checkpoint, struct round *round) {
  if (!checkpoint->shelf.folder || round->recording.count == checkpoint->snapshot_ticks)
    return NULL;
  checkpoint->snapshot_ticks = round->recording.count;
  if (game_settle(&round->game) != TXS_OK) return txs_error_message();
  char path[FILENAME_MAX];
  shelf_snapshot_path(&checkpoint->shelf, &round->recording, path);
  return round->game.outcome == PLAYING ? snapshot_save(round, path) : NULL;
}

const char *checkpoint_put_aside(struct checkpoint *checkpoint, const struct recording *round) {
  const char *fault = shelf_put(&checkpoint->shelf, round);
  if (!fault) remove_file(checkpoint, round);
  return fault;
}

void checkpoint_forget(struct checkpoint *checkpoint, const struct recording *round) {
  remove_file(checkpoint, round);
  shelf_remove(&checkpoint->shelf, round);
}
