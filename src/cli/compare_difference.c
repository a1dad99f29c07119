// Runs two paths side by side, to find the first step and texel in which they differ.
#include "cli/compare.h"

#include <math.h>
#include <string.h>

enum { TEXELS_A_REGION = 65536 };
#define MOST_TEXELS_HASHED 2e8 // in single steps: a hash reads the whole world back

typedef struct pair {
  comparison *comparison;
  txs_world *worlds[2];
  int steps; // taken since loading
} pair;

// The two may be on different devices.
static txs_world *select_world(const pair *both, int i) {
  unseen_select(both->comparison->devices[both->comparison->difference.paths[i]->api]);
  return both->worlds[i];
}

static status restart(pair *both) {
  both->steps = 0;
  for (int i = 0; i < 2; i++) {
    txs_world_destroy(select_world(both, i));
    both->worlds[i] = NULL;
    TRY(load_on(both->comparison, both->comparison->difference.paths[i], &both->worlds[i]));
  }
  return STATUS_DONE;
}

// Hashes after `first` steps, then every `stride`, and stops where they differ or at the end.
static status run_until_apart(pair *both, int first, int stride, bool *apart) {
  int last = (int)both->comparison->steps;
  for (int next = first;; next = (int)fmin(next + stride, last)) {
    txs_stats stats[2];
    for (int i = 0; i < 2; i++) {
      TRY(check(txs_step(select_world(both, i), next - both->steps)));
      TRY(check(txs_get_stats(both->worlds[i], &stats[i])));
    }
    both->steps = next;
    *apart = stats[0].hash != stats[1].hash;
    if (*apart || next == last) return STATUS_DONE;
  }
}

static bool are_alike(const txs_particle *a, const txs_particle *b) {
  return a->id == b->id && a->material == b->material && a->counter == b->counter && a->x == b->x &&
         a->y == b->y && a->vx == b->vx && a->vy == b->vy && a->z == b->z && a->vz == b->vz &&
         a->size == b->size && a->latest.action == b->latest.action &&
         a->data.color == b->data.color && a->data.home_x == b->data.home_x &&
         a->data.home_y == b->data.home_y && a->data.home_z == b->data.home_z &&
         memcmp(a->data.user, b->data.user, sizeof a->data.user) == 0;
}

// Slice by slice and row by row; one that is not alive comes last.
static double texel_rank(const txs_particle *particle) {
  double row = floor(particle->z) * TXS_MAX_WORLD_SIDE + floor(particle->y);
  return particle->alive ? row * TXS_MAX_WORLD_SIDE + floor(particle->x) : INFINITY;
}

// Both lists are in the order of their texels, so they match up to the first difference.
static void compare_lists(const txs_answer lists[2], difference *found) {
  for (size_t n = 0; n < lists[0].particle_count || n < lists[1].particle_count; n++) {
    txs_particle next[2] = {0};
    for (int i = 0; i < 2; i++)
      if (n < lists[i].particle_count) next[i] = lists[i].particles[n];
    if (are_alike(&next[0], &next[1])) continue;
    const txs_particle *earlier = &next[texel_rank(&next[1]) < texel_rank(&next[0])];
    found->in_a_texel = true;
    found->x = (int)earlier->x;
    found->y = (int)earlier->y;
    found->z = (int)earlier->z;
    for (int i = 0; i < 2; i++)
      if (texel_rank(&next[i]) == texel_rank(earlier)) found->particles[i] = next[i];
    return;
  }
}

static status compare_rows(const pair *both, int top, int rows, int z, difference *found) {
  const txs_world_desc *desc = &both->comparison->world;
  txs_answer lists[2];
  for (int i = 0; i < 2; i++) {
    txs_world *world = select_world(both, i);
    txs_query query;
    TRY(check(desc->depth ? txs_ask_region_3d(world, 0, top, z, desc->width, rows, 1, &query)
                          : txs_ask_region(world, 0, top, desc->width, rows, &query)));
    TRY(check(txs_wait(world, query, &lists[i])));
  }
  compare_lists(lists, found);
  return STATUS_DONE;
}

static status find_texel(const pair *both, difference *found) {
  const txs_world_desc *world = &both->comparison->world;
  int rows = TEXELS_A_REGION / world->width;
  for (int z = 0; z == 0 || z < world->depth; z++)
    for (int top = 0; top < world->height && !found->in_a_texel; top += rows)
      TRY(compare_rows(both, top, rows, z, found));
  return STATUS_DONE;
}

// Long strides find a step by which they differ. Single steps then lead up to it, from as early as
// can be afforded: a difference can vanish again, with the particle that had it.
static status search(pair *both, difference *found) {
  const txs_world_desc *world = &both->comparison->world;
  int stride = (int)sqrt((double)both->comparison->steps) + 1;
  TRY(restart(both));
  TRY(run_until_apart(both, 0, stride, &found->recurred));
  if (!found->recurred) return STATUS_DONE;
  double single_steps =
      fmax(MOST_TEXELS_HASHED / places_in(world->width, world->height, world->depth), stride);
  int first = (int)fmax(both->steps - single_steps, 0);
  TRY(restart(both));
  TRY(run_until_apart(both, first, 1, &found->recurred));
  found->step = txs_step_count(both->worlds[0]);
  return found->recurred ? find_texel(both, found) : STATUS_DONE;
}

status find_difference(comparison *self) {
  pair both = {self};
  status result = search(&both, &self->difference);
  for (int i = 0; i < 2; i++) txs_world_destroy(select_world(&both, i));
  return result;
}
