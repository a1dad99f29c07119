// Compiles what only the host changes: each body's build, and its ends of joints.
#include "bodies/bodies.h"

#include <stdlib.h>
#include <string.h>

#define TETHER_SLACK 1.02
enum { LONGEST_TETHER = 2048 * TXS_TEXEL };

// A joint's side, as the spring finds it.
typedef struct side {
  const txs_body_data *body; // null for the world
  struct txs_anchor anchor;
  double mass, inertia; // of what it moves
  double give;          // how much more readily than that
} side;

// A body's ends share its mass, as its contacts do in glsl/rules/knock.glsl. A soft one's particle
// keeps half for its bonds, but a rope's has few.
static side side_of(const txs_bodies *all, const txs_build *builds, const struct txs_hold *hold) {
  side found = {
      txs_body_named(all, hold->body), {{hold->place[0], hold->place[1]}}, INFINITY, INFINITY};
  const txs_body_data *body = found.body;
  if (!body) return found;
  found.anchor.body = body->place;
  if (!txs_is_rigid(body)) {
    found.anchor.particle = hold->holder;
    found.mass = body->members->mass;
    found.give = body->kind == TXS_BODY_ROPE ? 1 : 2;
    return found;
  }
  double arm = txs_length(hold->place[0], hold->place[1]) / body->gyration;
  found.mass = body->mass;
  found.inertia = (double)body->mass * body->gyration * body->gyration;
  found.give = (1 + arm * arm) * builds[body->place].end_count;
  return found;
}

static txs_end end_of(const txs_joint_data *joint, const txs_build *builds, side own, side other) {
  double turning = builds[own.body->place].end_count;
  if (other.body && txs_is_rigid(other.body) && txs_is_rigid(own.body))
    turning += builds[other.body->place].end_count * own.inertia / other.inertia;
  return (txs_end){own.anchor,
                   other.anchor,
                   joint->kind,
                   joint->value,
                   txs_round(TXS_ONE / (own.give + other.give * own.mass / other.mass)),
                   txs_round(TXS_ONE / turning)};
}

// If the joint hinges a rope that cannot break to something firm, this is the rope's side.
static int rope_side(const txs_bodies *all, const txs_joint_data *joint) {
  for (int i = 0; i < 2 && joint->kind == TXS_JOINT_HINGE; i++) {
    const txs_body_data *own = txs_body_named(all, joint->sides[i].body),
                        *other = txs_body_named(all, joint->sides[1 - i].body);
    if (own && own->kind == TXS_BODY_ROPE && own->strength == 0 && (!other || txs_is_rigid(other)))
      return i;
  }
  return -1;
}

// Bonds would stretch a long way under a heavy body. So what a rope holds is also tied to the last
// thing that it was hinged to, by the length of rope between them.
static bool tether_of(const txs_bodies *all, size_t index, txs_joint_data *tether) {
  const txs_joint_data *joint = &all->joints[index];
  int own = rope_side(all, joint);
  while (own >= 0 && index-- > 0) {
    const txs_joint_data *earlier = &all->joints[index];
    txs_body rope = joint->sides[own].body;
    int theirs = earlier->sides[1].body == rope;
    if (earlier->sides[theirs].body != rope || rope_side(all, earlier) != theirs) continue;
    *tether =
        (txs_joint_data){0, TXS_JOINT_TIE, 0, {joint->sides[1 - own], earlier->sides[1 - theirs]}};
    const txs_body_data *body = txs_body_named(all, rope);
    int near = txs_index_of_member(body, joint->sides[own].holder);
    int far = txs_index_of_member(body, earlier->sides[theirs].holder);
    if (near < 0 || far < 0 || near == far || tether->sides[0].body == tether->sides[1].body)
      return false;
    const int32_t *from = body->members[near].rest, *to = body->members[far].rest;
    tether->value = txs_round(txs_length(from[0] - to[0], from[1] - to[1]) * TETHER_SLACK);
    return true;
  }
  return false;
}

// How a rigid body hangs from the world, by hinges and ties alone.
typedef struct hanging {
  const struct txs_hold *root, *top; // the world's end, and its own that is nearest to that
  double length;                     // between those, when all is straight
  int lightest;                      // of the bodies above it
} hanging;

// A joint is only as stiff as its lighter body, so a chain of light links would open under a heavy
// one. That is also tied to where the chain hangs from. Returns the number of such ties.
static size_t tether_chains(const txs_bodies *all, hanging *hangs, txs_joint_data *tethers) {
  size_t count = 0;
  for (bool grew = true; grew;) {
    grew = false;
    for (size_t i = 0; i < 2 * all->joint_count; i++) {
      const txs_joint_data *joint = &all->joints[i / 2];
      const struct txs_hold *own = &joint->sides[i % 2], *other = &joint->sides[1 - i % 2];
      const txs_body_data *body = txs_body_named(all, own->body),
                          *above = txs_body_named(all, other->body);
      if (!body || !txs_is_rigid(body) || hangs[body->place].root || joint->kind == TXS_HAND)
        continue;
      hanging chain = above ? hangs[above->place] : (hanging){other, other, 0, INT32_MAX};
      if (!chain.root) continue;
      chain.length +=
          txs_length(other->place[0] - chain.top->place[0], other->place[1] - chain.top->place[1]) +
          (joint->kind == TXS_JOINT_TIE ? joint->value : 0);
      chain.top = own;
      if (above) chain.lightest = txs_min(chain.lightest, above->mass);
      hangs[body->place] = chain;
      grew = true;
      if (chain.lightest < body->mass / 2 && chain.length < LONGEST_TETHER)
        tethers[count++] = (txs_joint_data){
            0, TXS_JOINT_TIE, txs_round(chain.length) + TXS_TEXEL / 8, {*own, *chain.root}};
    }
  }
  return count;
}

static txs_build build_of(const txs_world *world, const txs_body_data *body) {
  txs_build build = {body->first,
                     body->count,
                     body->mass,
                     body->gyration,
                     .material = body->material,
                     .strength = body->strength,
                     .nudge_step = (uint32_t)world->step,
                     .radius = body->radius,
                     .fastest_spin = txs_fastest_spin(body),
                     .first_id = body->members->id,
                     .flags = txs_is_rigid(body)            ? TXS_IS_RIGID
                              : body->kind == TXS_BODY_ROPE ? TXS_IS_ROPE
                                                            : 0};
  build.flags |= (uint32_t)body->stiffness << 3 | (uint32_t)body->id_run << 11;
  if (body->nudged_at == world->step) memcpy(build.nudge, body->nudge, sizeof build.nudge);
  return build;
}

// Returns the number of ends. `joints` has room for the tethers too.
static int compile(const txs_world *world, txs_build *builds, txs_joint_data *joints,
                   hanging *hangs, txs_end *ends) {
  const txs_bodies *all = txs_bodies_of(world);
  for (size_t i = 0; i < all->count; i++)
    builds[all->items[i].place] = build_of(world, &all->items[i]);
  size_t count = tether_chains(all, hangs, joints);
  for (size_t i = 0; i < all->joint_count; i++) {
    joints[count++] = all->joints[i];
    count += tether_of(all, i, &joints[count]);
  }
  for (size_t i = 0; i < 2 * count; i++) {
    const txs_body_data *body = txs_body_named(all, joints[i / 2].sides[i % 2].body);
    if (body) builds[body->place].end_count++;
  }
  int total = 0;
  for (int place = 0; place < all->places; place++)
    builds[place].first_end = total += builds[place].end_count;
  for (size_t i = 0; i < 2 * count; i++) { // each body's are filled in from the last
    const txs_joint_data *joint = &joints[i / 2];
    side own = side_of(all, builds, &joint->sides[i % 2]);
    if (!own.body) continue;
    txs_build *build = &builds[own.body->place];
    txs_end *end = &ends[--build->first_end];
    *end = end_of(joint, builds, own, side_of(all, builds, &joint->sides[1 - i % 2]));
    if (joint->kind == TXS_HAND)
      end->value = TXS_TEXEL / (own.body->kind == TXS_BODY_ROPE ? 2 : 16);
    if (joint->kind != TXS_JOINT_MOTOR) continue;
    if (i % 2) end->value = -end->value;
    if (end->value) build->flags |= TXS_IS_DRIVEN;
  }
  return total;
}

txs_result txs_send_builds(txs_world *world) {
  const txs_bodies *all = txs_bodies_of(world);
  // The pass over poses covers whole rows.
  txs_area area = txs_list_area((size_t)all->places * TXS_TEXELS_A_POSE);
  size_t texels = (size_t)area.width * area.height, most = 2 * all->joint_count + 1;
  txs_build *builds = calloc(texels / TXS_TEXELS_A_POSE + 1, sizeof *builds);
  txs_joint_data *joints = malloc(most * sizeof *joints);
  txs_end *ends = malloc(2 * most * sizeof *ends);
  hanging *hangs = calloc(all->places + 1, sizeof *hangs);
  txs_result result = builds && joints && hangs && ends ? TXS_OK : TXS_OUT_OF_MEMORY();
  if (result == TXS_OK)
    result = txs_write_list(world, &txs_ends, ends,
                            3 * (size_t)compile(world, builds, joints, hangs, ends));
  if (result == TXS_OK) result = txs_write_list(world, &txs_builds, builds, texels);
  free(builds);
  free(joints);
  free(hangs);
  free(ends);
  return result;
}
