// The host's side of glsl/rules/body.glsl, joint.glsl and bond.glsl, and of
// glsl/passes/report.glsl.
#ifndef TXS_BODIES_RECORDS_H
#define TXS_BODIES_RECORDS_H

#include "sim/cell.h"

enum {
  TXS_ONE = 1 << 30,
  TXS_UNIT_MASS = 1024, // a particle of water's
  TXS_HEAVIEST_MEMBER = 0xFFFF,
  TXS_HEAVIEST_BODY = (1 << 30) - 1, // so that two add up
  TXS_BONDS = 8,
  TXS_BOND_UNIT = 16384, // in a texel
  TXS_TEXELS_A_POSE = 4,
  TXS_TORN = (TXS_TOP_VELOCITY + 2) * 0x10001, // as a wear
  TXS_WARY_STEPS = 48,
  TXS_WAKING_BODY = -3,
  TXS_HAND = TXS_JOINT_MOTOR + 1,
};

typedef struct txs_pose {
  int32_t centre[2];
  uint32_t angle;
  int32_t calm;
  int32_t velocity[3], contacts; // with `wary` and `isBraced` in its high half
  int32_t rotation[2], spin;
  txs_body handle;
  int32_t load[3], backing;
} txs_pose;

typedef struct txs_build {
  int32_t first, count, mass, gyration;
  int32_t first_end, end_count, material, strength;
  int32_t nudge[3];
  uint32_t nudge_step;
  int32_t radius, fastest_spin;
  txs_id first_id;
  uint32_t flags; // then 8 bits of stiffness, and the count of IDs
} txs_build;
enum { TXS_IS_RIGID = 1, TXS_IS_ROPE = 2, TXS_IS_DRIVEN = 4 };

typedef struct txs_report {
  int32_t at[2]; // x is negative for one that has died or left
  uint32_t velocity, wear;
} txs_report;

typedef struct txs_end {
  struct txs_anchor {
    int32_t place[2];
    txs_id particle;
    int32_t body;
  } own, other;
  int32_t kind, value, share, spin_share;
} txs_end;

typedef uint32_t txs_bonds[TXS_BONDS]; // the unused are last, and zero
// How far on in the list the partner is.
static inline int txs_span_of(uint32_t bond) { return txs_signed(txs_low(bond)); }

#endif
