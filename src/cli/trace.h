// --trace: particles' paths over time, as CSV.
#ifndef TXS_CLI_TRACE_H
#define TXS_CLI_TRACE_H

#include "base/output.h"
#include "cli/run_options.h"

// Zeroed, or started with no --trace, it does nothing.
typedef struct trace {
  txs_world *world;
  const char *path;
  uint64_t every;
  bool has_z;
  id_list chosen; // rising, each once; empty for all
  txs_output output;
} trace;

status trace_start(trace *self, txs_world *world, const run_options *options);
// The most of the run's steps that may have been taken at the next trace_write_due.
uint64_t trace_next_step(const trace *self, uint64_t done);
// Writes the rows of the world's present step, if it is one of the trace's. Waits.
status trace_write_due(trace *self);
status trace_finish(trace *self);
// Leaves the old file, unless it was finished.
void trace_close(trace *self);

#endif
