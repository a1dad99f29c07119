#include "cli/timing.h"

#include "programs/stopwatch.h"

#include <assert.h>
#include <math.h>

txs_result step_world(void *subject, int steps) {
  txs_result result = txs_step(subject, steps);
  return result == TXS_OK ? txs_finish(subject) : result;
}

void add_sample(samples *all, double seconds, int steps) {
  assert(all->count < MOST_BATCHES);
  all->ms[all->count++] = seconds * 1000 / steps;
}

status time_batch(samples *all, stepper *step, void *subject, int steps) {
  double began = seconds_now();
  TRY(check(step(subject, steps)));
  add_sample(all, seconds_now() - began, steps);
  return STATUS_DONE;
}

void discount_wait(samples *all, int steps, double single_ms) {
  double *latest = &all->ms[all->count - 1], rest = *latest * steps - single_ms;
  // On a busy host, a single step can have taken longer than the batch.
  if (steps > 1 && rest > 0) *latest = fmin(*latest, rest / (steps - 1));
}

static double quantile(const samples *sorted, double share) {
  double place = share * (sorted->count - 1);
  double below = sorted->ms[(int)floor(place)], above = sorted->ms[(int)ceil(place)];
  return below + (above - below) * (place - floor(place));
}

timing timing_of(samples *all) {
  if (all->count == 0) return (timing){0};
  sort_times(all->ms, all->count);
  return (timing){quantile(all, 0.5), quantile(all, 0.25), quantile(all, 0.75), all->count};
}

status count_particles(txs_world *world, uint64_t *count) {
  txs_query query;
  txs_answer answer;
  TRY(check(txs_ask_counts(world, &query)));
  TRY(check(txs_wait(world, query, &answer)));
  *count = answer.by_material[0];
  return STATUS_DONE;
}

double pace_of(const timing *time, uint64_t particles) {
  return time->median > 0 ? (double)particles * 1000 / time->median : 0;
}

double spread_of(const timing *time) {
  return time->median > 0 ? 50 * (time->high - time->low) / time->median : 0;
}
