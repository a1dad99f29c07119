// Reads textures back through mapped buffers, so that asking does not stall the GPU.
#include "backend/wgpu/webgpu_gpu.h"

#include <stdlib.h>
#include <string.h>

struct txs_readback {
  WGPUBuffer buffer;
  WGPUSubmissionIndex submission;
  enum { WAITING, MAPPED, FAILED } state;
  size_t width, texel_size, pitch, size;
};

static void on_mapped(WGPUMapAsyncStatus status, WGPUStringView message, void *readback,
                      void *unused) {
  (void)message, (void)unused;
  ((txs_readback *)readback)->state = status == WGPUMapAsyncStatus_Success ? MAPPED : FAILED;
}

static txs_result copy_and_map(txs_wgpu *wgpu, txs_texture *texture, txs_area area,
                               txs_readback *readback) {
  TXS_TRY(txs_wgpu_allocate(wgpu, WGPUBufferUsage_MapRead, readback->size, &readback->buffer));
  WGPUTexelCopyTextureInfo from = txs_wgpu_corner(texture, area.x, area.y);
  WGPUTexelCopyBufferInfo to = {{0, (uint32_t)readback->pitch, area.height}, readback->buffer};
  wgpuCommandEncoderCopyTextureToBuffer(txs_wgpu_copier(wgpu), &from, &to,
                                        &(WGPUExtent3D){area.width, area.height, 1});
  readback->submission = txs_wgpu_submit(wgpu);
  TXS_TRY(txs_wgpu_check(wgpu, "reading the world back"));
  WGPUBufferMapCallbackInfo then = {
      .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_mapped, .userdata1 = readback};
  readback->state = WAITING;
  wgpuBufferMapAsync(readback->buffer, WGPUMapMode_Read, 0, readback->size, then);
  return TXS_OK;
}

txs_result txs_wgpu_read_begin(txs_gpu *gpu, txs_texture *texture, txs_area area,
                               txs_readback **readback) {
  txs_readback *made = malloc(sizeof *made);
  if (!made) return TXS_OUT_OF_MEMORY();
  size_t texel_size = texture->words * sizeof(uint32_t);
  size_t pitch = txs_aligned(area.width * texel_size);
  *made = (txs_readback){NULL, 0, FAILED, area.width, texel_size, pitch, pitch * area.height};
  txs_result result = copy_and_map(txs_wgpu_of(gpu), texture, area, made);
  if (result == TXS_OK)
    *readback = made;
  else
    txs_wgpu_read_end(gpu, made);
  return result;
}

bool txs_wgpu_read_ready(txs_gpu *gpu, txs_readback *readback) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (readback->state == WAITING) txs_wgpu_poll(wgpu, NULL);
  return readback->state != WAITING || wgpu->lost;
}

txs_result txs_wgpu_read_copy(txs_gpu *gpu, txs_readback *readback, size_t first, size_t count,
                              uint32_t *words) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (count == 0) return TXS_OK;
  if (readback->state == WAITING) txs_wgpu_poll(wgpu, &readback->submission);
  TXS_TRY(txs_wgpu_check(wgpu, "reading the world back"));
  if (readback->state != MAPPED)
    return TXS_FAIL(TXS_ERROR_DEVICE, "WebGPU would not read the world back");
  const unsigned char *rows = wgpuBufferGetConstMappedRange(readback->buffer, 0, readback->size);
  for (size_t at = first, end = first + count, run; at < end; at += run) {
    size_t x = at % readback->width, y = at / readback->width;
    run = end - at < readback->width - x ? end - at : readback->width - x;
    memcpy((unsigned char *)words + (at - first) * readback->texel_size,
           rows + y * readback->pitch + x * readback->texel_size, run * readback->texel_size);
  }
  return TXS_OK;
}

void txs_wgpu_read_end(txs_gpu *gpu, txs_readback *readback) {
  if (readback && readback->buffer && !txs_wgpu_of(gpu)->lost) {
    // If the mapping is still awaited, this cancels it and calls on_mapped at once.
    if (readback->state != FAILED) wgpuBufferUnmap(readback->buffer);
    wgpuBufferRelease(readback->buffer);
  }
  free(readback);
}
