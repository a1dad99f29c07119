// The sandbox in a world of voxels: orbit.c, slice.c, probe.c, guides.c, solids.c and voxels.c.
#ifndef SANDBOX_VOXELS_VOXELS_H
#define SANDBOX_VOXELS_VOXELS_H

#include "space.h"

struct orbit {
  txs_camera camera; // with its defaults filled in
  bool roaming;      // if not, it is the world's own camera
  vec3 world_size;
  vec3 eye, right, up, ahead;
  double focus; // the points that a voxel covers, at a distance of one
};

void orbit_frame(struct sandbox *sandbox, rect viewport);
void orbit_fit(struct sandbox *sandbox);
void orbit_zoom(struct sandbox *sandbox, vec2 pointer, double factor);
void orbit_steer(struct sandbox *sandbox, vec2 points, bool sliding);
void orbit_look_at(struct sandbox *sandbox, vec3 point);
// How far a point is in front of the eye.
double orbit_depth(const struct orbit *orbit, vec3 point);
struct spot orbit_project(const struct sandbox *sandbox, vec3 point);
txs_result orbit_ray(const struct sandbox *sandbox, vec2 pointer, txs_ray_desc *ray);
// From the eye, with a length of 1.
vec3 orbit_way(const struct sandbox *sandbox, vec2 pointer);

// The sheet is the slice that faces the eye most squarely.
struct slice {
  vec3 anchor;     // it goes through this, unless it is on a surface
  bool seeking;    // the tool goes to whatever is under the pointer
  bool on_surface; // and there is something
  vec3 surface;
};

// Lays the sheet for the present view. A gesture keeps the axes that it began with.
void slice_lay(struct sandbox *sandbox);
// Call it before the tools act on the input.
void slice_aim(struct sandbox *sandbox, const struct ui *ui);
// Moves the sheet away from the eye, or with a negative count, toward it.
void slice_nudge(struct sandbox *sandbox, int notches);
void slice_slider(struct sandbox *sandbox, struct ui *ui, rect box);
vec2 slice_under(const struct sandbox *sandbox, vec2 pointer);

// These two wait. They look through glass.
// The first thing under the pointer: an emitter, a particle or a wall.
bool probe_surface(struct sandbox *sandbox, vec2 pointer, vec3 *point);
txs_particle probe_particle(struct sandbox *sandbox, vec2 pointer);
bool probe_world(const struct sandbox *sandbox, vec2 pointer);

// The sheet, the emitters, and where in depth the tool is.
void guides_draw(struct sandbox *sandbox, struct ui *ui);

// A line is round, a circle is a sphere, and a rect is a slab of its `depth`.
txs_shape solid_of(const struct sandbox *sandbox, txs_shape shape);
// From a point to a line or a box; 0 inside it.
double solid_distance(txs_shape solid, vec3 point);

// Null for a tool that is the same as in 2D.
const struct tool_info *voxel_tool_info(enum tool tool);

#endif
