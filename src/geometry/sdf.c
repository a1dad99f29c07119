#include "geometry/sdf.h"

#include <stdlib.h>

enum { DISTANCE_UNIT = 1024, NORMAL_UNIT = 127, FAR_WORD = 0x1FFF, REACH = TXS_SDF_REACH };

static uint32_t *word_at(const txs_sdf *sdf, int x, int y) {
  return &sdf->words[(size_t)y * sdf->width + x];
}

static int signed_bits(uint32_t word, int first, int count) {
  int value = (int)(word >> first & ((1U << count) - 1));
  return value >> (count - 1) ? value - (1 << count) : value;
}

static txs_surface unpack(uint32_t word) {
  return (txs_surface){(double)signed_bits(word, 0, 14) / DISTANCE_UNIT,
                       (double)signed_bits(word, 16, 8) / NORMAL_UNIT,
                       (double)signed_bits(word, 24, 8) / NORMAL_UNIT};
}

static void store(uint32_t *word, txs_surface surface) {
  *word &= TXS_SOLID_TEXEL | TXS_DRAIN_TEXEL;
  if (surface.distance >= REACH) {
    *word |= FAR_WORD;
    return;
  }
  double length = txs_length(surface.normal_x, surface.normal_y);
  double scale = length > 0 ? NORMAL_UNIT / length : 0;
  *word |= ((uint32_t)txs_round(fmax(surface.distance, -REACH) * DISTANCE_UNIT) & 0x3FFFU) |
           ((uint32_t)txs_round(surface.normal_x * scale) & 0xFFU) << 16 |
           (uint32_t)txs_round(surface.normal_y * scale) << 24;
}

txs_result txs_sdf_allocate(txs_sdf *sdf) {
  if (sdf->words) return TXS_OK;
  size_t count = (size_t)sdf->width * sdf->height;
  sdf->words = malloc(count * sizeof *sdf->words);
  if (!sdf->words) return TXS_OUT_OF_MEMORY();
  for (size_t i = 0; i < count; i++) sdf->words[i] = FAR_WORD;
  return TXS_OK;
}

txs_result txs_sdf_archive(txs_sdf *sdf, txs_archive *archive) {
  TXS_TRY(txs_sdf_allocate(sdf));
  txs_archive_runs(archive, sdf->words, (size_t)sdf->width * sdf->height);
  return archive->cut ? TXS_DAMAGED("a distance field") : TXS_OK;
}

txs_area txs_sdf_area(const txs_sdf *sdf, const txs_shape *shape) {
  return txs_area_of(
      txs_shape_volume(shape, REACH + 1, (txs_volume){0, 0, 0, sdf->width, sdf->height, 1}));
}

bool txs_sdf_is_blank(const txs_sdf *sdf) {
  for (size_t i = 0; sdf->words && i < (size_t)sdf->width * sdf->height; i++)
    if (sdf->words[i] != FAR_WORD) return false;
  return true;
}

bool txs_sdf_is_solid(const txs_sdf *sdf, int x, int y) {
  return sdf->words && x >= 0 && y >= 0 && x < sdf->width && y < sdf->height &&
         *word_at(sdf, x, y) & TXS_SOLID_TEXEL;
}

bool txs_sdf_is_far(const txs_sdf *sdf, int x, int y) {
  if (!sdf->words) return true;
  int right = txs_min(x + 1, sdf->width - 1), below = txs_min(y + 1, sdf->height - 1);
  return *word_at(sdf, x, y) == FAR_WORD && *word_at(sdf, right, y) == FAR_WORD &&
         *word_at(sdf, x, below) == FAR_WORD && *word_at(sdf, right, below) == FAR_WORD;
}

double txs_sdf_distance(const txs_sdf *sdf, double x, double y) {
  if (!sdf->words || x < 0 || y < 0 || x >= sdf->width || y >= sdf->height) return REACH;
  double distance = 0, part_x = x - (int)x, part_y = y - (int)y;
  for (int corner = 0; corner < 4; corner++) {
    int right = corner & 1, below = corner >> 1;
    uint32_t word = *word_at(sdf, txs_min((int)x + right, sdf->width - 1),
                             txs_min((int)y + below, sdf->height - 1));
    int units = txs_min(signed_bits(word, 0, 14), REACH * DISTANCE_UNIT);
    distance += (double)units / DISTANCE_UNIT * (right ? part_x : 1 - part_x) *
                (below ? part_y : 1 - part_y);
  }
  return distance;
}

txs_surface txs_sdf_corner(const txs_sdf *sdf, int x, int y) {
  return unpack(*word_at(sdf, txs_min(x, sdf->width - 1), txs_min(y, sdf->height - 1)));
}

// A texel spans the middle where two of its corners face away from each other. Each corner then
// stands for a flat surface, and the point is on the side of the one that it is furthest out of.
double txs_sdf_sharp_distance(const txs_sdf *sdf, double x, double y) {
  double blended = txs_sdf_distance(sdf, x, y), furthest = -REACH;
  if (blended >= 1) return blended;
  txs_surface corners[4];
  bool spans_middle = false;
  for (int i = 0; i < 4; i++) {
    int right = i & 1, below = i >> 1;
    txs_surface at = corners[i] = txs_sdf_corner(sdf, (int)x + right, (int)y + below);
    furthest = fmax(furthest, at.distance + at.normal_x * (x - (int)x - right) +
                                  at.normal_y * (y - (int)y - below));
    for (int j = 0; j < i; j++)
      spans_middle |=
          at.normal_x * corners[j].normal_x + at.normal_y * corners[j].normal_y < -0.9 &&
          at.normal_x * (right - (j & 1)) + at.normal_y * (below - (j >> 1)) > 0;
  }
  return spans_middle ? fmin(furthest, blended) : blended;
}

static bool covers_texel(const txs_shape *shape, int x, int y) {
  return txs_shape_contains(shape, x + 0.5, y + 0.5, 0);
}

static void add_at(uint32_t *word, txs_surface added, bool covered) {
  txs_surface old = unpack(*word);
  if (fabs(added.distance - old.distance) <= 1.0 / DISTANCE_UNIT) { // a valley, or a seam
    added.normal_x += old.normal_x;
    added.normal_y += old.normal_y;
    store(word, added);
  } else if (added.distance < old.distance) {
    store(word, added);
  }
  if (covered) *word |= TXS_SOLID_TEXEL;
}

static void cut_at(uint32_t *word, txs_surface cut, bool covered) {
  if (-cut.distance > unpack(*word).distance)
    store(word, (txs_surface){-cut.distance, -cut.normal_x, -cut.normal_y});
  if (covered) *word &= ~(uint32_t)(TXS_SOLID_TEXEL | TXS_DRAIN_TEXEL);
}

typedef void combiner(uint32_t *word, txs_surface surface, bool covered);

static void press_shape(txs_sdf *sdf, const txs_shape *shape, combiner *combine) {
  txs_area area = txs_sdf_area(sdf, shape);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) {
      txs_surface surface = txs_shape_surface(shape, x, y, 0);
      if (surface.distance < REACH)
        combine(word_at(sdf, x, y), surface, covers_texel(shape, x, y));
      else
        x += (int)fmin(surface.distance - REACH, sdf->width);
    }
}

// Most of a large stencil is deep inside it and clear of other surfaces, and all that comes to one
// word.
static void press_stamp(txs_sdf *sdf, txs_area part, txs_stamp from, combiner *combine) {
  uint32_t deep_word = FAR_WORD;
  combine(&deep_word, (txs_surface){-REACH, 0, 0}, true);
  txs_stamp_measure(from);
  for (int y = part.y; y < part.y + part.height; y++) {
    uint32_t *words = word_at(sdf, part.x, y);
    const uint8_t *covered = txs_coverage_at(&from.stencil, part.x, y),
                  *squares = txs_square_at(&from, part.x, y);
    for (int i = 0; i < part.width; i++) {
      bool far = squares[i] == TXS_FAR_SQUARE;
      if (far && !covered[i]) continue;
      if (far && words[i] == FAR_WORD && txs_stamp_is_flat(&from, part.x + i, y))
        words[i] = deep_word;
      else
        combine(&words[i], txs_stamp_surface(&from, part.x + i, y), covered[i]);
    }
  }
}

static txs_result press_picture(txs_sdf *sdf, const txs_shape *shape, combiner *combine) {
  txs_area area = txs_sdf_area(sdf, shape);
  // The first corners touch the texels above and to the left.
  txs_area texels = {area.x - 1, area.y - 1, area.width + 1, area.height + 1};
  size_t count = (size_t)texels.width * texels.height;
  uint8_t *covered = malloc(2 * count);
  if (!covered) return TXS_OUT_OF_MEMORY();
  for (int y = 0; y < texels.height; y++)
    for (int x = 0; x < texels.width; x++)
      covered[(size_t)y * texels.width + x] = covers_texel(shape, texels.x + x, texels.y + y);
  press_stamp(sdf, area, (txs_stamp){{texels, covered}, area, covered + count}, combine);
  free(covered);
  return TXS_OK;
}

static txs_result apply(txs_sdf *sdf, const txs_shape *shape, combiner *combine) {
  TXS_TRY(txs_sdf_allocate(sdf));
  if (shape->kind == TXS_SHAPE_PICTURE) return press_picture(sdf, shape, combine);
  press_shape(sdf, shape, combine);
  return TXS_OK;
}

// NOLINTNEXTLINE(readability-non-const-parameter): it is written through the stamp
void txs_sdf_add_stencil(txs_sdf *sdf, txs_area part, txs_stencil_bytes stencil, uint8_t *scratch) {
  press_stamp(sdf, part, (txs_stamp){stencil, stencil.area, scratch}, add_at);
}

txs_result txs_sdf_add(txs_sdf *sdf, const txs_shape *shape) { return apply(sdf, shape, add_at); }

// A cut leaves distances that still point at what was cut away, and grains would feel that ghost.
// No surface is more than a texel from the centre of a solid one.
static void forget_ghost(txs_sdf *sdf, int x, int y) {
  uint32_t *word = word_at(sdf, x, y);
  double old = unpack(*word).distance;
  if (old >= REACH || *word & TXS_SOLID_TEXEL) return;
  txs_surface bound = {REACH, 0, 0};
  for (int dy = -REACH - 1; dy <= REACH; dy++)
    for (int dx = -REACH - 1; dx <= REACH; dx++) {
      if (!txs_sdf_is_solid(sdf, x + dx, y + dy)) continue;
      double distance = txs_length(dx + 0.5, dy + 0.5) - 1;
      if (distance < bound.distance) bound = (txs_surface){distance, -dx - 0.5, -dy - 0.5};
    }
  if (bound.distance > old) store(word, bound);
}

txs_result txs_sdf_cut(txs_sdf *sdf, const txs_shape *shape) {
  TXS_TRY(apply(sdf, shape, cut_at));
  txs_area area = txs_sdf_area(sdf, shape);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++) forget_ghost(sdf, x, y);
  return TXS_OK;
}
