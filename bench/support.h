// What the benchmarks share, with one another and with the laboratory.
#ifndef BENCH_SUPPORT_H
#define BENCH_SUPPORT_H

#include "stopwatch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <texelsand.h>

static inline double now_ms(void) { return 1000 * seconds_now(); }

// Sorts the times.
static inline double median(double *times, size_t count) {
  sort_times(times, count);
  return times[count / 2];
}

static inline void check(txs_result result) {
  if (result == TXS_OK) return;
  fprintf(stderr, "%s\n", txs_error_message());
  exit(1);
}

enum { FRAME = 16, WARM_UP_MS = 250 };

static inline double time_frame(txs_world *world) {
  double start = now_ms();
  check(txs_step(world, FRAME));
  check(txs_finish(world));
  return now_ms() - start;
}

// A GPU lowers its clocks while the host loads a world, and takes a while to raise them again.
static inline void warm_up(txs_world *spare) {
  for (double start = now_ms(); now_ms() - start < WARM_UP_MS;) time_frame(spare);
}

static inline txs_backend backend_named(const char *name) {
  for (txs_backend backend = TXS_BACKEND_FRAGMENT; backend <= TXS_BACKEND_WEBGPU; backend++)
    if (strcmp(name, txs_backend_name(backend)) == 0) return backend;
  fprintf(stderr, "no back end is called %s\n", name);
  exit(2);
}

typedef struct setting {
  int side;
  txs_backend backend;
  txs_device *device;
  txs_device_info info;
} setting;

// The caller destroys the device.
static inline setting open_device(txs_backend backend) {
  setting run = {.backend = backend};
  check(txs_device_create(NULL, &run.device));
  check(txs_device_supports(run.device, backend));
  check(txs_device_get_info(run.device, &run.info));
  return run;
}

// The same, from the arguments [SIDE [BACKEND]].
static inline setting open_setting(int argc, char **argv, int usual_side) {
  setting run = open_device(argc > 2 ? backend_named(argv[2]) : TXS_BACKEND_COMPUTE);
  run.side = argc > 1 ? (int)strtol(argv[1], NULL, 10) : usual_side;
  return run;
}

#endif
