// Makes walls of a cloud: its ground, and a crust just behind its other points. Working a field out
// again as a front passes would take several frames, so that is done once, and each of its words is
// given to the nearest point. The result depends on which points are solid, and not on the order in
// which the others were loosened.
#include "effects/capture.h"
#include "sim/fixtures.h"
#include "sim/schedule.h"

#include <stdlib.h>
#include <string.h>

#define SAMPLE_GAP 0.7 // voxels between the places of a patch that are made solid

enum { THICKNESS = 2, MOST_SAMPLES = 64, BRICK = TXS_BRICK_SIDE, NO_OWNER = 0 };
enum { FAR_WORD = 0x1FFC }; // as in glsl/rules/surface.glsl; it is also the bits of a distance

typedef struct casting {
  const txs_world *world;
  const txs_cloud *cloud;
  txs_volume all;
  int *levels;                // of the ground
  uint8_t *covered, *scratch; // by voxel
  uint32_t *owners;           // by voxel and its least corner: 1 more than a point's index
  uint32_t *queue;            // those that have one
  size_t queued, queue_capacity;
  txs_sdf field;
} casting;

static txs_volume bricks_of(const txs_world *world) {
  return (txs_volume){.width = txs_divide_up(world->desc.width, BRICK),
                      .height = txs_divide_up(world->desc.height, BRICK),
                      .depth = txs_divide_up(world->desc.depth, BRICK)};
}

static txs_result press_covered(const casting *work, txs_sdf *field) {
  *field = (txs_sdf){work->all.width, work->all.height, .depth = work->all.depth};
  TXS_TRY(txs_sdf_allocate(field));
  txs_sdf_add_stencil(field, work->all, (txs_stencil_bytes){work->all, work->covered},
                      work->scratch);
  return TXS_OK;
}

static int level_at(const casting *work, int x, int z) {
  return work->levels[z * work->all.width + x];
}

static txs_result claim(casting *work, size_t index, uint32_t owner) {
  if (work->queued == work->queue_capacity)
    TXS_TRY(
        txs_reserve(&work->queue, &work->queue_capacity, work->queued + 1, sizeof *work->queue));
  work->owners[index] = owner;
  work->queue[work->queued++] = (uint32_t)index;
  return TXS_OK;
}

static txs_result cover(casting *work, txs_xyz at, size_t point) {
  if (!txs_is_within(work->world, at.x, at.y, at.z)) return TXS_OK;
  size_t index = txs_index_in(&work->all, (int)at.x, (int)at.y, (int)at.z);
  if (work->covered[index]) return TXS_OK;
  work->covered[index] = 1;
  return claim(work, index, (uint32_t)point + 1);
}

static int samples_along(txs_xyz side) {
  return (int)txs_clamp(ceil(txs_magnitude(side) / SAMPLE_GAP), 1, MOST_SAMPLES);
}

static txs_result cover_patch(casting *work, size_t point) {
  txs_patch patch = txs_patch_of(work->cloud, point);
  int level = level_at(work, (int)patch.middle.x, (int)patch.middle.z);
  if (level < work->all.height && patch.middle.y >= level - 1) return TXS_OK; // it is the floor
  int columns = samples_along(patch.across), rows = samples_along(patch.down);
  for (int row = 0; row < rows; row++)
    for (int column = 0; column < columns; column++) {
      txs_xyz at = txs_moved(patch.middle, patch.across, (column + 0.5) / columns - 0.5);
      at = txs_moved(at, patch.down, (row + 0.5) / rows - 0.5);
      for (int layer = 0; layer < THICKNESS; layer++)
        TXS_TRY(cover(work, txs_moved(at, patch.normal, -0.5 - layer), point));
    }
  return TXS_OK;
}

// Breadth first, from the solid voxels to every word that they bear on.
static txs_result share_out(casting *work) {
  const size_t sides[] = {work->all.width, work->all.height, work->all.depth};
  for (size_t next = 0; next < work->queued; next++) {
    size_t index = work->queue[next], stride = 1;
    for (int axis = 0; axis < 3; stride *= sides[axis++]) {
      size_t place = index / stride % sides[axis];
      size_t both[] = {place > 0 ? index - stride : index,
                       place + 1 < sides[axis] ? index + stride : index};
      for (int i = 0; i < 2; i++)
        if (work->owners[both[i]] == NO_OWNER && work->field.words[both[i]] != FAR_WORD)
          TXS_TRY(claim(work, both[i], work->owners[index]));
    }
  }
  return TXS_OK;
}

static txs_result sort_by_owner(const casting *work, txs_crust *made) {
  size_t points = txs_cloud_size(work->cloud);
  made->firsts = calloc(points + 1, sizeof *made->firsts);
  made->words = calloc(work->queued + 1, sizeof *made->words);
  if (!made->firsts || !made->words) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < work->queued; i++) made->firsts[work->owners[work->queue[i]] - 1]++;
  for (size_t point = 0; point < points; point++) made->firsts[point + 1] += made->firsts[point];
  for (size_t i = 0; i < work->queued; i++) {
    uint32_t corner = work->queue[i];
    made->words[--made->firsts[work->owners[corner] - 1]] =
        (txs_crust_word){corner, work->field.words[corner]};
  }
  return TXS_OK;
}

static txs_result cast(casting *work, txs_crust *made) {
  if (!work->levels || !work->covered || !work->scratch || !work->owners || !made->stale)
    return TXS_OUT_OF_MEMORY();
  TXS_TRY(txs_find_ground(work->world, work->cloud, work->levels));
  uint8_t *covered = work->covered;
  TXS_EACH_ROW(y, z, work->all) {
    for (int x = 0; x < work->all.width; x++) *covered++ = y >= level_at(work, x, z);
  }
  TXS_TRY(press_covered(work, &made->ground));
  memset(work->covered, 0, txs_volume_size(work->all));
  for (size_t point = 0; point < txs_cloud_size(work->cloud); point++)
    if (work->cloud->states[point] == TXS_POINT_SOLID) TXS_TRY(cover_patch(work, point));
  TXS_TRY(press_covered(work, &work->field));
  TXS_TRY(share_out(work));
  return sort_by_owner(work, made);
}

txs_result txs_crust_make(const txs_world *world, const txs_cloud *cloud, txs_crust *made) {
  txs_volume all = txs_world_volume(world);
  size_t voxels = txs_volume_size(all);
  casting work = {world,
                  cloud,
                  all,
                  .levels = calloc((size_t)all.width * all.depth, sizeof *work.levels),
                  .covered = malloc(voxels),
                  .scratch = malloc(voxels),
                  .owners = calloc(voxels, sizeof *work.owners)};
  *made = (txs_crust){.stale = calloc(txs_volume_size(bricks_of(world)), 1)};
  txs_result result = cast(&work, made);
  free(work.levels);
  free(work.covered);
  free(work.scratch);
  free(work.owners);
  free(work.queue);
  free(work.field.words);
  return result;
}

void txs_crust_free(txs_crust *crust) {
  free(crust->ground.words);
  free(crust->words);
  free(crust->firsts);
  free(crust->stale);
}

// The field of two solids together.
static uint32_t joined(uint32_t a, uint32_t b) {
  const uint32_t flags = TXS_SOLID_TEXEL | TXS_DRAIN_TEXEL, distance = 0x3FFC, sign = 0x2000;
  return (((a & distance) ^ sign) <= ((b & distance) ^ sign) ? a : b) | ((a | b) & flags);
}

typedef struct voxel {
  int x, y, z;
} voxel;

static voxel voxel_at(const txs_world *world, uint32_t index) {
  uint32_t row = index / world->desc.width;
  return (voxel){(int)(index % world->desc.width), (int)(row % world->desc.height),
                 (int)(row / world->desc.height)};
}

static bool holds(txs_volume box, voxel at) {
  return at.x >= box.x && at.y >= box.y && at.z >= box.z && at.x < box.x + box.width &&
         at.y < box.y + box.height && at.z < box.z + box.depth;
}

static void merge(txs_world *world, txs_volume box, bool collisions) {
  const txs_capture *capture = txs_capture_of(world);
  const txs_crust *crust = &capture->crust;
  txs_walls *walls = txs_walls_of(world);
  txs_volume all = txs_world_volume(world);
  uint32_t *felt = walls->felt.words;
  txs_sdf_copy(&walls->own, box, &walls->felt);
  if (!collisions) return;
  TXS_EACH_ROW(y, z, box) {
    size_t first = txs_index_in(&all, box.x, y, z);
    for (size_t i = first; i < first + box.width; i++)
      felt[i] = joined(felt[i], crust->ground.words[i]);
  }
  for (size_t point = 0; point < txs_cloud_size(&capture->cloud); point++) {
    if (capture->cloud.states[point] != TXS_POINT_SOLID) continue;
    for (uint32_t i = crust->firsts[point]; i < crust->firsts[point + 1]; i++) {
      txs_crust_word next = crust->words[i];
      if (holds(box, voxel_at(world, next.corner)))
        felt[next.corner] = joined(felt[next.corner], next.word);
    }
  }
}

static txs_result overlay(txs_world *world, txs_volume changed) {
  merge(world, changed, !world->desc.no_collisions);
  return txs_upload_walls(world, changed);
}

txs_result txs_make_way_for_crust(txs_world *world) { return txs_lay_overlay(world, overlay); }

static txs_result erase_and_upload(txs_world *world, txs_volume box) {
  const txs_sdf *felt = txs_wall_sdf(world);
  txs_volume all = txs_world_volume(world);
  if (txs_ids_of(world)->attempts == 0) return txs_upload_walls(world, box);
  TXS_EACH_ROW(y, z, box) {
    const uint32_t *words = felt->words + txs_index_in(&all, 0, y, z);
    for (int x = box.x, end; x < box.x + box.width; x = end + 1) {
      for (end = x; end < box.x + box.width && words[end] & TXS_SOLID_TEXEL;) end++;
      if (end > x)
        TXS_TRY(txs_command_span(world, (txs_span){x, end - x}, txs_row_of(world, y, z),
                                 (txs_command){.verb = TXS_ERASE}));
    }
  }
  return txs_upload_walls(world, box);
}

txs_result txs_raise_crust(txs_world *world, bool collisions) {
  merge(world, txs_world_volume(world), collisions);
  return (collisions ? erase_and_upload : txs_upload_walls)(world, txs_world_volume(world));
}

static void set_solid(txs_world *world, size_t point, bool solid) {
  const txs_crust *crust = &txs_capture_of(world)->crust;
  const txs_walls *walls = txs_walls_of(world);
  txs_volume bricks = bricks_of(world);
  if (world->desc.no_collisions) return;
  for (uint32_t i = crust->firsts[point]; i < crust->firsts[point + 1]; i++) {
    txs_crust_word next = crust->words[i];
    uint32_t under = joined(walls->own.words[next.corner], crust->ground.words[next.corner]);
    walls->felt.words[next.corner] = solid ? joined(under, next.word) : under;
    voxel at = voxel_at(world, next.corner);
    crust->stale[txs_index_in(&bricks, at.x / BRICK, at.y / BRICK, at.z / BRICK)] = 1;
  }
}

// A run of bricks at a time.
static txs_result send_stale(txs_world *world, txs_result send(txs_world *, txs_volume)) {
  txs_volume bricks = bricks_of(world);
  TXS_EACH_ROW(y, z, bricks) {
    uint8_t *stale = txs_capture_of(world)->crust.stale + txs_index_in(&bricks, 0, y, z);
    for (int x = 0, end; x < bricks.width; x = end + 1) {
      for (end = x; end < bricks.width && stale[end];) end++;
      if (end == x) continue;
      txs_volume run = {x * BRICK, y * BRICK, z * BRICK, (end - x) * BRICK, BRICK, BRICK};
      TXS_TRY(send(world, txs_grown_volume(run, 0, txs_world_volume(world))));
      memset(stale + x, 0, end - x);
    }
  }
  return TXS_OK;
}

txs_result txs_mend_crust(txs_world *world) {
  txs_cloud *cloud = &txs_capture_of(world)->cloud;
  for (size_t point = 0; point < txs_cloud_size(cloud); point++)
    if (cloud->states[point] != TXS_POINT_SOLID) set_solid(world, point, true);
  txs_cloud_stand(world, cloud);
  return send_stale(world, erase_and_upload);
}

txs_result txs_soften_crust(txs_world *world, txs_xyz centre, double radius) {
  txs_cloud *cloud = &txs_capture_of(world)->cloud;
  if (cloud->standing == 0) return TXS_OK;
  TXS_TRY(txs_catch_up(world));
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    if (cloud->states[point] != TXS_POINT_SOLID) continue;
    txs_xyz away = txs_moved(txs_place_of(cloud, point), centre, -1);
    if (txs_dot(away, away) > radius * radius) continue;
    cloud->states[point] = TXS_POINT_STANDING;
    cloud->states_version++;
    set_solid(world, point, false);
  }
  return send_stale(world, txs_upload_walls);
}
