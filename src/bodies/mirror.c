// Keeps the GPU's lists of bodies and the host's in step. A new body goes at the end of each, and
// one that is removed leaves a gap. When they are full, or after mending, all are laid out afresh.
#include "bodies/bodies.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOST_PLACES = 1 << 15, // the first stands for no body
  LEAST_ROOM = 1 << 18,
  LARGE_BODY = 512, // members; a smaller one adds up its own sooner than a pass can start
  SOFT_BIT = 1 << 15,
};

static txs_features kinds_of(const txs_body_data *body) {
  if (!txs_is_rigid(body)) return TXS_SOFT_BODIES;
  return TXS_RIGID_BODIES | (body->count > LARGE_BODY ? TXS_LARGE_BODIES : 0);
}

// One that grows is emptied.
static txs_result need_lists(txs_world *world, txs_features kinds, size_t room) {
  TXS_TRY(txs_need(world, &txs_memberships));
  TXS_TRY(txs_need(world, &txs_picks));
  TXS_TRY(txs_need(world, &txs_ends));
  TXS_TRY(txs_need_list(world, &txs_poses, (size_t)MOST_PLACES * TXS_TEXELS_A_POSE));
  const txs_resource *const by_member[] = {&txs_members, &txs_blows, &txs_forces, &txs_stops};
  for (size_t i = 0; i < sizeof by_member / sizeof(void *); i++)
    TXS_TRY(txs_need_list(world, by_member[i], room));
  TXS_TRY(txs_need_list(world, &txs_batches, room / 32 + 2));
  if (!(kinds & TXS_SOFT_BODIES)) return TXS_OK;
  TXS_TRY(txs_need_list(world, &txs_strains, room));
  return txs_need_list(world, &txs_bonds_list, 2 * room);
}

// Of bodies that lie side by side in the lists. `words` has room for 8 for each member.
static txs_result write_members(txs_world *world, const txs_body_data *bodies, size_t body_count,
                                int count, uint32_t *words) {
  const txs_resource *const lists[] = {&txs_members, &txs_blows, &txs_strains, &txs_bonds_list};
  for (int list = 0; list < (txs_bodies_of(world)->kinds & TXS_SOFT_BODIES ? 4 : 2); list++) {
    int texels = lists[list] == &txs_bonds_list ? 2 : 1, each = texels * lists[list]->words;
    uint32_t *next = memset(words, 0, sizeof *words * each * count);
    for (const txs_body_data *body = bodies; body < bodies + body_count; body++)
      for (int i = 0; i < body->count; i++, next += each) {
        const txs_member *member = &body->members[i];
        bool soft = !txs_is_rigid(body);
        if (lists[list] == &txs_members) {
          next[0] = member->id;
          next[1] = txs_pack_pair(body->place | (soft ? SOFT_BIT : 0), member->mass);
          for (int axis = 0; axis < 2; axis++)
            next[2 + axis] = (member->rest[axis] & 0xFFFFFFFU) | member->facet >> 4 * axis << 28;
        } else if (lists[list] == (soft ? &txs_strains : &txs_blows)) {
          next[soft ? 2 : 0] = member->seen.wear;
        } else if (lists[list] == &txs_bonds_list && soft) {
          memcpy(next, body->bonds[i], sizeof body->bonds[i]);
        }
      }
    TXS_TRY(txs_write_run(world, lists[list], bodies->first * texels, count * texels, words));
  }
  return TXS_OK;
}

// They take the next places in the lists, which have room.
static txs_result append(txs_world *world, txs_body_data *bodies, size_t body_count) {
  txs_bodies *all = txs_bodies_of(world);
  int first = all->listed, count = 0;
  for (size_t i = 0; i < body_count; i++) {
    bodies[i].place = all->places + (int)i;
    bodies[i].first = first + count;
    count += bodies[i].count;
  }
  if (count == 0) return TXS_OK;
  // All that can run out of memory comes first, so that no body is left half listed.
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_need_tracker(world));
  TXS_TRY(txs_update_setup(world));
  TXS_TRY(txs_need_pass(world, &txs_enrol_pass));
  txs_pose *poses = malloc(body_count * sizeof *poses + count * sizeof(txs_bonds));
  if (!poses) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < body_count; i++) poses[i] = bodies[i].pose;
  txs_result result = txs_write_run(world, &txs_poses, all->places * TXS_TEXELS_A_POSE,
                                    (int)body_count * TXS_TEXELS_A_POSE, poses);
  if (result == TXS_OK)
    result = write_members(world, bodies, body_count, count, (uint32_t *)(poses + body_count));
  free(poses);
  TXS_TRY(result);
  all->places += (int)body_count;
  all->listed += count;
  return txs_run(world, &txs_enrol_pass, (txs_launch){{first, 0, count, 1}});
}

static txs_result lay_out(txs_world *world, int more) {
  txs_bodies *all = txs_bodies_of(world);
  all->host_is_ahead = all->builds_changed = true;
  int room = txs_max(all->room, txs_min(world->desc.width * world->desc.height, LEAST_ROOM));
  while (room < 2 * (all->member_count + more)) room *= 2;
  for (size_t i = 0; i < all->count; i++) all->kinds |= kinds_of(&all->items[i]);
  if (all->collapses) all->kinds |= TXS_RIGID_BODIES | TXS_LARGE_BODIES;
  TXS_TRY(need_lists(world, all->kinds, room));
  all->room = room;
  all->places = 1;
  all->listed = 0;
  txs_clear(world, &txs_members);
  txs_clear(world, &txs_memberships);
  TXS_TRY(append(world, all->items, all->count));
  all->host_is_ahead = false;
  return TXS_OK;
}

// The whole rows of a list that hold its texels from `first` up to `end`.
static txs_area rows_of(int first, int end) {
  int top = first / TXS_LIST_WIDTH;
  txs_area area = txs_list_area(end);
  return (txs_area){0, top, area.width, area.height - top};
}

// Of bodies that are next to each other on the host, and so in order in the lists.
static txs_result read_back(txs_world *world, txs_body_data *bodies, size_t count) {
  if (txs_bodies_of(world)->host_is_ahead) TXS_TRY(lay_out(world, 0));
  TXS_TRY(txs_flush_commands(world));
  const txs_body_data *last = &bodies[count - 1];
  txs_area listed = rows_of(bodies->first, last->first + last->count);
  txs_area placed =
      rows_of(bodies->place * TXS_TEXELS_A_POSE, (last->place + 1) * TXS_TEXELS_A_POSE);
  TXS_TRY(txs_need_list(world, &txs_picked, txs_bodies_of(world)->listed));
  TXS_TRY(txs_run(world, &txs_pick_pass, (txs_launch){listed}));
  txs_pose *poses = NULL;
  txs_report *reports = NULL;
  txs_result result = txs_read(world, &txs_picked, listed, &reports);
  if (result == TXS_OK) result = txs_read(world, &txs_poses, placed, &poses);
  for (txs_body_data *body = bodies; result == TXS_OK && body <= last; body++) {
    body->pose = poses[body->place - placed.y * (TXS_LIST_WIDTH / TXS_TEXELS_A_POSE)];
    const txs_report *own = reports + (body->first - listed.y * TXS_LIST_WIDTH);
    for (int i = 0; i < body->count; i++) body->members[i].seen = own[i];
  }
  free(poses);
  free(reports);
  return result;
}

txs_result txs_read_bodies(txs_world *world) {
  const txs_bodies *all = txs_bodies_of(world);
  return all->count ? read_back(world, all->items, all->count) : TXS_OK;
}

txs_result txs_read_one_body(txs_world *world, txs_body_data *body) {
  return read_back(world, body, 1);
}

txs_result txs_make_way(txs_world *world, const txs_body_data *body) {
  txs_bodies *all = txs_bodies_of(world);
  if (all->count == 0 || all->host_is_ahead || all->places == MOST_PLACES ||
      all->listed + body->count > all->room) {
    TXS_TRY(txs_read_bodies(world));
    TXS_TRY(lay_out(world, body->count));
  }
  TXS_TRY(need_lists(world, all->kinds | kinds_of(body), all->room));
  all->kinds |= kinds_of(body);
  return TXS_OK;
}

txs_result txs_send_body(txs_world *world, txs_body_data *body) { return append(world, body, 1); }

txs_result txs_withdraw_body(txs_world *world, const txs_body_data *body) {
  if (txs_bodies_of(world)->host_is_ahead) return TXS_OK;
  void *none = calloc(body->count, sizeof(uint32_t[4]));
  txs_result result = none ? txs_write_run(world, &txs_members, body->first, body->count, none)
                           : TXS_OUT_OF_MEMORY();
  free(none);
  return result;
}

txs_result txs_send_changes(txs_world *world) {
  txs_bodies *all = txs_bodies_of(world);
  if (all->host_is_ahead) TXS_TRY(lay_out(world, 0));
  if (all->builds_changed) TXS_TRY(txs_send_builds(world));
  all->builds_changed = false;
  return TXS_OK;
}
