// Turns a damaged body into its pieces, each with the mass and the motion that its members had.
#include "bodies/bodies.h"
#include "geometry/lattice.h"
#include "sim/events.h"
#include "sim/fixtures.h"

#include <stdlib.h>
#include <string.h>

enum {
  FEWEST_MEMBERS = 4, // a smaller piece is crumbs
  MOST_CRACKS = 4,
  CRUSHED = 255, // a region
  CRUSHING = 3,  // times the strength
};
#define NO_PIECE UINT32_MAX // no body's handle

bool txs_is_damaged(const txs_body_data *body) {
  for (const txs_member *each = body->members; each < body->members + body->count; each++)
    if (each->seen.at[0] < 0 || each->seen.wear) return true;
  return body->may_be_in_pieces;
}

static double blow_on(const txs_member *member, int axis) {
  return txs_signed(axis ? txs_high(member->seen.wear) : txs_low(member->seen.wear));
}
static double hardness_of(const txs_member *member) {
  return txs_length(blow_on(member, 0), blow_on(member, 1));
}

// Cracks fan out from where it was struck, about the line to its centre: one, and another for each
// half of its strength by which that was passed. A region is which side of each a member lies.
static void crack(const txs_body_data *body, uint8_t *regions) {
  double total = 0, hardest = 0, at[2] = {0};
  for (const txs_member *each = body->members; each < body->members + body->count; each++) {
    if (each->seen.wear == TXS_TORN) regions[each - body->members] = CRUSHED;
    double hardness = each->seen.wear && each->seen.wear != TXS_TORN ? hardness_of(each) : 0;
    total += hardness;
    hardest = fmax(hardest, hardness);
    for (int axis = 0; axis < 2; axis++) at[axis] += hardness * each->rest[axis];
  }
  if (total == 0 || body->strength == 0) return;
  int cracks = (int)txs_clamp(2 * hardest / body->strength - 1, 1, MOST_CRACKS);
  double x = at[0] / total, y = at[1] / total, inward[] = {-x, 1 - y}; // never of no length
  for (int nth = 0; nth < cracks; nth++) {
    double turn[2];
    txs_cos_sin(((nth + 1.0) / (cracks + 1) - 0.5) / 2, turn);
    double way_x = inward[0] * turn[0] - inward[1] * turn[1];
    double way_y = inward[0] * turn[1] + inward[1] * turn[0];
    for (int i = 0; i < body->count; i++) {
      const int32_t *rest = body->members[i].rest;
      regions[i] |= (way_x * (rest[1] - y) > way_y * (rest[0] - x)) << nth;
    }
  }
  for (int i = 0; i < body->count; i++)
    if (body->members[i].seen.wear && hardness_of(&body->members[i]) > CRUSHING * body->strength)
      regions[i] = CRUSHED;
}

typedef struct piece {
  txs_body_data body;
  bool crumbles;
  int filled;
  int32_t shift[2]; // of its centre, from the whole's
} piece;

typedef struct splitting {
  txs_world *world;
  txs_body_data whole;
  int *numbers, *indices; // of each member's piece, and in that
  uint8_t *regions;
  piece *pieces;
  int count, heir; // which keeps the handle
} splitting;

// Past the world's limits, a piece has to be crumbs.
static txs_result size_up(splitting *job) {
  const txs_body_data *whole = &job->whole;
  const txs_bodies *all = txs_bodies_of(job->world);
  for (int i = 0; i < whole->count; i++) {
    if (job->numbers[i] < 0) continue;
    piece *own = &job->pieces[job->numbers[i]];
    job->indices[i] = own->filled++;
    own->crumbles = job->regions[i] == CRUSHED || own->filled < FEWEST_MEMBERS;
    if (own->filled > job->pieces[job->heir].filled && !own->crumbles) job->heir = job->numbers[i];
  }
  int bodies = whole->handle ? -1 : 0, members = whole->handle ? -whole->count : 0;
  for (int i = 0; i < job->count; i++) {
    piece *each = &job->pieces[(job->heir + i) % job->count];
    each->crumbles |= (int)all->count + bodies == TXS_MAX_BODIES ||
                      all->member_count + members + each->filled > TXS_MAX_MEMBERS;
    bodies += !each->crumbles;
    members += each->crumbles ? 0 : each->filled;
    each->body = *whole;
    TXS_TRY(txs_allocate_body(&each->body, each->filled));
  }
  return txs_room_for_bodies(job->world, txs_max(bodies, 0), 0);
}

static void deal_members(const splitting *job) {
  const txs_body_data *whole = &job->whole;
  for (int i = 0; i < whole->count; i++) {
    if (job->numbers[i] < 0) continue;
    txs_body_data *body = &job->pieces[job->numbers[i]].body;
    body->members[job->indices[i]] = whole->members[i];
    uint32_t broken = txs_is_rigid(whole) ? 0 : whole->members[i].seen.wear;
    for (int nth = 0, kept = 0; nth < TXS_BONDS && whole->bonds[i][nth]; nth++) {
      int other = i + txs_span_of(whole->bonds[i][nth]);
      if (job->numbers[other] != job->numbers[i] || broken >> nth & 1) continue;
      body->bonds[job->indices[i]][kept++] =
          txs_pack_pair(job->indices[other] - job->indices[i], txs_high(whole->bonds[i][nth]));
    }
  }
}

// The mean of the pushes that were past its strength, in texels a step.
static double mean_push(const txs_body_data *body, int axis) {
  double sum = 0;
  for (const txs_member *each = body->members; each < body->members + body->count; each++)
    if (each->seen.wear & 1) sum += blow_on(each, axis) * each->mass;
  return sum / body->mass / TXS_TEXEL;
}

// The whole took a push evenly. Each piece now gets its own part of that instead, so an explosion
// throws them apart. `whole_push` is the mean_push of the whole.
static void set_going(const txs_body_data *whole, const double whole_push[2], piece *own) {
  txs_body_data *body = &own->body;
  txs_recentre(body, own->shift);
  if (txs_is_rigid(body)) {
    double away[2], velocity[2], spin = (double)whole->pose.spin / TXS_ONE;
    txs_turn_by(&whole->pose, own->shift, away);
    for (int axis = 0; axis < 2; axis++) {
      body->pose.centre[axis] += txs_round(away[axis]);
      velocity[axis] =
          ((double)whole->pose.velocity[axis] / TXS_FINE + spin * (axis ? away[0] : -away[1])) /
          TXS_TEXEL;
    }
    txs_set_motion(body, velocity[0], velocity[1], spin);
    // Its members' cells have the old velocity, so any other must come as a force.
    for (int axis = 0; axis < 2; axis++)
      body->pose.load[axis] =
          txs_round((mean_push(body, axis) - whole_push[axis]) * TXS_TEXEL * TXS_FINE) +
          (whole->pose.calm == TXS_WAKING_BODY ? whole->pose.load[axis] : 0);
  }
  for (int i = 0; i < body->count; i++) body->members[i].seen.wear = 0;
  body->may_be_in_pieces = false;
}

static txs_result announce(const splitting *job, const txs_body_data *body, txs_body handle) {
  double sums[4] = {0}, rate = job->world->desc.rate;
  for (const txs_member *each = body->members; each < body->members + body->count; each++) {
    const double terms[] = {each->seen.at[0], each->seen.at[1],
                            txs_signed(txs_low(each->seen.velocity)),
                            txs_signed(txs_high(each->seen.velocity))};
    for (int i = 0; i < 4; i++) sums[i] += terms[i] / TXS_TEXEL / body->count;
  }
  return txs_add_event(job->world, (txs_event){.action = TXS_ACTION_SPLIT,
                                               .id = body->members->id,
                                               .other = job->whole.handle,
                                               .material = body->material,
                                               .x = sums[0],
                                               .y = sums[1],
                                               .speed = txs_length(sums[2], sums[3]) * rate,
                                               .size = TXS_DEFAULT_SIZE,
                                               .body = handle});
}

static txs_result loosen_crumbs(const splitting *job) {
  for (int i = 0; i < job->whole.count; i++)
    if (job->numbers[i] >= 0 && job->pieces[job->numbers[i]].crumbles)
      TXS_TRY(txs_give_command(
          job->world, &(txs_command){TXS_LOOSEN, true, .target = job->whole.members[i].id}));
  return TXS_OK;
}

static void hand_joints_on(const splitting *job) {
  const txs_body_data *whole = &job->whole;
  txs_bodies *all = txs_bodies_of(job->world);
  for (size_t i = 0; i < 2 * all->joint_count; i++) {
    struct txs_hold *hold = &all->joints[i / 2].sides[i % 2];
    if (hold->body != whole->handle) continue;
    int holder = txs_index_of_member(whole, hold->holder);
    hold->body = NO_PIECE;
    if (holder < 0 || job->numbers[holder] < 0) continue;
    const piece *own = &job->pieces[job->numbers[holder]];
    if (own->crumbles) continue;
    hold->body = own->body.handle;
    for (int axis = 0; axis < 2 && txs_is_rigid(whole); axis++)
      hold->place[axis] -= own->shift[axis];
  }
  txs_drop_joints_of(all, NO_PIECE);
}

// Nothing fails here but the events.
static txs_result replace(splitting *job) {
  txs_world *world = job->world;
  txs_body_data *whole = &job->whole;
  txs_bodies *all = txs_bodies_of(world);
  all->host_is_ahead = true;
  if (whole->handle) txs_delist(world, txs_body_named(all, whole->handle));
  double push[2] = {0};
  for (int axis = 0; axis < 2 && whole->handle; axis++) push[axis] = mean_push(whole, axis);
  txs_result result = TXS_OK;
  for (piece *each = job->pieces; each < job->pieces + job->count; each++) {
    bool inherits = whole->handle && each == &job->pieces[job->heir] && !each->crumbles;
    if (!inherits) {
      each->body.parent = whole->handle;
      each->body.handle = each->crumbles ? 0 : txs_new_handle(world);
      if (result == TXS_OK) result = announce(job, &each->body, each->body.handle);
    }
    if (each->crumbles) continue;
    set_going(whole, push, each);
    txs_enlist(world, &each->body);
    each->body.members = NULL;
    each->body.bonds = NULL;
  }
  if (!whole->handle) return result;
  hand_joints_on(job);
  txs_free_body(whole);
  return result;
}

static txs_result split(splitting *job) {
  if (txs_is_rigid(&job->whole)) crack(&job->whole, job->regions);
  job->count = txs_find_pieces(&job->whole, job->regions, job->numbers);
  job->pieces = calloc(job->count + 1, sizeof *job->pieces);
  if (!job->pieces) return TXS_OUT_OF_MEMORY();
  TXS_TRY(size_up(job));
  deal_members(job);
  TXS_TRY(loosen_crumbs(job));
  return replace(job);
}

txs_result txs_split(txs_world *world, txs_body_data whole) {
  int *room = calloc(whole.count, 2 * sizeof *room + 1);
  if (!room) return TXS_OUT_OF_MEMORY();
  splitting job = {world, whole, room, room + whole.count,
                   (uint8_t *)(room + 2 * (size_t)whole.count)};
  txs_result result = split(&job);
  for (int i = 0; job.pieces && i < job.count; i++) txs_free_body(&job.pieces[i].body);
  free(job.pieces);
  free(room);
  return result;
}
