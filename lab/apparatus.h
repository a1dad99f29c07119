// What the experiments are built from, and measured with.
#ifndef LAB_APPARATUS_H
#define LAB_APPARATUS_H

#include "lab/experiment.h"

#include <math.h>

#define PI 3.14159265358979323846

// An empty box with solid edges, downward gravity and a rate to suit. Destroy its world.
typedef struct box {
  txs_world *world;
  int width, height;
  double rate;
  int depth; // 0 in 2D
} box;

box make_box(const setting *on, int width, int height, double gravity);
// Of all its width and depth.
txs_shape layer_of(const box *in, double top, double height);
void pour_water(const box *in, txs_shape shape);
// Packs it at random, and lets it settle for as long as that takes. Call it first, and once.
void settle_sand(const box *in, txs_shape shape, lab_case given);
// To the nearest step, counted from the start.
void run_until(const box *in, double seconds);
double seconds_of(const box *in);

// The particles above a floor, as a whole. Waits.
typedef struct bulk {
  double count, mean_x, rms_speed;
  // These take them for an even block that stands on the floor.
  double height;
  double density; // particles a texel, or a voxel
} bulk;

bulk bulk_above(const box *in, double floor);

// How far the particles on the box's floor reach from `start`, to the right if `direction` is 1 and
// to the left if it is -1. Strays, beyond a gap that two would fit in, do not count. Waits.
double reach_from(const box *in, double start, int direction);

// A box for a case's contents, with a floor at HEADROOM + its height, and a drain under that.
enum { HEADROOM = 8 };
box make_hopper(const setting *on, lab_case given, int floor_thickness);
// Opens the case's slot or hole in the middle of that floor.
void open_slot(const box *hopper, lab_case given, int floor_thickness);

// References for plots.
double always_one(double x);

#endif
