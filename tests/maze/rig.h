// The whole game, off-screen, with a test's hands on its controls.
#ifndef TESTS_MAZE_RIG_H
#define TESTS_MAZE_RIG_H

#include "app.h"
#include "arena.h"
#include "offscreen.h"
#include "scratch.h"

enum { WIDTH = 380, HEIGHT = 240 }; // pixels, of two points each

extern txs_api api;
extern struct offscreen screen;
extern struct app app;
extern struct input input;

// For a cmocka group.
int set_up(void **state);
int tear_down(void **state);

// Ends the game before. This one keeps no files.
void begin(const struct map *map, bool autoplay);
// Each of these takes a frame, and fails if the game ends.
void frame(double seconds, struct gamepad pad);
void press(unsigned button);
void type(int key);
void click_at(vec2 at);
// The middle of a text on the screen, in points.
vec2 place_of(const char *text);
void click(const char *text);

#endif
