// What a shock does in a world of voxels. The GPU says which voxels round it have a particle, a bit
// for each. The host then pushes only those, and finds room for the points that it loosens.
#include "effects/capture.h"
#include "sim/fixtures.h"
#include "sim/occupancy.h"
#include "sim/schedule.h"

#include <stdlib.h>

#define SURFACE_PUSH 0.6 // out of a point's surface, as a share of the push away from the shock
#define SIDEWAYS 0.5     // how far a search for room may lean from the surface's normal
#define SEARCH_SPEED 60  // voxels/s by which a search grows longer while its point waits

enum { SHORTEST_SEARCH = 4, LONGEST_SEARCH = 24, DEEPEST_BURIED = 3 }; // voxels
enum { MOST_RETRIES = 3000 }; // in a burst, roughly: about a millisecond of searching

typedef struct burst {
  txs_world *world;
  txs_cloud *cloud;
  const txs_shock_desc *shock;
  txs_volume box; // its width is of whole words
  uint32_t *taken,
      *filled; // a bit for each of its voxels: had a particle, and is to have a new one
  int slice;   // that is being pushed
} burst;

static txs_result look_up(burst *work) {
  work->filled = calloc(txs_volume_size(work->box) / TXS_WORD_BITS, sizeof *work->filled);
  if (!work->filled) return TXS_OUT_OF_MEMORY();
  return txs_read_occupancy(work->world, work->box, &work->taken);
}

static txs_result push_span(txs_span span, int y, void *context) {
  const burst *work = context;
  for (int x = span.first; x < span.first + span.count; x++)
    if (txs_bit_at(work->taken, txs_index_in(&work->box, x, y, work->slice)))
      TXS_TRY(txs_push_texel(work->world, work->shock, x, y, work->slice));
  return TXS_OK;
}

static double radius_in_slice(double radius, double dz) {
  return radius > fabs(dz) ? sqrt(radius * radius - dz * dz) : 0;
}

// A slice cuts a shell in a ring.
static txs_result push_shell(burst *work, txs_annulus shell) {
  for (work->slice = work->box.z; work->slice < work->box.z + work->box.depth; work->slice++) {
    double dz = work->slice + 0.5 - work->shock->z;
    txs_annulus ring = {shell.x, shell.y, radius_in_slice(shell.inner, dz),
                        radius_in_slice(shell.outer, dz)};
    TXS_TRY(txs_each_ring_span(ring, txs_texel_grid(work->world), push_span, work));
  }
  return TXS_OK;
}

// New particles start in the middles of alternate voxels, like a chessboard's black squares, so
// they overlap none of each other. Nor does one overlap an older one that is two voxels away.
static bool has_room(const burst *work, int x, int y, int z) {
  const txs_volume *box = &work->box;
  if ((x + y + z) % 2 || txs_bit_at(work->filled, txs_index_in(box, x, y, z))) return false;
  txs_volume near =
      txs_grown_volume((txs_volume){x, y, z, 1, 1, 1}, 1, txs_world_volume(work->world));
  if (txs_volume_size(near) < 27) return false; // it would overlap the world's edge
  TXS_EACH_ROW(near_y, near_z, near) {
    size_t first = txs_index_in(box, near.x, near_y, near_z);
    if (txs_bit_at(work->taken, first) || txs_bit_at(work->taken, first + 1) ||
        txs_bit_at(work->taken, first + 2))
      return false;
  }
  return txs_sdf_distance_3d(txs_wall_sdf(work->world), x + 0.5, y + 0.5, z + 0.5) >=
         TXS_CAPTURE_GRAIN / 2;
}

// Looks along a line that leaves the surface, as far as the first wall beyond it.
static bool find_room(const burst *work, txs_xyz from, txs_xyz way, int length, txs_xyz *found) {
  const txs_sdf *walls = txs_wall_sdf(work->world);
  bool buried = true;
  for (int gone = 0; gone <= length; gone++) {
    txs_xyz at = txs_moved(from, way, gone);
    if (!txs_is_within(work->world, at.x, at.y, at.z)) return false;
    int x = (int)at.x, y = (int)at.y, z = (int)at.z;
    bool solid = txs_sdf_is_solid_3d(walls, x, y, z);
    buried &= solid && gone < DEEPEST_BURIED;
    if (solid && !buried) return false;
    if (solid || !has_room(work, x, y, z)) continue;
    *found = (txs_xyz){x + 0.5, y + 0.5, z + 0.5};
    return true;
  }
  return false;
}

static txs_xyz draw_xyz(uint32_t *random) {
  txs_xyz drawn;
  drawn.x = txs_draw_signed(random);
  drawn.y = txs_draw_signed(random);
  drawn.z = txs_draw_signed(random);
  return drawn;
}

static txs_result release(burst *work, size_t point, txs_xyz at, txs_xyz velocity) {
  txs_result room = txs_need_free_ids(work->world, 1);
  if (room != TXS_OK) return room == TXS_ERROR_FULL ? TXS_OK : room; // it stays standing
  txs_cloud *cloud = work->cloud;
  txs_spawn_desc grain = {.material = cloud->desc.material,
                          .x = at.x,
                          .y = at.y,
                          .z = at.z,
                          .vx = velocity.x,
                          .vy = velocity.y,
                          .vz = velocity.z,
                          .size = TXS_CAPTURE_GRAIN,
                          .color = cloud->colors[point]};
  TXS_TRY(txs_schedule_debris(work->world, txs_birth_cue(work->world, &grain, TXS_EXACTLY)));
  size_t index = txs_index_in(&work->box, (int)at.x, (int)at.y, (int)at.z);
  work->filled[index / TXS_WORD_BITS] |= 1U << index % TXS_WORD_BITS;
  cloud->states[point] = TXS_POINT_ABSENT;
  cloud->standing--;
  cloud->states_version++;
  return TXS_OK;
}

// Many points may share a voxel. The longer one has waited, the further it looks.
static txs_result loosen(burst *work, size_t point, double distance, double front) {
  const txs_shock_desc *shock = work->shock;
  txs_patch patch = txs_patch_of(work->cloud, point);
  uint32_t random = txs_random_seed(work->world, (uint32_t)point);
  txs_xyz way = txs_unit(txs_moved(patch.normal, draw_xyz(&random), SIDEWAYS)), at;
  double length = SHORTEST_SEARCH + SEARCH_SPEED * (front - distance) / shock->speed;
  if (!find_room(work, patch.middle, way, (int)fmin(length, LONGEST_SEARCH), &at)) return TXS_OK;
  at = txs_moved(at, draw_xyz(&random), TXS_JITTER);
  txs_xyz velocity = txs_shock_push(work->world, shock, patch.middle, random);
  double outward = SURFACE_PUSH * fabs(shock->push) * (1 - distance / shock->radius);
  return release(work, point, at, txs_moved(velocity, patch.normal, outward));
}

// How far a point is from the shock if the front has reached it and it still stands; or else -1.
static double distance_if_due(const burst *work, size_t point, double front) {
  if (work->cloud->states[point] != TXS_POINT_STANDING) return -1;
  txs_xyz at = txs_place_of(work->cloud, point);
  double distance = txs_magnitude(txs_way_between(txs_centre_of(work->shock), at));
  bool reached = distance <= front && distance <= work->shock->radius;
  return reached && txs_is_within(work->world, at.x, at.y, at.z) ? distance : -1;
}

// Points that the front has just reached all look for room. If many others wait, they draw lots.
static txs_result loosen_all(burst *work, txs_annulus front, bool *waiting) {
  txs_cloud *cloud = work->cloud;
  uint32_t overdue = 0, lots = txs_random_seed(work->world, 0);
  for (size_t point = 0; point < txs_cloud_size(cloud); point++)
    overdue += distance_if_due(work, point, front.inner) >= 0;
  uint32_t odds = overdue / MOST_RETRIES + 1;
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    double distance = distance_if_due(work, point, front.outer);
    if (distance < 0) continue;
    if (!work->taken) TXS_TRY(look_up(work));
    if (distance >= front.inner || txs_scramble(lots + (uint32_t)point) % odds == 0)
      TXS_TRY(loosen(work, point, distance, front.outer));
    *waiting |= cloud->states[point] == TXS_POINT_STANDING;
  }
  return TXS_OK;
}

txs_result txs_burst(txs_world *world, const txs_shock_desc *shock, txs_annulus pushed,
                     txs_annulus front, bool *waiting) {
  burst work = {world, &txs_capture_of(world)->cloud, shock};
  double searched = work.cloud->standing ? fmin(front.outer, shock->radius) + LONGEST_SEARCH : 0;
  txs_shape ball = txs_sphere(shock->x, shock->y, shock->z, fmax(pushed.outer, searched));
  work.box = txs_in_whole_words(txs_shape_volume(&ball, 2, txs_world_volume(world)));
  *waiting = false;
  if (work.box.width <= 0 || work.box.height <= 0 || work.box.depth <= 0) return TXS_OK;
  bool pushes = pushed.outer > pushed.inner && txs_ids_of(world)->attempts > 0;
  txs_result result = pushes ? look_up(&work) : TXS_OK;
  if (result == TXS_OK && pushes) result = push_shell(&work, pushed);
  if (result == TXS_OK && work.cloud->standing) result = loosen_all(&work, front, waiting);
  free(work.taken);
  free(work.filled);
  return result;
}
