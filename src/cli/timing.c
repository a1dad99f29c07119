#include "cli/timing.h"

#include "cli/progress.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_WARMING_SECONDS 0.33
#define WARM_ENOUGH 1.05
enum { WARMER_SIDE = 2048, WARMER_STEPS = 32 }; // every GL has textures of that size

txs_result step_world(void *subject, int steps) {
  txs_result result = txs_step(subject, steps);
  return result == TXS_OK ? txs_finish(subject) : result;
}

void add_sample(samples *all, double seconds, int steps) {
  assert(all->count < MOST_BATCHES);
  all->ms[all->count++] = seconds * 1000 / steps;
}

status time_batch(samples *all, stepper *step, void *subject, int steps) {
  double began = now();
  TRY(check(step(subject, steps)));
  add_sample(all, now() - began, steps);
  return STATUS_DONE;
}

void discount_wait(samples *all, int steps, double single_ms) {
  double *latest = &all->ms[all->count - 1], rest = *latest * steps - single_ms;
  // On a busy host, a single step can have taken longer than the batch.
  if (steps > 1 && rest > 0) *latest = fmin(*latest, rest / (steps - 1));
}

static status warm_until(warmer *self, double enough_ms) {
  for (double end = now() + MOST_WARMING_SECONDS; self->world && now() < end;) {
    samples batch = {0};
    TRY(time_batch(&batch, step_world, self->world, WARMER_STEPS));
    self->best_ms = fmin(self->best_ms, batch.ms[0]);
    if (batch.ms[0] <= enough_ms) break;
  }
  return STATUS_DONE;
}

status warmer_start(warmer *self, txs_device *device) {
  txs_device_info info;
  TRY(check(txs_device_get_info(device, &info)));
  if (info.software) return STATUS_DONE;
  txs_world_desc desc = {WARMER_SIDE, WARMER_SIDE, .no_sleep = true};
  TRY(check(txs_world_create(device, &desc, &self->world)));
  TRY(check(txs_prepare(self->world, TXS_READY_FOR_PRESENT)));
  self->best_ms = INFINITY;
  return warm_until(self, 0);
}

status warm_gpu(warmer *self) { return warm_until(self, self->best_ms * WARM_ENOUGH); }

static int ascending(const void *a, const void *b) {
  const double *first = a, *second = b;
  return *first < *second ? -1 : *first > *second;
}

static double quantile(const samples *sorted, double share) {
  double place = share * (sorted->count - 1);
  double below = sorted->ms[(int)floor(place)], above = sorted->ms[(int)ceil(place)];
  return below + (above - below) * (place - floor(place));
}

timing timing_of(samples *all) {
  if (all->count == 0) return (timing){0};
  qsort(all->ms, all->count, sizeof *all->ms, ascending);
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

// What rounds up to a power of ten counts as that.
static double magnitude_of(double value) { return value > 0 ? floor(log10(value * 1.0005)) : 2; }

figure figure_of(double value) {
  figure written;
  snprintf(written.text, sizeof written.text, "%.*f", (int)fmax(2 - magnitude_of(value), 0), value);
  return written;
}

figure quantity_of(double value) {
  static const char *const prefixes[] = {"", " k", " M", " G", " T"};
  int thousands = (int)fmin(fmax(magnitude_of(value), 0) / 3, 4);
  figure written;
  if (thousands == 0)
    snprintf(written.text, sizeof written.text, "%.0f", value);
  else
    snprintf(written.text, sizeof written.text, "%.20s%s",
             figure_of(value / pow(1000, thousands)).text, prefixes[thousands]);
  return written;
}

const char *ratio_caveat(const txs_device_info *device) {
  if (!strstr(device->name, "H100") && !strstr(device->name, "H200")) return NULL;
  return "An H100 or H200 has little graphics hardware: its fragment-to-compute ratio says nothing "
         "about a gamer's card.";
}

void print_device_notes(const txs_device_info *device) {
  if (device->webgpu_adapter) printf("WebGPU runs on %s.\n", device->webgpu_adapter);
  if (ratio_caveat(device)) puts(ratio_caveat(device));
}
