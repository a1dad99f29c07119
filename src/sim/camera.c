// A ray through a picture can move a pointer, so a camera's matrices are the same on every host.
#include "sim/camera.h"
#include "geometry/vector.h"
#include "geometry/xyz.h"

static const txs_camera THREE_QUARTERS = {.yaw = 30, .pitch = 20};
static const double USUAL_FOV = 40, FURTHEST = 1e6, NEAREST_PLANE = 0.25;
static const double FIT_MARGIN = 1.03;

typedef struct own_camera {
  txs_camera camera;
  bool is_set;
} own_camera;

static own_camera *own_camera_of(const txs_world *world) {
  return txs_state(world, &txs_camera_part);
}

static const txs_camera *camera_of(const txs_world *world) {
  return own_camera_of(world)->is_set ? &own_camera_of(world)->camera : &THREE_QUARTERS;
}

static txs_result check_camera(const txs_camera *camera) {
  TXS_REQUIRE_RESERVED(camera);
  TXS_TRY(txs_check_range("the camera's yaw", camera->yaw, -FURTHEST, FURTHEST));
  TXS_TRY(txs_check_range("the camera's pitch", camera->pitch, -90, 90));
  TXS_TRY(txs_check_range("the camera's distance", camera->distance, 0, FURTHEST));
  TXS_TRY(txs_check_range("the camera's x", camera->x, -FURTHEST, FURTHEST));
  TXS_TRY(txs_check_range("the camera's y", camera->y, -FURTHEST, FURTHEST));
  TXS_TRY(txs_check_range("the camera's z", camera->z, -FURTHEST, FURTHEST));
  return camera->fov == 0 ? TXS_OK : txs_check_range("the camera's fov", camera->fov, 1, 170);
}

txs_result txs_set_camera(txs_world *world, const txs_camera *camera) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_VOXELS(world);
  TXS_REQUIRE(camera);
  TXS_TRY(check_camera(camera));
  *own_camera_of(world) = (own_camera){*camera, true};
  return TXS_OK;
}

txs_result txs_get_camera(const txs_world *world, txs_camera *camera) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_VOXELS(world);
  TXS_REQUIRE(camera);
  *camera = *camera_of(world);
  return TXS_OK;
}

// It fits the upright cylinder round the world, so that the view keeps its size as it turns.
// `spread` is half the picture's width and height, a voxel from the eye.
static double fitting_distance(const txs_world *world, txs_vector pitch, txs_vector spread) {
  double radius = txs_length(world->desc.width, world->desc.depth) / 2, distance = 0;
  for (int degrees = 0; degrees < 360; degrees += 5)
    for (int end = -1; end <= 1; end += 2) {
      txs_vector rim = txs_facing_degrees(degrees);
      double across = radius * rim.x, toward = radius * rim.y;
      double above = end * world->desc.height / 2.0;
      double up = above * pitch.x - toward * pitch.y, nearer = toward * pitch.x + above * pitch.y;
      double needed = fmax(fabs(across) / spread.x, fabs(up) / spread.y);
      distance = fmax(distance, nearer + FIT_MARGIN * needed);
    }
  return distance;
}

// Returns how far the middle of the world is in front of the eye.
static double set_view(const txs_world *world, const txs_camera *camera, float view[16]) {
  txs_vector yaw = txs_facing_degrees(camera->yaw), pitch = txs_facing_degrees(camera->pitch);
  const double right_up_back[3][3] = {{yaw.x, 0, yaw.y},
                                      {-yaw.y * pitch.y, -pitch.x, yaw.x * pitch.y},
                                      {yaw.y * pitch.x, -pitch.y, -yaw.x * pitch.x}};
  const double offset[] = {camera->x, camera->y, camera->z};
  const int size[] = {world->desc.width, world->desc.height, world->desc.depth};
  double shift[] = {0, 0, -camera->distance}, ahead = camera->distance;
  for (int axis = 0; axis < 3; axis++) {
    for (int row = 0; row < 3; row++) {
      view[4 * axis + row] = (float)right_up_back[row][axis];
      shift[row] -= right_up_back[row][axis] * (size[axis] / 2.0 + offset[axis]);
    }
    ahead += right_up_back[2][axis] * offset[axis];
  }
  for (int row = 0; row < 3; row++) view[12 + row] = (float)shift[row];
  view[15] = 1;
  return ahead;
}

// The planes hug the world, with room for what sticks out of it.
static void set_projection(const txs_world *world, double ahead, txs_vector spread,
                           float projection[16]) {
  txs_xyz size = {world->desc.width, world->desc.height, world->desc.depth};
  double radius = 0.6 * txs_magnitude(size) + 4;
  double nearest = fmax(ahead - radius, NEAREST_PLANE), furthest = fmax(ahead, 0) + radius;
  projection[0] = (float)(1 / spread.x);
  projection[5] = (float)(1 / spread.y);
  projection[10] = (float)((nearest + furthest) / (nearest - furthest));
  projection[11] = -1;
  projection[14] = (float)(2 * nearest * furthest / (nearest - furthest));
}

txs_result txs_sight_of(const txs_world *world, const txs_camera *camera, double aspect,
                        txs_sight *sight) {
  txs_sight made = {camera ? *camera : *camera_of(world)};
  TXS_TRY(check_camera(&made.camera));
  if (made.camera.fov == 0) made.camera.fov = USUAL_FOV;
  txs_vector edge = txs_facing_degrees(made.camera.fov / 2);
  txs_vector spread = {aspect * edge.y / edge.x, edge.y / edge.x};
  if (made.camera.distance == 0)
    made.camera.distance =
        fmin(fitting_distance(world, txs_facing_degrees(made.camera.pitch), spread), FURTHEST);
  set_projection(world, set_view(world, &made.camera, made.view), spread, made.projection);
  *sight = made;
  return TXS_OK;
}

static txs_result archive_camera(txs_world *world, txs_archive *archive) {
  txs_camera kept = own_camera_of(world)->camera;
  TXS_ARCHIVE_DOUBLES(archive, &kept.yaw, &kept.pitch, &kept.distance, &kept.x, &kept.y, &kept.z,
                      &kept.fov);
  return archive->mode == TXS_READING ? txs_set_camera(world, &kept) : TXS_OK;
}

static bool is_set(const txs_world *world) { return own_camera_of(world)->is_set; }

const txs_part txs_camera_part = {sizeof(own_camera), .archive = archive_camera, .chunk = "camera",
                                  .in_use = is_set, .is_look = true};
