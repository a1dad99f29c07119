// The floor: the cells go back and forth between two textures, unchanged.
#include "bench/baseline.h"

#include <stdlib.h>

typedef struct copier {
  txs_baseline base;
  txs_texture *latest, *spare;
} copier;

static txs_area area_of(const txs_texture *texture) {
  return (txs_area){0, 0, texture->width, texture->height};
}

static txs_result copy_from(copier *self, txs_texture *from) {
  txs_texture *to = self->spare;
  txs_run_desc run = {.pass = TXS_PASS_COPY, .area = area_of(to), .list = from, .outputs = {to}};
  TXS_TRY(txs_run(self->base.world, &run));
  self->spare = self->latest;
  self->latest = to;
  return TXS_OK;
}

static txs_result start(txs_baseline *baseline) {
  copier *self = (copier *)baseline;
  txs_gpu *gpu = baseline->gpu;
  txs_texture *cells = baseline->world->textures[TXS_CELLS];
  TXS_TRY(gpu->ops->texture_create(gpu, *cells, &self->latest));
  TXS_TRY(gpu->ops->texture_create(gpu, *cells, &self->spare));
  return copy_from(self, cells);
}

static txs_result step(txs_baseline *baseline) {
  copier *self = (copier *)baseline;
  return copy_from(self, self->latest);
}

static txs_result read_discs(txs_baseline *baseline, txs_discs *discs) {
  txs_gpu *gpu = baseline->gpu;
  txs_texture *latest = ((copier *)baseline)->latest;
  size_t count = (size_t)latest->width * latest->height;
  txs_readback *readback;
  TXS_TRY(gpu->ops->read_begin(gpu, latest, area_of(latest), &readback));
  txs_cell *cells = malloc(count * sizeof *cells);
  txs_result result =
      cells ? gpu->ops->read_copy(gpu, readback, 0, count, (uint32_t *)cells) : TXS_OUT_OF_MEMORY();
  gpu->ops->read_end(gpu, readback);
  if (result == TXS_OK) result = txs_discs_from_cells(baseline->world, cells, discs);
  free(cells);
  return result;
}

static void stop(txs_baseline *baseline) {
  copier *self = (copier *)baseline;
  baseline->gpu->ops->texture_destroy(baseline->gpu, self->latest);
  baseline->gpu->ops->texture_destroy(baseline->gpu, self->spare);
}

const txs_method txs_copy_method = {sizeof(copier), start, step, read_discs, stop};
