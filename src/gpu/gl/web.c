// WebGL2, through emscripten. It cannot map a buffer, and every context belongs to a canvas.
#include "base/error.h"
#include "gpu/gl/platform.h"

#include <emscripten/html5_webgl.h>
#include <stdlib.h>

// WebGL2 has this, but GL ES and so its loader do not.
void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void *data);

bool txs_gl_is_lost(void) {
  EMSCRIPTEN_WEBGL_CONTEXT_HANDLE current = emscripten_webgl_get_current_context();
  return current && emscripten_is_webgl_context_lost(current);
}

// GL_RENDERER itself names only the browser.
GLenum txs_gl_renderer_query(void) {
  enum { UNMASKED_RENDERER = 0x9246 };
  bool tells = emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(),
                                                 "WEBGL_debug_renderer_info");
  return tells ? UNMASKED_RENDERER : GL_RENDERER;
}

// Chromium's glFinish returns at once, but reading a pixel waits for all that came before.
void txs_gl_finish(txs_gpu *gpu) {
  txs_gl *gl = txs_gl_of(gpu);
  if (!gl->one_texel && txs_gl_texture_create(gpu, (txs_texture){1, 1, 4}, &gl->one_texel)) return;
  uint32_t words[4];
  txs_gl_texture_clear(gpu, gl->one_texel);
  gl->fn.ReadPixels(0, 0, 1, 1, GL_RGBA_INTEGER, GL_UNSIGNED_INT, words);
}

void *txs_gl_map_pixels(txs_gl *gl, size_t offset, size_t size) {
  void *bytes = malloc(size);
  if (!bytes) return NULL;
  glGetBufferSubData(GL_PIXEL_PACK_BUFFER, (GLintptr)offset, (GLsizeiptr)size, bytes);
  if (!txs_gl_is_lost()) return bytes;
  txs_gl_unmap_pixels(gl, bytes);
  return NULL;
}

void txs_gl_unmap_pixels(txs_gl *gl, void *bytes) {
  (void)gl;
  free(bytes);
}
