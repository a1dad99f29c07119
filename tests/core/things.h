// Bodies and joints for tests, in one call each.
#ifndef TESTS_CORE_THINGS_H
#define TESTS_CORE_THINGS_H

#include "chaos.h"

#define PI 3.141592653589793
#define RADIANS(degrees) ((degrees)*PI / 180)

// Of wood, unless the desc has a material.
txs_body add_body(txs_world *world, txs_shape shape, txs_body_desc desc);
txs_body add_rope(txs_world *world, txs_shape line, double length);
txs_joint add_joint(txs_world *world, txs_joint_desc desc);
// With `other` 0, to the world.
txs_joint hinge(txs_world *world, txs_body body, txs_body other, double x, double y);

txs_body_state state_of(txs_world *world, txs_body body);
// Of all bodies and of what is loose. The moment is about the origin.
typedef struct motion {
  double x, y, moment, energy;
} motion;
motion motion_of(txs_world *world);

#endif
