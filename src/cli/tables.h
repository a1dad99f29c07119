// The CSV outputs: --csv, --bodies and --events.
#ifndef TXS_CLI_TABLES_H
#define TXS_CLI_TABLES_H

#include "base/output.h"
#include "cli/report.h"

// Its tables then end with columns for z.
bool has_voxels(const txs_world *world);

status write_particles(txs_world *world, const char *path);
status write_bodies(txs_world *world, const char *path);

typedef struct event_log {
  const char *path;
  bool has_z;
  txs_output output; // the caller commits or abandons it
} event_log;

status event_log_start(event_log *log, const txs_world *world, const char *path);
status event_log_write(event_log *log, const txs_world *world, const txs_answer *answer);

#endif
