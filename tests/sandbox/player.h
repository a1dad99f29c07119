// Plays the sandbox on the test desktop, and reads its world by saving it as a person would.
#ifndef TESTS_SANDBOX_PLAYER_H
#define TESTS_SANDBOX_PLAYER_H

#include "desktop.h"

#include <texelsand.h>

#define SAVES "texelsand/sandbox/"
// 80 x 55 texels with no gravity fill the viewport of the usual window, at 8 pixels a texel.
#define BLANK_SCENE "[world]\nsize = 80 55\ngravity = 0 0\n"

int player_stop(void **state);
// After each test: ends the sandbox, and forgets its saves and the keyboard's layout.
int player_reset(void **state);
#define PLAYED(test) cmocka_unit_test_teardown(test, player_reset)

// Starts the sandbox paused, with a brush of 4 texels, on "scene.ini" with this text.
void play(const char *scene, const char *arguments);
// Where the test expects the world on the screen; `play` sets it for the usual window.
void expect_view(vec2 origin_pixel, double pixels_a_texel);

// These take world coordinates.
vec2 pixel_of(double x, double y);
void point_at(double x, double y);
void tap(double x, double y);
// With nothing between the two ends, as the fastest hand would give.
void sweep(int button, double x, double y, double x2, double y2);
void press(const char *keys);
// Types into the dialog that has this title, and accepts it.
void answer(const char *title, const char *text);
void open_file(const char *path);

// Each of these replaces the world that the rest ask about.
txs_world *read_snapshot(const char *path);
txs_world *save(void);

uint64_t world_hash(void);
// Of one material, or of all for null.
int count_in(rect area, const char *material);
int count_all(const char *material);
txs_particle particle(txs_id id);

#endif
