// The inside of a canvas, which its shapes and its text share.
#ifndef COMMON_BATCH_H
#define COMMON_BATCH_H

#include "canvas.h"

enum { BATCH_VERTICES = 6 * 2048 };

struct vertex {
  float x, y, local_x, local_y;
  float shape[4]; // see canvas.frag
  txs_color color;
};

struct canvas {
  GLuint program, vertex_array, buffer, texture;
  struct font *font;
  FILE *transcript;
  int width, height;
  double scale;
  rect clip;
  int count;
  struct vertex vertices[BATCH_VERTICES];
};

// Queues the `part` of a texture, in coordinates from 0 to 1, over `pixels`.
void batch_textured(struct canvas *canvas, GLuint texture, rect part, rect pixels, txs_color color);

#endif
