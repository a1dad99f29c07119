#include "geometry/lattice.h"
#include "base/bytes.h"

#include <stdlib.h>

#define DISC TXS_DEFAULT_SIZE
#define PI 3.141592653589793

void txs_cos_sin(double turns, double out[2]) {
  double quarters = round(4 * turns), x = (4 * turns - quarters) * (PI / 2), cosine = 1, sine = 1;
  for (int n = 18; n > 0; n -= 2) {
    cosine = 1 - cosine * x * x / (n * (n - 1));
    sine = 1 - sine * x * x / (n * (n + 1));
  }
  const double round_the_axes[] = {cosine, -sine * x, -cosine, sine * x};
  int turned = (int)(quarters - 4 * floor(quarters / 4));
  out[0] = round_the_axes[turned];
  out[1] = round_the_axes[(turned + 3) % 4];
}

// Discs along one axis.
typedef struct row {
  int count;
  double spacing;
} row;

// They fill the length if some spacing lets them, and never pass it.
static row fit(double length, double least) {
  double span = fmax(length - DISC, 0);
  int gaps = (int)ceil(span / TXS_WIDEST_SPACING - 0.01);
  if (gaps > 0 && span / gaps >= least) return (row){gaps + 1, span / gaps};
  return (row){txs_max(gaps, 1), TXS_WIDEST_SPACING};
}

static double from_middle(row along, int index) {
  return (index - (along.count - 1) / 2.0) * along.spacing;
}
static double length_of(row along) { return (along.count - 1) * along.spacing + DISC; }
static int from_an_end(row along, int index) { return txs_min(index, along.count - 1 - index); }

static txs_result add(txs_lattice *lattice, txs_spot spot) {
  TXS_TRY(txs_reserve(&lattice->spots, &lattice->capacity, lattice->count + 1, sizeof spot));
  lattice->spots[lattice->count++] = spot;
  return TXS_OK;
}

typedef struct grid {
  row across, down;
  double middle[2], direction[2];
} grid;

static txs_spot spot_at(const grid *mesh, int column, int line) {
  double u = from_middle(mesh->across, column), v = from_middle(mesh->down, line);
  return (txs_spot){mesh->middle[0] + u * mesh->direction[0] - v * mesh->direction[1],
                    mesh->middle[1] + u * mesh->direction[1] + v * mesh->direction[0]};
}

static grid grid_for(const txs_shape *shape, double least, txs_lattice *lattice) {
  txs_bounds bounds = txs_shape_bounds(shape);
  double width = bounds.right - bounds.left, height = bounds.bottom - bounds.top;
  grid mesh = {.middle = {bounds.left + width / 2, bounds.top + height / 2}, .direction = {1, 0}};
  if (shape->kind == TXS_SHAPE_LINE) {
    double run = txs_length(shape->x2 - shape->x, shape->y2 - shape->y);
    height = fmax(shape->thickness, 1);
    width = run + height;
    if (run > 0) {
      mesh.direction[0] = (shape->x2 - shape->x) / run;
      mesh.direction[1] = (shape->y2 - shape->y) / run;
    }
  }
  mesh.across = fit(width, least);
  mesh.down = fit(height, least);
  lattice->spacing = fmin(mesh.across.spacing, mesh.down.spacing);
  lattice->area =
      length_of(mesh.across) / mesh.across.count * length_of(mesh.down) / mesh.down.count;
  return mesh;
}

static txs_result lay_grid(const txs_shape *shape, double least, txs_lattice *lattice) {
  grid mesh = grid_for(shape, least, lattice);
  bool is_line = shape->kind == TXS_SHAPE_LINE;
  int layers = shape->hollow && !is_line ? fit(shape->thickness, least).count : INT32_MAX;
  for (int line = 0; line < mesh.down.count; line++)
    for (int column = 0; column < mesh.across.count; column++) {
      txs_spot spot = spot_at(&mesh, column, line);
      if (txs_min(from_an_end(mesh.across, column), from_an_end(mesh.down, line)) >= layers)
        continue;
      if (is_line && txs_shape_surface(shape, spot.x, spot.y, 0).distance > -0.25) continue;
      TXS_TRY(add(lattice, spot));
    }
  return TXS_OK;
}

static txs_result lay_ring(const txs_shape *circle, double radius, double least,
                           txs_lattice *lattice) {
  int count = txs_max((int)ceil(2 * PI * radius / TXS_WIDEST_SPACING), 1);
  double way[2];
  for (; count > 1; count--) {
    txs_cos_sin(0.5 / count, way);
    if (2 * radius * way[1] >= least) {
      lattice->spacing = fmin(lattice->spacing, 2 * radius * way[1]);
      break;
    }
  }
  for (int i = 0; i < count; i++) {
    txs_cos_sin((i + 0.5) / count + 0.25, way); // it stands on two
    TXS_TRY(add(lattice, (txs_spot){circle->x + radius * way[0], circle->y + radius * way[1]}));
  }
  return TXS_OK;
}

// Rings roll, where a grid's steps would not.
static txs_result lay_rings(const txs_shape *circle, double least, txs_lattice *lattice) {
  row diameter = fit(2 * (txs_shape_bounds(circle).right - circle->x), least);
  int rings = (diameter.count + 1) / 2;
  if (circle->hollow) rings = txs_min(rings, fit(circle->thickness, least).count);
  lattice->spacing = diameter.spacing;
  for (int i = 0; i < rings; i++)
    TXS_TRY(lay_ring(circle, -from_middle(diameter, i), least, lattice));
  double outer = length_of(diameter) / 2,
         inner = fmax(-from_middle(diameter, rings - 1) - DISC / 2, 0);
  lattice->area = PI * (outer * outer - inner * inner) / (double)lattice->count;
  return TXS_OK;
}

static int index_before(row along, double from_the_middle) {
  return (int)txs_clamp(floor(from_the_middle / along.spacing + (along.count - 1) / 2.0), 0,
                        along.count - 1);
}

// A line of pixels may run between the points. It then takes those before it.
static void keep_thin_lines(const txs_shape *shape, const grid *mesh, const txs_color *sampled,
                            txs_color *kept) {
  const txs_picture *picture = shape->picture;
  int pitch = mesh->across.count + 1;
  for (int y = 0; y < picture->height; y++)
    for (int x = 0; x < picture->width; x++) {
      int at = index_before(mesh->down, y + 0.5 - picture->height / 2.0) * pitch +
               index_before(mesh->across, x + 0.5 - picture->width / 2.0);
      txs_color color = txs_picture_pixel(picture, x, y);
      if (txs_is_opaque(color) &&
          !(sampled[at] | sampled[at + 1] | sampled[at + pitch] | sampled[at + pitch + 1]))
        kept[at] = color | 0xFFU;
    }
}

// Two that meet only at a corner would leak, and not hold together.
static void close_corners(const grid *mesh, txs_color *kept) {
  int pitch = mesh->across.count + 1;
  for (int at = 0; at < pitch * (mesh->down.count - 1); at++) {
    txs_color *above = &kept[at], *below = &kept[at + pitch];
    if (above[0] && below[1] && !above[1] && !below[0]) below[0] = above[0];
    if (above[1] && below[0] && !above[0] && !below[1]) below[1] = above[1];
  }
}

// The colours have a spare row and column.
static txs_result lay_picture(const txs_shape *shape, double least, txs_lattice *lattice) {
  grid mesh = grid_for(shape, least, lattice);
  int pitch = mesh.across.count + 1, size = pitch * (mesh.down.count + 1);
  txs_color *sampled = calloc(2 * (size_t)size, sizeof *sampled), *kept = sampled + size;
  if (!sampled) return TXS_OUT_OF_MEMORY();
  for (int at = 0; at < size - pitch; at++) {
    txs_spot spot = spot_at(&mesh, at % pitch, at / pitch);
    txs_color color = txs_picture_pixel(shape->picture, (int)floor(spot.x - shape->x),
                                        (int)floor(spot.y - shape->y));
    if (at % pitch < mesh.across.count && txs_is_opaque(color))
      kept[at] = sampled[at] = color | 0xFFU;
  }
  keep_thin_lines(shape, &mesh, sampled, kept);
  close_corners(&mesh, kept);
  txs_result result = TXS_OK;
  for (int at = 0; at < size && result == TXS_OK; at++) {
    txs_spot spot = spot_at(&mesh, at % pitch, at / pitch);
    spot.color = kept[at];
    if (spot.color) result = add(lattice, spot);
  }
  free(sampled);
  return result;
}

txs_result txs_lay_lattice(const txs_shape *shape, double least, txs_lattice *lattice) {
  if (shape->kind == TXS_SHAPE_CIRCLE) return lay_rings(shape, least, lattice);
  return shape->kind == TXS_SHAPE_PICTURE ? lay_picture(shape, least, lattice)
                                          : lay_grid(shape, least, lattice);
}

// A parabola, as a chain of short pieces.
enum { PIECES = 512 };
typedef struct curve {
  const txs_shape *line;
  double bulge[2]; // at its middle
} curve;

static txs_spot spot_on(const curve *rope, double part) {
  const txs_shape *line = rope->line;
  double out = 4 * part * (1 - part);
  return (txs_spot){line->x + (line->x2 - line->x) * part + rope->bulge[0] * out,
                    line->y + (line->y2 - line->y) * part + rope->bulge[1] * out};
}

static double piece_length(const curve *rope, int piece) {
  txs_spot from = spot_on(rope, (double)piece / PIECES), to = spot_on(rope, (piece + 1.0) / PIECES);
  return txs_length(to.x - from.x, to.y - from.y);
}

static curve curve_of_length(const txs_shape *line, double length, int side) {
  double run = txs_length(line->x2 - line->x, line->y2 - line->y), least = 0, most = length / 2;
  curve rope = {line};
  for (int halving = 0; halving < 30 && length > run; halving++) {
    double sag = (least + most) / 2, reached = 0;
    rope.bulge[0] = -side * sag * (line->y2 - line->y) / run;
    rope.bulge[1] = side * sag * (line->x2 - line->x) / run;
    for (int piece = 0; piece < PIECES; piece++) reached += piece_length(&rope, piece);
    *(reached < length ? &least : &most) = sag;
  }
  return rope;
}

txs_result txs_lay_rope(const txs_shape *line, double length, int side, txs_lattice *lattice) {
  curve rope = curve_of_length(line, length, side);
  int gaps = txs_max((int)(length / TXS_FREE_SPACING), 1), piece = 0;
  lattice->count = 0;
  lattice->spacing = length / gaps;
  lattice->area = lattice->spacing * DISC;
  double before = 0; // the length up to `piece`
  for (int i = 0; i <= gaps; i++) {
    double wanted = i * lattice->spacing;
    for (; piece < PIECES - 1 && before + piece_length(&rope, piece) < wanted; piece++)
      before += piece_length(&rope, piece);
    double part = (piece + (wanted - before) / piece_length(&rope, piece)) / PIECES;
    TXS_TRY(add(lattice, spot_on(&rope, i == gaps ? 1 : part)));
  }
  return TXS_OK;
}
