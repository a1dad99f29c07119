// The drawing programs, and the files that each is made of.
#ifndef TXS_DRAW_SOURCES_H
#define TXS_DRAW_SOURCES_H

#include "gpu/shader.h"

typedef enum txs_draw_program {
  TXS_DRAW_DABS,
  TXS_DRAW_MIST,
  TXS_DRAW_BLUR,
  TXS_DRAW_FIELDS,
  TXS_DRAW_REACH,
  TXS_DRAW_BLANK,
  TXS_DRAW_FULLSCREEN,
  TXS_DRAW_LAYERS,
  TXS_DRAW_QUADS,
  TXS_DRAW_PLATE_CENSUS,
  TXS_DRAW_PLATE_REACH,
  TXS_DRAW_BODIES,
  TXS_DRAW_GROUND,
  TXS_DRAW_SHRINK,
  TXS_DRAW_FAR,
  TXS_DRAW_COLLIDER,
  TXS_DRAW_PROGRAM_COUNT,
} txs_draw_program;

// A software renderer takes both sides of an `if`, so what few frames need is compiled in only for
// them. A variant of a program is a set of these.
enum {
  TXS_WITH_RAW_TEXELS = 1,
  TXS_WITH_SPRITES = 2,
  TXS_WITH_BACKDROP = 4,
  TXS_WITH_BUBBLES = 8,
  TXS_WITH_GLASS = 16,
  TXS_WITH_EFFECTS = 32, // lag, the pointer's light and bulges
  TXS_WITH_BODIES = 64,
  TXS_DRAW_VARIANTS = 128,
};

enum { TXS_SPRITES_A_ROW = 16, TXS_TILE_SIDE = 32 };

// Those of `features` that make a difference to a program.
unsigned txs_draw_variant(txs_draw_program program, unsigned features);
// Adds a program's text to a shader that has only its dialect.
void txs_draw_source(txs_draw_program program, unsigned variant, txs_shader *shader);

#endif
