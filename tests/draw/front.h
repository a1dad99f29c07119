// A view of a cube of STUDIO_SIDE voxels from the front, with parallel lines of sight. Voxel
// (x, y, z) is at pixel SCALE * (x, y), and at the depth (z + 16) / 64.
#ifndef TESTS_DRAW_FRONT_H
#define TESTS_DRAW_FRONT_H

#include "studio.h"

enum { SCALE = 4, PIXELS = SCALE * STUDIO_SIDE };

static const txs_world_desc CUBE = {STUDIO_SIDE, STUDIO_SIDE, .depth = STUDIO_SIDE};

// The view is in the caller's own units, of which a voxel is a quarter.
static inline txs_draw_3d_desc from_the_front(void) {
  static const float view[16] = {0.25F, [5] = -0.25F, [10] = -0.25F, [12] = -4, 4, 4, 1};
  static const float projection[16] = {0.25F, [5] = 0.25F, [10] = -0.125F, [15] = 1};
  return (txs_draw_3d_desc){PIXELS, PIXELS, .view = view, .projection = projection,
                            .overlay = true};
}

#endif
