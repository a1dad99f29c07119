// Everything that the GPU holds of a world, in host memory.
#ifndef TXS_SIM_CONTENTS_H
#define TXS_SIM_CONTENTS_H

#include "sim/world.h"

typedef struct txs_contents {
  txs_cell *cells;
  // The used rows of the buffers by slot. The last two are null if the world has not made them.
  uint32_t *tracker;
  txs_data_texel *data;
  uint32_t (*user)[TXS_USER_WORDS];
  txs_event_texel *actions;
} txs_contents;

// Waits. Free them after a failure too.
txs_result txs_contents_download(txs_world *world, txs_contents *contents);
// All zero, with room for every used row.
txs_result txs_contents_create(const txs_world *world, bool user, bool actions,
                               txs_contents *contents);
txs_result txs_contents_upload(txs_world *world, const txs_contents *contents);
void txs_contents_free(txs_contents *contents);
// Of the particle in a texel, by its index.
txs_record txs_contents_record(const txs_world *world, const txs_contents *contents, size_t index);

// snapshot.c
txs_result txs_hash_state(txs_world *world, txs_contents *contents, uint64_t *hash);

#endif
