// What the step is timed against. Each method is a small table, used on the GPU.
#ifndef TXS_BENCH_BASELINE_H
#define TXS_BENCH_BASELINE_H

#include "sim/commands.h"

// A particle in an array. In 3D it is a sphere.
typedef struct txs_disc {
  uint32_t x, y, z;
  uint32_t velocity, vz; // as a cell has them
} txs_disc;

// Free `items` and `ids`, after a failure too.
typedef struct txs_discs {
  txs_disc *items;
  txs_id *ids; // of each, or null if they count from 1
  size_t count, capacity;
  txs_material material; // of one of them
} txs_discs;

// discs.c
// Lists the particles in a world's worth of cells, in spatial order. `depths` is for 3D. Waits.
txs_result txs_discs_from_cells(txs_world *world, const txs_resource *cells,
                                const txs_resource *depths, txs_discs *discs);
void txs_discs_shuffle(txs_discs *discs);

typedef struct txs_method {
  size_t size; // of its own state, which begins with a txs_baseline
  txs_result (*start)(txs_baseline *baseline);
  txs_result (*step)(txs_baseline *baseline);
  txs_result (*read)(txs_baseline *baseline, txs_discs *discs);
  void (*stop)(txs_baseline *baseline); // after a failed start too
} txs_method;

struct txs_baseline {
  const txs_method *method;
  txs_baseline_kind kind;
  txs_world *world;
  txs_gpu *gpu;
};

extern const txs_method txs_copy_method, txs_bins_method;

#endif
