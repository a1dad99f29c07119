// Programs outlive their worlds, so that loading another scene does not compile them again.
#ifndef TXS_GPU_PROGRAM_CACHE_H
#define TXS_GPU_PROGRAM_CACHE_H

#include "gpu/gpu.h"

// A back end's own program begins with this.
typedef struct txs_cached {
  uint64_t source_hash;
  int users;
  struct txs_cached *next;
} txs_cached;

typedef struct txs_program_cache {
  txs_gpu *gpu;
  txs_result (*compile)(txs_gpu *gpu, const txs_program_desc *desc, txs_program **program);
  void (*discard)(txs_gpu *gpu, txs_program *program);
  txs_cached *latest; // in use or not
} txs_program_cache;

txs_result txs_cache_take(txs_program_cache *cache, const txs_program_desc *desc,
                          txs_program **program);
// `program` may be null.
void txs_cache_give_back(txs_program_cache *cache, txs_program *program);
// Discards all but the latest `kept` of the programs that nothing uses.
void txs_cache_trim(txs_program_cache *cache, int kept);

#endif
