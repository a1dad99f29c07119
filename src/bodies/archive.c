// Bodies and joints in a snapshot. Their places in the GPU's lists change no result, and are left
// out.
#include "bodies/bodies.h"

#include <string.h>

// A rest is within a body's diagonal of its centre, which may have left the world by as much.
enum {
  FURTHEST_REST = 3 * TXS_MAX_BODY_SIDE / 2 * TXS_TEXEL,
  FURTHEST_PLACE = (TXS_MAX_WORLD_SIDE + 4 * TXS_MAX_BODY_SIDE) * TXS_TEXEL,
};

static txs_result check_pair(const char *what, const int32_t pair[2], int most) {
  TXS_TRY(txs_check_range(what, pair[0], -most, most));
  return txs_check_range(what, pair[1], -most, most);
}

static txs_result archive_member(txs_archive *archive, txs_body_data *body, int index) {
  txs_member *member = &body->members[index];
  TXS_ARCHIVE_WORDS(archive, &member->id, &member->rest[0], &member->rest[1], &member->mass,
                    &member->seen.wear);
  txs_archive_words(archive, body->bonds[index], TXS_BONDS);
  if (archive->mode != TXS_READING) return TXS_OK;
  if (member->id == 0) return TXS_DAMAGED("a body's particle");
  TXS_TRY(check_pair("a particle's place in its body", member->rest, FURTHEST_REST));
  for (int nth = 0; nth < TXS_BONDS; nth++) {
    uint32_t bond = body->bonds[index][nth];
    int other = index + txs_span_of(bond);
    if (other < 0 || other >= body->count || (bond && (!txs_high(bond) || other == index)))
      return TXS_DAMAGED("a bond");
  }
  return txs_check_range("a particle's mass", member->mass, 1, TXS_HEAVIEST_MEMBER);
}

static txs_result archive_body(txs_world *world, txs_archive *archive, txs_body_data *body) {
  if (archive->mode != TXS_HASHING) txs_archive_name(archive, body->name, sizeof body->name);
  TXS_ARCHIVE_WORDS(archive, &body->handle, &body->parent, &body->material);
  TXS_TRY(txs_archive_count(archive, &body->kind, TXS_BODY_ROPE, "a body's kind"));
  TXS_TRY(txs_archive_count(archive, &body->strength, 16 * TXS_TEXEL, "a body's strength"));
  TXS_TRY(txs_archive_count(archive, &body->stiffness, 255, "a body's stiffness"));
  TXS_TRY(txs_archive_count(archive, &body->radius, TXS_TEXEL, "a body's radius"));
  txs_archive_bool(archive, &body->may_be_in_pieces);
  txs_archive_words(archive, &body->pose, sizeof body->pose / sizeof(uint32_t));
  if (body->nudged_at != world->step) memset(body->nudge, 0, sizeof body->nudge);
  body->nudged_at = world->step;
  txs_archive_words(archive, body->nudge, 3);
  TXS_TRY(txs_archive_count(archive, &body->count, TXS_MAX_BODY_PARTICLES, "a body's size"));
  if (archive->mode == TXS_READING) {
    if (body->count == 0 || body->radius < TXS_TEXEL / 4 || (size_t)body->count > archive->left)
      return TXS_DAMAGED("a body's size");
    TXS_TRY(txs_check_material(txs_materials_of(world), body->material));
    TXS_TRY(check_pair("a body's centre", body->pose.centre, FURTHEST_PLACE));
    TXS_TRY(txs_check_range("a body's scale",
                            txs_length(body->pose.rotation[0], body->pose.rotation[1]) / TXS_ONE,
                            0.99, 1.07));
    TXS_TRY(txs_allocate_body(body, body->count));
  }
  for (int i = 0; i < body->count; i++) TXS_TRY(archive_member(archive, body, i));
  return TXS_OK;
}

static txs_result read_body(txs_world *world, txs_archive *archive) {
  const txs_bodies *all = txs_bodies_of(world);
  txs_body_data body = {0};
  txs_result result = archive_body(world, archive, &body);
  if (result == TXS_OK && body.handle <= txs_body_at(world, (int)all->count - 1))
    result = TXS_DAMAGED("a body's handle");
  if (result == TXS_OK) result = txs_room_for_bodies(world, 1, body.count);
  if (result == TXS_OK) txs_weigh(txs_enlist(world, &body));
  if (result != TXS_OK) txs_free_body(&body);
  return result;
}

static txs_result check_joint(const txs_bodies *all, const txs_joint_data *joint) {
  for (int i = 0; i < 2; i++) {
    const txs_body_data *body = txs_body_named(all, joint->sides[i].body);
    if ((!body && (i == 0 || joint->sides[i].body)) ||
        (body && joint->kind == TXS_JOINT_MOTOR && !txs_is_rigid(body)))
      return TXS_DAMAGED("a joint's body");
    TXS_TRY(check_pair("a joint's place", joint->sides[i].place, FURTHEST_PLACE));
  }
  TXS_TRY(txs_check_range("a joint's kind", joint->kind, TXS_JOINT_HINGE, TXS_HAND));
  return txs_check_range("a joint's length or spin", joint->value,
                         joint->kind == TXS_JOINT_TIE ? 1 : -TXS_ONE / 4, TXS_ONE / 4.0);
}

txs_result txs_archive_bodies(txs_world *world, txs_archive *archive) {
  txs_bodies *all = txs_bodies_of(world);
  bool reading = archive->mode == TXS_READING;
  if (!reading) TXS_TRY(TXS_ON_GPU(world, txs_read_bodies(world)));
  all->used |= reading;
  txs_archive_bool(archive, &all->collapses);
  int count = (int)all->count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_BODIES, "the number of bodies"));
  for (int i = 0; i < count; i++)
    TXS_TRY(reading ? read_body(world, archive) : archive_body(world, archive, &all->items[i]));
  all->host_is_ahead |= reading;

  count = (int)all->joint_count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_JOINTS, "the number of joints"));
  TXS_TRY(txs_reserve(&all->joints, &all->joint_capacity, count, sizeof *all->joints));
  for (int i = 0; i < count; i++) {
    txs_archive_words(archive, &all->joints[i], sizeof *all->joints / sizeof(uint32_t));
    if (reading) TXS_TRY(check_joint(all, &all->joints[i]));
  }
  all->joint_count = count;
  return TXS_OK;
}
