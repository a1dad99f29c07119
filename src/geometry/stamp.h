// The surface of a stencil of whole texels, as seen from the corners of texels near it.
#ifndef TXS_GEOMETRY_STAMP_H
#define TXS_GEOMETRY_STAMP_H

#include "geometry/shape.h"

enum {
  TXS_SDF_REACH = 5, // distances are kept this far from a surface: past the largest disc
  TXS_FAR_SQUARE = TXS_SDF_REACH * TXS_SDF_REACH,
};

// A byte for each texel of a box, as txs_index_in orders them: 1 if it is covered. None outside the
// box is, but one that is a single slice deep has no front or back.
typedef struct txs_stencil_bytes {
  txs_volume box;
  const uint8_t *covered;
} txs_stencil_bytes;

typedef struct txs_stamp {
  txs_stencil_bytes stencil;
  txs_volume box;   // of corners, within the stencil's
  uint8_t *squares; // by corner: its distance from the outline, squared, up to TXS_FAR_SQUARE
} txs_stamp;

static inline const uint8_t *txs_coverage_at(const txs_stencil_bytes *stencil, int x, int y,
                                             int z) {
  return &stencil->covered[txs_index_in(&stencil->box, x, y, z)];
}

static inline uint8_t *txs_square_at(const txs_stamp *stamp, int x, int y, int z) {
  return &stamp->squares[txs_index_in(&stamp->box, x, y, z)];
}

// Fills in its squares, which the other two need.
void txs_stamp_measure(txs_stamp to);
txs_surface txs_stamp_surface(const txs_stamp *from, int x, int y, int z);
// Whether a corner and those around it are all in its box, and far from the outline.
bool txs_stamp_is_flat(const txs_stamp *from, int x, int y, int z);

#endif
