// From a frame's pixels and depths back to places in the world.
#include "effects/capture.h"
#include "geometry/vector.h"

#include <stdlib.h>
#include <string.h>

#define DEFAULT_FOV 50
#define DEFAULT_FAR 3 // times the near plane
#define DEGREE (6.283185307179586 / 360)
#define FIT_MARGIN 2 // voxels round a fitted cloud, for the solids behind it

enum { PIXELS_A_BLOCK = TXS_PIXELS_A_POINT * TXS_PIXELS_A_POINT };

typedef struct lens {
  const txs_cloud *cloud;
  txs_matrix to_world; // from the eye's space, in which it looks along -z
  txs_matrix to_eye;   // from clip space, with the caller's matrices
  txs_vector spread;   // without: half the frame's width and height, at a distance of 1
} lens;

static txs_result check_pictures(const txs_picture *color, const txs_depth_picture *depth) {
  if (!color || !color->pixels || !depth || !depth->values)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "a capture needs both pictures, and has no %s",
                    color && color->pixels ? "depth" : "color");
  if (depth->width != color->width || depth->height != color->height)
    return TXS_FAIL(TXS_ERROR_ARGUMENT,
                    "the depth picture is %d x %d pixels, but must be %d x %d, as the color one is",
                    depth->width, depth->height, color->width, color->height);
  if (color->width < TXS_PIXELS_A_POINT || color->height < TXS_PIXELS_A_POINT)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "a capture of %d x %d pixels has no 2 x 2 for a point",
                    color->width, color->height);
  TXS_TRY(txs_check_picture_size(color->width, color->height, TXS_MAX_PICTURE_PIXELS));
  bool varies = false;
  for (size_t i = 0; i < (size_t)depth->width * depth->height; i++) {
    if (!(depth->values[i] >= 0 && depth->values[i] <= 1))
      return TXS_FAIL(TXS_ERROR_ARGUMENT, "the depth of pixel %d, %d is %g, not from 0 to 1",
                      (int)(i % depth->width), (int)(i / depth->width), depth->values[i]);
    varies |= depth->values[i] != depth->values[0];
  }
  if (varies) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_ARGUMENT,
                  "the depth picture is all one value, %g, so it says nothing of where things are",
                  depth->values[0]);
}

static txs_result take_matrices(const txs_capture_desc *desc, txs_cloud *cloud, lens *made) {
  if (!desc->view || !desc->projection)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "give both view and projection, or neither");
  cloud->has_matrices = true;
  cloud->view = txs_matrix_from(desc->view);
  cloud->projection = txs_matrix_from(desc->projection);
  if (!txs_matrix_invert(&cloud->view, &made->to_world))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the view matrix has no inverse");
  if (!txs_matrix_invert(&cloud->projection, &made->to_eye))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the projection matrix has no inverse");
  return TXS_OK;
}

// The eye is at the origin, and the far plane 1 from it, until the cloud is fitted.
static txs_result take_planes(txs_cloud *cloud, lens *made) {
  txs_capture_desc *desc = &cloud->desc;
  if (desc->fov == 0) desc->fov = DEFAULT_FOV;
  if (desc->near_plane == 0 && desc->far_plane == 0) desc->near_plane = 1;
  if (desc->far_plane == 0) desc->far_plane = DEFAULT_FAR * desc->near_plane;
  TXS_TRY(txs_check_range("fov", desc->fov, 1, 170));
  TXS_TRY(txs_check_range("pitch", desc->pitch, -80, 80));
  TXS_TRY(txs_check_range("near", desc->near_plane, 0, 1e9));
  TXS_TRY(txs_check_range("far", desc->far_plane, 0, DEFAULT_FAR * 1e9));
  if (desc->far_plane <= desc->near_plane)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "far is %g, but must be beyond near, %g", desc->far_plane,
                    desc->near_plane);
  txs_vector edge = txs_facing_degrees(desc->fov / 2), pitch = txs_facing_degrees(desc->pitch);
  made->spread.y = edge.y / edge.x;
  made->spread.x = made->spread.y * cloud->frame.width / cloud->frame.height;
  made->to_world =
      (txs_matrix){{1, 0, 0, 0, 0, -pitch.x, pitch.y, 0, 0, -pitch.y, -pitch.x, 0, 0, 0, 0, 1}};
  return TXS_OK;
}

static txs_xyz transformed(const txs_matrix *matrix, txs_xyz point) {
  double moved[] = {point.x, point.y, point.z};
  txs_matrix_apply(matrix, moved);
  return (txs_xyz){moved[0], moved[1], moved[2]};
}

// `x` and `y` are in pixels from the frame's top left corner.
static txs_xyz unproject(const lens *through, double x, double y, double depth) {
  const txs_cloud *cloud = through->cloud;
  txs_xyz seen = {2 * x / cloud->frame.width - 1, 1 - 2 * y / cloud->frame.height, 2 * depth - 1};
  if (cloud->has_matrices)
    return transformed(&through->to_world, transformed(&through->to_eye, seen));
  double nearest = cloud->desc.near_plane / cloud->desc.far_plane;
  double ahead = nearest + (1 - nearest) * depth;
  return transformed(&through->to_world, (txs_xyz){seen.x * through->spread.x * ahead,
                                                   seen.y * through->spread.y * ahead, -ahead});
}

static double distance_between(txs_xyz a, txs_xyz b) {
  return txs_magnitude(txs_way_between(b, a));
}

// GL clears its depths to 1.
static bool shows_something(const txs_cloud *cloud, txs_color color, double depth) {
  return txs_is_opaque(color) && !(cloud->has_matrices && depth == 1);
}

// At an edge it takes only the pixels of the nearer surface: the mean of both would hang in the
// air.
static void make_point(const lens *through, int column, int row, txs_cloud *cloud) {
  int left = column * TXS_PIXELS_A_POINT, top = row * TXS_PIXELS_A_POINT, count = 0;
  double x = left + TXS_PIXELS_A_POINT / 2.0, y = top + TXS_PIXELS_A_POINT / 2.0;
  double depths[PIXELS_A_BLOCK], nearest = 1;
  txs_color colors[PIXELS_A_BLOCK];
  for (int i = 0; i < PIXELS_A_BLOCK; i++) {
    int at_x = left + i % TXS_PIXELS_A_POINT, at_y = top + i / TXS_PIXELS_A_POINT;
    colors[count] = txs_picture_pixel(&cloud->frame, at_x, at_y);
    depths[count] = cloud->depth.values[(size_t)at_y * cloud->depth.width + at_x];
    if (shows_something(cloud, colors[count], depths[count]))
      nearest = fmin(nearest, depths[count++]);
  }
  txs_xyz front = unproject(through, x, y, nearest);
  double pixel = distance_between(front, unproject(through, x, y + 1, nearest)), sum = 0;
  uint32_t channels[3] = {0}, taken = 0;
  for (int i = 0; i < count; i++) {
    if (distance_between(front, unproject(through, x, y, depths[i])) > TXS_STEEPEST_SLANT * pixel)
      continue;
    for (int channel = 0; channel < 3; channel++)
      channels[channel] += colors[i] >> (24 - 8 * channel) & 0xFFU;
    sum += depths[i];
    taken++;
  }
  if (taken == 0) return;
  txs_xyz at = unproject(through, x, y, sum / taken);
  double footprint =
      distance_between(at, unproject(through, x, y + TXS_PIXELS_A_POINT, sum / taken));
  if (!(txs_magnitude(at) + footprint < TXS_FAR)) return; // on the horizon
  size_t point = (size_t)row * cloud->columns + column;
  cloud->points[point] =
      (txs_cloud_point){{(float)at.x, (float)at.y, (float)at.z}, (float)footprint};
  cloud->colors[point] = 0xFFU;
  for (int channel = 0; channel < 3; channel++)
    cloud->colors[point] |= (channels[channel] + taken / 2) / taken << (24 - 8 * channel);
}

// As large as it goes, in the middle of the world's bottom. Returns the scale.
static double fit(const txs_world *world, txs_cloud *cloud, double origin[3]) {
  const int size[] = {world->desc.width, world->desc.height, world->desc.depth};
  double least[] = {TXS_FAR, TXS_FAR, TXS_FAR}, most[] = {-TXS_FAR, -TXS_FAR, -TXS_FAR};
  double scale = TXS_FAR / 1000, margins[3];
  for (size_t point = 0; point < txs_cloud_size(cloud); point++)
    for (int axis = 0; axis < 3 && cloud->colors[point]; axis++) {
      least[axis] = fmin(least[axis], cloud->points[point].at[axis]);
      most[axis] = fmax(most[axis], cloud->points[point].at[axis]);
    }
  for (int axis = 0; axis < 3; axis++) {
    margins[axis] = fmin(FIT_MARGIN, size[axis] / 4.0);
    if (most[axis] > least[axis])
      scale = fmin(scale, (size[axis] - 2 * margins[axis]) / (most[axis] - least[axis]));
  }
  for (int axis = 0; axis < 3; axis++)
    origin[axis] = (size[axis] - scale * (least[axis] + most[axis])) / 2;
  origin[1] = size[1] - margins[1] - scale * most[1];
  for (size_t point = 0; point < txs_cloud_size(cloud); point++) {
    txs_cloud_point *moved = &cloud->points[point];
    for (int axis = 0; axis < 3; axis++)
      moved->at[axis] = (float)(origin[axis] + scale * moved->at[axis]);
    moved->footprint = (float)(scale * moved->footprint);
  }
  return scale;
}

static void fit_and_make_matrices(const txs_world *world, lens *through, txs_cloud *cloud) {
  double furthest = 2 * fit(world, cloud, &through->to_world.at[12]), nearest = furthest / 1000;
  txs_matrix_invert(&through->to_world, &cloud->view);
  double *projection = cloud->projection.at;
  projection[0] = 1 / through->spread.x;
  projection[5] = 1 / through->spread.y;
  projection[10] = (nearest + furthest) / (nearest - furthest);
  projection[11] = -1;
  projection[14] = 2 * nearest * furthest / (nearest - furthest);
}

// From the frame itself, so that a projection may flip it.
static void find_axes(const lens *through, txs_cloud *cloud) {
  double x = cloud->frame.width / 2.0, y = cloud->frame.height / 2.0;
  txs_xyz middle = unproject(through, x, y, 0.5);
  cloud->right = txs_unit(txs_way_between(middle, unproject(through, 2 * x, y, 0.5)));
  cloud->down = txs_unit(txs_way_between(middle, unproject(through, x, 2 * y, 0.5)));
  const double *at = through->to_world.at;
  cloud->forward = txs_unit((txs_xyz){-at[8], -at[9], -at[10]});
}

static txs_result keep_pictures(const txs_capture_desc *desc, txs_cloud *cloud) {
  size_t pixels = (size_t)desc->color->width * desc->color->height;
  TXS_TRY(txs_picture_allocate(desc->color->width, desc->color->height, &cloud->frame));
  cloud->columns = desc->color->width / TXS_PIXELS_A_POINT;
  cloud->rows = desc->color->height / TXS_PIXELS_A_POINT;
  cloud->depth = *desc->depth;
  cloud->depth.values = malloc(pixels * sizeof *cloud->depth.values);
  cloud->points = calloc(txs_cloud_size(cloud), sizeof *cloud->points);
  cloud->colors = calloc(txs_cloud_size(cloud), sizeof *cloud->colors);
  cloud->states = calloc(txs_cloud_size(cloud) / 4 + 1, 4);
  if (!cloud->depth.values || !cloud->points || !cloud->colors || !cloud->states)
    return TXS_OUT_OF_MEMORY();
  memcpy(cloud->frame.pixels, desc->color->pixels, pixels * TXS_CHANNELS);
  memcpy(cloud->depth.values, desc->depth->values, pixels * sizeof *cloud->depth.values);
  return TXS_OK;
}

txs_result txs_cloud_make(const txs_world *world, const txs_capture_desc *desc, txs_cloud *made) {
  bool has_matrices = desc->view || desc->projection;
  *made =
      (txs_cloud){.desc = has_matrices ? (txs_capture_desc){.material = desc->material} : *desc};
  made->desc.color = NULL;
  made->desc.depth = NULL;
  TXS_TRY(check_pictures(desc->color, desc->depth));
  TXS_TRY(keep_pictures(desc, made));
  lens through = {made};
  TXS_TRY(has_matrices ? take_matrices(desc, made, &through) : take_planes(made, &through));
  find_axes(&through, made);
  for (int row = 0; row < made->rows; row++)
    for (int column = 0; column < made->columns; column++) make_point(&through, column, row, made);
  if (!has_matrices) fit_and_make_matrices(world, &through, made);
  memcpy(made->eye, &through.to_world.at[12], sizeof made->eye);
  txs_cloud_stand(world, made);
  if (memchr(made->states, TXS_POINT_SOLID, txs_cloud_size(made))) return TXS_OK;
  if (made->standing == 0)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the capture shows nothing: all of it is transparent%s",
                    has_matrices ? " or at the far plane" : "");
  return TXS_FAIL(
      TXS_ERROR_ARGUMENT,
      "no captured point is within the world; the view matrix must start from its voxels");
}

// It looks at the place that is as far ahead as the middle of the world. A camera is only a look,
// so it may differ from host to host in its last bits.
txs_camera txs_cloud_camera(const txs_world *world, const txs_cloud *cloud) {
  const double narrowest = 1, widest = 170, furthest = 1e5;
  txs_xyz eye = {cloud->eye[0], cloud->eye[1], cloud->eye[2]}, forward = cloud->forward;
  txs_xyz middle = {world->desc.width / 2.0, world->desc.height / 2.0, world->desc.depth / 2.0};
  double distance = txs_clamp(txs_dot(txs_way_between(eye, middle), forward), 1, furthest);
  txs_xyz target = txs_moved(eye, forward, distance);
  double spread = 1 / fabs(cloud->projection.at[5]);
  double fov = txs_clamp(2 * atan(spread) / DEGREE, narrowest, widest);
  if (cloud->projection.at[11] == 0) { // it has no perspective, as from very far away
    const double *view = cloud->view.at;
    fov = narrowest;
    distance = spread / txs_magnitude((txs_xyz){view[1], view[5], view[9]}) / tan(fov / 2 * DEGREE);
  }
  return (txs_camera){.yaw = atan2(-forward.x, forward.z) / DEGREE,
                      .pitch = txs_clamp(asin(txs_clamp(forward.y, -1, 1)) / DEGREE, -90, 90),
                      .distance = txs_clamp(distance, 1, furthest),
                      .x = txs_clamp(target.x - middle.x, -furthest, furthest),
                      .y = txs_clamp(target.y - middle.y, -furthest, furthest),
                      .z = txs_clamp(target.z - middle.z, -furthest, furthest),
                      .fov = fov};
}
