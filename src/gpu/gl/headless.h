// A GL context with no window to see. The build takes one of the headless_*.c.
#ifndef TXS_GPU_GL_HEADLESS_H
#define TXS_GPU_GL_HEADLESS_H

#include "texelsand.h"

typedef struct txs_gl_headless txs_gl_headless;

// Makes the context current. Destroy it after a failure too.
txs_result txs_gl_headless_create(txs_api api, txs_gl_headless **headless);
void txs_gl_headless_destroy(txs_gl_headless *headless);
void txs_gl_headless_make_current(txs_gl_headless *headless);
void *txs_gl_headless_proc_address(const char *name);

typedef struct txs_gl_version {
  int major, minor;
} txs_gl_version;
enum { TXS_GL_VERSION_COUNT = 2 };

// Some drivers give exactly the version asked for, so the one with compute shaders comes first.
static inline txs_gl_version txs_gl_wanted_version(txs_api api, int attempt) {
  static const txs_gl_version gl[] = {{4, 3}, {3, 3}}, es[] = {{3, 1}, {3, 0}};
  return api == TXS_API_GLES ? es[attempt] : gl[attempt];
}

static inline const char *txs_gl_least_version(txs_api api) {
  static const char *const names[] = {"GL 3.3 or GL ES 3.0", "GL 3.3", "GL ES 3.0"};
  return names[api];
}

#endif
