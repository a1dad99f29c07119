// Times steps in batches. The median of many short ones shrugs off a stall of the host.
#ifndef TXS_CLI_TIMING_H
#define TXS_CLI_TIMING_H

#include "cli/report.h"

enum { MOST_BATCHES = 256 };

// Milliseconds a step, for each batch. Start it zeroed.
typedef struct samples {
  double ms[MOST_BATCHES];
  int count;
} samples;

// Milliseconds a step. The middle half of the batches lie from `low` to `high`.
typedef struct timing {
  double median, low, high;
  int batches;
} timing;

// Takes steps of a world or a baseline, and waits for them.
typedef txs_result stepper(void *subject, int steps);
stepper step_world;

void add_sample(samples *all, double seconds, int steps);
status time_batch(samples *all, stepper *step, void *subject, int steps);
// A wait has a fixed cost, of half a millisecond on some paths. This takes one step with its wait,
// `single_ms`, out of the latest batch, and so leaves the time of a step that follows another.
void discount_wait(samples *all, int steps, double single_ms);
// Sorts the samples. All zero if there are none.
timing timing_of(samples *all);

// Without reading the world back.
status count_particles(txs_world *world, uint64_t *count);
// Particle-steps a second.
double pace_of(const timing *time, uint64_t particles);
// Half the spread, as a percentage of the median.
double spread_of(const timing *time);

#endif
