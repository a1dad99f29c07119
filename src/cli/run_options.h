// What `texelsand run` was asked for.
#ifndef TXS_CLI_RUN_OPTIONS_H
#define TXS_CLI_RUN_OPTIONS_H

#include "cli/report.h"

typedef struct id_list {
  txs_id *ids;
  size_t count;
} id_list;

typedef struct run_options {
  const char *scene;
  txs_api api;
  txs_load_options load;
  long long steps; // negative: one simulated second
  bool no_sleep, json;
  id_list track;
  txs_draw_desc draw;
  const char *csv, *events, *save, *png, *record, *wav; // null if not wanted
  bool stdout_taken;                                    // by one of those
} run_options;

// Also checks that every output can be written. Free track.ids, even after a failure.
status read_run_options(char **arguments, run_options *options);

#endif
