// A GL context with no window, through EGL's device platform.
#ifndef TXS_BACKEND_GL_HEADLESS_H
#define TXS_BACKEND_GL_HEADLESS_H

#include "texelsand.h"

typedef struct txs_gl_headless txs_gl_headless;

// Makes the context current. Destroy it after a failure too.
txs_result txs_gl_headless_create(txs_api api, txs_gl_headless **headless);
void txs_gl_headless_destroy(txs_gl_headless *headless);
void txs_gl_headless_make_current(txs_gl_headless *headless);
void *txs_gl_headless_proc_address(const char *name);

#endif
