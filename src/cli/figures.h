// Measured figures as text, and what to say beside them.
#ifndef TXS_CLI_FIGURES_H
#define TXS_CLI_FIGURES_H

#include <texelsand.h>

typedef struct figure {
  char text[32];
} figure;

// Three significant digits, never with an exponent: 0.0123, 45.6 or 7890.
figure figure_of(double value);
// The same with a prefix: "1.68 M".
figure quantity_of(double value);

// "640x360" or "64x48x64". A depth of 0 is left out.
figure sides_of(int width, int height, int depth);
// "640 x 360 texels" or "64 x 48 x 64 voxels"
figure extent_of(const txs_world_desc *world);
// How many texels or voxels there are.
double places_in(int width, int height, int depth);

// What to say beside fragment and compute times from this device, or null.
const char *ratio_caveat(const txs_device_info *device);
// Prints that, and which GPU WebGPU runs on, as it may not be GL's.
void print_device_notes(const txs_device_info *device);

#endif
