// Textures go through the host in bands, to bound its memory and the driver's.
#include "gpu/gpu.h"

#include <stdlib.h>

enum { TEXELS_A_BAND = 1 << 18 };

static txs_area band_at(txs_area area, int y) {
  return (txs_area){area.x, area.y + y, area.width,
                    txs_min(TEXELS_A_BAND / area.width, area.height - y)};
}

txs_result txs_read_area(txs_gpu *gpu, txs_texture *texture, txs_area area, void *words) {
  for (int y = 0; y < area.height; y += band_at(area, y).height) {
    txs_area band = band_at(area, y);
    txs_readback *readback;
    TXS_TRY(gpu->ops->read_begin(gpu, texture, band, &readback));
    txs_result result =
        gpu->ops->read_copy(gpu, readback, 0, (size_t)band.width * band.height,
                            (uint32_t *)words + (size_t)y * band.width * texture->words);
    gpu->ops->read_end(gpu, readback);
    TXS_TRY(result);
  }
  return TXS_OK;
}

txs_result txs_copy_across(txs_gpu *from_gpu, txs_texture *from, txs_gpu *to_gpu, txs_texture *to,
                           txs_area area) {
  if (area.width <= 0 || area.height <= 0) return TXS_OK;
  uint32_t *words = malloc(sizeof *words * area.width * band_at(area, 0).height * from->words);
  txs_result result = words ? TXS_OK : TXS_OUT_OF_MEMORY();
  for (int y = 0; y < area.height && result == TXS_OK; y += band_at(area, y).height) {
    result = txs_read_area(from_gpu, from, band_at(area, y), words);
    if (result == TXS_OK)
      to_gpu->ops->texture_write(to_gpu, to, band_at(area, y), words, area.width);
  }
  free(words);
  return result;
}
