#include "geometry/shape.h"

txs_shape txs_circle(double x, double y, double radius) {
  return (txs_shape){.kind = TXS_SHAPE_CIRCLE, .x = x, .y = y, .radius = radius};
}

txs_shape txs_rect(double x, double y, double width, double height) {
  return (txs_shape){.kind = TXS_SHAPE_RECT, .x = x, .y = y, .width = width, .height = height};
}

txs_shape txs_line(double x, double y, double x2, double y2, double thickness) {
  return (txs_shape){
      .kind = TXS_SHAPE_LINE, .x = x, .y = y, .x2 = x2, .y2 = y2, .thickness = thickness};
}

txs_shape txs_stencil(const txs_picture *picture, double x, double y) {
  return (txs_shape){.kind = TXS_SHAPE_PICTURE, .x = x, .y = y, .picture = picture};
}

txs_shape txs_sphere(double x, double y, double z, double radius) {
  return (txs_shape){.kind = TXS_SHAPE_SPHERE, .x = x, .y = y, .z = z, .radius = radius};
}

txs_shape txs_box(double x, double y, double z, double width, double height, double depth) {
  txs_shape box = txs_rect(x, y, width, height);
  box.kind = TXS_SHAPE_BOX, box.z = z, box.depth = depth;
  return box;
}

txs_shape txs_line_3d(double x, double y, double z, double x2, double y2, double z2,
                      double thickness) {
  txs_shape line = txs_line(x, y, x2, y2, thickness);
  line.kind = TXS_SHAPE_LINE_3D, line.z = z, line.z2 = z2;
  return line;
}

txs_shape txs_cone(double x, double y, double z, double radius, double x2, double y2, double z2,
                   double radius2) {
  txs_shape cone = txs_line_3d(x, y, z, x2, y2, z2, 0);
  cone.kind = TXS_SHAPE_CONE, cone.radius = radius, cone.radius2 = radius2;
  return cone;
}

static txs_xyz run_of(const txs_shape *shape) {
  return (txs_xyz){shape->x2 - shape->x, shape->y2 - shape->y, shape->z2 - shape->z};
}

static txs_result check_third_axis(const txs_shape *shape) {
  bool cone = shape->kind == TXS_SHAPE_CONE;
  if (!txs_shape_is_3d(shape) && (shape->z != 0 || shape->z2 != 0 || shape->depth != 0))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "a 2D shape has no z, z2 or depth");
  TXS_TRY(txs_check_range("z", shape->z, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("z2", shape->z2, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range(cone ? "radius2" : "depth", shape->depth, 0, TXS_FAR));
  if (cone && txs_magnitude(run_of(shape)) < 1e-6)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the cone's ends are at one point, so it has no axis");
  return TXS_OK;
}

txs_result txs_shape_check(const txs_shape *shape) {
  if (!shape) return TXS_FAIL(TXS_ERROR_ARGUMENT, "the shape is null");
  TXS_REQUIRE_RESERVED(shape);
  TXS_TRY(txs_check_range("the shape's kind", shape->kind, TXS_SHAPE_CIRCLE, TXS_SHAPE_CONE));
  TXS_TRY(txs_check_range("x", shape->x, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("y", shape->y, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("x2", shape->x2, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("y2", shape->y2, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("width", shape->width, 0, TXS_FAR));
  TXS_TRY(txs_check_range("height", shape->height, 0, TXS_FAR));
  TXS_TRY(txs_check_range("radius", shape->radius, 0, TXS_FAR));
  TXS_TRY(txs_check_range("thickness", shape->thickness, 0, TXS_FAR));
  TXS_TRY(check_third_axis(shape));
  if (shape->kind != TXS_SHAPE_PICTURE) return TXS_OK;
  const txs_picture *picture = shape->picture;
  if (!picture || !picture->pixels || picture->width < 1 || picture->height < 1)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the shape's picture is null or empty");
  return txs_check_range("the picture's pixel count", (double)picture->width * picture->height, 1,
                         (double)TXS_MAX_WORLD_SIDE * TXS_MAX_WORLD_SIDE);
}

static double half_thickness(const txs_shape *shape) { return fmax(shape->thickness, 1) / 2; }

static bool is_line(const txs_shape *shape) {
  return shape->kind == TXS_SHAPE_LINE || shape->kind == TXS_SHAPE_LINE_3D;
}

static bool is_box(const txs_shape *shape) {
  return shape->kind == TXS_SHAPE_RECT || shape->kind == TXS_SHAPE_BOX;
}

// Of two discs across an axis: those at a cone's ends or, with no radii, the ends of a line.
static txs_bounds bounds_of_ends(const txs_shape *shape, double radius, double radius2) {
  txs_xyz axis = txs_unit(run_of(shape));
  txs_xyz rim = {txs_length(axis.y, axis.z), txs_length(axis.z, axis.x),
                 txs_length(axis.x, axis.y)};
  return (txs_bounds){fmin(shape->x - rim.x * radius, shape->x2 - rim.x * radius2),
                      fmin(shape->y - rim.y * radius, shape->y2 - rim.y * radius2),
                      fmax(shape->x + rim.x * radius, shape->x2 + rim.x * radius2),
                      fmax(shape->y + rim.y * radius, shape->y2 + rim.y * radius2),
                      fmin(shape->z - rim.z * radius, shape->z2 - rim.z * radius2),
                      fmax(shape->z + rim.z * radius, shape->z2 + rim.z * radius2)};
}

txs_bounds txs_shape_bounds(const txs_shape *shape) {
  txs_bounds bounds = {shape->x, shape->y, shape->x, shape->y, shape->z, shape->z};
  double grow = shape->hollow || is_line(shape) ? half_thickness(shape) : 0;
  if (is_line(shape)) {
    bounds = bounds_of_ends(shape, 0, 0);
  } else if (shape->kind == TXS_SHAPE_CONE) {
    bounds = bounds_of_ends(shape, shape->radius, shape->radius2);
  } else if (is_box(shape) || shape->kind == TXS_SHAPE_PICTURE) {
    bounds.right += is_box(shape) ? shape->width : shape->picture->width;
    bounds.bottom += is_box(shape) ? shape->height : shape->picture->height;
    bounds.back += shape->depth;
  } else {
    grow += shape->radius;
  }
  double deepen = txs_shape_is_3d(shape) ? grow : 0;
  return (txs_bounds){bounds.left - grow,   bounds.top - grow,     bounds.right + grow,
                      bounds.bottom + grow, bounds.front - deepen, bounds.back + deepen};
}

txs_volume txs_shape_volume(const txs_shape *shape, double margin, txs_volume grid) {
  txs_bounds bounds = txs_shape_bounds(shape);
  int left = (int)txs_clamp(floor(bounds.left - margin), 0, grid.width);
  int top = (int)txs_clamp(floor(bounds.top - margin), 0, grid.height);
  int front = (int)txs_clamp(floor(bounds.front - margin), 0, grid.depth);
  int right = (int)txs_clamp(floor(bounds.right + margin) + 1, 0, grid.width);
  int bottom = (int)txs_clamp(floor(bounds.bottom + margin) + 1, 0, grid.height);
  int back = (int)txs_clamp(floor(bounds.back + margin) + 1, 0, grid.depth);
  return (txs_volume){left, top, front, right - left, bottom - top, back - front};
}

static txs_surface away_from_point(txs_xyz from, double radius) {
  double length = txs_magnitude(from);
  if (length == 0) return (txs_surface){-radius};
  return (txs_surface){length - radius, from.x / length, from.y / length, from.z / length};
}

static txs_surface box_surface(const txs_shape *box, double x, double y, double z) {
  txs_xyz from = {x - (box->x + box->width / 2), y - (box->y + box->height / 2),
                  z - (box->z + box->depth / 2)};
  txs_xyz out = {fabs(from.x) - box->width / 2, fabs(from.y) - box->height / 2,
                 txs_shape_is_3d(box) ? fabs(from.z) - box->depth / 2 : -INFINITY};
  if (out.x > 0 || out.y > 0 || out.z > 0)
    return away_from_point((txs_xyz){copysign(out.x > 0 ? out.x : 0, from.x),
                                     copysign(out.y > 0 ? out.y : 0, from.y),
                                     copysign(out.z > 0 ? out.z : 0, from.z)},
                           0);
  double nearest = out.x > out.y ? out.x : out.y;
  if (out.z > nearest) nearest = out.z;
  txs_surface inside = away_from_point((txs_xyz){out.x == nearest ? copysign(1, from.x) : 0,
                                                 out.y == nearest ? copysign(1, from.y) : 0,
                                                 out.z == nearest ? copysign(1, from.z) : 0},
                                       0);
  inside.distance = nearest;
  return inside;
}

// From the nearest point of a segment that starts at the origin.
static txs_xyz off_segment(txs_xyz run, txs_xyz at) {
  double square = txs_dot(run, run), part = square > 0 ? txs_dot(at, run) / square : 0;
  return txs_moved(at, run, part < 0 ? 0 : part > 1 ? -1 : -part);
}

// In the half plane through the axis, x is out from it and y along it.
static txs_surface profile_surface(const txs_shape *cone, double length, txs_xyz at) {
  txs_xyz slant = {cone->radius2 - cone->radius, length};
  txs_surface side = away_from_point(off_segment(slant, (txs_xyz){at.x - cone->radius, at.y}), 0);
  txs_xyz outward = txs_unit((txs_xyz){slant.y, -slant.x});
  if (cone->hollow) {
    side.distance -= half_thickness(cone);
    return side;
  }
  bool within_side = (at.x - cone->radius) * outward.x + at.y * outward.y <= 0;
  bool inside = within_side && at.y >= 0 && at.y <= length;
  const double rounding = 1e-9; // nearer, the way from the side is noise
  if (inside || side.distance < rounding) side = (txs_surface){side.distance, outward.x, outward.y};
  for (int end = 0; end < 2; end++) {
    double distance = fabs(at.y - end * length);
    if (at.x <= (end ? cone->radius2 : cone->radius) && distance < side.distance)
      side = (txs_surface){distance, 0, end ? 1 : -1};
  }
  if (inside) side.distance = -side.distance;
  return side;
}

static txs_surface cone_surface(const txs_shape *cone, txs_xyz from) {
  txs_xyz axis = txs_unit(run_of(cone));
  double along = txs_dot(from, axis);
  txs_surface out = away_from_point(txs_moved(from, axis, -along), 0);
  txs_surface flat =
      profile_surface(cone, txs_magnitude(run_of(cone)), (txs_xyz){out.distance, along});
  return (txs_surface){flat.distance, flat.normal_x * out.normal_x + flat.normal_y * axis.x,
                       flat.normal_x * out.normal_y + flat.normal_y * axis.y,
                       flat.normal_x * out.normal_z + flat.normal_y * axis.z};
}

txs_surface txs_shape_surface(const txs_shape *shape, double x, double y, double z) {
  txs_xyz from = {x - shape->x, y - shape->y, txs_shape_is_3d(shape) ? z - shape->z : 0};
  if (is_line(shape))
    return away_from_point(off_segment(run_of(shape), from), half_thickness(shape));
  if (shape->kind == TXS_SHAPE_CONE) return cone_surface(shape, from);
  txs_surface solid =
      is_box(shape) ? box_surface(shape, x, y, z) : away_from_point(from, shape->radius);
  if (!shape->hollow) return solid;
  double side = solid.distance < 0 ? -1 : 1;
  return (txs_surface){fabs(solid.distance) - half_thickness(shape), solid.normal_x * side,
                       solid.normal_y * side, solid.normal_z * side};
}

bool txs_shape_contains(const txs_shape *shape, double x, double y, double z) {
  if (shape->kind == TXS_SHAPE_PICTURE)
    return txs_is_opaque(
        txs_picture_pixel(shape->picture, (int)floor(x - shape->x), (int)floor(y - shape->y)));
  // Half open, so that boxes side by side share no point.
  if (is_box(shape) && !shape->hollow)
    return x >= shape->x && x < shape->x + shape->width && y >= shape->y &&
           y < shape->y + shape->height &&
           (!txs_shape_is_3d(shape) || (z >= shape->z && z < shape->z + shape->depth));
  const double rounding = 1e-9;
  return txs_shape_surface(shape, x, y, z).distance <= rounding;
}

// Moves along a line while its points are on one side of the outline. No distance changes faster
// than the point moves, so those nearer to a point than the outline is need no test.
static void pass_over(const txs_shape *shape, txs_scanline *line, bool inside) {
  const double safe_share = 0.99; // far more than any rounding
  while (line->first <= line->last) {
    double x = line->x + line->first * line->spacing;
    if (txs_shape_contains(shape, x, line->y, line->z) != inside) return;
    if (shape->kind != TXS_SHAPE_PICTURE) {
      double clear = fabs(txs_shape_surface(shape, x, line->y, line->z).distance) * safe_share;
      line->first += (int)fmin(clear / line->spacing, line->last - line->first);
    }
    line->first++;
  }
}

txs_span txs_next_span(const txs_shape *shape, txs_scanline *line) {
  pass_over(shape, line, false);
  int first = line->first;
  pass_over(shape, line, true);
  return (txs_span){first, line->first - first};
}

txs_result txs_each_span(const txs_shape *shape, txs_volume grid, txs_span_visitor *visit,
                         void *context) {
  txs_volume box = txs_shape_volume(shape, 0, grid);
  for (int z = box.z; z < box.z + box.depth; z++)
    for (int y = box.y; y < box.y + box.height; y++) {
      txs_scanline line = {0.5, y + 0.5, 1, box.x, box.x + box.width - 1, z + 0.5};
      for (txs_span span; (span = txs_next_span(shape, &line)).count > 0;)
        TXS_TRY(visit(span, y + z * grid.height, context));
    }
  return TXS_OK;
}

typedef struct texel_visit {
  txs_texel_visitor *visit;
  void *context;
} texel_visit;

static txs_result visit_texels(txs_span span, int row, void *context) {
  const texel_visit *each = context;
  for (int i = 0; i < span.count; i++) TXS_TRY(each->visit(span.first + i, row, each->context));
  return TXS_OK;
}

txs_result txs_each_texel(const txs_shape *shape, txs_volume grid, txs_texel_visitor *visit,
                          void *context) {
  return txs_each_span(shape, grid, visit_texels, &(texel_visit){visit, context});
}
