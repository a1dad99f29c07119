#include "bench/baseline.h"

#include <stdlib.h>

static txs_result start(txs_baseline *baseline) {
  TXS_TRY(txs_flush_commands(baseline->world));
  TXS_TRY(txs_update_setup(baseline->world));
  TXS_TRY(baseline->method->start(baseline));
  baseline->gpu->ops->finish(baseline->gpu);
  return TXS_OK;
}

txs_result txs_baseline_create(txs_world *world, txs_baseline_kind kind, txs_baseline **baseline) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(baseline);
  TXS_TRY(txs_check_range("kind", kind, TXS_BASELINE_COPY, TXS_BASELINE_SORTED_BINS));
  const txs_method *method = kind == TXS_BASELINE_COPY ? &txs_copy_method : &txs_bins_method;
  txs_baseline *made = calloc(1, method->size);
  if (!made) return TXS_OUT_OF_MEMORY();
  *made = (txs_baseline){method, kind, world, world->gpu};
  txs_result result = TXS_ON_GPU(world, start(made));
  if (result == TXS_OK)
    *baseline = made;
  else
    txs_baseline_destroy(made);
  return result;
}

void txs_baseline_destroy(txs_baseline *baseline) {
  if (!baseline) return;
  txs_gpu *gpu = baseline->gpu;
  gpu->ops->enter(gpu);
  baseline->method->stop(baseline);
  gpu->ops->leave(gpu, TXS_NOT_READY); // keeps the message of any failure that led here
  free(baseline);
}

static txs_result check_baseline(const txs_baseline *baseline) {
  if (!baseline) return TXS_FAIL(TXS_ERROR_ARGUMENT, "baseline is null");
  if (baseline->gpu == baseline->world->gpu) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_ARGUMENT, "the baseline's world has changed path");
}

static txs_result take_steps(txs_baseline *baseline, int steps) {
  TXS_TRY(txs_update_setup(baseline->world));
  for (int i = 0; i < steps; i++) TXS_TRY(baseline->method->step(baseline));
  baseline->gpu->ops->finish(baseline->gpu);
  return TXS_OK;
}

txs_result txs_baseline_step(txs_baseline *baseline, int steps) {
  TXS_TRY(check_baseline(baseline));
  TXS_TRY(txs_check_range("steps", steps, 0, INT32_MAX));
  return TXS_ON_GPU(baseline, take_steps(baseline, steps));
}

txs_result txs_baseline_each_particle(txs_baseline *baseline,
                                      bool (*visit)(const txs_particle *particle, void *user),
                                      void *user) {
  TXS_TRY(check_baseline(baseline));
  TXS_REQUIRE(visit);
  txs_discs discs = {0};
  txs_result result = TXS_ON_GPU(baseline, baseline->method->read(baseline, &discs));
  double speed_unit = baseline->world->desc.rate / TXS_TEXEL;
  for (size_t i = 0; result == TXS_OK && i < discs.count; i++) {
    txs_disc disc = discs.items[i];
    txs_particle particle = {.id = discs.ids ? discs.ids[i] : (txs_id)i + 1,
                             .alive = true,
                             .x = (double)disc.x / TXS_TEXEL,
                             .y = (double)disc.y / TXS_TEXEL,
                             .vx = txs_signed(txs_low(disc.velocity)) * speed_unit,
                             .vy = txs_signed(txs_high(disc.velocity)) * speed_unit,
                             .vz = txs_signed(disc.vz) * speed_unit,
                             .z = (double)disc.z / TXS_TEXEL};
    if (!visit(&particle, user)) break;
  }
  free(discs.items);
  free(discs.ids);
  return result;
}
