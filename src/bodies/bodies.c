// The list of bodies, and the calls on one that exists.
#include "bodies/bodies.h"
#include "base/names.h"
#include "sim/schedule.h"

#include <stdlib.h>
#include <string.h>

txs_body_data *txs_body_named(const txs_bodies *all, txs_body handle) {
  return all->count ? bsearch(&handle, all->items, all->count, sizeof *all->items, txs_compare_ids)
                    : NULL;
}

txs_result txs_find_body(const txs_world *world, txs_body handle, txs_body_data **body) {
  TXS_REQUIRE(world);
  *body = txs_body_named(txs_bodies_of(world), handle);
  return *body ? TXS_OK : TXS_FAIL(TXS_ERROR_HANDLE, "there is no body %u", handle);
}

int txs_index_of_member(const txs_body_data *body, txs_id id) {
  int index = body->count - 1;
  while (index >= 0 && body->members[index].id != id) index--;
  return index;
}

txs_result txs_room_for_bodies(txs_world *world, size_t bodies, int members) {
  txs_bodies *all = txs_bodies_of(world);
  if (all->count + bodies > TXS_MAX_BODIES)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a world has at most %d bodies", TXS_MAX_BODIES);
  if (all->member_count + members > TXS_MAX_MEMBERS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a world's bodies have at most %d particles in all",
                    TXS_MAX_MEMBERS);
  txs_ids *ids = txs_ids_of(world);
  if (!ids->owners) ids->owners = calloc(ids->slots, sizeof *ids->owners);
  if (!ids->owners) return TXS_OUT_OF_MEMORY();
  return txs_reserve(&all->items, &all->capacity, all->count + bodies, sizeof *all->items);
}

txs_result txs_allocate_body(txs_body_data *body, int count) {
  body->count = count;
  body->members = calloc(txs_max(count, 1), sizeof *body->members);
  body->bonds = calloc(txs_max(count, 1), sizeof *body->bonds);
  return body->members && body->bonds ? TXS_OK : TXS_OUT_OF_MEMORY();
}

void txs_free_body(txs_body_data *body) {
  free(body->members);
  free(body->bonds);
  body->members = NULL;
  body->bonds = NULL;
}

// A dead member's slot may have gone to a later particle.
static void set_owner(txs_world *world, const txs_body_data *body, txs_body owner) {
  txs_ids *ids = txs_ids_of(world);
  for (int i = 0; i < body->count; i++) {
    txs_owner *slot = &ids->owners[txs_slot_of(ids, body->members[i].id)];
    if (slot->id <= body->members[i].id) *slot = (txs_owner){body->members[i].id, owner};
  }
}

txs_body_data *txs_enlist(txs_world *world, const txs_body_data *body) {
  txs_bodies *all = txs_bodies_of(world);
  txs_body_data *at = all->items + all->count;
  while (at > all->items && at[-1].handle > body->handle) at--;
  memmove(at + 1, at, (all->items + all->count++ - at) * sizeof *at);
  *at = *body;
  at->pose.handle = body->handle;
  txs_find_facets(at);
  for (at->id_run = 1; at->id_run < at->count; at->id_run++)
    if (at->members[at->id_run].id != at->members->id + at->id_run) break;
  all->member_count += body->count;
  all->builds_changed = true;
  set_owner(world, body, body->handle);
  return at;
}

void txs_delist(txs_world *world, txs_body_data *body) {
  txs_bodies *all = txs_bodies_of(world);
  set_owner(world, body, 0);
  all->member_count -= body->count;
  all->builds_changed = true;
  memmove(body, body + 1, (all->items + --all->count - body) * sizeof *body);
}

static txs_result command_members(txs_world *world, const txs_body_data *body,
                                  txs_command command) {
  command.by_id = true;
  for (int i = 0; i < body->count; i++) {
    command.target = body->members[i].id;
    TXS_TRY(txs_give_command(world, &command));
  }
  return TXS_OK;
}

txs_result txs_body_remove(txs_world *world, txs_body body) {
  txs_body_data *found;
  TXS_TRY(txs_find_body(world, body, &found));
  TXS_TRY(command_members(world, found, (txs_command){.verb = TXS_ERASE}));
  TXS_TRY(TXS_ON_GPU(world, txs_withdraw_body(world, found)));
  txs_body_data gone = *found;
  txs_delist(world, found);
  txs_drop_joints_of(txs_bodies_of(world), body);
  txs_free_body(&gone);
  return TXS_OK;
}

// `speed` is in texels a step. All of one step's are added up, and sent with the builds.
static void nudge(txs_world *world, txs_body_data *body, int axis, double speed) {
  const double most = 2.0 * TXS_TOP_VELOCITY * TXS_FINE;
  if (body->nudged_at != world->step) memset(body->nudge, 0, sizeof body->nudge);
  body->nudged_at = world->step;
  body->nudge[axis] =
      txs_round(txs_clamp(body->nudge[axis] + speed * TXS_TEXEL * TXS_FINE, -most, most));
  txs_bodies_of(world)->builds_changed = true;
}

txs_result txs_body_push(txs_world *world, txs_body body, double vx, double vy) {
  txs_body_data *found;
  TXS_TRY(txs_find_body(world, body, &found));
  TXS_TRY(txs_check_velocity(vx, vy));
  bool clamped = false;
  txs_command push = txs_push_command(world, vx, vy, 0, 0, &clamped);
  if (clamped) txs_warn_of_speed(world);
  if (!txs_is_rigid(found)) return command_members(world, found, push);
  nudge(world, found, 0, vx / world->desc.rate);
  nudge(world, found, 1, vy / world->desc.rate);
  return TXS_OK;
}

// Only the GPU knows where the particles of a soft body are.
static txs_result twist_members(txs_world *world, txs_body_data *body, double spin) {
  TXS_TRY(TXS_ON_GPU(world, txs_read_one_body(world, body)));
  const txs_member *end = body->members + body->count;
  double x = 0, y = 0, count = 0, scale = spin * world->desc.rate / TXS_TEXEL;
  for (const txs_member *each = body->members; each < end; each++) {
    if (each->seen.at[0] < 0) continue;
    x += each->seen.at[0];
    y += each->seen.at[1];
    count++;
  }
  for (const txs_member *each = body->members; each < end; each++)
    if (each->seen.at[0] >= 0)
      TXS_TRY(txs_push_id(world, each->id, (y / count - each->seen.at[1]) * scale,
                          (each->seen.at[0] - x / count) * scale));
  return TXS_OK;
}

txs_result txs_body_twist(txs_world *world, txs_body body, double spin) {
  txs_body_data *found;
  TXS_TRY(txs_find_body(world, body, &found));
  TXS_TRY(txs_check_range("spin", spin, -1e6, 1e6));
  spin *= txs_spin_unit(world);
  if (!txs_is_rigid(found)) return twist_members(world, found, spin);
  nudge(world, found, 2, spin * found->gyration / TXS_TEXEL);
  return TXS_OK;
}

int txs_body_count(const txs_world *world) { return world ? (int)txs_bodies_of(world)->count : 0; }

txs_body txs_body_at(const txs_world *world, int index) {
  return index >= 0 && index < txs_body_count(world) ? txs_bodies_of(world)->items[index].handle
                                                     : 0;
}

txs_body txs_body_find(const txs_world *world, const char *name) {
  for (int i = 0; name && *name && i < txs_body_count(world); i++)
    if (txs_names_match(txs_bodies_of(world)->items[i].name, name)) return txs_body_at(world, i);
  return 0;
}

// Whatever damage would need is there from the start, so that no shader is compiled in that frame.
static void describe(const txs_world *world, txs_setup *setup) {
  const txs_bodies *all = txs_bodies_of(world);
  txs_describe_charges(world, setup);
  txs_use(setup, TXS_COLLAPSE, all->collapses);
  txs_use(setup, TXS_LOOK_UPS, setup->features & (TXS_COLLAPSE | TXS_BLASTS));
  txs_use(setup, TXS_BODIES | TXS_TRACKING | TXS_COMMANDS | all->kinds,
          all->used || setup->features & TXS_BLASTS);
}

static txs_result before_step(txs_world *world) {
  const txs_bodies *all = txs_bodies_of(world);
  if (!all->builds_changed && !all->host_is_ahead) return TXS_OK;
  TXS_TRY(txs_catch_up(world));
  return txs_send_changes(world);
}

static txs_result loaded(txs_world *world) { return TXS_ON_GPU(world, txs_send_changes(world)); }

static bool in_use(const txs_world *world) { return txs_bodies_of(world)->used; }

static void destroy(txs_world *world) {
  txs_bodies *all = txs_bodies_of(world);
  for (size_t i = 0; i < all->count; i++) txs_free_body(&all->items[i]);
  free(all->items);
  free(all->joints);
}

const txs_part txs_bodies_part = {sizeof(txs_bodies),         .destroy = destroy,
                                  .describe = describe,       .passes = txs_body_passes,
                                  .before_step = before_step, .archive = txs_archive_bodies,
                                  .loaded = loaded,           .chunk = "bodies",
                                  .in_use = in_use,           .is_flat = true};
