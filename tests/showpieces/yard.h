// A frame to capture, worked out by casting rays: a floor, a wall at its back and a block on it.
#ifndef TESTS_YARD_H
#define TESTS_YARD_H

#include "showpiece.h"

// In voxels.
enum { YARD_WIDTH = 45, YARD_HEIGHT = 31, YARD_DEPTH = 37, YARD_FLOOR = 28, YARD_WALL = 34 };
enum { BLOCK_LEFT = 8, BLOCK_RIGHT = 20, BLOCK_TOP = 20, BLOCK_FRONT = 12, BLOCK_BACK = 22 };

typedef struct yard_camera {
  double yaw, pitch; // degrees
  int width, height; // pixels
  bool linear;       // it gives planes and a field of view, in place of matrices
  int levels;        // to which depths are rounded, if any
} yard_camera;

// Where the line of sight through a place in the frame ends. False if that is the sky.
bool yard_seen_at(yard_camera camera, double x, double y, double seen[3]);
// A pixel's red and green are its point's column and row.
void capture_yard(txs_world *world, yard_camera camera);
// With this many pixels across, from the front and above.
txs_world *yard_world(test_path path, txs_world_desc desc, int pixels);

#endif
