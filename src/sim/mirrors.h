// Drawing is always on GL. A world that steps on another GPU is drawn from copies of its textures.
#ifndef TXS_SIM_MIRRORS_H
#define TXS_SIM_MIRRORS_H

#include "gpu/gpu.h"

typedef struct txs_mirror {
  txs_texture *texture;
  txs_area area;    // that holds a true copy
  uint64_t version; // of the original
} txs_mirror;

typedef struct txs_mirrors {
  txs_mirror cells, data, walls;
} txs_mirrors;

// Call these between the `enter` and `leave` of each GPU that they use.
// Copies an area between two textures of one shape. Waits.
txs_result txs_copy_across(txs_gpu *from_gpu, txs_texture *from, txs_gpu *to_gpu, txs_texture *to,
                           txs_area area);
void txs_drop_mirrors(txs_gpu *gl, txs_mirrors *mirrors);

#endif
