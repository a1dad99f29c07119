// A gamepad on the touch screen: a stick wherever a thumb lands on each side, and two buttons.
#ifndef MAZE_THUMBS_H
#define MAZE_THUMBS_H

#include "canvas.h"
#include "gamepad.h"
#include "input.h"

// Zero it before first use.
struct thumbs {
  bool in_use; // the screen was touched more lately than anything else
  struct gamepad pad;
};

// Call it each frame. `pad` is the real one.
void thumbs_read(struct thumbs *thumbs, const struct input *input, const struct gamepad *pad,
                 rect screen);
void thumbs_draw(const struct thumbs *thumbs, const struct input *input, struct canvas *canvas,
                 bool blast_ready);

#endif
