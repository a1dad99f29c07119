// Paints anti-aliased shapes, one over another, on a sheet of 1600 x 900 units.
#ifndef TXS_ARTWORK_EASEL_H
#define TXS_ARTWORK_EASEL_H

#include "texelsand.h"

enum { TXS_SHEET_WIDTH = 1600, TXS_SHEET_HEIGHT = 900 };

typedef struct txs_spot {
  double x, y;
} txs_spot;

// What a shape has to do with the stencil.
typedef enum txs_stencil_use { TXS_FREELY, TXS_CUT_STENCIL, TXS_WITHIN_STENCIL } txs_stencil_use;

typedef struct txs_easel {
  txs_picture picture;
  uint8_t *stencil;  // a byte a pixel
  int32_t *coverage; // scratch: a row and two more, all zero between shapes
  txs_stencil_use use;
  txs_spot origin, across, down; // where shapes' coordinates lie on the sheet
  bool solids_only;              // paints white what is `solid`, and nothing else
  bool solid;
} txs_easel;

// `color` at (x, y), turning into `far_color` at (far_x, far_y). With those points alike, plain.
typedef struct txs_ink {
  txs_color color, far_color;
  int16_t x, y, far_x, far_y;
} txs_ink;

// Points are pairs of x and y, and `count` is of numbers.
#define TXS_POINTS(...)                                                                            \
  (const int16_t[]){__VA_ARGS__}, (int)(sizeof((int16_t[]){__VA_ARGS__}) / sizeof(int16_t))

void txs_ink_polygon(txs_easel *easel, txs_ink ink, const int16_t *points, int count);
void txs_ink_box(txs_easel *easel, txs_ink ink, int x, int y, int width, int height);
// A closed curve that rounds each point off. A point given twice is a corner.
void txs_ink_blob(txs_easel *easel, txs_ink ink, const int16_t *points, int count);
// An open curve, which swells from nothing to `width` and back.
void txs_ink_stroke(txs_easel *easel, txs_ink ink, int width, const int16_t *points, int count);
void txs_ink_oval(txs_easel *easel, txs_ink ink, int x, int y, int radius_x, int radius_y);
// An oval that fades to nothing at its rim.
void txs_ink_glow(txs_easel *easel, txs_color color, int x, int y, int radius_x, int radius_y);

// The next shape becomes the stencil, and later ones stay within it until `use` is TXS_FREELY.
void txs_cut_stencil(txs_easel *easel);

// `share` is of 256.
txs_color txs_blend_colors(txs_color from, txs_color to, int share);
// From `least` to `most`, the same for the same `item` and `trait`.
int txs_pick(int item, int trait, int least, int most);

void txs_draw_face(txs_easel *easel);
void txs_draw_town(txs_easel *easel);

#endif
