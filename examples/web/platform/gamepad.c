// gamepad.h through the Gamepad API's standard mapping.
#include "gamepad.h"
#include "page.h"

enum { LEFT_X, LEFT_Y, RIGHT_X, RIGHT_Y, A, B, LEFT_SHOULDER = A + 4, RIGHT_SHOULDER };
enum { LEFT_TRIGGER = A + 6, RIGHT_TRIGGER, START = A + 9, UP = A + 12, DOWN, LEFT, RIGHT, COUNT };

void gamepad_poll(struct gamepad *pad) {
  double values[COUNT] = {0};
  page_read_gamepad(values, COUNT);
  gamepad_take(pad, (struct gamepad_reading){
                        .left_stick = {values[LEFT_X], values[LEFT_Y]},
                        .right_stick = {values[RIGHT_X], values[RIGHT_Y]},
                        .cross = {values[RIGHT] - values[LEFT], values[DOWN] - values[UP]},
                        .left_trigger = values[LEFT_SHOULDER] + values[LEFT_TRIGGER],
                        .right_trigger = values[RIGHT_SHOULDER] + values[RIGHT_TRIGGER],
                        .a = values[A] > 0,
                        .b = values[B] > 0,
                        .start = values[START] > 0,
                    });
}
