// A GL context and framebuffer of the caller's own, for txs_draw where there is no window.
#ifndef TESTS_DRAW_SCREEN_H
#define TESTS_DRAW_SCREEN_H

#include <texelsand.h>

#define EGL_NO_X11
#include <EGL/egl.h>
#include <GL/glcorearb.h>

#define CALL_GL(name, TYPE) ((PFNGL##TYPE##PROC)eglGetProcAddress("gl" #name))

typedef struct screen {
  txs_device *owner;  // a headless device, kept only for the context that it leaves current
  txs_device *device; // treats that context as the caller's
} screen;

static inline void *screen_function(const char *name) { return (void *)eglGetProcAddress(name); }

static inline txs_result screen_open(screen *opened, txs_api api, int width, int height) {
  *opened = (screen){0};
  txs_result result = txs_device_create(&(txs_device_desc){.api = api}, &opened->owner);
  if (result != TXS_OK) return result;
  GLuint framebuffer, pixels;
  CALL_GL(GenRenderbuffers, GENRENDERBUFFERS)(1, &pixels);
  CALL_GL(BindRenderbuffer, BINDRENDERBUFFER)(GL_RENDERBUFFER, pixels);
  CALL_GL(RenderbufferStorage, RENDERBUFFERSTORAGE)(GL_RENDERBUFFER, GL_RGBA8, width, height);
  CALL_GL(GenFramebuffers, GENFRAMEBUFFERS)(1, &framebuffer);
  CALL_GL(BindFramebuffer, BINDFRAMEBUFFER)(GL_FRAMEBUFFER, framebuffer);
  PFNGLFRAMEBUFFERRENDERBUFFERPROC attach =
      CALL_GL(FramebufferRenderbuffer, FRAMEBUFFERRENDERBUFFER);
  attach(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels);
  return txs_device_create(&(txs_device_desc){screen_function}, &opened->device);
}

static inline void screen_close(screen *opened) {
  txs_device_destroy(opened->device);
  txs_device_destroy(opened->owner);
}

#endif
