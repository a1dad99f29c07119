// GL state as a game might leave it, and a reading of it that owes nothing to the library's own.
#ifndef TESTS_EMBED_MESS_H
#define TESTS_EMBED_MESS_H

#include "host.h"

// Changes all that the current context has, but for the framebuffer that is bound for drawing.
void make_a_mess(void);

typedef struct gl_value {
  const char *name;
  int index;
  GLint64 words[4];
} gl_value;

typedef struct gl_state {
  gl_value values[1024];
  size_t count;
} gl_state;

void read_gl_state(gl_state *state);
// Fails, and blames `call`, if the state differs from `wanted` or GL has an error to report.
void assert_gl_state(const gl_state *wanted, const char *call);

#endif
