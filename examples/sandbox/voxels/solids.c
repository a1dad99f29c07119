// Gives the shapes on the sheet a thickness.
#include "state.h"

static txs_shape slab_of(const struct sheet *sheet, vec3 world_size, txs_shape shape) {
  double span = vec3_dot(world_size, sheet->normal), front = round(sheet->level - shape.depth / 2);
  double near = clamp(front, 0, span - 1), far = clamp(front + shape.depth, near + 1, span);
  vec3 corner = vec3_along(sheet_vector(sheet, (vec2){shape.x, shape.y}), sheet->normal, near);
  vec3 size =
      vec3_along(sheet_vector(sheet, (vec2){shape.width, shape.height}), sheet->normal, far - near);
  return txs_box(corner.x, corner.y, corner.z, size.x, size.y, size.z);
}

txs_shape solid_of(const struct sandbox *sandbox, txs_shape shape) {
  const struct sheet *sheet = &sandbox->sheet;
  if (shape.kind == TXS_SHAPE_RECT) return slab_of(sheet, sandbox->orbit.world_size, shape);
  vec3 from = sheet_point(sheet, (vec2){shape.x, shape.y});
  if (shape.kind == TXS_SHAPE_CIRCLE) return txs_sphere(from.x, from.y, from.z, shape.radius);
  vec3 to = sheet_point(sheet, (vec2){shape.x2, shape.y2});
  return txs_line_3d(from.x, from.y, from.z, to.x, to.y, to.z, shape.thickness);
}

double solid_distance(txs_shape solid, vec3 point) {
  vec3 from = {solid.x, solid.y, solid.z};
  if (solid.kind == TXS_SHAPE_BOX) {
    vec3 to = vec3_add(from, (vec3){solid.width, solid.height, solid.depth});
    return vec3_distance(point, vec3_clamp(point, from, to));
  }
  vec3 along = vec3_sub((vec3){solid.x2, solid.y2, solid.z2}, from);
  double squared = vec3_dot(along, along);
  double share = squared > 0 ? clamp(vec3_dot(vec3_sub(point, from), along) / squared, 0, 1) : 0;
  return fmax(0, vec3_distance(point, vec3_along(from, along, share)) - solid.thickness / 2);
}
