// Which members of a body hold together.
#include "base/sets.h"
#include "bodies/bodies.h"
#include "geometry/lattice.h"

#include <stdlib.h>

#define BOND_LENGTH 2.1 // takes in a grid's diagonals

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

// Lists those in reach that have been put in so far, and then puts this one in.
static int put_in(buckets *all, int member, int near[MOST_NEAR]) {
  const txs_member *members = all->body->members;
  int own = bucket_of(all, member), count = 0;
  for (int i = 0; i < 9; i++)
    for (int at = all->heads[own + (i / 3 - 1) * all->columns + i % 3 - 1]; at && count < MOST_NEAR;
         at = all->next[at - 1])
      if (square_between(&members[member], &members[at - 1]) <= (double)all->reach * all->reach)
        near[count++] = at - 1;
  all->next[member] = all->heads[own];
  all->heads[own] = member + 1;
  return count;
}

static int used_bonds(const txs_bonds bonds) {
  int used = 0;
  while (used < TXS_BONDS && bonds[used]) used++;
  return used;
}

txs_result txs_bond(txs_body_data *body) {
  buckets all;
  bool is_rope = body->kind == TXS_BODY_ROPE; // a short one has wider gaps
  TXS_TRY(make_buckets(body, is_rope ? 2 * TXS_FREE_SPACING - 0.001 : BOND_LENGTH, &all));
  for (int i = 0; i < body->count; i++) {
    int near[MOST_NEAR];
    for (int left = put_in(&all, i, near); left-- > 0;) {
      int other = near[left], own = used_bonds(body->bonds[i]),
          theirs = used_bonds(body->bonds[other]);
      if (own == TXS_BONDS || theirs == TXS_BONDS) continue;
      double length = sqrt(square_between(&body->members[i], &body->members[other]));
      int units = txs_round(length / TXS_TEXEL * TXS_BOND_UNIT);
      body->bonds[i][own] = txs_pack_pair(other - i, units);
      body->bonds[other][theirs] = txs_pack_pair(i - other, units);
    }
  }
  free(all.heads);
  return TXS_OK;
}

static int whole_bonds(const txs_body_data *body, int member, int near[MOST_NEAR]) {
  int count = 0;
  for (int nth = 0; nth < used_bonds(body->bonds[member]); nth++) {
    int other = member + txs_signed(txs_low(body->bonds[member][nth]));
    if (other < member && body->members[other].seen.at[0] >= 0 &&
        !(body->members[member].seen.wear >> nth & 1))
      near[count++] = other;
  }
  return count;
}

txs_result txs_find_pieces(const txs_body_data *body, const uint8_t *regions, int *pieces,
                           int *count) {
  buckets all = {0};
  if (txs_is_rigid(body)) TXS_TRY(make_buckets(body, TXS_LINK_LENGTH, &all));
  for (int i = 0; i < body->count; i++) {
    pieces[i] = body->members[i].seen.at[0] < 0 ? -1 : i;
    if (pieces[i] < 0) continue;
    int near[MOST_NEAR];
    for (int left = all.heads ? put_in(&all, i, near) : whole_bonds(body, i, near); left-- > 0;)
      if (!regions || regions[i] == regions[near[left]]) txs_unite(pieces, i, near[left]);
  }
  free(all.heads);
  *count = 0;
  for (int i = 0; i < body->count; i++) // each points to a lower one, which has its number by now
    if (pieces[i] >= 0) pieces[i] = pieces[i] == i ? (*count)++ : pieces[pieces[i]];
  return TXS_OK;
}
