// Where the particles of a body go.
#ifndef TXS_GEOMETRY_LATTICE_H
#define TXS_GEOMETRY_LATTICE_H

#include "geometry/shape.h"

// Neighbours are near enough to react. Further apart than the root of 2, they never share a texel.
#define TXS_WIDEST_SPACING 1.444
#define TXS_FREE_SPACING 1.42
// Every point has a neighbour this near, and none across a missing row.
#define TXS_LINK_LENGTH 1.75

typedef struct txs_spot {
  double x, y;
  txs_color color; // a picture's
} txs_spot;

// Start it zeroed, and free `spots`.
typedef struct txs_lattice {
  txs_spot *spots;
  size_t count, capacity;
  double spacing; // the least
  double area;    // that each stands for
} txs_lattice;

// Default discs that follow the outline from inside, no nearer together than `least`.
txs_result txs_lay_lattice(const txs_shape *shape, double least, txs_lattice *lattice);
// A row from one end of a line to the other. It bulges to make up its length: with a `side` of 1,
// clockwise from the line's direction, and with -1 the other way.
txs_result txs_lay_rope(const txs_shape *line, double length, int side, txs_lattice *lattice);

// The cosine and sine. The C library's differ between hosts in their last bits.
void txs_cos_sin(double turns, double out[2]);

#endif
