// A program with a GL context of its own, whose loader watches what the library does there.
#ifndef TESTS_EMBED_HOST_H
#define TESTS_EMBED_HOST_H

#include "support.h"

#define EGL_NO_X11
#define GL_GLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <GL/glcorearb.h>

// The driver's own function, unwatched.
#define GL(name) ((__typeof__(&gl##name))eglGetProcAddress("gl" #name))

enum { HOST_SIDE = 48 };

typedef struct host {
  txs_device *owner; // a headless device, kept only for the context that it leaves current
  GLuint framebuffer, texture; // HOST_SIDE square, and bound
  GLuint depths;               // a depth texture of that size, which is further off to the right
} host;

host host_open(txs_api api);
void host_close(host *opened);

void *host_loader(const char *name);
// The GL objects that were made through host_loader and have not been deleted.
long host_objects(void);
// The nth call from now that takes GPU memory gives GL_OUT_OF_MEMORY instead.
void host_fail_at(long nth);
// Stops that, and says whether it happened.
bool host_failed(void);
// The next draw or dispatch gives GL_OUT_OF_MEMORY, as with a driver that takes memory late.
void host_fail_next_pass(void);

#endif
