// The part of gamepad.h that is the same on every platform.
#include "gamepad.h"

static const double DEAD_ZONE = 0.2, FIRM_PUSH = 0.6;

static vec2 shaped(vec2 stick) {
  double length = vec2_length(stick);
  if (length <= DEAD_ZONE) return (vec2){0, 0};
  return vec2_scale(stick, (fmin(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length);
}

void gamepad_take(struct gamepad *pad, struct gamepad_reading reading) {
  pad->left_stick = shaped(vec2_add(reading.left_stick, reading.cross));
  pad->right_stick = shaped(reading.right_stick);
  const bool down[] = {reading.a,
                       reading.b,
                       reading.start,
                       reading.left_trigger > FIRM_PUSH,
                       reading.right_trigger > FIRM_PUSH,
                       -pad->left_stick.y > FIRM_PUSH,
                       pad->left_stick.y > FIRM_PUSH,
                       -pad->left_stick.x > FIRM_PUSH,
                       pad->left_stick.x > FIRM_PUSH};
  unsigned held = 0;
  for (int i = 0; i < COUNT_OF(down); i++) held |= (unsigned)down[i] << i;
  pad->pressed = held & ~pad->held;
  pad->held = held;
}
