// Which part of the world the viewport shows.
#ifndef SANDBOX_CAMERA_H
#define SANDBOX_CAMERA_H

#include "geometry.h"

enum { CAMERA_CLOSEST = 160 }; // points a texel

struct camera {
  rect viewport; // in points
  vec2 world_size;
  vec2 centre;  // the world point in the middle of the viewport
  double scale; // points a texel
  bool roaming; // if not, it keeps the whole world fitted
};

// Call it each frame, before the rest.
void camera_frame(struct camera *camera, rect viewport, vec2 world_size);
void camera_fit(struct camera *camera);
// Keeps the world point under `anchor` where it is.
void camera_zoom(struct camera *camera, vec2 anchor, double factor);
// Moves the picture by `points`.
void camera_pan(struct camera *camera, vec2 points);
void camera_look_at(struct camera *camera, vec2 centre);

vec2 camera_to_world(const struct camera *camera, vec2 on_screen);
vec2 camera_to_screen(const struct camera *camera, vec2 in_world);
bool camera_is_in_world(const struct camera *camera, vec2 point);
// The part of the world in view, in whole texels.
rect camera_visible(const struct camera *camera);

#endif
