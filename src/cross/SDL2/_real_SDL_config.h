// Debian's SDL_config.h looks here for the facts about the platform. These are MinGW's.
#ifndef TXS_CROSS_SDL_CONFIG_H
#define TXS_CROSS_SDL_CONFIG_H

#include <SDL_platform.h>

#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define STDC_HEADERS 1
#define SIZEOF_VOIDP __SIZEOF_POINTER__

#endif
