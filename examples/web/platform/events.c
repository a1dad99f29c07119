// Turns the page's events into a frame's input. ../page/events.js calls these functions, and each
// returns false if its event must wait for the next frame. Positions go from 0 to 1.
#include "browser.h"
#include "page.h"

#include <emscripten.h>
#include <stdio.h>
#include <string.h>

static struct input input = {.withheld = "nqr"};
static struct touches touches;
static vec2 window_size;

struct input *browser_gather(vec2 size) {
  window_size = size;
  input_next_frame(&input);
  page_gather();
  return &input;
}

static vec2 in_points(double x, double y) { return (vec2){x * window_size.x, y * window_size.y}; }
static bool must_wait(void) { return input_defers(&input, ARRIVAL_OTHER); }

EMSCRIPTEN_KEEPALIVE bool event_modifiers(bool control, bool shift) {
  if (must_wait()) return false;
  input.control = control;
  input.shift = shift;
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_key(uint32_t character, int usage, bool down, bool repeat) {
  enum arrival press = character == KEY_BACKSPACE ? ARRIVAL_BACKSPACE : ARRIVAL_KEY;
  if (input_defers(&input, down ? press : ARRIVAL_KEY_UP)) return false;
  input_key(&input, character, usage, down, repeat);
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_label(const char *label, int usage) {
  int place = key_at_place(usage);
  if (place < COUNT_OF(input.place_label))
    snprintf(input.place_label[place], sizeof input.place_label[place], "%s", label);
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_text(const char *text) {
  if (input_defers_text(&input, text)) return false;
  strncat(input.typed, text, sizeof input.typed - 1 - strlen(input.typed));
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_move(double x, double y) {
  if (must_wait()) return false;
  input_move(&input, in_points(x, y));
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_button(unsigned button, bool down, double x, double y) {
  if (input_defers(&input, down ? ARRIVAL_PRESS : ARRIVAL_OTHER)) return false;
  if (down)
    input_press(&input, button, in_points(x, y));
  else
    input_release(&input, button);
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_leave(void) {
  if (must_wait()) return false;
  input.hovering = false;
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_wheel(double notches) {
  if (input_defers(&input, ARRIVAL_WHEEL)) return false;
  input.wheel += notches;
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_touch_down(int id, double x, double y) {
  if (must_wait()) return false;
  touch_down(&touches, &input, id, in_points(x, y));
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_touch_move(int id, double x, double y) {
  if (must_wait()) return false;
  touch_move(&touches, &input, id, in_points(x, y));
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_touch_up(int id) {
  if (must_wait()) return false;
  touch_up(&touches, &input, id);
  return true;
}

EMSCRIPTEN_KEEPALIVE bool event_drop(const char *path) {
  if (must_wait()) return false;
  snprintf(input.dropped, sizeof input.dropped, "%s", path);
  return true;
}

// A page that has lost the focus hears of no more releases.
EMSCRIPTEN_KEEPALIVE bool event_blur(void) {
  if (must_wait()) return false;
  memset(input.place_held, 0, sizeof input.place_held);
  input_release(&input, input.held);
  input.control = input.shift = false;
  input.lost_focus = true;
  return true;
}

// It cannot wait, as there may be no next frame.
EMSCRIPTEN_KEEPALIVE bool event_hide(void) { return input.hidden = input.lost_focus = true; }
