// Fronts that spread from a point, push particles and loosen the backdrop.
#ifndef TXS_EFFECTS_SHOCKS_H
#define TXS_EFFECTS_SHOCKS_H

#include "texelsand.h"

typedef struct txs_shock {
  txs_shock_desc desc;
  uint64_t start; // the step
} txs_shock;

typedef struct txs_shocks {
  txs_shock items[TXS_MAX_SHOCKS];
  int count;
} txs_shocks;

// What lies further than `inner` from a centre, and no further than `outer`.
typedef struct txs_ring_shape {
  double x, y, inner, outer;
} txs_ring_shape;

// Squares `gap` across, with the first one's top-left corner at (left, top).
typedef struct txs_grid {
  double left, top, gap;
  int columns, rows;
} txs_grid;

// shocks.c
// Checks it, and fills in its defaults.
txs_result txs_complete_shock(txs_shock_desc *desc);
// Gives the orders for the coming step.
txs_result txs_spread_shocks(txs_world *world);
// Leaves those that have yet to start.
void txs_end_spreading_shocks(txs_world *world);

// ring.c
typedef txs_result txs_run_visitor(int row, int first, int end, void *context);
// Visits the runs of squares whose middles are in the ring. Rings that share a radius share none.
txs_result txs_each_run(txs_ring_shape ring, txs_grid grid, txs_run_visitor *visit, void *context);

// loosen.c
// Solid points in the ring stop being walls, and go on standing.
txs_result txs_soften(txs_world *world, txs_ring_shape ring);
// Standing points in the ring become particles, except where a texel is taken. Waits if any stand.
txs_result txs_loosen(txs_world *world, const txs_shock *shock, txs_ring_shape ring);
// What a shock adds to the velocity of whatever is at a point.
void txs_shock_push(const txs_world *world, const txs_shock_desc *shock, double x, double y,
                    double velocity[2]);

#endif
