// Fills shapes with particles.
#include "geometry/scatter.h"
#include "sim/commands.h"
#include "sim/fixtures.h"
#include "sim/seating.h"

#define ROW_HEIGHT 0.8660254037844386 // of a hexagonal lattice, in spacings
#define LATTICE_GAP 0.08              // beyond the nominal size: room for the largest radii
#define STAGGER 0.2                   // of a picture's rows

typedef struct painter {
  txs_world *world;
  const txs_shape *shape;
  const txs_paint_desc *desc;
  const txs_sdf *walls;
  bool fixed;
  double radius;
  txs_bounds room; // for a centre, within the world's edges
  uint32_t random;
  txs_command birth;
  bool met_shape, out_of_ids, gave_births;
  txs_place chosen[TXS_PLACES_AT_A_TIME]; // and not yet given
  int chosen_count;
} painter;

static txs_bounds room_for(const txs_world *world, double margin) {
  // In a world no wider than the particle, it can only be in the middle.
  double margin_x = fmin(margin, world->desc.width / 2.0 - 2 * TXS_JITTER);
  double margin_y = fmin(margin, world->desc.height / 2.0 - 2 * TXS_JITTER);
  return (txs_bounds){margin_x, margin_y, world->desc.width - margin_x,
                      world->desc.height - margin_y};
}

static bool has_room(const painter *brush, double x, double y) {
  const txs_bounds *room = &brush->room;
  if (x < room->left || x >= room->right || y < room->top || y >= room->bottom) return false;
  if (txs_sdf_is_far(brush->walls, (int)x, (int)y, 0)) return true;
  if (txs_sdf_is_solid(brush->walls, (int)x, (int)y)) return false;
  if (brush->fixed) return true;
  double distance = txs_sdf_distance(brush->walls, x, y);
  return distance >= brush->radius && distance >= TXS_WALL_CLEARANCE;
}

// Gives `brush->birth` the first of `*count` IDs, and lowers that to how many come in a row. Births
// for which there is none count as refused.
static txs_result name_births(painter *brush, int *count) {
  txs_ids *ids = txs_ids_of(brush->world);
  txs_cell *cell = &brush->birth.cell;
  if (!brush->out_of_ids) { // asking again would wait for the GPU each time
    TXS_TRY(txs_try_for_id(brush->world, &cell->id));
    brush->out_of_ids = !cell->id;
    *count = 1 + (cell->id ? txs_take_following_ids(ids, *count - 1) : 0);
    if (!cell->id) return TXS_OK; // it has been counted
    brush->gave_births = true;
    txs_note_placed(txs_materials_of(brush->world), brush->desc->material, txs_cell_class(*cell));
  }
  ids->attempts += *count;
  return TXS_OK;
}

static txs_result give_chosen(painter *brush) {
  for (int done = 0, count; (count = brush->chosen_count - done) > 0; done += count) {
    TXS_TRY(name_births(brush, &count));
    if (!brush->out_of_ids)
      TXS_TRY(txs_command_places(brush->world, brush->chosen + done, count, brush->birth));
  }
  brush->chosen_count = 0;
  return TXS_OK;
}

static txs_result give_texels(painter *brush, int x, int end, int y) {
  for (int count; (count = end - x) > 0; x += count) {
    TXS_TRY(name_births(brush, &count));
    brush->birth.data.home_x = x * TXS_TEXEL + TXS_TEXEL / 2;
    brush->birth.data.home_y = y * TXS_TEXEL + TXS_TEXEL / 2;
    if (!brush->out_of_ids)
      TXS_TRY(txs_command_span(brush->world, (txs_span){x, count}, y, brush->birth));
  }
  return TXS_OK;
}

// A particle in the middle of each texel that is not a wall.
static txs_result fill_span(txs_span span, int y, void *context) {
  painter *brush = context;
  int from = span.first, end = span.first + span.count;
  brush->met_shape = true;
  for (int x = from; brush->walls->words && x < end; x++) {
    if (!txs_sdf_is_solid(brush->walls, x, y)) continue;
    TXS_TRY(give_texels(brush, from, x, y));
    from = x + 1;
  }
  return give_texels(brush, from, end, y);
}

// Each draw depends on the one before, so the GPU cannot make them.
static txs_result place(painter *brush, double x, double y, txs_color color) {
  const txs_paint_desc *desc = brush->desc;
  brush->met_shape = true;
  if (desc->density > 0 && fabs(txs_draw_signed(&brush->random)) > desc->density) return TXS_OK;
  if (!brush->fixed) {
    x += TXS_JITTER * txs_draw_signed(&brush->random);
    y += TXS_JITTER * txs_draw_signed(&brush->random);
  }
  if (!has_room(brush, x, y)) return TXS_OK;
  brush->chosen[brush->chosen_count++] =
      (txs_place){txs_fixed_position(x), txs_fixed_position(y), brush->birth.cell.velocity,
                  desc->color ? desc->color : color};
  return brush->chosen_count == TXS_PLACES_AT_A_TIME ? give_chosen(brush) : TXS_OK;
}

static bool takes_colors(const painter *brush) {
  return brush->shape->kind == TXS_SHAPE_PICTURE && !brush->desc->plain && !brush->desc->color;
}

static txs_color color_under(const painter *brush, double x, double y) {
  const txs_shape *shape = brush->shape;
  if (!takes_colors(brush)) return 0;
  return txs_picture_pixel(shape->picture, (int)floor(x - shape->x), (int)floor(y - shape->y)) |
         0xFFU;
}

// Rows `row_height` apart through `origin`, with every other one shifted by `stagger`.
typedef struct grid {
  double origin_x, origin_y, spacing, row_height, stagger;
} grid;

static txs_result fill_grid(painter *brush, grid points) {
  const txs_shape *shape = brush->shape;
  txs_area area = txs_area_of(txs_shape_volume(shape, 0, txs_world_volume(brush->world)));
  int first_row = (int)ceil((area.y - points.origin_y) / points.row_height);
  int last_row = (int)floor((area.y + area.height - points.origin_y) / points.row_height);
  for (int row = first_row; row <= last_row; row++) {
    double y = points.origin_y + row * points.row_height;
    double start = points.origin_x + (row % 2 ? points.stagger : 0);
    txs_scanline line = {start, y, points.spacing, (int)ceil((area.x - start) / points.spacing),
                         (int)floor((area.x + area.width - start) / points.spacing)};
    for (txs_span span; (span = txs_next_span(shape, &line)).count > 0;)
      for (int column = span.first; column < span.first + span.count; column++) {
        double x = start + column * points.spacing;
        TXS_TRY(place(brush, x, y, color_under(brush, x, y)));
      }
  }
  return TXS_OK;
}

static bool admits(double x, double y, void *brush) { return has_room(brush, x, y); }

static txs_result place_scattered(double x, double y, void *brush) {
  return place(brush, x, y, color_under(brush, x, y));
}

static txs_result fill_at_random(painter *brush, double spacing) {
  return txs_scatter(&(txs_scatter_desc){brush->shape, txs_world_volume(brush->world), spacing,
                                         txs_scramble(brush->random), admits, place_scattered,
                                         brush});
}

// All regular fills share one lattice, which stands on the floor and is even about the middle, so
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
  bool by_texel = brush->fixed && brush->radius < TXS_DEFAULT_SIZE / 2 + 0.01;
  if (by_texel) points = (grid){0.5, 0.5, 1, 1, 0};
  bool skips = brush->desc->density > 0 && brush->desc->density < 1;
  if (!by_texel && brush->desc->packing == TXS_PACKING_RANDOM)
    TXS_TRY(fill_at_random(brush, spacing));
  // A shape too thin for a random packing is left to the lattice.
  if (by_texel && !skips && !takes_colors(brush))
    TXS_TRY(txs_each_span(brush->shape, txs_world_volume(brush->world), fill_span, brush));
  else if (!brush->met_shape)
    TXS_TRY(fill_grid(brush, points));
  if (!brush->met_shape && txs_shape_contains(brush->shape, middle_x, middle_y, 0))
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
  TXS_TRY(txs_check_range("packing", (double)desc->packing, 0, TXS_PACKING_RANDOM));
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_need_room(world, 1));
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc->material];
  int size_class = txs_size_class(material, desc->size);
  double radius = txs_class_diameter(size_class) / 2;
  bool clamped = false;
  painter brush = {
      .world = world,
      .shape = shape,
      .desc = desc,
      .walls = txs_wall_sdf(world),
      .fixed = material->fixed,
      .radius = radius,
      .room = room_for(world, material->fixed || txs_has_open_edges(world) ? 0 : radius),
      .random = txs_random_seed(world, (uint32_t)txs_ids_of(world)->next),
      .birth = {material->fixed && !desc->gently ? TXS_BIRTH : TXS_PAINT,
                .cell = {txs_pack_pair(TXS_TEXEL / 2, TXS_TEXEL / 2),
                         txs_pack_velocity(world, desc->vx, desc->vy, &clamped), 0,
                         txs_pack_kind(desc->material, size_class, 0)},
                .data.color = desc->color},
  };
  TXS_TRY(spacing > 0 ? fill_pixels(&brush, spacing) : fill_shape(&brush));
  TXS_TRY(give_chosen(&brush));
  if (clamped && brush.gave_births) txs_warn_of_speed(world);
  return txs_flush_commands(world);
}

txs_result txs_paint(txs_world *world, const txs_shape *shape, const txs_paint_desc *desc) {
  return txs_paint_every_pixel(world, shape, desc, 0);
}
