// Turns distance fields into quads, for glsl/draw/space/mesh_vertex.glsl.
#ifndef TXS_DRAW_MESH_H
#define TXS_DRAW_MESH_H

#include "geometry/sdf.h"

enum { TXS_MESH_MARGIN = 2 }; // voxels added to each coordinate, to keep it positive

// Corner 0 is opposite corner 3. For each axis, a corner has a word with its coordinate in 1/1024
// voxel above 10 bits of its normal. Its last word is the quad's own normal, as bytes.
typedef struct txs_quad {
  uint32_t corners[4][4];
} txs_quad;

// Each appends txs_quads, for a field with words. The field's box closes a surface that it cuts.
txs_result txs_mesh_surface(const txs_sdf *sdf, txs_bytes *quads);
txs_result txs_mesh_drains(const txs_sdf *sdf, txs_bytes *quads);

// The way out of the nearest surface, or zero if none is in reach.
txs_xyz txs_sdf_slope(const txs_sdf *sdf, txs_xyz at);

#endif
