// The floor: the cells go back and forth between two textures, unchanged.
#include "bench/baseline.h"

enum { CELLS, DEPTHS, TEXTURE_COUNT };

static const txs_resource copied[TEXTURE_COUNT] = {{"copied", 4, txs_cells_area},
                                                   {"copiedDepths", 1, txs_cells_area}};
static const txs_pass_desc copy = {.files = {"glsl/bench/copy.glsl"},
                                   .inputs = {{&copied[CELLS]}, {&copied[DEPTHS], TXS_VOXELS}},
                                   .outputs = {{&copied[CELLS]}, {&copied[DEPTHS], TXS_VOXELS}},
                                   .grouping = TXS_IN_BLOCKS};

typedef struct copier {
  txs_baseline base;
  // Lent to the world while the pass runs, so that a world can have several copies.
  txs_held held[TEXTURE_COUNT];
} copier;

static int textures_in(const txs_world *world) { return txs_has_voxels(world) ? TEXTURE_COUNT : 1; }

static void exchange(copier *self) {
  for (int i = 0; i < textures_in(self->base.world); i++) {
    txs_held *lent = txs_hold(self->base.world, &copied[i]), kept = *lent;
    *lent = self->held[i];
    self->held[i] = kept;
  }
}

static txs_result step(txs_baseline *baseline) {
  exchange((copier *)baseline);
  txs_result result =
      txs_launch_pass(baseline->world, &copy, txs_usual_launch(baseline->world, &copy));
  exchange((copier *)baseline);
  return result;
}

static txs_result start(txs_baseline *baseline) {
  txs_gpu *gpu = baseline->gpu;
  for (int i = 0; i < textures_in(baseline->world); i++) {
    txs_held *held = &((copier *)baseline)->held[i];
    txs_texture *own = txs_texture_of(baseline->world, i == CELLS ? &txs_cells : &txs_cell_depths);
    held->resource = &copied[i];
    TXS_TRY(gpu->ops->texture_create(gpu, *own, &held->texture));
    TXS_TRY(txs_copy_across(gpu, own, gpu, held->texture, txs_cells_area(baseline->world)));
  }
  return step(baseline);
}

static txs_result read_discs(txs_baseline *baseline, txs_discs *discs) {
  exchange((copier *)baseline);
  txs_result result = txs_discs_from_cells(baseline->world, &copied[CELLS], &copied[DEPTHS], discs);
  exchange((copier *)baseline);
  return result;
}

static void stop(txs_baseline *baseline) {
  for (int i = 0; i < TEXTURE_COUNT; i++) {
    const txs_held *held = &((copier *)baseline)->held[i];
    baseline->gpu->ops->texture_destroy(baseline->gpu, held->texture);
    baseline->gpu->ops->texture_destroy(baseline->gpu, held->spare);
  }
}

const txs_method txs_copy_method = {sizeof(copier), start, step, read_discs, stop};
