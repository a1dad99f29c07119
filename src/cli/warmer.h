// A GPU lowers its clocks while the host compiles or loads, and a light load does not raise them.
#ifndef TXS_CLI_WARMER_H
#define TXS_CLI_WARMER_H

#include "cli/report.h"

// A warmer has a large empty world, whose step is always the same work. Start it zeroed.
typedef struct warmer {
  txs_world *world; // null on a software device
  double best_ms;
} warmer;

// Destroy its world before the device, after a failure too.
status warmer_start(warmer *self, txs_device *device);
// Steps it until it is as fast as it has ever been, or for a third of a second.
status warm_gpu(warmer *self);

#endif
