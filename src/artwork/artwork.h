// The built-in scenes' pictures, drawn at any size. Worlds are made from them, so they use only
// arithmetic that gives the same bits on every platform.
#ifndef TXS_ARTWORK_ARTWORK_H
#define TXS_ARTWORK_ARTWORK_H

#include "texelsand.h"

// Ends with null.
extern const char *const txs_artwork_names[];

// Opaque, and as large as fits the size given at 16:9. Free it with txs_picture_free.
txs_result txs_draw_artwork(int index, int width, int height, txs_picture *picture);

#endif
