// The camera, which circles a target.
#include "state.h"

static const double DEGREES_A_POINT = 0.22, STEEPEST = 89;
static const double NEAREST = 4, FARTHEST = 8; // voxels; the world's diagonals

static txs_draw_3d_desc view_of(const struct sandbox *sandbox) {
  rect viewport = sandbox->camera.viewport;
  return (txs_draw_3d_desc){(int)fmax(1, round(viewport.width)),
                            (int)fmax(1, round(viewport.height)),
                            .camera = sandbox->orbit.roaming ? &sandbox->orbit.camera : NULL};
}

// Brings all that follows from the camera up to date.
static void resolve(struct sandbox *sandbox) {
  struct orbit *orbit = &sandbox->orbit, before = *orbit;
  txs_draw_3d_desc desc = view_of(sandbox);
  txs_sight sight = {0};
  if (!succeeded(sandbox, txs_draw_resolve_3d(sandbox->world, &desc, &sight), "Cannot look"))
    return;
  const float *view = sight.view;
  orbit->camera = sight.camera;
  orbit->right = (vec3){view[0], view[4], view[8]};
  orbit->up = (vec3){view[1], view[5], view[9]};
  orbit->ahead = (vec3){-view[2], -view[6], -view[10]};
  orbit->eye = vec3_along(vec3_along(vec3_scale(orbit->ahead, view[14]), orbit->up, -view[13]),
                          orbit->right, -view[12]);
  orbit->focus = (double)sight.projection[5] * desc.height / 2;
  sandbox->camera.scale = orbit->focus / orbit->camera.distance;
  slice_lay(sandbox);
  if (vec3_distance(before.eye, orbit->eye) + vec3_distance(before.ahead, orbit->ahead) > 0)
    stage_disturb(&sandbox->stage);
}

void orbit_frame(struct sandbox *sandbox, rect viewport) {
  vec3 size = extent_of(sandbox->world);
  if (vec3_distance(size, sandbox->orbit.world_size) > 0) {
    sandbox->orbit = (struct orbit){.world_size = size};
    sandbox->slice = (struct slice){vec3_scale(size, 0.5)};
  }
  sandbox->camera = (struct camera){viewport};
  resolve(sandbox);
}

void orbit_fit(struct sandbox *sandbox) {
  sandbox->orbit.roaming = false;
  resolve(sandbox);
}

static void roam(struct sandbox *sandbox) {
  sandbox->orbit.roaming = true;
  resolve(sandbox);
}

// Toward the target, wherever the pointer is, so that the view goes on turning about the same
// point.
void orbit_zoom(struct sandbox *sandbox, vec2 pointer, double factor) {
  (void)pointer;
  double *distance = &sandbox->orbit.camera.distance;
  double farthest = fmax(*distance, FARTHEST * vec3_length(sandbox->orbit.world_size));
  *distance = clamp(*distance / factor, fmin(*distance, NEAREST), farthest);
  roam(sandbox);
}

// The target stays in the world, so that the world cannot be lost off the screen.
static void set_target(struct sandbox *sandbox, vec3 from_middle) {
  txs_camera *camera = &sandbox->orbit.camera;
  vec3 half = vec3_scale(sandbox->orbit.world_size, 0.5);
  vec3 target = vec3_clamp(from_middle, vec3_scale(half, -1), half);
  camera->x = target.x;
  camera->y = target.y;
  camera->z = target.z;
  roam(sandbox);
}

void orbit_look_at(struct sandbox *sandbox, vec3 point) {
  set_target(sandbox, vec3_along(point, sandbox->orbit.world_size, -0.5));
}

void orbit_steer(struct sandbox *sandbox, vec2 points, bool sliding) {
  struct orbit *orbit = &sandbox->orbit;
  txs_camera *camera = &orbit->camera;
  if (sliding) {
    vec2 by = vec2_scale(points, 1 / sandbox->camera.scale);
    vec3 target = {camera->x, camera->y, camera->z};
    set_target(sandbox, vec3_along(vec3_along(target, orbit->right, -by.x), orbit->up, by.y));
    sandbox->inspector.following = false;
    return;
  }
  camera->yaw = remainder(camera->yaw - points.x * DEGREES_A_POINT, 360);
  camera->pitch = clamp(camera->pitch + points.y * DEGREES_A_POINT, -STEEPEST, STEEPEST);
  roam(sandbox);
}

double orbit_depth(const struct orbit *orbit, vec3 point) {
  return vec3_dot(vec3_sub(point, orbit->eye), orbit->ahead);
}

struct spot orbit_project(const struct sandbox *sandbox, vec3 point) {
  const struct orbit *orbit = &sandbox->orbit;
  double depth = orbit_depth(orbit, point), scale = depth > 0.1 ? orbit->focus / depth : 0;
  vec3 offset = vec3_sub(point, orbit->eye);
  vec2 aside = {vec3_dot(offset, orbit->right), -vec3_dot(offset, orbit->up)};
  return (struct spot){vec2_add(rect_centre(sandbox->camera.viewport), vec2_scale(aside, scale)),
                       scale};
}

txs_result orbit_ray(const struct sandbox *sandbox, vec2 pointer, txs_ray_desc *ray) {
  txs_draw_3d_desc desc = view_of(sandbox);
  rect viewport = sandbox->camera.viewport;
  *ray = (txs_ray_desc){0};
  return txs_ray_through(sandbox->world, &desc, pointer.x - viewport.x, pointer.y - viewport.y,
                         ray);
}

vec3 orbit_way(const struct sandbox *sandbox, vec2 pointer) {
  const struct orbit *orbit = &sandbox->orbit;
  vec2 aside = vec2_sub(pointer, rect_centre(sandbox->camera.viewport));
  vec3 way = vec3_along(vec3_scale(orbit->ahead, orbit->focus), orbit->right, aside.x);
  return vec3_unit(vec3_along(way, orbit->up, -aside.y));
}
