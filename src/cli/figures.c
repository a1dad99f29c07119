#include "cli/figures.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

// What rounds up to a power of ten counts as that.
static double magnitude_of(double value) { return value > 0 ? floor(log10(value * 1.0005)) : 2; }

figure figure_of(double value) {
  figure written;
  snprintf(written.text, sizeof written.text, "%.*f", (int)fmax(2 - magnitude_of(value), 0), value);
  return written;
}

figure quantity_of(double value) {
  static const char *const prefixes[] = {"", " k", " M", " G", " T"};
  int thousands = (int)fmin(fmax(magnitude_of(value), 0) / 3, 4);
  figure written;
  if (thousands == 0)
    snprintf(written.text, sizeof written.text, "%.0f", value);
  else
    snprintf(written.text, sizeof written.text, "%.20s%s",
             figure_of(value / pow(1000, thousands)).text, prefixes[thousands]);
  return written;
}

figure sides_of(int width, int height, int depth) {
  figure sides;
  if (depth)
    snprintf(sides.text, sizeof sides.text, "%dx%dx%d", width, height, depth);
  else
    snprintf(sides.text, sizeof sides.text, "%dx%d", width, height);
  return sides;
}

figure extent_of(const txs_world_desc *world) {
  figure extent;
  if (world->depth)
    snprintf(extent.text, sizeof extent.text, "%d x %d x %d voxels", world->width, world->height,
             world->depth);
  else
    snprintf(extent.text, sizeof extent.text, "%d x %d texels", world->width, world->height);
  return extent;
}

double places_in(int width, int height, int depth) {
  return (double)width * height * (depth ? depth : 1);
}

const char *ratio_caveat(const txs_device_info *device) {
  if (!strstr(device->name, "H100") && !strstr(device->name, "H200")) return NULL;
  return "An H100 or H200 has little graphics hardware: its fragment-to-compute ratio says nothing "
         "about a gamer's card.";
}

void print_device_notes(const txs_device_info *device) {
  if (device->webgpu_adapter) printf("WebGPU runs on %s.\n", device->webgpu_adapter);
  if (ratio_caveat(device)) puts(ratio_caveat(device));
}
