// A signed distance field in the words of glsl/rules/surface.glsl, for walls and colliders alike.
#ifndef TXS_GEOMETRY_SDF_H
#define TXS_GEOMETRY_SDF_H

#include "geometry/shape.h"

enum {
  TXS_SOLID_TEXEL = 1 << 14,
  TXS_DRAIN_TEXEL = 1 << 15,
  TXS_LATTICE_REACH = 5, // distances are kept this far from a surface: past the largest disc
};

typedef struct txs_lattice {
  int width, height;
  uint32_t *words; // malloc'd; null stands for no surface anywhere
} txs_lattice;

// Gives it words, if it has none.
txs_result txs_lattice_allocate(txs_lattice *lattice);
txs_result txs_lattice_add(txs_lattice *lattice, const txs_shape *shape);
// The same without taking memory, for a lattice with words. `scratch` has a float for each.
void txs_lattice_add_stencil(txs_lattice *lattice, const txs_shape *stencil, float *scratch);
txs_result txs_lattice_cut(txs_lattice *lattice, const txs_shape *shape);
// The words that adding or cutting a shape can change.
txs_area txs_lattice_area(const txs_lattice *lattice, const txs_shape *shape);

bool txs_lattice_is_blank(const txs_lattice *lattice);
bool txs_lattice_is_solid(const txs_lattice *lattice, int x, int y);
// At most TXS_LATTICE_REACH.
double txs_lattice_distance(const txs_lattice *lattice, double x, double y);

#endif
