// Casts rays at simple solids. An eye keeps what each of its pixels sees, so it serves as a camera
// and as a light's shadow map. Units are metres, with x to the right, y up and z ahead.
#ifndef TXS_ARTWORK_CASTER_H
#define TXS_ARTWORK_CASTER_H

#include "texelsand.h"

#include <math.h>

typedef struct txs_xyz {
  double x, y, z;
} txs_xyz;

#define TXS_XYZ(...) ((txs_xyz){__VA_ARGS__})

static inline txs_xyz txs_xyz_times(txs_xyz v, double by) {
  return TXS_XYZ(v.x * by, v.y * by, v.z * by);
}
// `from` and so many times `step`.
static inline txs_xyz txs_xyz_along(txs_xyz from, txs_xyz step, double times) {
  return TXS_XYZ(from.x + step.x * times, from.y + step.y * times, from.z + step.z * times);
}
static inline double txs_xyz_dot(txs_xyz a, txs_xyz b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline txs_xyz txs_xyz_unit(txs_xyz v) {
  return txs_xyz_times(v, 1 / sqrt(txs_xyz_dot(v, v)));
}

typedef struct txs_pose {
  txs_xyz at, right, up, ahead;
} txs_pose;

// With its `right` level. `ahead` may have any length.
txs_pose txs_pose_facing(txs_xyz at, txs_xyz ahead);

static inline txs_xyz txs_into_pose(const txs_pose *pose, txs_xyz direction) {
  return TXS_XYZ(txs_xyz_dot(direction, pose->right), txs_xyz_dot(direction, pose->up),
                 txs_xyz_dot(direction, pose->ahead));
}
static inline txs_xyz txs_out_of_pose(const txs_pose *pose, txs_xyz direction) {
  txs_xyz right = txs_xyz_times(pose->right, direction.x);
  return txs_xyz_along(txs_xyz_along(right, pose->up, direction.y), pose->ahead, direction.z);
}
static inline txs_xyz txs_seen_from(const txs_pose *pose, txs_xyz point) {
  return txs_into_pose(pose, txs_xyz_along(point, pose->at, -1));
}

typedef enum txs_form {
  TXS_BLOCK, // `detail` is the radius of its edges
  TXS_BALL,
  TXS_DRUM, // along its z; `detail` is the share of its radius that it has lost at the far end
} txs_form;

typedef struct txs_solid {
  txs_form form;
  txs_pose pose;
  txs_xyz half; // of its size
  double detail;
  txs_color color;
  int finish; // for whoever shades it
} txs_solid;

typedef struct txs_eye {
  txs_pose pose;
  int width, height;
  double focal;     // pixels
  float *depths;    // along its axis. It sees only what is nearer than these are at first
  uint16_t *solids; // which one each pixel sees; may be null
} txs_eye;

// Of length 1 along the eye's axis.
static inline txs_xyz txs_pixel_ray(const txs_eye *eye, int x, int y) {
  return txs_out_of_pose(&eye->pose, TXS_XYZ((x + 0.5 - 0.5 * eye->width) / eye->focal,
                                             (0.5 * eye->height - y - 0.5) / eye->focal, 1));
}

// Leaves out a solid that is not wholly in front of the eye.
void txs_cast_at(txs_eye *eye, const txs_solid *solid, int index);
// At a point on its surface.
txs_xyz txs_solid_normal(const txs_solid *solid, txs_xyz point);
// How much of the eye a point sees, from 0 to 1, blurred over a pixel. Outside its view, none.
double txs_eye_reaches(const txs_eye *eye, txs_xyz point);

#endif
