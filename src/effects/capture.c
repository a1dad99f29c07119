// A frame whose points stand in a world of voxels until a shock loosens them.
#include "effects/capture.h"
#include "sim/fixtures.h"

#include <stdlib.h>

const txs_cloud *txs_cloud_of(const txs_world *world) { return &txs_capture_of(world)->cloud; }

static bool has_capture(const txs_world *world) { return txs_cloud_of(world)->frame.pixels; }

static void free_capture(txs_capture *capture) {
  txs_cloud_free(&capture->cloud);
  txs_crust_free(&capture->crust);
}

static void take(txs_world *world, txs_capture made) {
  txs_capture *capture = txs_capture_of(world);
  made.cloud.picture_version = capture->cloud.picture_version + 1;
  made.cloud.states_version = capture->cloud.states_version + 1;
  made.edits = capture->edits;
  free_capture(capture);
  *capture = made;
}

static txs_result replace(txs_world *world, const txs_capture_desc *desc) {
  txs_capture made = {0};
  txs_result result = txs_check_material(txs_materials_of(world), desc->material);
  if (result == TXS_OK) result = txs_cloud_make(world, desc, &made.cloud);
  if (result == TXS_OK) result = txs_crust_make(world, &made.cloud, &made.crust);
  if (result == TXS_OK) result = txs_make_way_for_crust(world);
  if (result == TXS_OK)
    take(world, made);
  else
    free_capture(&made);
  return result;
}

static txs_result mend(txs_world *world, txs_material material) {
  if (!has_capture(world))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "color and depth are null, and the world has no capture");
  TXS_TRY(txs_check_only(txs_materials_of(world), material));
  if (material) txs_capture_of(world)->cloud.desc.material = material;
  txs_end_spreading_shocks(world); // one would loosen again all that it has passed
  return txs_mend_crust(world);
}

static txs_result remove_capture(txs_world *world) {
  take(world, (txs_capture){0});
  return txs_lift_overlay(world);
}

txs_result txs_set_capture(txs_world *world, const txs_capture_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_VOXELS(world);
  if (!desc) return remove_capture(world);
  TXS_REQUIRE_RESERVED(desc);
  if (!desc->color && !desc->depth) return mend(world, desc->material);
  TXS_TRY(replace(world, desc));
  txs_end_spreading_shocks(world);
  txs_result result = txs_raise_crust(world, !world->desc.no_collisions);
  if (result != TXS_OK) {
    remove_capture(world); // it has no walls
    return result;
  }
  txs_camera camera = txs_cloud_camera(world, txs_cloud_of(world));
  return txs_set_camera(world, &camera);
}

bool txs_get_capture(const txs_world *world, txs_capture_desc *desc) {
  if (!world || !has_capture(world)) return false;
  if (desc) *desc = txs_cloud_of(world)->desc;
  return true;
}

// When reading, `source` starts empty, and the caller frees it.
static txs_result archive_source(txs_archive *archive, txs_cloud *source, float matrices[2][16]) {
  txs_capture_desc *desc = &source->desc;
  TXS_TRY(txs_archive_picture(archive, &source->frame));
  size_t pixels = (size_t)source->frame.width * source->frame.height;
  if (pixels == 0) return TXS_DAMAGED("a capture's size");
  if (archive->mode == TXS_READING)
    source->depth = (txs_depth_picture){source->frame.width, source->frame.height,
                                        calloc(pixels, sizeof *source->depth.values)};
  if (!source->depth.values) return TXS_OUT_OF_MEMORY();
  txs_archive_words(archive, source->depth.values, pixels);
  txs_archive_words(archive, &desc->material, 1);
  txs_archive_bool(archive, &source->has_matrices);
  if (source->has_matrices)
    txs_archive_words(archive, matrices, 32);
  else
    TXS_ARCHIVE_DOUBLES(archive, &desc->fov, &desc->near_plane, &desc->far_plane, &desc->pitch);
  return TXS_OK;
}

static void archive_states(txs_archive *archive, txs_cloud *cloud) {
  txs_archive_runs(archive, (uint32_t *)(void *)cloud->states, (txs_cloud_size(cloud) + 3) / 4);
}

static txs_result read_states(txs_world *world, txs_archive *archive) {
  txs_cloud *cloud = &txs_capture_of(world)->cloud;
  archive_states(archive, cloud);
  cloud->standing = 0;
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    if (cloud->states[point] > (cloud->colors[point] ? TXS_POINT_SOLID : TXS_POINT_ABSENT))
      return TXS_DAMAGED("a captured point");
    cloud->standing += cloud->states[point] != TXS_POINT_ABSENT;
  }
  return txs_raise_crust(world, !world->desc.no_collisions);
}

// The points and their walls follow from the pictures, and are not stored.
static txs_result read_capture(txs_world *world, txs_archive *archive) {
  if (!txs_has_voxels(world)) return TXS_FAIL(TXS_ERROR_INPUT, "a 2D world cannot have a capture");
  txs_cloud source = {0};
  float matrices[2][16];
  txs_result result = archive_source(archive, &source, matrices);
  txs_capture_desc desc = source.desc;
  desc.color = &source.frame;
  desc.depth = &source.depth;
  desc.view = source.has_matrices ? matrices[0] : NULL;
  desc.projection = source.has_matrices ? matrices[1] : NULL;
  if (result == TXS_OK) result = replace(world, &desc);
  txs_cloud_free(&source);
  return result == TXS_OK ? read_states(world, archive) : result;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  if (archive->mode == TXS_READING) return read_capture(world, archive);
  txs_cloud *cloud = &txs_capture_of(world)->cloud;
  float matrices[2][16];
  txs_matrix_to(&cloud->view, matrices[0]);
  txs_matrix_to(&cloud->projection, matrices[1]);
  TXS_TRY(archive_source(archive, cloud, matrices));
  archive_states(archive, cloud);
  return TXS_OK;
}

static txs_result reconfigure(txs_world *world, const txs_world_desc *next) {
  if (!has_capture(world) || next->no_collisions == world->desc.no_collisions) return TXS_OK;
  return txs_raise_crust(world, !next->no_collisions);
}

static void describe(const txs_world *world, txs_setup *setup) {
  const txs_cloud *cloud = txs_cloud_of(world);
  setup->edits += txs_capture_of(world)->edits;
  if (cloud->standing > 0) txs_expect_debris(world, setup, cloud->desc.material, TXS_CAPTURE_GRAIN);
}

static void destroy(txs_world *world) { free_capture(txs_capture_of(world)); }

static const txs_pass_desc *const passes[] = {&txs_patch_walls_pass, NULL};
const txs_part txs_capture_part = {sizeof(txs_capture),        .destroy = destroy,
                                   .describe = describe,       .passes = passes,
                                   .reconfigure = reconfigure, .archive = archive_state,
                                   .chunk = "capture",         .in_use = has_capture};
