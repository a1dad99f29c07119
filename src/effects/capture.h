// A rendered frame, as a cloud of points that stand in a world of voxels.
#ifndef TXS_EFFECTS_CAPTURE_H
#define TXS_EFFECTS_CAPTURE_H

#include "effects/effects.h"
#include "geometry/matrix.h"

enum { TXS_PIXELS_A_POINT = 2 }; // on each axis

// It lies on the line of sight through the middle of its pixels.
typedef struct txs_cloud_point {
  float at[3];     // in voxels; perhaps outside the world, where it stands for good
  float footprint; // the side, in voxels, of a square there that faces the camera and covers them
} txs_cloud_point;

typedef struct txs_cloud {
  txs_capture_desc desc; // with null pointers
  txs_picture frame;     // no pixels if the world has none
  txs_depth_picture depth;
  bool has_matrices; // the caller's. Otherwise these two follow from the desc
  // From the world's voxels, as GL takes them. The frame fills clip space, with its first row at
  // y = 1.
  txs_matrix view, projection;
  double eye[3];
  // Points go row by row from the top. One has the pixels from twice its column and row on; the
  // last of an odd number are left out.
  int columns, rows;
  txs_cloud_point *points;
  txs_color *colors; // the mean of its pixels; 0 where the frame shows nothing
  uint8_t *states;   // a txs_point_state for each, padded to whole words
  size_t standing;
  // For the renderer: the first rises with a new frame and points, the second with any new state.
  uint32_t picture_version, states_version;
} txs_cloud;

extern const txs_part txs_capture_part;

// capture.c
// Never null.
const txs_cloud *txs_cloud_of(const txs_world *world);
static inline size_t txs_cloud_size(const txs_cloud *cloud) {
  return (size_t)cloud->columns * cloud->rows;
}

// cloud.c
// Whether the line between two places meets a standing point. If so, `share` is how far along it
// the first is, from 0 to 1.
bool txs_meet_cloud(const txs_cloud *cloud, const double from[3], const double to[3],
                    double *share);

#endif
