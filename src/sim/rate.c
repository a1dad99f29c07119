#include "sim/rate.h"

#include <math.h>

#define FRAME_RATE 60.0
// A step can at most even out the velocities of neighbours, which is a quarter of a texel^2.
#define STEPS_A_VISCOSITY 4.0
// A contact's stiffness goes with rate^2 and its load with the head, so a pile is squeezed alike
// wherever rate / sqrt(head) is the same. Above 2.9, no fall through that depth is too fast either.
#define RATE_A_ROOT_HEAD 4.0

double txs_rate_for_head(double head) { return RATE_A_ROOT_HEAD * sqrt(head); }

double txs_full_head(const txs_world_desc *desc) {
  return fabs(desc->gravity_x) * desc->width + fabs(desc->gravity_y) * desc->height +
         fabs(desc->gravity_z) * desc->depth;
}

double txs_rate_for_viscosity(double viscosity) { return viscosity * STEPS_A_VISCOSITY; }

double txs_round_rate(double least) {
  return fmin(ceil(least / FRAME_RATE) * FRAME_RATE, TXS_MAX_RATE);
}
