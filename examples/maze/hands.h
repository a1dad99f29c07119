// The pilot who is a person: keys, mouse, and a gamepad or the thumbs that stand for one.
#ifndef MAZE_HANDS_H
#define MAZE_HANDS_H

#include "game.h"
#include "gamepad.h"
#include "input.h"

// Zero it before first use.
struct hands {
  struct controls held;
  bool shot, blasted; // since the last tick, so that no quick click is lost
  bool on_pad;        // the gamepad was used more lately than the mouse
};

// Call it each frame. `hero` is where the player is on the screen.
void hands_read(struct hands *hands, const struct input *input, const struct gamepad *pad,
                vec2 hero);
struct pilot hands_pilot(struct hands *hands);

#endif
