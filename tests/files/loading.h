// Loading worlds from files in a scratch folder.
#ifndef TXS_TESTS_LOADING_H
#define TXS_TESTS_LOADING_H

#include "scratch.h"

// A cmocka group's teardown, after enter_scratch.
int stop_loading(void **state);

// These fail the test if the world does not load. It lives until the next one is loaded.
txs_world *load_with(const char *source, const txs_load_options *options);
txs_world *load(const char *source);
// Writes the text as scene.ini first.
txs_world *load_scene(const char *text);

// The warnings that loading gives, each on a line. They last until the next call.
const char *warnings_of(const char *source, const txs_load_options *options);

// Counts the particles in a rectangle.
size_t count_in(txs_world *world, int x, int y, int width, int height);

// That loading fails with this code, and a message that starts with `place` and holds `cause`.
void assert_refused(const char *source, txs_result code, const char *place, const char *cause);

#endif
