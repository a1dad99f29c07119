// A small 3D program that knows nothing of Texelsand: a window, a camera and some boxes. It works
// in metres, with y up.
#ifndef CAPTURE_HOST_H
#define CAPTURE_HOST_H

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <stdbool.h>

enum { WIDTH = 800, HEIGHT = 450 };

typedef struct matrix {
  float at[16]; // column by column
} matrix;

typedef struct camera {
  matrix view, projection;
} camera;

typedef struct frame_textures {
  unsigned color, depth;
} frame_textures;

// Exits unless it worked.
void need(bool worked, const char *why);
SDL_Window *open_window(bool unseen);
// `second` is applied after `first`.
matrix product(matrix second, matrix first);
// It has gone round the yard by an angle in radians.
camera camera_at(double angle);
// Draws the yard's floor and crates into textures.
frame_textures render_yard(const camera *from);
// Clears the window, and draws a post that stands in the yard.
void draw_sky_and_post(const camera *from);
// The window's, from the top row down.
void read_pixels(uint8_t rows[HEIGHT][WIDTH][4]);

#endif
