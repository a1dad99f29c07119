// The built-in scenes' pictures, drawn at any size. Worlds are made from them, so they use only
// arithmetic that gives the same bits on every platform.
#ifndef TXS_ARTWORK_ARTWORK_H
#define TXS_ARTWORK_ARTWORK_H

#include "texelsand.h"

// Ends with null.
extern const char *const txs_artwork_names[];

// Makes a size the largest at 16:9 that fits in it.
txs_result txs_fit_artwork(int *width, int *height);

// Opaque, and fitted to the size given. Free it with txs_picture_free.
txs_result txs_draw_artwork(int index, int width, int height, txs_picture *picture);

// The room's camera is level. These are for txs_capture_desc, in degrees and metres.
#define TXS_ROOM_FOV 56.0
#define TXS_ROOM_NEAR 2.0
#define TXS_ROOM_FAR 6.0
enum { TXS_ROOM_WIDTH = 1280, TXS_ROOM_HEIGHT = 720 }; // its usual size

// A frame of a furnished room, fitted likewise, with depths that rise evenly from the near plane to
// the far one. Free them with txs_picture_free and txs_depth_free.
txs_result txs_draw_room(int width, int height, txs_picture *color, txs_depth_picture *depth);

#endif
