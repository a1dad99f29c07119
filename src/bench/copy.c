// The floor: the cells go back and forth between two textures, unchanged.
#include "bench/baseline.h"

#include <stdlib.h>

static const txs_resource copied = {"copied", 4, txs_world_area};
static const txs_pass_desc copy = {.files = {"glsl/bench/copy.glsl"},
                                   .inputs = {{&copied}},
                                   .outputs = {{&copied}},
                                   .grouping = TXS_IN_BLOCKS};

typedef struct copier {
  txs_baseline base;
  txs_held held; // lent to the world while the pass runs, so that a world can have several copies
} copier;

static void exchange(copier *self) {
  txs_held *lent = txs_hold(self->base.world, &copied), kept = *lent;
  *lent = self->held;
  self->held = kept;
}

static txs_result step(txs_baseline *baseline) {
  exchange((copier *)baseline);
  txs_result result =
      txs_launch_pass(baseline->world, &copy, txs_usual_launch(baseline->world, &copy));
  exchange((copier *)baseline);
  return result;
}

static txs_result start(txs_baseline *baseline) {
  txs_held *held = &((copier *)baseline)->held;
  txs_gpu *gpu = baseline->gpu;
  txs_texture *cells = txs_texture_of(baseline->world, &txs_cells);
  held->resource = &copied;
  TXS_TRY(gpu->ops->texture_create(gpu, *cells, &held->texture));
  TXS_TRY(txs_copy_across(gpu, cells, gpu, held->texture, txs_world_area(baseline->world)));
  return step(baseline);
}

static txs_result read_discs(txs_baseline *baseline, txs_discs *discs) {
  txs_cell *cells;
  exchange((copier *)baseline);
  txs_result result = txs_read(baseline->world, &copied, txs_world_area(baseline->world), &cells);
  exchange((copier *)baseline);
  if (result == TXS_OK) result = txs_discs_from_cells(baseline->world, cells, discs);
  free(cells);
  return result;
}

static void stop(txs_baseline *baseline) {
  baseline->gpu->ops->texture_destroy(baseline->gpu, ((copier *)baseline)->held.texture);
  baseline->gpu->ops->texture_destroy(baseline->gpu, ((copier *)baseline)->held.spare);
}

const txs_method txs_copy_method = {sizeof(copier), start, step, read_discs, stop};
