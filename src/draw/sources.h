// The drawing programs, and the files that each is made of.
#ifndef TXS_DRAW_SOURCES_H
#define TXS_DRAW_SOURCES_H

#include "core/shader.h"

typedef enum txs_draw_program {
  TXS_DRAW_DABS,
  TXS_DRAW_MIST,
  TXS_DRAW_BLUR,
  TXS_DRAW_FIELDS,
  TXS_DRAW_REACH,
  TXS_DRAW_BLANK,
  TXS_DRAW_FULLSCREEN,
  TXS_DRAW_FULLSCREEN_RAW,
  TXS_DRAW_BACKDROP,
  TXS_DRAW_BACKDROP_RAW,
  TXS_DRAW_QUADS,
  TXS_DRAW_QUADS_RAW,
  TXS_DRAW_SPRITES,
  TXS_DRAW_SHRINK,
  TXS_DRAW_FAR,
  TXS_DRAW_PROGRAM_COUNT,
} txs_draw_program;

enum { TXS_SPRITES_A_ROW = 16, TXS_TILE_SIDE = 32 };

// Adds a program's text to a shader that has only its dialect.
void txs_draw_source(txs_draw_program program, txs_shader *shader);
// Its samplers, by binding; ends with null.
const char *const *txs_draw_input_names(txs_draw_program program);

#endif
