#include "gpu/gl/platform.h"

// Here a lost context shows as a GL error.
bool txs_gl_is_lost(void) { return false; }

GLenum txs_gl_renderer_query(void) { return GL_RENDERER; }

void txs_gl_finish(txs_gpu *gpu) { txs_gl_of(gpu)->fn.Finish(); }

void *txs_gl_map_pixels(txs_gl *gl, size_t offset, size_t size) {
  return gl->fn.MapBufferRange(GL_PIXEL_PACK_BUFFER, (GLintptr)offset, (GLsizeiptr)size,
                               GL_MAP_READ_BIT);
}

void txs_gl_unmap_pixels(txs_gl *gl, void *bytes) {
  (void)bytes;
  gl->fn.UnmapBuffer(GL_PIXEL_PACK_BUFFER);
}
