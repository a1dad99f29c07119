// A signed distance field in the words of glsl/rules/surface.glsl, for walls and colliders alike.
#ifndef TXS_GEOMETRY_SDF_H
#define TXS_GEOMETRY_SDF_H

#include "base/archive.h"
#include "geometry/stamp.h"

enum {
  TXS_SOLID_TEXEL = 1 << 14,
  TXS_DRAIN_TEXEL = 1 << 15,
};

typedef struct txs_sdf {
  int width, height;
  uint32_t *words; // malloc'd; null stands for no surface anywhere
} txs_sdf;

// Gives it words, if it has none.
txs_result txs_sdf_allocate(txs_sdf *sdf);
txs_result txs_sdf_add(txs_sdf *sdf, const txs_shape *shape);
// Adds a stencil without taking memory, to part of a sdf with words. That part lies within the
// stencil's area. `scratch` has a byte for each of the stencil's.
void txs_sdf_add_stencil(txs_sdf *sdf, txs_area part, txs_stencil_bytes stencil, uint8_t *scratch);
txs_result txs_sdf_cut(txs_sdf *sdf, const txs_shape *shape);
// The words that adding or cutting a shape can change.
txs_area txs_sdf_area(const txs_sdf *sdf, const txs_shape *shape);
txs_result txs_sdf_archive(txs_sdf *sdf, txs_archive *archive);

bool txs_sdf_is_blank(const txs_sdf *sdf);
bool txs_sdf_is_solid(const txs_sdf *sdf, int x, int y);
// Whether a texel of the field is empty, with no surface in reach of any of its corners.
bool txs_sdf_is_far(const txs_sdf *sdf, int x, int y);
// At most TXS_SDF_REACH.
double txs_sdf_distance(const txs_sdf *sdf, double x, double y);
// The same, but true within a thin shape too, where blending across the middle overstates it.
double txs_sdf_sharp_distance(const txs_sdf *sdf, double x, double y);
// In a field with words. Past its far edges, the nearest.
txs_surface txs_sdf_corner(const txs_sdf *sdf, int x, int y);

#endif
