// Joins a cloud's ground, and the crust of its solid points, to the world's own walls.
#include "effects/capture.h"
#include "sim/fixtures.h"
#include "sim/schedule.h"

#include <stdlib.h>

enum { PATCHES_AT_A_TIME = 64 * TXS_LIST_WIDTH };

static const txs_resource wall_patches = {"wallPatches", 4};

const txs_pass_desc txs_patch_walls_pass = {
    .when = TXS_VOXELS | TXS_CUES,
    .files = {TXS_PASS("patch_walls")},
    .inputs = {{&wall_patches}},
    .outputs = {{&txs_wall_corners}},
    .scatters = true,
};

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
  txs_volume all = txs_world_volume(world);
  merge(world, all, collisions);
  txs_result result = (collisions ? erase_and_upload : txs_upload_walls)(world, all);
  if (result != TXS_OK && collisions) merge(world, all, false); // particles may still be in it
  return result;
}

// A front changes a few words in each of hundreds of bricks, so they go up as a list.
typedef struct patching {
  txs_world *world;
  struct wall_patch {
    uint32_t corner, word, unused[2];
  } * patches; // room for PATCHES_AT_A_TIME
  size_t count;
} patching;

static txs_result send_patches(patching *work) {
  txs_world *world = work->world;
  size_t count = work->count;
  if (count == 0) return TXS_OK;
  work->count = 0;
  txs_capture_of(world)->edits++;
  TXS_TRY(txs_write_list(world, &wall_patches, work->patches, count));
  return txs_run(world, &txs_patch_walls_pass, (txs_launch){txs_list_area(count), (uint32_t)count});
}

static txs_result set_solid(patching *work, size_t point, bool solid) {
  txs_world *world = work->world;
  const txs_crust *crust = &txs_capture_of(world)->crust;
  const txs_walls *walls = txs_walls_of(world);
  for (uint32_t i = crust->firsts[point]; i < crust->firsts[point + 1]; i++) {
    txs_crust_word next = crust->words[i];
    uint32_t word = joined(walls->own.words[next.corner], crust->ground.words[next.corner]);
    if (solid) word = joined(word, next.word);
    if (word == walls->felt.words[next.corner]) continue;
    if (work->count == PATCHES_AT_A_TIME) TXS_TRY(send_patches(work));
    if (solid && next.word & TXS_SOLID_TEXEL) {
      voxel at = voxel_at(world, next.corner);
      TXS_TRY(txs_command_texel(world, at.x, txs_row_of(world, at.y, at.z),
                                (txs_command){.verb = TXS_ERASE}));
    }
    walls->felt.words[next.corner] = word;
    work->patches[work->count++] = (struct wall_patch){next.corner, word};
  }
  return TXS_OK;
}

// Sets the points within a distance of a place, or all if that is infinite.
static txs_result set_solids(txs_world *world, txs_xyz centre, double radius, bool solid) {
  txs_cloud *cloud = &txs_capture_of(world)->cloud;
  patching work = {world, malloc(PATCHES_AT_A_TIME * sizeof *work.patches)};
  txs_result result = work.patches ? TXS_OK : TXS_OUT_OF_MEMORY();
  for (size_t point = 0; result == TXS_OK && point < txs_cloud_size(cloud); point++) {
    if ((cloud->states[point] == TXS_POINT_SOLID) == solid) continue;
    txs_xyz away = txs_way_between(centre, txs_place_of(cloud, point));
    if (txs_dot(away, away) > radius * radius) continue;
    if (!solid) cloud->states[point] = TXS_POINT_STANDING;
    if (!world->desc.no_collisions) result = set_solid(&work, point, solid);
  }
  if (result == TXS_OK) result = send_patches(&work);
  free(work.patches);
  if (result != TXS_OK) overlay(world, txs_world_volume(world)); // some patches were not sent
  return result;
}

txs_result txs_mend_crust(txs_world *world) {
  TXS_TRY(TXS_ON_GPU(world, set_solids(world, (txs_xyz){0}, INFINITY, true)));
  txs_cloud_stand(world, &txs_capture_of(world)->cloud);
  return TXS_OK;
}

// The renderer need not hear of it: a point looks the same, solid or not.
txs_result txs_soften_crust(txs_world *world, txs_xyz centre, double radius) {
  if (txs_cloud_of(world)->standing == 0) return TXS_OK;
  TXS_TRY(txs_catch_up(world));
  return set_solids(world, centre, radius, false);
}
