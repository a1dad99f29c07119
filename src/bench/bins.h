// What the bins' step and their sort share. Both need storage buffers, so they call GL themselves.
#ifndef TXS_BENCH_BINS_H
#define TXS_BENCH_BINS_H

#include "gpu/gl/gl.h"
#include "gpu/shader.h"

enum {
  TXS_ARRAYS = 2, // read and written
  TXS_GRIDS = 3,  // read, filled and emptied
};

typedef struct txs_bins {
  txs_gpu *gpu;
  uint32_t disc_count, columns, rows, layers;
  bool in_3d;
  txs_buffer *discs[TXS_ARRAYS], *grids[TXS_GRIDS];
  txs_buffer *ids[TXS_ARRAYS]; // null unless the discs are sorted
} txs_bins;

typedef struct txs_sorter {
  txs_program *program;
  txs_buffer *tile_counts, *row_counts;
  uint32_t turn;
} txs_sorter;

// From binding 0 on, up to the first null.
static inline void txs_bind_storage(txs_gpu *gpu, txs_buffer *const *buffers) {
  for (int i = 0; buffers[i]; i++)
    txs_gl_of(gpu)->fn.BindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffers[i]->name);
}

// Makes the first the last.
static inline void txs_rotate_buffers(txs_buffer **buffers, size_t count) {
  txs_buffer *first = buffers[0];
  for (size_t i = 1; i < count; i++) buffers[i - 1] = buffers[i];
  buffers[count - 1] = first;
}

// sort.c
// Stop it after a failed start too.
txs_result txs_sorter_start(txs_sorter *sorter, const txs_bins *bins);
void txs_sort_bins(txs_sorter *sorter, txs_bins *bins);
void txs_sorter_stop(txs_sorter *sorter, txs_gpu *gpu);

#endif
