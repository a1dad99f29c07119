// The host's side of glsl/bench/sort.comp.
#include "bench/bins.h"

// In bins.
static txs_volume tile_of(const txs_bins *bins) {
  return bins->in_3d ? (txs_volume){0, 0, 0, 8, 4, 4} : (txs_volume){0, 0, 0, 16, 8, 1};
}

// The rows of all layers are numbered on.
static txs_area tiles_of(const txs_bins *bins) {
  txs_volume tile = tile_of(bins);
  return (txs_area){0, 0, txs_divide_up((int)bins->columns, tile.width),
                    txs_divide_up((int)bins->rows, tile.height) *
                        txs_divide_up((int)bins->layers, tile.depth)};
}

txs_result txs_sorter_start(txs_sorter *sorter, const txs_bins *bins) {
  txs_gpu *gpu = bins->gpu;
  txs_area tiles = tiles_of(bins);
  size_t column_size = tiles.height * sizeof(uint32_t);
  TXS_TRY(gpu->ops->buffer_create(gpu, tiles.width * column_size, &sorter->tile_counts));
  TXS_TRY(gpu->ops->buffer_create(gpu, 2 * column_size, &sorter->row_counts));
  txs_shader shader = {.dialect = gpu->compute_dialect};
  txs_shader_define(&shader, TXS_COMPUTE, "TILE_WIDTH", tile_of(bins).width);
  txs_shader_define(&shader, TXS_COMPUTE, "TILE_HEIGHT", tile_of(bins).height);
  txs_shader_define(&shader, TXS_COMPUTE, "TILE_DEPTH", tile_of(bins).depth);
  txs_shader_define(&shader, TXS_COMPUTE, "LINES", tile_of(bins).height * tile_of(bins).depth);
  txs_shader_define(&shader, TXS_COMPUTE, "VOXELS", bins->in_3d);
  txs_shader_add_file(&shader, TXS_COMPUTE, "glsl/bench/sort.comp");
  return txs_shader_compile(&shader, gpu, &sorter->program);
}

void txs_sort_bins(txs_sorter *sorter, txs_bins *bins) {
  txs_bind_storage(bins->gpu,
                   (txs_buffer *[]){bins->discs[0], bins->discs[1], bins->grids[0], bins->ids[0],
                                    bins->ids[1], sorter->tile_counts, sorter->row_counts, NULL});
  for (uint32_t moves = 0; moves <= 1; moves++) {
    txs_pass pass = {.program = sorter->program,
                     .counters = bins->discs[0], // as bound; it asks for a barrier on buffers
                     .arguments = {moves, bins->columns, bins->rows, sorter->turn, bins->layers,
                                   bins->disc_count},
                     .area = tiles_of(bins)};
    bins->gpu->ops->run(bins->gpu, &pass);
  }
  sorter->turn ^= 1;
  txs_rotate_buffers(bins->discs, TXS_ARRAYS);
  txs_rotate_buffers(bins->ids, TXS_ARRAYS);
}

void txs_sorter_stop(txs_sorter *sorter, txs_gpu *gpu) {
  txs_program_give_back(gpu, sorter->program);
  gpu->ops->buffer_destroy(gpu, sorter->tile_counts);
  gpu->ops->buffer_destroy(gpu, sorter->row_counts);
}
