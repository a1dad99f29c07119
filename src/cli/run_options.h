// What `texelsand run` was asked for.
#ifndef TXS_CLI_RUN_OPTIONS_H
#define TXS_CLI_RUN_OPTIONS_H

#include "cli/frames.h"
#include "cli/track.h"

typedef struct run_options {
  const char *scene;
  txs_api api;
  txs_load_options load;
  long long steps; // negative: one simulated second
  long long every; // steps between the rows of the trace; 0 if not given
  bool no_sleep, json;
  id_list track;
  framing framing;
  const char *csv, *bodies, *events, *trace, *save, *png, *record, *wav; // null if not wanted
  bool stdout_taken;                                                     // by one of those
} run_options;

// Also checks that every output can be written. Free track.ids, even after a failure.
status read_run_options(char **arguments, run_options *options);

#endif
