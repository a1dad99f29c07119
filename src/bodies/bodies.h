// Bodies move on the GPU. The host knows what each is made of, and works that out again when a
// survey finds damage.
#ifndef TXS_BODIES_BODIES_H
#define TXS_BODIES_BODIES_H

#include "bodies/records.h"
#include "sim/commands.h"
#include "sim/members.h"

#define TXS_WATER_AREA 1.73 // texels for each particle

typedef struct txs_member {
  txs_id id;
  int32_t rest[2]; // from its body's centre, unturned
  int32_t mass;
  txs_report seen; // when it was last read back
  uint32_t facet;  // see glsl/rules/facet.glsl
} txs_member;

typedef struct txs_body_data {
  txs_body handle, parent;
  char name[TXS_NAME_SIZE];
  int kind, material;
  int strength, stiffness, radius; // as in a build
  bool may_be_in_pieces;
  txs_pose pose;
  int32_t nudge[3];
  uint64_t nudged_at;  // a step
  txs_member *members; // malloc'd, as are the bonds
  txs_bonds *bonds;    // those of a rigid one only say what lies side by side
  int count;
  int mass, gyration, extent; // from txs_weigh
  int id_run;                 // how many members, from the first, have one ID after another
  int place, first;           // in the GPU's lists
} txs_body_data;

typedef struct txs_joint_data {
  txs_joint handle;
  int kind, value; // as in an end
  struct txs_hold {
    txs_body body;
    txs_id holder;
    int32_t place[2]; // in the world, or as a rigid member's `rest`
  } sides[2];
} txs_joint_data;

typedef struct txs_bodies {
  txs_body_data *items; // in order of handle
  size_t count, capacity;
  txs_joint_data *joints; // so are these
  size_t joint_count, joint_capacity;
  int member_count;
  bool used; // a particle may be freed
  bool collapses;

  // mirror.c
  txs_features kinds;       // that there have been
  int places, listed, room; // the lists' used lengths, gaps included, and the members' limit
  bool host_is_ahead;       // the GPU has yet to be given all of them afresh
  bool builds_changed;
} txs_bodies;

// bodies.c
extern const txs_part txs_bodies_part;
static inline txs_bodies *txs_bodies_of(const txs_world *world) {
  return txs_state(world, &txs_bodies_part);
}
static inline bool txs_is_rigid(const txs_body_data *body) { return body->kind == TXS_BODY_RIGID; }
// Null if there is none.
txs_body_data *txs_body_named(const txs_bodies *all, txs_body handle);
txs_result txs_find_body(const txs_world *world, txs_body handle, txs_body_data **body);
// -1 if it has no such member.
int txs_index_of_member(const txs_body_data *body, txs_id id);
// TXS_ERROR_LIMIT, or else makes room on the host for so many more.
txs_result txs_room_for_bodies(txs_world *world, size_t bodies, int members);
// Gives it `count` members and their bonds, all zero.
txs_result txs_allocate_body(txs_body_data *body, int count);
void txs_free_body(txs_body_data *body);
// After txs_room_for_bodies. It takes over the body's memory.
txs_body_data *txs_enlist(txs_world *world, const txs_body_data *body);
// The opposite, but its memory and its joints are left.
void txs_delist(txs_world *world, txs_body_data *body);

// mass.c
void txs_weigh(txs_body_data *body);
// Moves `rest` so that it is from the centre of mass, which was at `shift`. Then weighs it.
void txs_recentre(txs_body_data *body, int32_t shift[2]);
// Of an unturned vector.
void txs_turn_by(const txs_pose *pose, const int32_t rest[2], double turned[2]);
// In texels and radians a step. It keeps within what the GPU allows.
void txs_set_motion(txs_body_data *body, double vx, double vy, double spin);
int txs_fastest_spin(const txs_body_data *body);
// Between degrees a second and radians a step.
double txs_spin_unit(const txs_world *world);

// neighbours.c
// Bonds each member to those round it.
txs_result txs_bond(txs_body_data *body);
void txs_find_facets(txs_body_data *body);
// Numbers the pieces from 0, in order of their first members, and the gone -1. No piece has two
// different `regions`, which may be null. Returns how many there are.
int txs_find_pieces(const txs_body_data *body, const uint8_t *regions, int *pieces);

// split.c; after txs_read_bodies
// Makes bodies or crumbs of its pieces. One with a handle is in the list, and is replaced there.
txs_result txs_split(txs_world *world, txs_body_data whole);
bool txs_is_damaged(const txs_body_data *body);

// mirror.c; on the GPU
// Brings each pose and each member's `seen` up to date. Waits.
txs_result txs_read_bodies(txs_world *world);
txs_result txs_read_one_body(txs_world *world, txs_body_data *body);
// Makes room on the GPU for one more. That waits if its lists are full.
txs_result txs_make_way(txs_world *world, const txs_body_data *body);
txs_result txs_send_body(txs_world *world, txs_body_data *body);
txs_result txs_withdraw_body(txs_world *world, const txs_body_data *body);
// Sends all that the host has changed.
txs_result txs_send_changes(txs_world *world);

// ends.c; on the GPU
txs_result txs_send_builds(txs_world *world);

// joints.c
void txs_drop_joints_of(txs_bodies *all, txs_body body);

// passes.c
extern const txs_resource txs_members, txs_ends, txs_bonds_list, txs_blows, txs_forces, txs_stops,
    txs_batches, txs_picks, txs_picked;
extern const txs_pass_desc txs_enrol_pass, txs_pick_pass, txs_damage_pass,
    txs_ground_pass, *const txs_body_passes[];

// survey.c
extern const txs_part txs_survey_part;
// The next survey mends, whatever the last one found.
void txs_call_for_mending(txs_world *world);

// ground.c
// A texel of glsl/passes/map_ground.glsl.
typedef struct txs_stretch {
  uint32_t ground[2], charges[2];
} txs_stretch;
enum { TXS_STRETCH = 64 };
txs_area txs_map_area(const txs_world *world);
txs_result txs_has_loose_ground(const txs_world *world, const txs_stretch *map, bool *has);
txs_result txs_drop_loose_ground(txs_world *world, const txs_stretch *map);

// blast.c
void txs_describe_charges(const txs_world *world, txs_setup *setup);
txs_result txs_set_off_charges(txs_world *world, const txs_stretch *map);

// archive.c
txs_result txs_archive_bodies(txs_world *world, txs_archive *archive);

#endif
