#include "effects/effects.h"

#include <stdlib.h>

#define DEFAULT_GAP 1.4

enum { LONGEST_KEPT_SIDE = 2048 }; // unless the frame has more texels than that

static txs_result check_picture(const txs_picture *picture) {
  txs_shape stencil = txs_stencil(picture, 0, 0);
  return txs_shape_check(&stencil);
}

static txs_result complete_frame(const txs_world *world, txs_mosaic_desc *desc) {
  TXS_TRY(txs_check_range("rect's x", desc->x, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("rect's y", desc->y, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("rect's width", desc->width, 0, TXS_FAR));
  TXS_TRY(txs_check_range("rect's height", desc->height, 0, TXS_FAR));
  double right =
      desc->width > 0 ? fmin(desc->x + desc->width, world->desc.width) : world->desc.width;
  double bottom =
      desc->height > 0 ? fmin(desc->y + desc->height, world->desc.height) : world->desc.height;
  // In whole texels, so that points a texel apart never share one.
  desc->x = round(fmax(desc->x, 0));
  desc->y = round(fmax(desc->y, 0));
  desc->width = round(right) - desc->x;
  desc->height = round(bottom) - desc->y;
  if (desc->width >= 1 && desc->height >= 1) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_ARGUMENT,
                  "rect, the picture's frame, has no texel of the %d x %d world", world->desc.width,
                  world->desc.height);
}

static txs_result complete_desc(const txs_world *world, txs_mosaic_desc *desc) {
  TXS_REQUIRE_RESERVED(desc);
  if (txs_has_voxels(world)) return TXS_DAMAGED("a 3D world's picture"); // only from a snapshot
  if (desc->gap == 0) desc->gap = DEFAULT_GAP;
  if (desc->solid_from == 0) desc->solid_from = 0.5;
  TXS_TRY(txs_check_material(txs_materials_of(world), desc->material));
  TXS_TRY(txs_check_range("gap", desc->gap, 1, 64));
  TXS_TRY(txs_check_size(desc->size));
  TXS_TRY(txs_check_range("size_jitter", desc->size_jitter, 0, 1));
  TXS_TRY(txs_check_range("solid_from", desc->solid_from, 0, 1));
  return complete_frame(world, desc);
}

static double texels_a_pixel(const txs_mosaic_desc *frame, const txs_picture *picture) {
  return fmin(frame->width / picture->width, frame->height / picture->height);
}

// One that is within two pixels of this size is kept as it is.
static txs_result keep(const txs_picture *picture, double width, double height, txs_picture *kept) {
  int columns = picture->width > width + 2 ? (int)fmax(round(width), 1) : picture->width;
  int rows = picture->height > height + 2 ? (int)fmax(round(height), 1) : picture->height;
  return txs_picture_scaled(picture, columns, rows, kept);
}

static txs_result keep_pictures(const txs_picture *picture, const txs_picture *mask, double detail,
                                txs_mosaic *made) {
  double fit = texels_a_pixel(&made->desc, picture);
  double width = picture->width * fit, height = picture->height * fit;
  detail = txs_clamp(LONGEST_KEPT_SIDE / fmax(width, height), 1, detail);
  TXS_TRY(keep(picture, width * detail, height * detail, &made->picture));
  return mask ? keep(mask, made->desc.width, made->desc.height, &made->mask) : TXS_OK;
}

static void lay_grid(txs_mosaic *made) {
  const txs_mosaic_desc *desc = &made->desc;
  const double rounding = 1e-6;
  double points_a_pixel = texels_a_pixel(desc, &made->picture) / desc->gap;
  made->grid.gap = desc->gap;
  made->grid.columns = txs_max((int)(made->picture.width * points_a_pixel + rounding), 1);
  made->grid.rows = txs_max((int)(made->picture.height * points_a_pixel + rounding), 1);
  made->grid.left = desc->x + floor((desc->width - made->grid.columns * desc->gap) / 2 + rounding);
  made->grid.top = desc->y + floor((desc->height - made->grid.rows * desc->gap) / 2 + rounding);
}

static txs_result sample(const txs_world *world, txs_mosaic *made) {
  txs_picture points;
  made->colors = calloc(txs_point_count(made), sizeof *made->colors);
  if (!made->colors) return TXS_OUT_OF_MEMORY();
  TXS_TRY(txs_picture_scaled(&made->picture, made->grid.columns, made->grid.rows, &points));
  bool any = false;
  for (int row = 0; row < made->grid.rows; row++)
    for (int column = 0; column < made->grid.columns; column++) {
      txs_color color = txs_picture_pixel(&points, column, row);
      if (txs_is_opaque(color))
        made->colors[(size_t)row * made->grid.columns + column] = color | 0xFFU;
      any |= txs_is_opaque(color);
    }
  txs_picture_free(&points);
  if (!any) txs_warn(world->device, "the picture is transparent, so nothing of it shows");
  return TXS_OK;
}

txs_result txs_mosaic_make(const txs_world *world, const txs_mosaic_desc *desc,
                           const txs_mosaic *old, double detail, txs_mosaic *made) {
  *made = (txs_mosaic){.desc = *desc};
  made->desc.picture = made->desc.mask = NULL;
  TXS_TRY(complete_desc(world, &made->desc));
  if (desc->picture) {
    TXS_TRY(check_picture(desc->picture));
    if (desc->mask) TXS_TRY(check_picture(desc->mask));
    TXS_TRY(keep_pictures(desc->picture, desc->mask, detail, made));
  } else if (old->picture.pixels) {
    const txs_picture *picture = &old->picture, *mask = desc->mask ? desc->mask : &old->mask;
    if (desc->mask) TXS_TRY(check_picture(mask));
    TXS_TRY(txs_picture_scaled(picture, picture->width, picture->height, &made->picture));
    if (desc->mask)
      TXS_TRY(keep(mask, made->desc.width, made->desc.height, &made->mask));
    else if (mask->pixels)
      TXS_TRY(txs_picture_scaled(mask, mask->width, mask->height, &made->mask));
  } else {
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "picture is null, and the world has none yet");
  }
  lay_grid(made);
  return sample(world, made);
}

txs_result txs_mosaic_suits(const txs_world *world, const txs_mosaic *mosaic, txs_mosaic_desc *desc,
                            bool *suits) {
  TXS_TRY(complete_desc(world, desc));
  const txs_mosaic_desc *old = &mosaic->desc;
  *suits = mosaic->picture.pixels && !desc->picture && !desc->mask && desc->gap == old->gap &&
           desc->x == old->x && desc->y == old->y && desc->width == old->width &&
           desc->height == old->height;
  return TXS_OK;
}

void txs_mosaic_free(txs_mosaic *mosaic) {
  txs_picture_free(&mosaic->picture);
  txs_picture_free(&mosaic->mask);
  free(mosaic->whole.walls.words);
  free(mosaic->whole.states);
  free(mosaic->colors);
  free(mosaic->states);
}

void txs_mosaic_replace(txs_mosaic *mosaic, const txs_mosaic *made) {
  txs_mosaic old = *mosaic;
  *mosaic = *made;
  mosaic->picture_version = old.picture_version + 1;
  mosaic->states_version = old.states_version + 1;
  txs_mosaic_free(&old);
}

static double middle_of(double first, int index, double gap, int side) {
  double middle = first + (index + 0.5) * gap, last = side - 0.5;
  return middle < 0.5 ? 0.5 : middle > last ? last : middle; // txs_clamp takes two calls
}

double txs_column_middle(const txs_world *world, const txs_mosaic *mosaic, int column) {
  return middle_of(mosaic->grid.left, column, mosaic->desc.gap, world->desc.width);
}

double txs_row_middle(const txs_world *world, const txs_mosaic *mosaic, int row) {
  return middle_of(mosaic->grid.top, row, mosaic->desc.gap, world->desc.height);
}

txs_spawn_desc txs_point_particle(const txs_world *world, const txs_mosaic *mosaic, int column,
                                  int row) {
  size_t point = (size_t)row * mosaic->grid.columns + column;
  const txs_mosaic_desc *desc = &mosaic->desc;
  uint32_t random = txs_scramble(world->desc.seed) + txs_scramble((uint32_t)point);
  double x = txs_column_middle(world, mosaic, column);
  double y = txs_row_middle(world, mosaic, row);
  double size = desc->size > 0 ? desc->size : txs_materials_of(world)->descs[desc->material].size;
  size *= 1 + desc->size_jitter * txs_draw_signed(&random);
  x = txs_clamp(x + TXS_JITTER * txs_draw_signed(&random), floor(x), floor(x) + 1 - TXS_JITTER);
  return (txs_spawn_desc){.material = desc->material,
                          .x = x,
                          .y = y,
                          .size = txs_clamp(size, 1, TXS_MAX_SIZE),
                          .color = mosaic->colors[point]};
}

bool txs_mosaic_get(const txs_mosaic *mosaic, txs_mosaic_desc *desc) {
  if (desc && mosaic->picture.pixels) *desc = mosaic->desc;
  return mosaic->picture.pixels != NULL;
}

txs_result txs_archive_picture(txs_archive *archive, txs_picture *picture) {
  TXS_TRY(txs_archive_count(archive, &picture->width, TXS_MAX_PICTURE_PIXELS, "a picture's width"));
  TXS_TRY(
      txs_archive_count(archive, &picture->height, TXS_MAX_PICTURE_PIXELS, "a picture's height"));
  uint64_t pixels = (uint64_t)picture->width * picture->height;
  if (pixels == 0) return TXS_OK;
  if (archive->mode == TXS_READING) {
    if (pixels > archive->left / sizeof(uint32_t)) return TXS_DAMAGED("a picture's size");
    picture->pixels = calloc(pixels, 4);
    if (!picture->pixels) return TXS_OUT_OF_MEMORY();
  }
  txs_archive_words(archive, picture->pixels, pixels);
  return TXS_OK;
}

static txs_result archive_source(txs_archive *archive, txs_mosaic *mosaic) {
  txs_mosaic_desc *desc = &mosaic->desc;
  TXS_TRY(txs_archive_picture(archive, &mosaic->picture));
  if (!mosaic->picture.pixels) return TXS_OK;
  txs_archive_words(archive, &desc->material, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->width, &desc->height, &desc->gap,
                      &desc->size, &desc->size_jitter, &desc->solid_from);
  return txs_archive_picture(archive, &mosaic->mask);
}

// The grid and its colours follow from the rest, and are not stored.
txs_result txs_mosaic_archive(const txs_world *world, txs_mosaic *mosaic, txs_archive *archive) {
  if (archive->mode != TXS_READING) return archive_source(archive, mosaic);
  txs_mosaic source = {0}, made = {0};
  txs_result result = archive_source(archive, &source);
  if (result == TXS_OK && source.picture.pixels)
    result = txs_mosaic_make(world, &source.desc, &source, 1, &made);
  txs_mosaic_replace(mosaic, &made);
  txs_mosaic_free(&source);
  return result;
}
