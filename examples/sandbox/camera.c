#include "camera.h"

static double fitting_scale(const struct camera *camera) {
  return fmin(camera->viewport.width / camera->world_size.x,
              camera->viewport.height / camera->world_size.y);
}

void camera_fit(struct camera *camera) {
  camera->roaming = false;
  camera->scale = fitting_scale(camera);
  camera->centre = vec2_scale(camera->world_size, 0.5);
}

void camera_frame(struct camera *camera, rect viewport, vec2 world_size) {
  if (world_size.x != camera->world_size.x || world_size.y != camera->world_size.y)
    camera->roaming = false;
  camera->viewport = viewport;
  camera->world_size = world_size;
  if (!camera->roaming) camera_fit(camera);
}

// The centre stays in the world, so that the world cannot be lost off the screen.
void camera_look_at(struct camera *camera, vec2 centre) {
  camera->roaming = true;
  camera->centre =
      (vec2){clamp(centre.x, 0, camera->world_size.x), clamp(centre.y, 0, camera->world_size.y)};
}

void camera_pan(struct camera *camera, vec2 points) {
  camera_look_at(camera, vec2_sub(camera->centre, vec2_scale(points, 1 / camera->scale)));
}

void camera_zoom(struct camera *camera, vec2 anchor, double factor) {
  vec2 held = camera_to_world(camera, anchor);
  double fitting = fitting_scale(camera);
  camera->scale = clamp(camera->scale * factor, fitting / 2, fmax(fitting, CAMERA_CLOSEST));
  camera_pan(camera, vec2_sub(anchor, camera_to_screen(camera, held)));
}

vec2 camera_to_world(const struct camera *camera, vec2 on_screen) {
  vec2 offset = vec2_sub(on_screen, rect_centre(camera->viewport));
  return vec2_add(camera->centre, vec2_scale(offset, 1 / camera->scale));
}

vec2 camera_to_screen(const struct camera *camera, vec2 in_world) {
  vec2 offset = vec2_sub(in_world, camera->centre);
  return vec2_add(rect_centre(camera->viewport), vec2_scale(offset, camera->scale));
}

bool camera_is_in_world(const struct camera *camera, vec2 point) {
  return rect_holds((rect){0, 0, camera->world_size.x, camera->world_size.y}, point);
}

rect camera_visible(const struct camera *camera) {
  vec2 first = camera_to_world(camera, (vec2){camera->viewport.x, camera->viewport.y});
  vec2 last = vec2_sub(vec2_scale(camera->centre, 2), first);
  return rect_between(
      (vec2){fmax(0, floor(first.x)), fmax(0, floor(first.y))},
      (vec2){fmin(camera->world_size.x, ceil(last.x)), fmin(camera->world_size.y, ceil(last.y))});
}
