// A picture fitted into the world and sampled at a grid of points: a portrait or a backdrop.
#ifndef TXS_CORE_MOSAIC_H
#define TXS_CORE_MOSAIC_H

#include "core/gpu.h"

typedef enum txs_point_state {
  TXS_POINT_ABSENT,   // transparent, or gone as a particle
  TXS_POINT_STANDING, // the picture shows here
  TXS_POINT_SOLID,    // the same, and it blocks particles
} txs_point_state;

// Point (column, row) stands for the square, desc.gap across, whose top-left corner is
// (left + column * gap, top + row * gap). Together the squares cover the picture.
typedef struct txs_mosaic {
  txs_mosaic_desc desc; // with null pictures
  txs_picture picture;  // no pixels if the world has none
  txs_picture mask;     // no pixels if nothing is solid
  double left, top;
  int columns, rows;
  txs_color *colors; // by point, row by row
  uint8_t *states;   // of a backdrop: a txs_point_state for each
  size_t standing;
  // For the renderer: the first rises with a new picture or grid, the second with any new state.
  uint32_t picture_version, states_version;
} txs_mosaic;

#endif
