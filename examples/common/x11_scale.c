#include "x11_scale.h"
#include "geometry.h"

#include <SDL.h>

enum { ORDINARY_DPI = 96 };

// Desktops publish their scale as Xft.dpi, which SDL 2 does not report. Xlib is loaded as SDL loads
// it, so that the programs still start where there is no X11.
static double desktop_dpi(void) {
  void *xlib = SDL_LoadObject("libX11.so.6");
  if (!xlib) return 0;
  void *(*open_display)(const char *) = SDL_LoadFunction(xlib, "XOpenDisplay");
  char *(*get_default)(void *, const char *, const char *) = SDL_LoadFunction(xlib, "XGetDefault");
  int (*close_display)(void *) = SDL_LoadFunction(xlib, "XCloseDisplay");
  void *display = open_display && get_default && close_display ? open_display(NULL) : NULL;
  const char *setting = display ? get_default(display, "Xft", "dpi") : NULL;
  double dpi = setting ? SDL_atof(setting) : 0;
  if (display) close_display(display);
  SDL_UnloadObject(xlib);
  return dpi;
}

double x11_scale(void) {
  float dpi = (float)desktop_dpi();
  if (dpi <= 0) SDL_GetDisplayDPI(0, NULL, &dpi, NULL);
  return clamp(floor(dpi / ORDINARY_DPI * 4.0 + 0.25) / 4, 1, 4);
}
