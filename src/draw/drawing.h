// The renderers' state for one world. Everything here is called between `enter` and `leave`.
#ifndef TXS_DRAW_DRAWING_H
#define TXS_DRAW_DRAWING_H

#include "draw/layout.h"
#include "draw/sources.h"
#include "draw/view.h"
#include "gpu/gl/gl.h"

// What the passes hand to one another. Each is named after the shaders' sampler.
typedef enum txs_sheet {
  TXS_SHEET_NONE,
  TXS_SHEET_DABS,       // four integers a texel
  TXS_SHEET_NEIGHBOURS, // the same; all the others hold four filtered bytes
  TXS_SHEET_RAW_MIST,
  TXS_SHEET_RAW_CENSUS,
  TXS_SHEET_MIST,
  TXS_SHEET_CENSUS,
  TXS_SHEET_BODY,
  TXS_SHEET_HAZE,
  TXS_SHEET_MARKS,
  TXS_SHEET_MEANS,
  TXS_SHEET_COUNT,
} txs_sheet;

typedef struct txs_sprites {
  txs_texture *atlas; // null until the first is set
  bool levels_stale;
  struct txs_sprite {
    bool present;
    double radius; // 0: the particle's
  } of[TXS_MAX_MATERIALS + 1];
} txs_sprites;

// The GPU's copy of the world's backdrop: see glsl/draw/backdrop.glsl.
typedef struct txs_backdrop_copy {
  txs_texture *picture, *points; // null if the world has none
  uint32_t picture_version, states_version;
} txs_backdrop_copy;

typedef struct txs_dent {
  double x, y;
  double dx, dy; // how far the wall moves at first
  uint64_t end;  // the step at which it is over
} txs_dent;

struct txs_drawing {
  txs_program *programs[TXS_DRAW_PROGRAM_COUNT][TXS_DRAW_VARIANTS];
  txs_texture *sheets[TXS_SHEET_COUNT];
  txs_buffer *settings;
  txs_texture *palette;
  bool palette_valid;
  uint32_t palette_version;
  bool has_bubbles; // as of the palette
  txs_sprites sprites;
  txs_backdrop_copy backdrop;
  txs_dent bulges[TXS_MOST_BULGES];
};

// drawing.c
// Makes the drawing if this is the first time. It needs no GPU.
txs_result txs_need_drawing(txs_drawing **drawing);
// That, and txs_world_sight.
txs_result txs_drawing_sight(txs_world *world, txs_sight *sight);
// Compiles it on first use.
txs_result txs_drawing_program(txs_gpu *gpu, txs_drawing *drawing, txs_draw_program which,
                               unsigned features, txs_program **program);
// Makes a sheet at least this large. What it held is lost.
txs_result txs_drawing_reserve(txs_gpu *gpu, txs_drawing *drawing, txs_sheet sheet, int width,
                               int height);
// An RGBA8 texture with a linear filter, left bound. The GPU's `texture_destroy` frees it.
txs_result txs_color_texture_create(txs_gpu *gpu, int width, int height, txs_texture **texture);
// A resampled copy, with premultiplied colours.
txs_result txs_picture_for_texture(const txs_picture *picture, double scale, txs_picture *copy);
txs_result txs_check_picture_size(int width, int height, int longest_side);

// palette.c
txs_result txs_palette_refresh(const txs_world *world, const txs_sight *sight);

// sprites.c
// The largest radius that a sprite can have, or 0 if quads would show none with this desc.
double txs_sprites_radius(const txs_sprites *sprites, const txs_draw_desc *desc);
txs_result txs_sprites_refresh(txs_gl *gl, txs_sprites *sprites);

// backdrop.c
// Uploads what has changed, and adds the backdrop to the layout.
txs_result txs_backdrop_refresh(const txs_world *world, txs_backdrop_copy *copy,
                                txs_layout *layout);
void txs_backdrop_drop(txs_gpu *gpu, txs_backdrop_copy *copy);

// bulges.c
void txs_lay_out_bulges(const txs_world *world, txs_layout *layout);

// passes.c
// Draws into `picture`, or the caller's framebuffer if that is null. `desc` is resolved.
txs_result txs_render(txs_world *world, const txs_draw_desc *desc, txs_texture *picture);

#endif
