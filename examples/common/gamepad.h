// The first gamepad that is plugged in. Plain data, as struct input is.
#ifndef COMMON_GAMEPAD_H
#define COMMON_GAMEPAD_H

#include "geometry.h"

enum {
  PAD_A = 1 << 0,
  PAD_B = 1 << 1,
  PAD_START = 1 << 2,
  PAD_LEFT_TRIGGER = 1 << 3, // or the shoulder button above it
  PAD_RIGHT_TRIGGER = 1 << 4,
  PAD_UP = 1 << 5, // these four are the D-pad, or the left stick
  PAD_DOWN = 1 << 6,
  PAD_LEFT = 1 << 7,
  PAD_RIGHT = 1 << 8,
};

// Zero it before first use.
struct gamepad {
  vec2 left_stick, right_stick; // up to 1 long, and zero near the centre. The D-pad moves the left
  unsigned held, pressed;
  void *controller;
};

// Call it once a frame. It follows pads as they come and go, and window_close closes them.
void gamepad_poll(struct gamepad *pad);

// What a pad reports, before dead zones. Axes go from -1 to 1, and triggers from 0 to 1.
struct gamepad_reading {
  vec2 left_stick, right_stick, cross;
  double left_trigger, right_trigger; // with the shoulder buttons added
  bool a, b, start;
};

// Brings a pad up to date with a frame's reading.
void gamepad_take(struct gamepad *pad, struct gamepad_reading reading);

#endif
