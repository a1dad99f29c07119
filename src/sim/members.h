// What the step and hooks read about bodies: see glsl/rules/body.glsl. src/bodies/ fills it in.
#ifndef TXS_SIM_MEMBERS_H
#define TXS_SIM_MEMBERS_H

#include "sim/passes.h"

// tracker.c
extern const txs_resource txs_memberships, txs_poses, txs_builds, txs_strains;

// clang-format off
#define TXS_BODY_INPUTS {&txs_memberships, TXS_BODIES}, {&txs_poses, TXS_BODIES}
// clang-format on

#endif
