#include "yard.h"

static const double FOV = 40, AWAY = 60, NEAREST = 20, FURTHEST = 100,
                    DEGREE = 3.14159265358979 / 180;

typedef struct pose {
  double eye[3], right[3], down[3], forward[3];
} pose;

static pose pose_of(yard_camera camera) {
  double c = cos(camera.yaw * DEGREE), s = sin(camera.yaw * DEGREE);
  double level = cos(camera.pitch * DEGREE), dip = sin(camera.pitch * DEGREE);
  pose made = {{YARD_WIDTH / 2.0, 19, YARD_DEPTH / 2.0},
               {c, 0, s},
               {s * dip, level, -c * dip},
               {-s * level, dip, c * level}};
  for (int axis = 0; axis < 3; axis++) made.eye[axis] -= AWAY * made.forward[axis];
  return made;
}

// How far ahead of the eye the first surface is, or infinity.
static double cast(yard_camera camera, double x, double y, double seen[3]) {
  static const double boxes[][2][3] = {
      {{1, YARD_FLOOR, 1}, {YARD_WIDTH - 1, YARD_FLOOR + 0.01, YARD_WALL}},
      {{1, 4, YARD_WALL}, {YARD_WIDTH - 1, YARD_FLOOR, YARD_WALL + 0.01}},
      {{BLOCK_LEFT, BLOCK_TOP, BLOCK_FRONT}, {BLOCK_RIGHT, YARD_FLOOR, BLOCK_BACK}}};
  pose from = pose_of(camera);
  double pixel = 2 * tan(FOV / 2 * DEGREE) / camera.height, way[3], ahead = INFINITY;
  for (int axis = 0; axis < 3; axis++)
    way[axis] = from.forward[axis] + from.right[axis] * (x - camera.width / 2.0) * pixel +
                from.down[axis] * (y - camera.height / 2.0) * pixel;
  for (size_t i = 0; i < COUNT(boxes); i++) {
    double enters = 0, leaves = INFINITY;
    for (int axis = 0; axis < 3; axis++) {
      double a = (boxes[i][0][axis] - from.eye[axis]) / way[axis];
      double b = (boxes[i][1][axis] - from.eye[axis]) / way[axis];
      enters = fmax(enters, fmin(a, b));
      leaves = fmin(leaves, fmax(a, b));
    }
    if (enters <= leaves) ahead = fmin(ahead, enters);
  }
  for (int axis = 0; axis < 3; axis++) seen[axis] = from.eye[axis] + way[axis] * ahead;
  return ahead;
}

bool yard_seen_at(yard_camera camera, double x, double y, double seen[3]) {
  return isfinite(cast(camera, x, y, seen));
}

static void make_matrices(yard_camera camera, float view[16], float projection[16]) {
  pose from = pose_of(camera);
  const double *rows[] = {from.right, from.down, from.forward};
  for (int row = 0; row < 3; row++)
    for (int axis = 0; axis < 3; axis++) {
      double entry = row == 0 ? rows[row][axis] : -rows[row][axis];
      view[4 * axis + row] = (float)entry;
      view[12 + row] -= (float)(entry * from.eye[axis]);
    }
  view[15] = 1;
  projection[5] = (float)(1 / tan(FOV / 2 * DEGREE));
  projection[0] = projection[5] * (float)camera.height / (float)camera.width;
  projection[10] = (float)((NEAREST + FURTHEST) / (NEAREST - FURTHEST));
  projection[11] = -1;
  projection[14] = (float)(2 * NEAREST * FURTHEST / (NEAREST - FURTHEST));
}

void capture_yard(txs_world *world, yard_camera camera) {
  txs_picture color = numbered_picture(camera.width, camera.height);
  size_t pixels = (size_t)camera.width * camera.height;
  txs_depth_picture depth = {camera.width, camera.height, calloc(pixels, sizeof(float))};
  for (size_t i = 0; i < pixels; i++) {
    int x = (int)(i % camera.width), y = (int)(i / camera.width);
    double seen[3], ahead = fmin(cast(camera, x + 0.5, y + 0.5, seen), FURTHEST);
    double value =
        (ahead - NEAREST) / (FURTHEST - NEAREST) * (camera.linear ? 1 : FURTHEST / ahead);
    depth.values[i] = (float)(camera.levels ? round(value * camera.levels) / camera.levels : value);
    color.pixels[4 * i] = (uint8_t)(x / 2);
    color.pixels[4 * i + 1] = (uint8_t)(y / 2);
    if (camera.linear && ahead == FURTHEST) color.pixels[4 * i + 3] = 0;
  }
  float view[16] = {0}, projection[16] = {0};
  make_matrices(camera, view, projection);
  txs_capture_desc with_matrices = {&color, &depth, view, projection};
  txs_capture_desc with_planes = {&color,
                                  &depth,
                                  .fov = FOV,
                                  .near_plane = NEAREST,
                                  .far_plane = FURTHEST,
                                  .pitch = camera.pitch};
  txs_capture_desc *desc = camera.linear ? &with_planes : &with_matrices;
  desc->material = material_named(world, "sand");
  assert_ok(txs_set_capture(world, desc));
  txs_picture_free(&color);
  free(depth.values);
}

txs_world *yard_world(test_path path, txs_world_desc desc, int pixels) {
  desc.width = YARD_WIDTH;
  desc.height = YARD_HEIGHT;
  desc.depth = YARD_DEPTH;
  desc.rate = 240;
  txs_world *world = make_world_on(path, desc);
  capture_yard(world, (yard_camera){0, 25, pixels, pixels * 3 / 4});
  return world;
}
