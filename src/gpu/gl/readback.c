// Reads textures back through pixel buffers and fences, so that asking does not stall the GPU.
#include "base/error.h"
#include "gpu/gl/platform.h"

#include <stdlib.h>
#include <string.h>

// RGBA_INTEGER is the only layout that every GL must read, so each texel arrives as four words.
enum { TEXEL_BYTES = 16, LARGEST_KEPT = 4 << 20 };

struct txs_readback {
  GLuint buffer;
  size_t capacity, texels;
  uint32_t *whole; // in a browser, a copy of them all
  GLsync fence;
  int words;
  txs_readback *next_idle;
};

static void free_readback(txs_gl *gl, txs_readback *readback) {
  if (readback->whole) txs_gl_unmap_pixels(gl, readback->whole);
  gl->fn.DeleteBuffers(1, &readback->buffer);
  free(readback);
}

void txs_gl_free_idle_readbacks(txs_gl *gl) {
  while (gl->idle_readbacks) {
    txs_readback *idle = gl->idle_readbacks;
    gl->idle_readbacks = idle->next_idle;
    free_readback(gl, idle);
  }
}

// Buffers are reused, because making one costs more than a small read.
static txs_readback *take_readback(txs_gl *gl, size_t size) {
  size_t capacity = TEXEL_BYTES;
  while (capacity < size) capacity *= 2;
  if (capacity > LARGEST_KEPT) capacity = size;
  for (txs_readback **link = &gl->idle_readbacks; *link; link = &(*link)->next_idle) {
    txs_readback *idle = *link;
    if (idle->capacity != capacity) continue;
    *link = idle->next_idle;
    gl->fn.BindBuffer(GL_PIXEL_PACK_BUFFER, idle->buffer);
    return idle;
  }
  txs_readback *made = calloc(1, sizeof *made);
  if (!made) return NULL;
  made->capacity = capacity;
  gl->fn.GenBuffers(1, &made->buffer);
  gl->fn.BindBuffer(GL_PIXEL_PACK_BUFFER, made->buffer);
  gl->fn.BufferData(GL_PIXEL_PACK_BUFFER, (GLsizeiptr)capacity, NULL, GL_STREAM_READ);
  return made;
}

txs_result txs_gl_read_begin(txs_gpu *gpu, txs_texture *texture, txs_area area,
                             txs_readback **readback) {
  txs_gl *gl = txs_gl_of(gpu);
  txs_readback *made = take_readback(gl, (size_t)area.width * area.height * TEXEL_BYTES);
  if (!made) return TXS_OUT_OF_MEMORY();
  made->words = texture->words;
  made->texels = (size_t)area.width * area.height;
  txs_gl_target(gl, (txs_texture *[TXS_MAX_OUTPUTS]){texture});
  gl->fn.ReadPixels(area.x, area.y, area.width, area.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                    NULL);
  gl->fn.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  made->fence = gl->fn.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl->fn.Flush();
  // A buffer that got no memory must not be kept for the next read.
  txs_result result = TXS_GL_ASKING_IS_SLOW ? TXS_OK : txs_gl_check(gl, "starting to read back");
  if (result == TXS_OK) {
    *readback = made;
    return TXS_OK;
  }
  gl->fn.DeleteSync(made->fence);
  free_readback(gl, made);
  return result;
}

bool txs_gl_read_ready(txs_gpu *gpu, txs_readback *readback) {
  if (txs_gl_is_lost()) return true; // and the copy says why it fails
  // Emscripten 3.1 cannot call glClientWaitSync through a pointer.
  GLint status = GL_SIGNALED;
  txs_gl_of(gpu)->fn.GetSynciv(readback->fence, GL_SYNC_STATUS, 1, NULL, &status);
  return status == GL_SIGNALED;
}

static uint32_t *map_texels(txs_gl *gl, const txs_readback *readback, size_t first, size_t count) {
  gl->fn.BindBuffer(GL_PIXEL_PACK_BUFFER, readback->buffer);
  return txs_gl_map_pixels(gl, first * TEXEL_BYTES, count * TEXEL_BYTES);
}

txs_result txs_gl_read_copy(txs_gpu *gpu, txs_readback *readback, size_t first, size_t count,
                            uint32_t *words) {
  txs_gl *gl = txs_gl_of(gpu);
  if (count == 0) return TXS_OK;
  // A batch of events is read in dozens of pieces, and in a browser each would be a round trip.
  if (TXS_GL_ASKING_IS_SLOW && !readback->whole && readback->capacity <= LARGEST_KEPT)
    readback->whole = map_texels(gl, readback, 0, readback->texels);
  uint32_t *texels =
      readback->whole ? readback->whole + 4 * first : map_texels(gl, readback, first, count);
  if (texels && readback->words == 1)
    for (size_t i = 0; i < count; i++) words[i] = texels[4 * i];
  else if (texels)
    memcpy(words, texels, count * TEXEL_BYTES);
  if (texels && !readback->whole) txs_gl_unmap_pixels(gl, texels);
  gl->fn.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  if (texels) return TXS_OK;
  TXS_TRY(txs_gl_check(gl, "reading the world back"));
  if (TXS_GL_ASKING_IS_SLOW) return TXS_OUT_OF_MEMORY(); // a browser's copy is from malloc
  return TXS_FAIL(TXS_ERROR_DEVICE, "the driver would not read the world back");
}

void txs_gl_read_end(txs_gpu *gpu, txs_readback *readback) {
  txs_gl *gl = txs_gl_of(gpu);
  if (!readback) return;
  gl->fn.DeleteSync(readback->fence);
  if (readback->capacity > LARGEST_KEPT || !TXS_GL_REUSES_BUFFERS) {
    free_readback(gl, readback);
    return;
  }
  readback->next_idle = gl->idle_readbacks;
  gl->idle_readbacks = readback;
}
