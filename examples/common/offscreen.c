#ifdef WITHOUT_EGL
#include <SDL.h>
static void *gl_function(const char *name) { return SDL_GL_GetProcAddress(name); }
#else
#define EGL_NO_X11
#include <EGL/egl.h> // before glad, whose own platform header lacks what EGL needs
static void *gl_function(const char *name) { return (void *)eglGetProcAddress(name); }
#endif

#include "offscreen.h"
#include "unseen.h"

// A second device on the first one's context treats it as a caller's, as in a window.
const char *offscreen_open(struct offscreen *screen, txs_api api) {
  *screen = (struct offscreen){0};
  const char *fault = unseen_open((txs_device_desc){.api = api}, &screen->context_owner);
  if (fault) return fault;
  if (txs_device_create(&(txs_device_desc){gl_function}, &screen->device) != TXS_OK)
    return txs_error_message();
  if (graphics_load(gl_function)) screen->canvas = canvas_create();
  return screen->canvas ? NULL : "cannot draw the interface on this GPU";
}

void offscreen_close(struct offscreen *screen) {
  txs_device_destroy(screen->device);
  target_free(&screen->target);
  canvas_destroy(screen->canvas);
  unseen_close(screen->context_owner);
}

int offscreen_main(const struct command_line *line, int argc, char **argv, const int *api,
                   int (*run)(struct offscreen *, void *user), void *user) {
  int status = options_parse(line, argc, argv);
  if (status != KEEP_GOING) return status;
  struct offscreen screen;
  const char *fault = offscreen_open(&screen, *api);
  status = fault ? complain(line->program, EXIT_FAILED, fault) : run(&screen, user);
  offscreen_close(&screen);
  return status;
}

void offscreen_begin(struct offscreen *screen, int width, int height, double scale) {
  target_bind(&screen->target, width, height);
  canvas_begin(screen->canvas, width, height, scale);
}

void offscreen_finish(struct offscreen *screen) {
  canvas_flush(screen->canvas);
  glFinish();
}
