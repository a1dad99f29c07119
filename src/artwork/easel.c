#include "artwork/easel.h"

#include <assert.h>
#include <math.h>
#include <string.h>

// A pixel's coverage is exact across, and sampled on LINES lines down.
enum { WHOLE = 256, LINES = 4, MOST_CORNERS = 256 };
enum { CURVE_PIECES = 10, OVAL_PIECES = 16 };

// In pixels.
typedef struct outline {
  int count;
  txs_spot corners[MOST_CORNERS + 1]; // the first comes again at the end
} outline;

txs_color txs_blend_colors(txs_color from, txs_color to, int share) {
  const uint32_t even = 0x00FF00FF, half = 0x00800080, rest = WHOLE - share;
  return (((from & even) * rest + (to & even) * share + half) >> 8 & even) |
         (((from >> 8 & even) * rest + (to >> 8 & even) * share + half) & ~even);
}

int txs_pick(int item, int trait, int least, int most) {
  uint32_t hash = (uint32_t)item * 0x9E3779B1U + (uint32_t)trait * 0x7F4A7C15U + 1;
  hash = (hash ^ hash >> 16) * 0x85EBCA6BU;
  hash = (hash ^ hash >> 13) * 0xC2B2AE35U;
  return least + (int)((hash >> 8) % (uint32_t)(most - least + 1));
}

static int held(double value, int most) { return value < 0 ? 0 : value > most ? most : (int)value; }

static txs_spot in_pixels(const txs_easel *easel, double x, double y) {
  return (txs_spot){(easel->origin.x + x * easel->across.x + y * easel->down.x) *
                        easel->picture.width / TXS_SHEET_WIDTH,
                    (easel->origin.y + x * easel->across.y + y * easel->down.y) *
                        easel->picture.height / TXS_SHEET_HEIGHT};
}

static inline void put(const txs_easel *easel, int x, int y, txs_color color, int coverage) {
  size_t at = (size_t)y * easel->picture.width + x;
  if (easel->use == TXS_CUT_STENCIL) easel->stencil[at] = (uint8_t)(coverage - coverage / WHOLE);
  if (easel->use == TXS_WITHIN_STENCIL) coverage = coverage * easel->stencil[at] / 255;
  uint8_t *pixel = easel->picture.pixels + 4 * at;
  if (coverage < WHOLE || (color & 0xFF) < 0xFF)
    color = txs_blend_colors((uint32_t)pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8, color,
                             coverage * (int)(color & 0xFF) / 255);
  pixel[0] = (uint8_t)(color >> 24);
  pixel[1] = (uint8_t)(color >> 16);
  pixel[2] = (uint8_t)(color >> 8);
}

// The edges that touch a row of pixels, each by the index of its first corner.
static int edges_in_row(const outline *shape, int y, int *edges) {
  int count = 0;
  for (int i = 0; i < shape->count; i++) {
    double from = shape->corners[i].y - y, to = shape->corners[i + 1].y - y;
    if ((from > 0 || to > 0) && (from < 1 || to < 1)) edges[count++] = i;
  }
  return count;
}

// Adds a row's spans to `coverage`, as changes from one pixel to the next, from `left` to `right`.
static void cover_row(txs_easel *easel, const outline *shape, int row, int *left, int *right) {
  int edges[MOST_CORNERS], edge_count = edges_in_row(shape, row, edges);
  for (int line = 0; line < LINES; line++) {
    double y = row + (line + 0.5) / LINES, crossings[MOST_CORNERS];
    int count = 0;
    for (int i = 0; i < edge_count; i++) {
      txs_spot from = shape->corners[edges[i]], to = shape->corners[edges[i] + 1];
      if ((from.y <= y) == (to.y <= y)) continue;
      double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
      int at = count++;
      for (; at > 0 && crossings[at - 1] > x; at--) crossings[at] = crossings[at - 1];
      crossings[at] = x;
    }
    for (int i = 0; i < count; i++) {
      int column = held(crossings[i], easel->picture.width), sign = i % 2 ? -1 : 1;
      int missed = held((crossings[i] - column) * WHOLE, WHOLE);
      easel->coverage[column] += sign * (WHOLE - missed);
      easel->coverage[column + 1] += sign * missed;
      if (column < *left) *left = column;
      if (column >= *right) *right = column + 1;
    }
  }
}

// The ink's share of its far colour at pixel (x, y) is start + x * slope.x + y * slope.y.
static txs_spot slope_of(const txs_easel *easel, txs_ink ink, double *start) {
  double dx = ink.far_x - ink.x, dy = ink.far_y - ink.y;
  *start = 0;
  if (dx == 0 && dy == 0) return (txs_spot){0, 0};
  txs_spot near = in_pixels(easel, ink.x, ink.y), far = in_pixels(easel, ink.far_x, ink.far_y);
  txs_spot level = in_pixels(easel, ink.x - dy, ink.y + dx);
  txs_spot normal = {level.y - near.y, near.x - level.x};
  double scale = WHOLE / (normal.x * (far.x - near.x) + normal.y * (far.y - near.y));
  *start = scale * (normal.x * (0.5 - near.x) + normal.y * (0.5 - near.y));
  return (txs_spot){scale * normal.x, scale * normal.y};
}

static void fill(txs_easel *easel, txs_ink ink, outline *shape) {
  if (easel->solids_only && !easel->solid) return;
  if (easel->solids_only) ink = (txs_ink){ink.color | 0xFFFFFF00};
  shape->corners[shape->count] = shape->corners[0];
  double top = INFINITY, bottom = -INFINITY, start;
  for (int i = 0; i < shape->count; i++) {
    if (shape->corners[i].y < top) top = shape->corners[i].y;
    if (shape->corners[i].y > bottom) bottom = shape->corners[i].y;
  }
  txs_spot slope = slope_of(easel, ink, &start);
  const txs_easel fixed = *easel; // so that the compiler knows that pixels do not alias it
  for (int y = held(top, fixed.picture.height); y < held(bottom + 1, fixed.picture.height); y++) {
    int left = fixed.picture.width, right = -1;
    cover_row(easel, shape, y, &left, &right);
    for (int x = left, sum = 0; x <= right; x++) {
      sum += fixed.coverage[x];
      fixed.coverage[x] = 0;
      if (!sum || x >= fixed.picture.width) continue;
      int share = held(start + y * slope.y + x * slope.x, WHOLE);
      put(&fixed, x, y, share ? txs_blend_colors(ink.color, ink.far_color, share) : ink.color,
          sum / LINES);
    }
  }
  if (easel->use == TXS_CUT_STENCIL) easel->use = TXS_WITHIN_STENCIL;
}

void txs_cut_stencil(txs_easel *easel) {
  memset(easel->stencil, 0, (size_t)easel->picture.width * easel->picture.height);
  easel->use = TXS_CUT_STENCIL;
}

static void add_corner(const txs_easel *easel, outline *shape, double x, double y) {
  assert(shape->count < MOST_CORNERS);
  shape->corners[shape->count++] = in_pixels(easel, x, y);
}

void txs_ink_polygon(txs_easel *easel, txs_ink ink, const int16_t *points, int count) {
  outline shape;
  shape.count = 0;
  for (int i = 0; i < count; i += 2) add_corner(easel, &shape, points[i], points[i + 1]);
  fill(easel, ink, &shape);
}

void txs_ink_box(txs_easel *easel, txs_ink ink, int x, int y, int width, int height) {
  txs_ink_polygon(easel, ink, TXS_POINTS(x, y, x + width, y, x + width, y + height, x, y + height));
}

// On a quadratic B-spline: `t` goes from 0, midway from `a` to `b`, to 1, midway from `b` to `c`.
static txs_spot on_curve(const int16_t *a, const int16_t *b, const int16_t *c, double t) {
  double first = (1 - t) * (1 - t) / 2, last = t * t / 2;
  return (txs_spot){b[0] + first * (a[0] - b[0]) + last * (c[0] - b[0]),
                    b[1] + first * (a[1] - b[1]) + last * (c[1] - b[1])};
}

void txs_ink_blob(txs_easel *easel, txs_ink ink, const int16_t *points, int count) {
  outline shape;
  shape.count = 0;
  for (int i = 0; i < count; i += 2)
    for (int piece = 0; piece < CURVE_PIECES; piece++) {
      txs_spot at = on_curve(points + i, points + (i + 2) % count, points + (i + 4) % count,
                             (double)piece / CURVE_PIECES);
      add_corner(easel, &shape, at.x, at.y);
    }
  fill(easel, ink, &shape);
}

// `along` goes from 0, at the first point, to 1, at the last.
static txs_spot on_stroke(const int16_t *points, int count, double along) {
  int last = count / 2 - 1, at = held(along * (last + 1), last);
  return on_curve(points + 2 * held(at - 1, last), points + 2 * at, points + 2 * held(at + 1, last),
                  along * (last + 1) - at);
}

void txs_ink_stroke(txs_easel *easel, txs_ink ink, int width, const int16_t *points, int count) {
  outline shape;
  shape.count = 0;
  int pieces = count / 2 * CURVE_PIECES;
  for (int i = 0; i < 2 * pieces; i++) { // out along one side, and back along the other
    double along = (double)(i < pieces ? i : 2 * pieces - i) / pieces;
    txs_spot at = on_stroke(points, count, along), behind = on_stroke(points, count, along - 1e-3);
    double dx = at.x - behind.x, dy = at.y - behind.y;
    double out =
        (i < pieces ? 2 : -2) * width * along * (1 - along) / sqrt(dx * dx + dy * dy + 1e-12);
    add_corner(easel, &shape, at.x - dy * out, at.y + dx * out);
  }
  fill(easel, ink, &shape);
}

void txs_ink_oval(txs_easel *easel, txs_ink ink, int x, int y, int radius_x, int radius_y) {
  outline shape;
  shape.count = 0;
  for (int side = -1; side <= 1; side += 2)
    for (int i = -OVAL_PIECES; i < OVAL_PIECES; i++) {
      double t = (double)i / OVAL_PIECES, scale = side / (1 + t * t); // t is tan(angle / 2)
      add_corner(easel, &shape, x + radius_x * scale * (1 - t * t), y + radius_y * scale * 2 * t);
    }
  fill(easel, ink, &shape);
}

void txs_ink_glow(txs_easel *easel, txs_color color, int x, int y, int radius_x, int radius_y) {
  if (easel->solids_only) return;
  int width = easel->picture.width, height = easel->picture.height;
  txs_spot centre = in_pixels(easel, x, y);
  double wide = (double)radius_x * width / TXS_SHEET_WIDTH;
  double tall = (double)radius_y * height / TXS_SHEET_HEIGHT;
  for (int row = held(centre.y - tall, height); row < held(centre.y + tall + 1, height); row++)
    for (int column = held(centre.x - wide, width); column < held(centre.x + wide + 1, width);
         column++) {
      double dx = (column + 0.5 - centre.x) / wide, dy = (row + 0.5 - centre.y) / tall;
      double inside = 1 - dx * dx - dy * dy;
      if (inside > 0) put(easel, column, row, color, (int)(WHOLE * inside * inside));
    }
}
