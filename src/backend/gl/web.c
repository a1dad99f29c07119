// WebGL2, through emscripten. It cannot map a buffer, and every context belongs to a canvas.
#include "backend/gl/platform.h"
#include "core/error.h"

#include <emscripten/html5_webgl.h>
#include <stdlib.h>

// WebGL2 has this, but GL ES and so its loader do not.
void glGetBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, void *data);

bool txs_gl_is_lost(void) {
  return emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context());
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

txs_result txs_gl_headless_create(txs_api api, txs_gl_headless **headless) {
  (void)api, (void)headless;
  return TXS_FAIL(TXS_ERROR_UNAVAILABLE, "a browser has no headless context; make a WebGL2 one "
                                         "current and give emscripten_webgl_get_proc_address");
}

void txs_gl_headless_destroy(txs_gl_headless *headless) { (void)headless; }
void txs_gl_headless_make_current(txs_gl_headless *headless) { (void)headless; }
void *txs_gl_headless_proc_address(const char *name) { return (void)name, NULL; }
