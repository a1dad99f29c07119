// The programs' own GL functions, kept to what GL 3.3, ES 3.0 and WebGL2 share.
#ifndef COMMON_GRAPHICS_H
#define COMMON_GRAPHICS_H

#include "glad_common.h"

#include <stdbool.h>
#include <texelsand.h>

// Loads the functions of the current context. False if it is older than GL 3.3 or ES 3.0.
bool graphics_load(void *(*get_proc_address)(const char *name));
// Links two shaders, which leave out #version and precision. 0, with the log on stderr, if not.
GLuint graphics_program(const char *vertex_source, const char *fragment_source);

// An RGBA texture with its top row first, for canvas_picture. Zero it before first use.
struct texture {
  GLuint name;
  int width, height;
};

void texture_upload(struct texture *texture, const txs_picture *picture);
void texture_free(struct texture *texture);

// An off-screen framebuffer. Zero it before first use.
struct target {
  GLuint framebuffer;
  struct texture color;
};

// Binds it, at this size in pixels. A new size loses the contents.
void target_bind(struct target *target, int width, int height);
void target_free(struct target *target);

#endif
