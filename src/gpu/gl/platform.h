// Where WebGL differs from GL on a desktop. The build takes native.c or web.c.
#ifndef TXS_GPU_GL_PLATFORM_H
#define TXS_GPU_GL_PLATFORM_H

#include "gpu/gl/gl.h"

// In a browser, asking for the error, or for most state but bindings and switches, waits for
// another process. And Chromium fills the console with warnings if a read buffer is used twice.
#ifdef __EMSCRIPTEN__
#define TXS_GL_ASKING_IS_SLOW true
#define TXS_GL_REUSES_BUFFERS false
#else
#define TXS_GL_ASKING_IS_SLOW false
#define TXS_GL_REUSES_BUFFERS true
#endif

// Whether the context is known to be lost. Never waits.
bool txs_gl_is_lost(void);
// What to give glGetString for the GPU's name.
GLenum txs_gl_renderer_query(void);
// Waits until the GPU has done everything.
void txs_gl_finish(txs_gpu *gpu);
// Lends bytes of the bound pixel pack buffer, or gives null. Waits.
void *txs_gl_map_pixels(txs_gl *gl, size_t offset, size_t size);
void txs_gl_unmap_pixels(txs_gl *gl, void *bytes);

#endif
