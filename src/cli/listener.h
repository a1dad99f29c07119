// Follows a run's events, for --events, --wav and the bulges in its pictures.
#ifndef TXS_CLI_LISTENER_H
#define TXS_CLI_LISTENER_H

#include "cli/run_options.h"
#include "cli/tables.h"
#include "cli/wav.h"

typedef struct listener {
  txs_world *world; // null if nothing needs its events
  uint64_t first_step, steps, dropped;
  double rate;
  bool bulges; // are drawn
  event_log log;
  wav_file wav;
} listener;

status listener_start(listener *self, txs_world *world, const run_options *options, uint64_t steps);
// The most of the run's steps that may have been taken at the next listener_collect.
uint64_t listener_next_step(const listener *self, uint64_t done);
// Deals with the events so far, unless bulges make it wait for its next step. Waits.
status listener_collect(listener *self, uint64_t done);
status listener_finish(listener *self);
// Leaves the old files, unless it was finished. Takes a zeroed one too.
void listener_close(listener *self);

#endif
