// A captured frame's points, joined into square patches wherever they lie in a plane, so that a
// wall costs a few quads. In the capture's clip space, a plane's z is linear across the frame.
#include "draw/drawing.h"
#include "effects/capture.h"
#include "geometry/xyz.h"
#include "sim/passes.h"

#include <stdlib.h>

enum { LARGEST_LEVEL = 4 }; // a patch is up to 2^this points on a side
// In footprints, along the line of sight: how far a point may be from its patch; and from its
// neighbour on the same surface, if that is the only one or if the slope goes on.
static const double FLATNESS = 0.5, GENTLE = 2, STEEPEST = 16;

typedef struct sounding {
  float z;
  float footprint; // the change in z over one; 0 where the frame shows nothing
} sounding;

typedef struct patch {
  uint32_t place;    // its first point's column and row, in 14 bits each, and its level
  float z, slope[2]; // at that point, and from one point to the next
} patch;

typedef struct quilt {
  const txs_cloud *cloud;
  sounding *soundings;
  txs_bytes patches;
} quilt;

static sounding sounding_at(const quilt *q, int column, int row) {
  bool is_point = column >= 0 && row >= 0 && column < q->cloud->columns && row < q->cloud->rows;
  return is_point ? q->soundings[(size_t)row * q->cloud->columns + column] : (sounding){0};
}

static sounding sound(const txs_cloud *cloud, const txs_matrix *to_clip, txs_cloud_point point) {
  txs_xyz at = {point.at[0], point.at[1], point.at[2]};
  txs_xyz away =
      txs_unit(txs_way_between((txs_xyz){cloud->eye[0], cloud->eye[1], cloud->eye[2]}, at));
  txs_xyz beyond = txs_moved(at, away, point.footprint);
  double here[] = {at.x, at.y, at.z}, there[] = {beyond.x, beyond.y, beyond.z};
  txs_matrix_apply(to_clip, here);
  txs_matrix_apply(to_clip, there);
  return (sounding){(float)here[2], fmaxf((float)fabs(there[2] - here[2]), 1e-9F)};
}

// The gentler of the slopes on either side, unless it is a step to another surface.
static float slope_at(const quilt *q, int column, int row, int across, int down) {
  sounding own = sounding_at(q, column, row);
  float gentlest = INFINITY;
  for (int side = -1; side <= 1; side += 2) {
    sounding next = sounding_at(q, column + side * across, row + side * down);
    sounding after = sounding_at(q, column + 2 * side * across, row + 2 * side * down);
    float rise = next.z - own.z;
    bool goes_on = after.footprint > 0 && fabsf(after.z - next.z - rise) < FLATNESS * own.footprint;
    if (next.footprint > 0 && fabsf(rise) < fabsf(gentlest) &&
        fabsf(rise) <= (goes_on ? STEEPEST : GENTLE) * own.footprint)
      gentlest = (float)side * rise;
  }
  return isinf(gentlest) ? 0 : gentlest;
}

// False if its points are not all there, in one plane.
static bool fit_patch(const quilt *q, int column, int row, int level, patch *fitted) {
  int last = (1 << level) - 1;
  sounding first = sounding_at(q, column, row);
  *fitted = (patch){(uint32_t)(column | row << 14 | level << 28), first.z};
  for (int down = 0; down < 2; down++) {
    float own = slope_at(q, column, row, !down, down);
    float end = sounding_at(q, column + last * !down, row + last * down).z;
    fitted->slope[down] = last ? (end - first.z) / (float)last : own;
    if (fabsf(fitted->slope[down] - own) > FLATNESS * first.footprint) return false;
  }
  for (int y = 0; y <= last; y++)
    for (int x = 0; x <= last; x++) {
      sounding point = sounding_at(q, column + x, row + y);
      float miss = first.z + fitted->slope[0] * (float)x + fitted->slope[1] * (float)y - point.z;
      if (fabsf(miss) >= FLATNESS * point.footprint) return false;
    }
  return true;
}

// Walks a largest square in Z order, taking the largest patch that starts at each place.
static void cover_square(quilt *q, int left, int top) {
  for (int place = 0, level; place < 1 << 2 * LARGEST_LEVEL; place += 1 << 2 * txs_max(level, 0)) {
    int column = left, row = top;
    for (int bit = 0; bit < LARGEST_LEVEL; bit++) {
      column += (place >> 2 * bit & 1) << bit;
      row += (place >> (2 * bit + 1) & 1) << bit;
    }
    patch found;
    for (level = LARGEST_LEVEL; level >= 0; level--)
      if (place % (1 << 2 * level) == 0 && fit_patch(q, column, row, level, &found)) break;
    if (level >= 0) txs_bytes_append(&q->patches, &found, sizeof found);
  }
}

static txs_result upload_patches(txs_gpu *gpu, const txs_cloud *cloud, txs_mesh *mesh) {
  quilt q = {cloud, calloc(txs_cloud_size(cloud), sizeof(sounding))};
  if (!q.soundings) return TXS_OUT_OF_MEMORY();
  txs_matrix to_clip = txs_matrix_product(&cloud->projection, &cloud->view);
  for (size_t i = 0; i < txs_cloud_size(cloud); i++)
    if (cloud->colors[i]) q.soundings[i] = sound(cloud, &to_clip, cloud->points[i]);
  for (int top = 0; top < cloud->rows; top += 1 << LARGEST_LEVEL)
    for (int left = 0; left < cloud->columns; left += 1 << LARGEST_LEVEL)
      cover_square(&q, left, top);
  size_t count = q.patches.size / sizeof(patch);
  txs_result result = q.patches.failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
  if (result == TXS_OK && count)
    result = txs_upload_list(gpu, q.patches.data, count, 4, &mesh->list);
  mesh->quads = (int)count;
  free(q.patches.data);
  free(q.soundings);
  return result;
}

static txs_result upload_states(txs_gpu *gpu, const txs_cloud *cloud, txs_cloud_copy *copy) {
  copy->states_version = cloud->states_version;
  return txs_upload_list(gpu, cloud->states, (txs_cloud_size(cloud) + 3) / 4, 1, &copy->states);
}

static txs_result upload_all(txs_gpu *gpu, const txs_cloud *cloud, txs_cloud_copy *copy) {
  copy->picture_version = cloud->picture_version;
  TXS_TRY(
      txs_check_picture_size(cloud->frame.width, cloud->frame.height, TXS_PIXELS_A_POINT << 14));
  TXS_TRY(txs_upload_picture(gpu, &cloud->frame, &copy->frame));
  TXS_TRY(upload_patches(gpu, cloud, &copy->patches));
  return upload_states(gpu, cloud, copy);
}

void txs_cloud_drop(txs_gpu *gpu, txs_cloud_copy *copy) {
  gpu->ops->texture_destroy(gpu, copy->patches.list);
  gpu->ops->texture_destroy(gpu, copy->frame);
  gpu->ops->texture_destroy(gpu, copy->states);
  *copy = (txs_cloud_copy){0};
}

txs_result txs_cloud_refresh(const txs_world *world, txs_cloud_copy *copy, txs_space *space) {
  const txs_cloud *cloud = txs_cloud_of(world);
  txs_gpu *gpu = txs_drawing_gpu(world);
  if (!cloud->frame.pixels || copy->picture_version != cloud->picture_version)
    txs_cloud_drop(gpu, copy);
  if (!cloud->frame.pixels) return TXS_OK;
  txs_matrix matrix = txs_matrix_product(&cloud->projection, &cloud->view);
  if (!txs_matrix_invert(&matrix, &matrix))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the capture's matrices have no inverse");
  txs_matrix_to(&matrix, space->from_capture);
  txs_result result = TXS_OK;
  if (!copy->frame)
    result = upload_all(gpu, cloud, copy);
  else if (copy->states_version != cloud->states_version)
    result = upload_states(gpu, cloud, copy);
  if (result != TXS_OK) txs_cloud_drop(gpu, copy);
  return result;
}
