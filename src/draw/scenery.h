// What stands in a world of voxels, as lists of quads on the GPU. They are made on the host, and
// kept until what they show changes.
#ifndef TXS_DRAW_SCENERY_H
#define TXS_DRAW_SCENERY_H

#include "draw/space.h"

typedef struct txs_mesh {
  txs_texture *list; // null if it has no quads
  int quads;
} txs_mesh;

// The GPU's copy of the world's capture: see glsl/draw/space/cloud_vertex.glsl.
typedef struct txs_cloud_copy {
  txs_mesh patches;
  txs_texture *frame, *states; // null if the world has none
  uint32_t picture_version, states_version;
} txs_cloud_copy;

typedef struct txs_scenery {
  txs_mesh walls, drains;
  txs_texture *wall_matter; // a sheet of blocks; null until the two above are up to date
  uint32_t wall_edits;
  txs_color wall_color;
  struct txs_collider_mesh {
    txs_collider handle;
    txs_mesh mesh;
  } colliders[TXS_MAX_COLLIDERS]; // by their places
  txs_cloud_copy cloud;
} txs_scenery;

// A mesh, with the arguments of glsl/draw/space/mesh_vertex.glsl.
typedef struct txs_prop {
  txs_mesh mesh;
  txs_color color;
  bool bulges, is_drain;
  float offset[3];
} txs_prop;

typedef struct txs_props {
  txs_prop items[TXS_MAX_COLLIDERS + 2];
  int count;
} txs_props;

// scenery.c
// Brings the walls, drains and coloured colliders up to date, and lists them.
txs_result txs_scenery_refresh(const txs_world *world, const txs_space *space, txs_props *props);
void txs_scenery_drop(txs_gpu *gpu, txs_scenery *scenery);

// cloud.c
// Uploads what has changed, and adds the capture to the space.
txs_result txs_cloud_refresh(const txs_world *world, txs_cloud_copy *copy, txs_space *space);
void txs_cloud_drop(txs_gpu *gpu, txs_cloud_copy *copy);

#endif
