// The seam between the two kinds of world: flat.c has one side, and voxels/ the other.
//
// The tools are two-dimensional, and work on a sheet. A flat world is its own sheet. In a world of
// voxels it is one slice, and the space gives what is drawn on it a thickness.
#ifndef SANDBOX_SPACE_H
#define SANDBOX_SPACE_H

#include "tools.h"
#include "vec3.h"

struct sheet {
  vec3 across, down, normal; // each is an axis of the world
  double level;              // along the normal
};

#define FRONT_SHEET ((struct sheet){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 0})

static inline vec3 sheet_vector(const struct sheet *sheet, vec2 vector) {
  return vec3_along(vec3_scale(sheet->across, vector.x), sheet->down, vector.y);
}
static inline vec3 sheet_point(const struct sheet *sheet, vec2 point) {
  return vec3_along(sheet_vector(sheet, point), sheet->normal, sheet->level);
}
// The nearest point of the sheet.
static inline vec2 sheet_nearest(const struct sheet *sheet, vec3 point) {
  return (vec2){vec3_dot(point, sheet->across), vec3_dot(point, sheet->down)};
}

// Where a point of the world is on the screen.
struct spot {
  vec2 at;
  double scale; // points a texel there; 0 behind the eye
};

// A `pointer` is on the screen.
struct space {
  const char *unit;
  double most_brush, widest_random_brush, brushes_high; // the last gives the first brush
  double software_pixels;                               // that a CPU can draw in a frame

  // Sets the camera and the sheet up for a frame.
  void (*frame)(struct sandbox *sandbox, rect viewport);
  void (*fit)(struct sandbox *sandbox);
  void (*zoom)(struct sandbox *sandbox, vec2 pointer, double factor);
  // Drags the view. Where that would turn it, `sliding` pans instead.
  void (*steer)(struct sandbox *sandbox, vec2 points, bool sliding);
  void (*look_at)(struct sandbox *sandbox, vec3 point);
  struct spot (*project)(const struct sandbox *sandbox, vec3 point);

  vec2 (*sheet_under)(const struct sandbox *sandbox, vec2 pointer);
  bool (*is_over_world)(const struct sandbox *sandbox, vec2 pointer);
  // Turns a shape on the sheet into one in the world.
  txs_shape (*place)(const struct sandbox *sandbox, txs_shape shape);
  // Waits. The particle is not `alive` if there is none.
  txs_particle (*pick)(struct sandbox *sandbox, vec2 pointer);
  txs_result (*point)(struct sandbox *sandbox, vec2 pointer, bool pressed);

  // Into the picture, or with none, into the bound framebuffer.
  txs_result (*draw)(const struct sandbox *sandbox, const txs_draw_desc *desc,
                     txs_picture *picture);
  // What is drawn over the world, below the tool's preview.
  void (*annotate)(struct sandbox *sandbox, struct ui *ui);
};

extern const struct space flat_space, voxel_space;

bool has_voxels(const txs_world *world);
// A flat world has no depth.
vec3 extent_of(const txs_world *world);
txs_shape whole_of(const txs_world *world);

#endif
