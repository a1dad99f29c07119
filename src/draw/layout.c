#include "draw/layout.h"

#include <math.h>

enum {
  MIST_BLOCK = 3,
  MIST_MARGIN = 3 * MIST_BLOCK, // the blur's two blocks, and one for the filter
  LARGEST_BLOCK = 64,           // llvmpipe gives up on a shader after 65,535 turns of its loops
  MOST_FINENESS = 16,
  MOST_PIXELS_A_SAMPLE = 8,
};

static const double MOST_PIXELS_A_BLOCK = 1.3;

// A size class has a radius of (size + 3) / 6. Its soft edge adds up to 0.3.
static int reach_of(int size) { return size <= 1 ? 1 : size <= 7 ? 2 : 3; }

// Powers of two, so that the samples stay where they are in the world as the view moves.
static int fineness_at(double scale) {
  int fineness = 1;
  while (fineness < MOST_FINENESS && scale > fineness * MOST_PIXELS_A_SAMPLE) fineness *= 2;
  return fineness;
}

static int clamped(double value, int least, int most) {
  return (int)fmin(fmax(value, least), most);
}

// Even where it can be, because an odd block turns every other texel into a coarser pattern.
static int far_block_at(double scale) {
  int block = clamped(MOST_PIXELS_A_BLOCK / scale, 1, LARGEST_BLOCK);
  return block == 1 ? 1 : block - block % 2;
}

// Sets the region and the visible texels along one axis. Neither is ever empty.
static void frame_axis(txs_layout *layout, int axis, double centre, int pixels, double scale) {
  int side = layout->world_size[axis], block = layout->block;
  double start = centre - pixels / 2.0 / scale, end = centre + pixels / 2.0 / scale;
  int first = clamped(floor(start), 0, side - 1), last = clamped(ceil(end), first + 1, side);
  bool is_far = txs_is_far(scale);
  int margin = is_far ? 3 * block : (int)fmax(MIST_MARGIN, layout->quad_margin);
  // Far out, nothing spills over the world's edge.
  int low = clamped(first - margin, is_far ? 0 : -margin, side);
  int high = clamped(last + margin, 0, is_far ? side : side + margin);
  int origin = (int)floor((double)low / block) * block;
  layout->origin[axis] = origin;
  layout->region_size[axis] = high - origin;
  layout->visible_origin[axis] = first - origin;
  layout->visible_size[axis] = last - first;
  layout->top_left[axis] = (float)(start - origin);
}

static void set_background(txs_layout *layout, const txs_draw_desc *desc) {
  if (desc->overlay) return;
  float alpha = (float)(desc->background & 0xFF) / 255;
  for (int i = 0; i < 3; i++)
    layout->background[i] = alpha * (float)(desc->background >> (24 - 8 * i) & 0xFF) / 255;
  layout->background[3] = alpha;
  layout->has_gradient = desc->background == 0;
}

txs_layout txs_lay_out(const txs_draw_desc *desc, const txs_sight *sight, double sprite_radius) {
  double scale = desc->view.scale;
  txs_layout layout = {
      .viewport = {(float)desc->left, (float)desc->bottom, (float)desc->width, (float)desc->height},
      .world_size = {sight->cells->width, sight->cells->height},
      .slots = {sight->slot_shift, sight->slot_rows},
      .scale = (float)scale,
      .fineness = fineness_at(scale),
      .block = txs_is_far(scale) ? far_block_at(scale) : MIST_BLOCK,
      .reach = reach_of(sight->largest_size),
      .coloring = desc->coloring,
      .has_walls = sight->walls != NULL,
      .has_sprites = sprite_radius > 0,
  };
  layout.quad_margin = (int)fmax(layout.reach, ceil(sprite_radius));
  set_background(&layout, desc);
  frame_axis(&layout, 0, desc->view.x, desc->width, scale);
  frame_axis(&layout, 1, desc->view.y, desc->height, scale);
  return layout;
}
