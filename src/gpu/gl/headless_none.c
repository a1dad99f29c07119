// A build without EGL, as for a browser, works only in a caller's context.
#include "base/error.h"
#include "gpu/gl/headless.h"

txs_result txs_gl_headless_create(txs_api api, txs_gl_headless **headless) {
  (void)api, (void)headless;
  return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                  "this build has no EGL, and so no headless context; make a "
                  "GL context current and give its get_proc_address");
}

void txs_gl_headless_destroy(txs_gl_headless *headless) { (void)headless; }
void txs_gl_headless_make_current(txs_gl_headless *headless) { (void)headless; }
void *txs_gl_headless_proc_address(const char *name) { return (void)name, NULL; }
