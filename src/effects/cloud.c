// The surface that a cloud's points lie on.
#include "effects/capture.h"

#include <stdlib.h>

// To the nearer of a point's two neighbours along a row or a column, since the other may be across
// an edge. With neither on its surface, that is taken to face the camera.
static txs_xyz side_of(const txs_cloud *cloud, size_t point, size_t stride, int place, int count,
                       txs_xyz facing) {
  double footprint = cloud->points[point].footprint, least = TXS_STEEPEST_SLANT * footprint;
  txs_xyz side = txs_scaled(facing, footprint);
  for (int way = -1; way <= 1; way += 2) {
    size_t other = way < 0 ? point - stride : point + stride;
    if (place + way < 0 || place + way >= count || !cloud->colors[other]) continue;
    txs_xyz apart = txs_way_between(txs_place_of(cloud, point), txs_place_of(cloud, other));
    if (txs_magnitude(apart) >= least) continue;
    least = txs_magnitude(apart);
    side = txs_scaled(apart, way);
  }
  return side;
}

txs_patch txs_patch_of(const txs_cloud *cloud, size_t point) {
  int column = (int)(point % cloud->columns), row = (int)(point / cloud->columns);
  txs_patch patch = {txs_place_of(cloud, point),
                     side_of(cloud, point, 1, column, cloud->columns, cloud->right),
                     side_of(cloud, point, cloud->columns, row, cloud->rows, cloud->down)};
  bool mirrored = txs_dot(txs_cross(cloud->right, cloud->down), cloud->forward) < 0;
  patch.normal = txs_unit(mirrored ? txs_cross(patch.across, patch.down)
                                   : txs_cross(patch.down, patch.across));
  return patch;
}

void txs_cloud_stand(const txs_world *world, txs_cloud *cloud) {
  cloud->standing = 0;
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    if (!cloud->colors[point]) continue;
    txs_xyz at = txs_place_of(cloud, point);
    cloud->states[point] =
        txs_is_within(world, at.x, at.y, at.z) ? TXS_POINT_SOLID : TXS_POINT_STANDING;
    cloud->standing++;
  }
  cloud->states_version++;
}

void txs_cloud_free(txs_cloud *cloud) {
  txs_picture_free(&cloud->frame);
  free(cloud->depth.values);
  free(cloud->points);
  free(cloud->colors);
  free(cloud->states);
}

// A point is a ball here, wide enough to leave no gap between it and its neighbours.
bool txs_meet_cloud(const txs_cloud *cloud, const double from[3], const double to[3],
                    double *share) {
  const double least_radius = 0.75;
  double along[3], length_squared = 0, first = INFINITY;
  for (int axis = 0; axis < 3; axis++) {
    along[axis] = to[axis] - from[axis];
    length_squared += along[axis] * along[axis];
  }
  for (size_t i = 0; length_squared > 0 && i < txs_cloud_size(cloud); i++) {
    if (cloud->states[i] == TXS_POINT_ABSENT) continue;
    const txs_cloud_point *point = &cloud->points[i];
    double ahead = 0, distance_squared = 0, radius = fmax(point->footprint, least_radius);
    for (int axis = 0; axis < 3; axis++) {
      double away = point->at[axis] - from[axis];
      ahead += away * along[axis];
      distance_squared += away * away;
    }
    double nearest = ahead / length_squared;
    if (nearest >= 0 && distance_squared - ahead * nearest <= radius * radius)
      first = fmin(first, nearest);
  }
  if (first <= 1) *share = first;
  return first <= 1;
}
