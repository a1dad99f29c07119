// Asks the GPU which voxels of a box have a particle, so that the host can leave the rest alone.
#ifndef TXS_SIM_OCCUPANCY_H
#define TXS_SIM_OCCUPANCY_H

#include "sim/passes.h"

enum { TXS_WORD_BITS = 32 };

extern const txs_pass_desc txs_occupancy_pass;

// Widens a box so that each of its rows has whole words.
static inline txs_volume txs_in_whole_words(txs_volume box) {
  box.width = txs_divide_up(box.width, TXS_WORD_BITS) * TXS_WORD_BITS;
  return box;
}

static inline bool txs_bit_at(const uint32_t *bits, size_t index) {
  return bits[index / TXS_WORD_BITS] >> index % TXS_WORD_BITS & 1;
}

// A bit for each voxel of such a box, by its index there, in malloc'd memory. On the GPU; waits.
txs_result txs_read_occupancy(txs_world *world, txs_volume box, uint32_t **bits);

#endif
