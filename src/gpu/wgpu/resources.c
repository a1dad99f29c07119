// Integer textures and plain buffers.
#include "gpu/wgpu/webgpu_gpu.h"

#include <stdlib.h>
#include <string.h>

txs_result txs_wgpu_allocate(txs_wgpu *wgpu, WGPUBufferUsage usage, size_t size,
                             WGPUBuffer *buffer) {
  TXS_TRY(txs_wgpu_check(wgpu, "running the world"));
  WGPUBufferDescriptor desc = {.usage = usage | WGPUBufferUsage_CopyDst, .size = size};
  WGPUBuffer made = wgpuDeviceCreateBuffer(wgpu->device, &desc);
  txs_result result = txs_wgpu_check(wgpu, "making a buffer");
  if (result == TXS_OK)
    *buffer = made;
  else if (!wgpu->lost)
    wgpuBufferRelease(made);
  return result;
}

txs_result txs_wgpu_buffer_create(txs_gpu *gpu, size_t size, txs_buffer **buffer) {
  *buffer = calloc(1, sizeof **buffer);
  if (!*buffer) return TXS_OUT_OF_MEMORY();
  WGPUBufferUsage usage =
      WGPUBufferUsage_Uniform | WGPUBufferUsage_Storage | WGPUBufferUsage_Indirect;
  txs_result result = txs_wgpu_allocate(txs_wgpu_of(gpu), usage, size, &(*buffer)->buffer);
  if (result == TXS_OK) return TXS_OK;
  free(*buffer);
  *buffer = NULL;
  return result;
}

void txs_wgpu_buffer_destroy(txs_gpu *gpu, txs_buffer *buffer) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (buffer && !wgpu->lost) {
    txs_wgpu_unbind(wgpu, buffer);
    wgpuBufferRelease(buffer->buffer);
  }
  free(buffer);
}

void txs_wgpu_buffer_write(txs_gpu *gpu, txs_buffer *buffer, const void *bytes, size_t size) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  uint32_t offset;
  void *staged = txs_wgpu_stage(wgpu, size, &offset);
  if (!staged) return;
  memcpy(staged, bytes, size);
  wgpuCommandEncoderCopyBufferToBuffer(txs_wgpu_copier(wgpu), wgpu->ring, offset, buffer->buffer, 0,
                                       size);
}

txs_result txs_wgpu_texture_create(txs_gpu *gpu, txs_texture shape, txs_texture **texture) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  TXS_TRY(txs_wgpu_check(wgpu, "running the world"));
  txs_wgpu_texture *made = calloc(1, sizeof *made);
  if (!made) return TXS_OUT_OF_MEMORY();
  made->base = shape;
  made->base.version = ++wgpu->last_version;
  WGPUTextureDescriptor desc = {
      .usage = WGPUTextureUsage_TextureBinding | WGPUTextureUsage_StorageBinding |
               WGPUTextureUsage_CopySrc | WGPUTextureUsage_CopyDst,
      .dimension = WGPUTextureDimension_2D,
      .size = {shape.width, shape.height, 1},
      .format = txs_wgpu_format(shape.words),
      .mipLevelCount = 1,
      .sampleCount = 1,
  };
  made->texture = wgpuDeviceCreateTexture(wgpu->device, &desc);
  made->view = wgpuTextureCreateView(made->texture, NULL);
  txs_result result = txs_wgpu_check(wgpu, "making a texture");
  if (result == TXS_OK)
    *texture = &made->base;
  else
    txs_wgpu_texture_destroy(gpu, &made->base);
  return result;
}

// Commands that are recorded or running keep the texture until they are done.
void txs_wgpu_texture_destroy(txs_gpu *gpu, txs_texture *texture) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (texture && !wgpu->lost) {
    txs_wgpu_unbind(wgpu, texture);
    wgpuTextureViewRelease(txs_wgpu_texture_of(texture)->view);
    wgpuTextureRelease(txs_wgpu_texture_of(texture)->texture);
  }
  free(texture);
}

WGPUTexelCopyTextureInfo txs_wgpu_corner(txs_texture *texture, int x, int y) {
  return (WGPUTexelCopyTextureInfo){.texture = txs_wgpu_texture_of(texture)->texture,
                                    .origin = {x, y, 0},
                                    .aspect = WGPUTextureAspect_All};
}

// Null `words` are zeros.
static void write_band(txs_wgpu *wgpu, txs_texture *texture, txs_area band, const uint32_t *words,
                       size_t words_a_row) {
  size_t row = (size_t)band.width * texture->words * sizeof *words, pitch = txs_aligned(row);
  uint32_t offset;
  unsigned char *staged = txs_wgpu_stage(wgpu, pitch * band.height, &offset);
  if (!staged) return;
  if (words)
    for (int y = 0; y < band.height; y++) memcpy(staged + y * pitch, words + y * words_a_row, row);
  else
    memset(staged, 0, pitch * band.height);
  WGPUTexelCopyBufferInfo from = {{offset, (uint32_t)pitch, band.height}, wgpu->ring};
  WGPUTexelCopyTextureInfo to = txs_wgpu_corner(texture, band.x, band.y);
  wgpuCommandEncoderCopyBufferToTexture(txs_wgpu_copier(wgpu), &from, &to,
                                        &(WGPUExtent3D){band.width, band.height, 1});
}

void txs_wgpu_texture_write(txs_gpu *gpu, txs_texture *texture, txs_area area, const void *words,
                            int stride) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (area.width == 0) return;
  size_t words_a_row = (size_t)stride * texture->words;
  int most = (int)(TXS_STAGING_BYTES / txs_aligned(sizeof(uint32_t) * area.width * texture->words));
  for (int y = 0; y < area.height; y += most) {
    txs_area band = {area.x, area.y + y, area.width, most};
    if (y + most > area.height) band.height = area.height - y;
    write_band(wgpu, texture, band, words ? (const uint32_t *)words + y * words_a_row : NULL,
               words_a_row);
  }
  texture->version = ++wgpu->last_version;
}

void txs_wgpu_texture_clear(txs_gpu *gpu, txs_texture *texture) {
  txs_wgpu_texture_write(gpu, texture, (txs_area){0, 0, texture->width, texture->height}, NULL, 0);
}
