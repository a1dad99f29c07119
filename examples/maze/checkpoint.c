#include "checkpoint.h"
#include "stopwatch.h"

#include <unistd.h>

const char *checkpoint_load(struct checkpoint *checkpoint, struct forest_desc *desc) {
  struct recording *past = &checkpoint->past;
  if (!checkpoint->path || access(checkpoint->path, F_OK) != 0) return NULL;
  const char *fault = recording_load(past, checkpoint->path);
  if (fault) checkpoint->path = NULL; // it may be some other file, so it is left alone
  if (fault || recording_check_map(past, desc->map) || past->count == 0) {
    recording_free(past);
    return fault;
  }
  desc->level = past->level;
  desc->seed = past->seed;
  return NULL;
}

txs_result checkpoint_catch_up(struct checkpoint *checkpoint, struct round *round, double seconds) {
  struct pilot person = round->recording.source;
  round->recording.source = recording_play(&checkpoint->past);
  double end = seconds_now() + seconds;
  txs_result result = TXS_OK;
  bool arrived = false;
  do {
    result = game_advance(&round->game, STEPS_A_TICK, round->pilot);
    arrived = round->recording.count == checkpoint->past.count || round->game.outcome != PLAYING;
  } while (result == TXS_OK && !arrived && seconds_now() < end);
  round->recording.source = person;
  if (result == TXS_OK && arrived) recording_free(&checkpoint->past);
  return result;
}

const char *checkpoint_save(const struct checkpoint *checkpoint, const struct round *round) {
  if (!checkpoint->path || checkpoint->past.count > 0) return NULL;
  if (round->game.outcome == PLAYING && round->recording.count > 0)
    return recording_save(&round->recording, checkpoint->path);
  remove(checkpoint->path);
  return NULL;
}
