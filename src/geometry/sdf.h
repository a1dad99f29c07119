// A signed distance field in the words of glsl/rules/surface.glsl, for walls and colliders alike.
// A 2D field is one slice, at z = 0.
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
  int depth;       // 0 in 2D
} txs_sdf;

static inline txs_volume txs_sdf_grid(const txs_sdf *sdf) {
  return (txs_volume){0, 0, 0, sdf->width, sdf->height, txs_max(sdf->depth, 1)};
}
static inline size_t txs_sdf_size(const txs_sdf *sdf) { return txs_volume_size(txs_sdf_grid(sdf)); }

// Gives it words, if it has none.
txs_result txs_sdf_allocate(txs_sdf *sdf);
txs_result txs_sdf_add(txs_sdf *sdf, const txs_shape *shape);
// Adds a stencil without taking memory, to part of a sdf with words. That part lies within the
// stencil's box. `scratch` has a byte for each of the stencil's.
void txs_sdf_add_stencil(txs_sdf *sdf, txs_volume part, txs_stencil_bytes stencil,
                         uint8_t *scratch);
txs_result txs_sdf_cut(txs_sdf *sdf, const txs_shape *shape);
// The words that adding or cutting a shape can change.
txs_volume txs_sdf_volume(const txs_sdf *sdf, const txs_shape *shape);
// Between fields of one size, both with words.
void txs_sdf_copy(const txs_sdf *from, txs_volume part, txs_sdf *to);
txs_result txs_sdf_archive(txs_sdf *sdf, txs_archive *archive);

bool txs_sdf_is_blank(const txs_sdf *sdf);
// The rows of all slices are numbered on.
bool txs_sdf_is_solid(const txs_sdf *sdf, int x, int row);
static inline bool txs_sdf_is_solid_3d(const txs_sdf *sdf, int x, int y, int z) {
  return y >= 0 && y < sdf->height && txs_sdf_is_solid(sdf, x, y + z * sdf->height);
}
// Whether a texel of the field is empty, with no surface in reach of any of its corners.
bool txs_sdf_is_far(const txs_sdf *sdf, int x, int y, int z);
// At most TXS_SDF_REACH.
double txs_sdf_distance_3d(const txs_sdf *sdf, double x, double y, double z);
static inline double txs_sdf_distance(const txs_sdf *sdf, double x, double y) {
  return txs_sdf_distance_3d(sdf, x, y, 0);
}
// The same in 2D, but true within a thin shape too, where blending across the middle overstates it.
double txs_sdf_sharp_distance(const txs_sdf *sdf, double x, double y);
// In a field with words. Past its far edges, the nearest.
txs_surface txs_sdf_corner(const txs_sdf *sdf, int x, int y, int z);

#endif
