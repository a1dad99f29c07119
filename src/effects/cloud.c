// Where the points of a captured frame are.
#include "effects/capture.h"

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
