// An SDL window with a context that the library can use.
#ifndef PROGRAMS_GL_WINDOW_H
#define PROGRAMS_GL_WINDOW_H

#include <SDL.h>
#include <texelsand.h>

struct gl_window {
  SDL_Window *sdl;
  SDL_GLContext context;
};

static inline void gl_window_close(struct gl_window *window) {
  if (window->context) SDL_GL_DeleteContext(window->context);
  if (window->sdl) SDL_DestroyWindow(window->sdl);
  *window = (struct gl_window){0};
}

// Takes the newest version that `api` allows, and makes it current. If false, SDL_GetError says
// why.
static inline bool gl_window_open(struct gl_window *window, txs_api api, const char *title,
                                  int width, int height, Uint32 flags) {
  static const struct {
    txs_api api;
    int major, minor;
  } versions[] = {
      {TXS_API_GL, 4, 3}, {TXS_API_GLES, 3, 1}, {TXS_API_GL, 3, 3}, {TXS_API_GLES, 3, 0}};
  for (size_t i = 0; i < SDL_arraysize(versions); i++) {
    if (api != TXS_API_AUTO && api != versions[i].api) continue;
    bool desktop = versions[i].api == TXS_API_GL;
#ifdef __APPLE__
    // There, merely asking for ES turns SDL away from the GL contexts that are open.
    if (!desktop) {
      SDL_SetError("macOS has no GL ES");
      continue;
    }
#endif
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        desktop ? SDL_GL_CONTEXT_PROFILE_CORE : SDL_GL_CONTEXT_PROFILE_ES);
    // macOS has no other kind of core context.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, desktop ? SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG : 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, versions[i].major);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, versions[i].minor);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->sdl = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                   height, SDL_WINDOW_OPENGL | flags);
    window->context = window->sdl ? SDL_GL_CreateContext(window->sdl) : NULL;
    if (window->context) return true;
    gl_window_close(window);
  }
  return false;
}

#endif
