// Fills shapes with particles.
#include "sim/commands.h"
#include "sim/fixtures.h"

#define ROW_HEIGHT 0.8660254037844386 // of a hexagonal lattice, in spacings
#define LATTICE_GAP 0.08              // beyond the nominal size: room for the largest radii
#define STAGGER 0.2                   // of a picture's rows
#define WALL_CLEARANCE 0.75           // as in glsl/rules/boundary.glsl

typedef struct painter {
  txs_world *world;
  const txs_shape *shape;
  const txs_paint_desc *desc;
  bool fixed;
  double radius;
  uint32_t random;
  size_t places; // that lay in the shape
  bool out_of_ids, clamped;
} painter;

static bool has_room(const painter *brush, double x, double y) {
  const txs_world *world = brush->world;
  double margin = brush->fixed || txs_has_open_edges(world) ? 0 : brush->radius;
  // In a world no wider than the particle, it can only be in the middle.
  double margin_x = fmin(margin, world->desc.width / 2.0 - 2 * TXS_JITTER);
  double margin_y = fmin(margin, world->desc.height / 2.0 - 2 * TXS_JITTER);
  if (x < margin_x || x >= world->desc.width - margin_x || y < margin_y ||
      y >= world->desc.height - margin_y || txs_sdf_is_solid(txs_wall_sdf(world), (int)x, (int)y))
    return false;
  return brush->fixed ||
         txs_sdf_distance(txs_wall_sdf(world), x, y) >= fmax(brush->radius, WALL_CLEARANCE);
}

static txs_result place(painter *brush, double x, double y, txs_color color) {
  txs_world *world = brush->world;
  const txs_paint_desc *desc = brush->desc;
  brush->places++;
  if (desc->density > 0 && fabs(txs_draw_signed(&brush->random)) > desc->density) return TXS_OK;
  if (!brush->fixed) {
    x += TXS_JITTER * txs_draw_signed(&brush->random);
    y += TXS_JITTER * txs_draw_signed(&brush->random);
  }
  if (!has_room(brush, x, y)) return TXS_OK;
  if (brush->out_of_ids) { // asking again would wait for the GPU each time
    txs_ids_of(world)->attempts++;
    return TXS_OK;
  }
  txs_spawn_desc particle = {
      desc->material, 0, x, y, desc->vx, desc->vy, desc->size, desc->color ? desc->color : color};
  TXS_TRY(txs_give_birth(world, brush->fixed && !desc->gently ? TXS_BIRTH : TXS_PAINT, &particle,
                         &brush->clamped));
  brush->out_of_ids = !particle.id;
  return TXS_OK;
}

static txs_color color_under(const painter *brush, double x, double y) {
  const txs_shape *shape = brush->shape;
  if (shape->kind != TXS_SHAPE_PICTURE || brush->desc->plain) return 0;
  return txs_picture_pixel(shape->picture, (int)floor(x - shape->x), (int)floor(y - shape->y)) |
         0xFFU;
}

// Rows `row_height` apart through `origin`, with every other one shifted by `stagger`.
typedef struct grid {
  double origin_x, origin_y, spacing, row_height, stagger;
} grid;

static txs_result fill_grid(painter *brush, grid points) {
  const txs_shape *shape = brush->shape;
  txs_area area = txs_shape_area(shape, 0, brush->world->desc.width, brush->world->desc.height);
  int first_row = (int)ceil((area.y - points.origin_y) / points.row_height);
  int last_row = (int)floor((area.y + area.height - points.origin_y) / points.row_height);
  for (int row = first_row; row <= last_row; row++) {
    double y = points.origin_y + row * points.row_height;
    double start = points.origin_x + (row % 2 ? points.stagger : 0);
    int last = (int)floor((area.x + area.width - start) / points.spacing);
    for (int column = (int)ceil((area.x - start) / points.spacing); column <= last; column++) {
      double x = start + column * points.spacing;
      if (txs_shape_contains(shape, x, y))
        TXS_TRY(place(brush, x, y, color_under(brush, x, y)));
      else
        column += (int)(txs_shape_clearance(shape, x, y) / points.spacing * 0.99);
    }
  }
  return TXS_OK;
}

// All fills share one lattice, which stands on the floor and is even about the middle, so
// neighbouring ones fit together. A shape too thin to be sure of meeting it gets its own.
static txs_result fill_shape(painter *brush) {
  const txs_world_desc *world = &brush->world->desc;
  txs_bounds bounds = txs_shape_bounds(brush->shape);
  double middle_x = (bounds.left + bounds.right) / 2, middle_y = (bounds.top + bounds.bottom) / 2;
  double spacing = 2 * brush->radius + LATTICE_GAP;
  grid points = {world->width / 2.0, world->height - spacing / 2, spacing, spacing * ROW_HEIGHT,
                 spacing / 2};
  if (bounds.right - bounds.left < spacing)
    points = (grid){middle_x, points.origin_y, spacing, spacing, 0};
  if (bounds.bottom - bounds.top < spacing) points.origin_y = middle_y;
  if (brush->fixed && brush->radius < TXS_DEFAULT_SIZE / 2 + 0.01)
    points = (grid){0.5, 0.5, 1, 1, 0};
  TXS_TRY(fill_grid(brush, points));
  if (brush->places == 0 && txs_shape_contains(brush->shape, middle_x, middle_y))
    return place(brush, middle_x, middle_y, color_under(brush, middle_x, middle_y));
  return TXS_OK;
}

static txs_result fill_pixels(painter *brush, double spacing) {
  const txs_shape *shape = brush->shape;
  for (int y = 0; y < shape->picture->height; y++)
    for (int x = 0; x < shape->picture->width; x++) {
      // Straight columns would land and stand, so each row is a little to one side or the other.
      double aside = (y % 2 ? 1 : -1) * STAGGER;
      txs_color color = txs_picture_pixel(shape->picture, x, y);
      if (txs_is_opaque(color))
        TXS_TRY(place(brush, shape->x + (x + 0.5) * spacing + aside, shape->y + (y + 0.5) * spacing,
                      color | 0xFFU));
    }
  return TXS_OK;
}

txs_result txs_paint_every_pixel(txs_world *world, const txs_shape *shape,
                                 const txs_paint_desc *desc, double spacing) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  TXS_REQUIRE_RESERVED(desc);
  TXS_TRY(txs_check_mould(world, shape));
  TXS_TRY(txs_check_material(txs_materials_of(world), desc->material));
  TXS_TRY(txs_check_velocity(desc->vx, desc->vy));
  TXS_TRY(txs_check_size(desc->size));
  TXS_TRY(txs_check_range("density", desc->density, 0, 1));
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_need_room(world, 1));
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc->material];
  painter brush = {
      .world = world,
      .shape = shape,
      .desc = desc,
      .fixed = material->fixed,
      .radius = txs_class_diameter(txs_size_class(material, desc->size)) / 2,
      .random = txs_random_seed(world, (uint32_t)txs_ids_of(world)->next),
  };
  TXS_TRY(spacing > 0 ? fill_pixels(&brush, spacing) : fill_shape(&brush));
  if (brush.clamped) txs_warn_of_speed(world);
  return txs_flush_commands(world);
}

txs_result txs_paint(txs_world *world, const txs_shape *shape, const txs_paint_desc *desc) {
  return txs_paint_every_pixel(world, shape, desc, 0);
}
