#include "cli/warmer.h"

#include "cli/timing.h"
#include "programs/stopwatch.h"

#include <math.h>

#define MOST_WARMING_SECONDS 0.33
#define WARM_ENOUGH 1.05
enum { WARMER_SIDE = 2048, WARMER_STEPS = 32 }; // every GL has textures of that size

static status warm_until(warmer *self, double enough_ms) {
  for (double end = seconds_now() + MOST_WARMING_SECONDS; self->world && seconds_now() < end;) {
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
