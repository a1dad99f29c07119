// A rendered frame, as a cloud of points that stand in a world of voxels.
#ifndef TXS_EFFECTS_CAPTURE_H
#define TXS_EFFECTS_CAPTURE_H

#include "effects/effects.h"
#include "geometry/matrix.h"

#define TXS_CAPTURE_GRAIN (4.0 / 3) // the size of its debris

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
  txs_xyz right, down, forward; // the camera's, of length 1
  // Points go row by row from the top. One has the pixels from twice its column and row on; the
  // last of an odd number are left out.
  int columns, rows;
  txs_cloud_point *points;
  txs_color *colors; // the mean of its pixels; 0 where the frame shows nothing
  uint8_t *states;   // a txs_point_state for each, padded to whole words
  size_t standing;
  // For the renderer: the first rises with a new frame and points, the second as any goes or comes.
  uint32_t picture_version, states_version;
} txs_cloud;

static inline size_t txs_cloud_size(const txs_cloud *cloud) {
  return (size_t)cloud->columns * cloud->rows;
}
static inline txs_xyz txs_place_of(const txs_cloud *cloud, size_t point) {
  const float *at = cloud->points[point].at;
  return (txs_xyz){at[0], at[1], at[2]};
}

// lens.c
// Checks the rest of a desc that has pictures, and makes a cloud of which all stands. The caller
// frees `made`, even after a failure.
txs_result txs_cloud_make(const txs_world *world, const txs_capture_desc *desc, txs_cloud *made);
// The nearest that an orbiting camera comes to the cloud's own.
txs_camera txs_cloud_camera(const txs_world *world, const txs_cloud *cloud);

// cloud.c
// A surface that is seen at a slant puts its points further apart. Past this many footprints, they
// are taken to be on different surfaces.
enum { TXS_STEEPEST_SLANT = 8 };

// The piece of surface that a point stands for.
typedef struct txs_patch {
  txs_xyz middle, across, down; // the last two are its sides
  txs_xyz normal;               // on the camera's side
} txs_patch;

txs_patch txs_patch_of(const txs_cloud *cloud, size_t point);
// Stands up every point that the frame shows. Those within the world are solid.
void txs_cloud_stand(const txs_world *world, txs_cloud *cloud);
void txs_cloud_free(txs_cloud *cloud);
// Whether the line between two places meets a standing point. If so, `share` is how far along it
// the first is, from 0 to 1.
bool txs_meet_cloud(const txs_cloud *cloud, const double from[3], const double to[3],
                    double *share);

// ground.c
// For each column of the world, by x and then z: the first voxel from the top that is under the
// cloud's floor, or the world's height if it shows none.
txs_result txs_find_ground(const txs_world *world, const txs_cloud *cloud, int *levels);

// crust.c makes a cloud's solids, and crust_walls.c lays them over the world's walls.
typedef struct txs_crust_word {
  uint32_t corner, word; // its index in a field of the world's size
} txs_crust_word;

typedef struct txs_crust {
  txs_sdf ground; // it stays, whatever is hit
  // The field of all the rest, near its surface. Each word lasts while one point is solid.
  txs_crust_word *words; // in the order of those points
  uint32_t *firsts;      // each point's first word, then the count of all
} txs_crust;

typedef struct txs_capture {
  txs_cloud cloud;
  txs_crust crust;
  uint32_t edits; // a count of the changes to the walls that the GPU made itself
} txs_capture;

extern const txs_pass_desc txs_patch_walls_pass;
// The caller frees `made`, even after a failure.
txs_result txs_crust_make(const txs_world *world, const txs_cloud *cloud, txs_crust *made);
void txs_crust_free(txs_crust *crust);
// Takes all the memory that the rest need.
txs_result txs_make_way_for_crust(txs_world *world);
// Works the walls out again everywhere, and removes the particles that they come to cover.
txs_result txs_raise_crust(txs_world *world, bool collisions);
// The same for the points that have stopped being solid, which all become so again.
txs_result txs_mend_crust(txs_world *world);
// Solid points within a distance of a place stop being walls, and go on standing.
txs_result txs_soften_crust(txs_world *world, txs_xyz centre, double radius);

// capture.c
extern const txs_part txs_capture_part;
static inline txs_capture *txs_capture_of(const txs_world *world) {
  return txs_state(world, &txs_capture_part);
}
// Never null.
const txs_cloud *txs_cloud_of(const txs_world *world);

// burst.c
// Pushes the particles in the first shell. Then standing points in the second, which the front has
// just crossed, or within that become particles, where there is room and an ID. `waiting` says if
// any still stand. Waits.
txs_result txs_burst(txs_world *world, const txs_shock_desc *shock, txs_annulus pushed,
                     txs_annulus front, bool *waiting);

#endif
