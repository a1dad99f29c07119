// A world's own camera, and the matrices that any camera stands for.
#ifndef TXS_SIM_CAMERA_H
#define TXS_SIM_CAMERA_H

#include "sim/world.h"

extern const txs_part txs_camera_part;

// Checks a camera, or takes the world's for null. `aspect` is the picture's width over its height.
txs_result txs_sight_of(const txs_world *world, const txs_camera *camera, double aspect,
                        txs_sight *sight);

#endif
