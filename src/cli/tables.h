// The CSV outputs: --csv and --events.
#ifndef TXS_CLI_TABLES_H
#define TXS_CLI_TABLES_H

#include "cli/report.h"
#include "files/common/output.h"

status write_particles(txs_world *world, const char *path);

typedef struct event_log {
  const char *path;
  txs_output output; // the caller commits or abandons it
  uint64_t dropped;
} event_log;

status event_log_start(event_log *log, txs_world *world, const char *path);
// Writes the events since the last call. Waits.
status event_log_collect(event_log *log, txs_world *world);

#endif
