#ifndef TESTS_SHOWPIECE_H
#define TESTS_SHOWPIECE_H

#include "support.h"

// Opaque, with each pixel's x in its red and its y in its green. Free it with txs_picture_free.
txs_picture numbered_picture(int width, int height);
// Black above `first_row`, and white from there down.
txs_picture ground_mask(int width, int height, int first_row);
txs_world *load_builtin(test_path path, const char *name, txs_load_options options);

#endif
