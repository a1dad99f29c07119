// What follows from which members of a body lie side by side: its bonds, its outline and its
// pieces.
#include "base/sets.h"
#include "bodies/bodies.h"
#include "geometry/lattice.h"

#include <stdlib.h>

#define TO_DIAGONALS 3.15 // of a grid, in its members' radii

// Members in squares as wide as `reach`, each square a linked list.
typedef struct buckets {
  const txs_body_data *body;
  int reach, corner[2], columns;
  int *heads, *next; // a member's index plus 1, or 0
} buckets;

static int bucket_of(const buckets *all, int member) {
  const int32_t *rest = all->body->members[member].rest;
  return (rest[1] - all->corner[1]) / all->reach * all->columns +
         (rest[0] - all->corner[0]) / all->reach;
}

// It has a rim of empty ones. Free `heads`.
static txs_result make_buckets(const txs_body_data *body, double reach, buckets *all) {
  *all = (buckets){body, txs_round(reach * TXS_TEXEL)};
  int sides[2];
  for (int axis = 0; axis < 2; axis++) {
    int least = INT32_MAX, most = INT32_MIN;
    for (int i = 0; i < body->count; i++) {
      least = txs_min(least, body->members[i].rest[axis]);
      most = txs_max(most, body->members[i].rest[axis]);
    }
    all->corner[axis] = least - all->reach;
    sides[axis] = (most - least) / all->reach + 3;
  }
  all->columns = sides[0];
  size_t count = (size_t)sides[0] * sides[1];
  all->heads = calloc(count + body->count, sizeof *all->heads);
  if (!all->heads) return TXS_OUT_OF_MEMORY();
  all->next = all->heads + count;
  return TXS_OK;
}

static double square_between(const txs_member *one, const txs_member *other) {
  double x = one->rest[0] - other->rest[0], y = one->rest[1] - other->rest[1];
  return x * x + y * y;
}

enum { MOST_NEAR = 32 };

// Of those that have been put in so far.
static int list_near(const buckets *all, int member, int near[MOST_NEAR]) {
  const txs_member *members = all->body->members;
  int own = bucket_of(all, member), count = 0;
  for (int i = 0; i < 9; i++)
    for (int at = all->heads[own + (i / 3 - 1) * all->columns + i % 3 - 1]; at && count < MOST_NEAR;
         at = all->next[at - 1])
      if (square_between(&members[member], &members[at - 1]) <= (double)all->reach * all->reach)
        near[count++] = at - 1;
  return count;
}

static void put_in(buckets *all, int member) {
  int *head = &all->heads[bucket_of(all, member)];
  all->next[member] = *head;
  *head = member + 1;
}

static int used_bonds(const txs_bonds bonds) {
  int used = 0;
  while (used < TXS_BONDS && bonds[used]) used++;
  return used;
}

static void bond(txs_body_data *body, int member, int other, int links) {
  int own = used_bonds(body->bonds[member]), theirs = used_bonds(body->bonds[other]);
  if (own == TXS_BONDS || theirs == TXS_BONDS) return;
  double length = sqrt(square_between(&body->members[member], &body->members[other]));
  int units = txs_round(length / links / TXS_TEXEL * TXS_BOND_UNIT);
  body->bonds[member][own] = txs_pack_pair(other - member, units);
  body->bonds[other][theirs] = txs_pack_pair(member - other, units);
}

txs_result txs_bond(txs_body_data *body) {
  buckets all;
  bool is_rope = body->kind == TXS_BODY_ROPE; // a short one has wider gaps
  double reach = is_rope ? 2 * TXS_FREE_SPACING - 0.001 : TO_DIAGONALS * body->radius / TXS_TEXEL;
  TXS_TRY(make_buckets(body, reach, &all));
  for (int i = 0, links = 0; i < body->count; i++) {
    int near[MOST_NEAR], count = list_near(&all, i, near);
    put_in(&all, i);
    links = count > 0 ? links + 1 : 0;
    while (count-- > 0) bond(body, i, near[count], 1);
    for (int stay = 2; is_rope && stay <= txs_min(links, 8); stay += 3) // see glsl/rules/bond.glsl
      bond(body, i, i - stay, stay);
  }
  free(all.heads);
  return TXS_OK;
}

// The facet whose normal is nearest to square with this.
static uint32_t facet_along(double x, double y) {
  enum { FACETS = 252 }; // as in glsl/rules/facet.glsl
  int least = 0, most = FACETS + 1;
  double side = x < 0 ? -1 : 1; // so that the normal (-y, x) is in the first half turn
  while (most - least > 1) {
    int middle = (least + most) / 2;
    double way[2];
    txs_cos_sin((middle - 0.5) / (2 * FACETS), way);
    *(side * (way[0] * x + way[1] * y) > 0 ? &least : &most) = middle;
  }
  return 1 + least % FACETS;
}

// A member has a facet if it lies between two others, within 30 degrees of straight, and all the
// rest are on one side of them.
static uint32_t facet_of(const txs_body_data *body, int member, int count) {
  const double straight = -0.866, beyond = 0.4 * TXS_TEXEL;
  double x[TXS_BONDS], y[TXS_BONDS];
  for (int i = 0; i < count; i++) {
    const txs_member *other = &body->members[member + txs_span_of(body->bonds[member][i])];
    x[i] = other->rest[0] - body->members[member].rest[0];
    y[i] = other->rest[1] - body->members[member].rest[1];
  }
  for (int a = 0; a < count; a++)
    for (int b = 0; b < a; b++) {
      if (x[a] * x[b] + y[a] * y[b] > straight * txs_length(x[a], y[a]) * txs_length(x[b], y[b]))
        continue;
      double along[] = {x[a] - x[b], y[a] - y[b]}, length = txs_length(along[0], along[1]);
      int sides = 0;
      for (int i = 0; i < count; i++) {
        double aside = (along[0] * y[i] - along[1] * x[i]) / length;
        sides |= (aside > beyond) | (aside < -beyond) << 1;
      }
      if (sides != 3) return facet_along(along[0], along[1]);
    }
  return 0;
}

void txs_find_facets(txs_body_data *body) {
  enum { SURROUNDED = 7 };
  if (!txs_is_rigid(body)) return;
  int exposure = 0; // 3 for each side of a member that is open
  for (int i = 0; i < body->count; i++) {
    int count = body->bonds[i][SURROUNDED - 1] ? TXS_BONDS : used_bonds(body->bonds[i]);
    body->members[i].facet = count < SURROUNDED ? facet_of(body, i, count) : 0;
    exposure += TXS_BONDS - count;
  }
  // The step is stable with twice the mass that each open side has.
  body->pose.backing = txs_min(16 * 2 * 3 * body->count / txs_max(exposure, 1), 16 * 16);
}

// A stay does not hold a cut rope together, nor a corner a rigid body.
static bool holds_together(const txs_body_data *body, int member, int nth) {
  uint32_t bond = body->bonds[member][nth];
  if (txs_is_rigid(body)) return txs_high(bond) <= TXS_LINK_LENGTH * TXS_BOND_UNIT;
  bool is_stay = body->kind == TXS_BODY_ROPE && abs(txs_span_of(bond)) > 1;
  return !is_stay && !(body->members[member].seen.wear >> nth & 1);
}

int txs_find_pieces(const txs_body_data *body, const uint8_t *regions, int *pieces) {
  for (int i = 0; i < body->count; i++) {
    pieces[i] = body->members[i].seen.at[0] < 0 ? -1 : i;
    for (int nth = 0; pieces[i] >= 0 && nth < TXS_BONDS; nth++) {
      int other = i + txs_span_of(body->bonds[i][nth]);
      if (other < i && pieces[other] >= 0 && pieces[other] != pieces[i] &&
          (!regions || regions[i] == regions[other]) && holds_together(body, i, nth))
        txs_unite(pieces, i, other);
    }
  }
  int count = 0;
  for (int i = 0; i < body->count; i++) // each points to a lower one, which has its number by now
    if (pieces[i] >= 0) pieces[i] = pieces[i] == i ? count++ : pieces[pieces[i]];
  return count;
}
