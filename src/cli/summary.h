// What a run prints on stdout: a few lines for people, or JSON.
#ifndef TXS_CLI_SUMMARY_H
#define TXS_CLI_SUMMARY_H

#include "cli/report.h"

typedef struct summary {
  txs_device_info device;
  txs_world_desc world;
  txs_stats stats;
  txs_renderer renderer;
  double ms_per_step;
  uint64_t bodies, events_dropped;
  txs_particle *tracked;
  size_t tracked_count;
} summary;

void print_summary(const summary *run);
status print_summary_json(const summary *run);

#endif
