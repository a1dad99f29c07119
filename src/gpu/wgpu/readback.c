// Reads textures back through mapped buffers, so that asking does not stall the GPU.
#include "gpu/wgpu/webgpu_gpu.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_KEPT = 5 << 20, MOST_IDLE = 16 };

struct txs_readback {
  WGPUBuffer buffer;
  WGPUSubmissionIndex submission;
  enum { WAITING, MAPPED, UNMAPPED } state;
  size_t width, texel_size, pitch, size, capacity;
  txs_readback *next_idle;
};

static void on_mapped(WGPUMapAsyncStatus status, WGPUStringView message, void *readback,
                      void *unused) {
  (void)message, (void)unused;
  ((txs_readback *)readback)->state = status == WGPUMapAsyncStatus_Success ? MAPPED : UNMAPPED;
}

static void discard(txs_wgpu *wgpu, txs_readback *readback) {
  if (readback->buffer && !wgpu->lost) wgpuBufferRelease(readback->buffer);
  free(readback);
}

void txs_wgpu_trim_readbacks(txs_wgpu *wgpu, int kept) {
  txs_readback **link = &wgpu->idle_readbacks;
  while (*link && kept-- > 0) link = &(*link)->next_idle;
  while (*link) {
    txs_readback *idle = *link;
    *link = idle->next_idle;
    discard(wgpu, idle);
  }
}

// Buffers are reused, because making one can take the driver milliseconds.
static txs_readback *take_readback(txs_wgpu *wgpu, size_t size) {
  txs_readback **link = &wgpu->idle_readbacks;
  while (*link && ((*link)->capacity < size || (*link)->capacity > 2 * size))
    link = &(*link)->next_idle;
  txs_readback *idle = *link;
  if (!idle) return calloc(1, sizeof *idle);
  *link = idle->next_idle;
  return idle;
}

static txs_result copy_and_map(txs_wgpu *wgpu, txs_texture *texture, txs_area area,
                               txs_readback *readback) {
  TXS_TRY(txs_wgpu_check(wgpu, "running the world"));
  if (!readback->buffer) {
    TXS_TRY(txs_wgpu_allocate(wgpu, WGPUBufferUsage_MapRead, readback->size, &readback->buffer));
    readback->capacity = readback->size;
  }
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
  size_t texel_size = texture->words * sizeof(uint32_t);
  size_t pitch = txs_aligned(area.width * texel_size), size = pitch * area.height;
  txs_readback *made = take_readback(txs_wgpu_of(gpu), size);
  if (!made) return TXS_OUT_OF_MEMORY();
  *made = (txs_readback){made->buffer, 0,     UNMAPPED, area.width,
                         texel_size,   pitch, size,     made->capacity};
  txs_result result = copy_and_map(txs_wgpu_of(gpu), texture, area, made);
  if (result == TXS_OK)
    *readback = made;
  else
    discard(txs_wgpu_of(gpu), made);
  return result;
}

bool txs_wgpu_read_ready(txs_gpu *gpu, txs_readback *readback) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (readback->state == WAITING) txs_wgpu_poll(wgpu, 0);
  return readback->state != WAITING || wgpu->lost;
}

txs_result txs_wgpu_read_copy(txs_gpu *gpu, txs_readback *readback, size_t first, size_t count,
                              uint32_t *words) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (count == 0) return TXS_OK;
  if (readback->state == WAITING) txs_wgpu_poll(wgpu, readback->submission);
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
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (!readback) return;
  bool reusable = readback->state == MAPPED && readback->capacity <= LARGEST_KEPT;
  // If the mapping is still awaited, this cancels it and calls on_mapped at once.
  if (readback->state != UNMAPPED && !wgpu->lost) wgpuBufferUnmap(readback->buffer);
  if (!reusable) {
    discard(wgpu, readback);
    return;
  }
  readback->next_idle = wgpu->idle_readbacks;
  wgpu->idle_readbacks = readback;
  txs_wgpu_trim_readbacks(wgpu, MOST_IDLE);
}
