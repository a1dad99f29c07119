// Makes and frees the programs and textures that drawing needs.
#include "draw/drawing.h"
#include "base/error.h"
#include "pictures/formats.h"

#include <stdlib.h>
#include <string.h>

enum { SHEET_STEP = 128 }; // sheets grow by this much, so that a zoom seldom makes new ones

txs_result txs_need_drawing(txs_drawing **drawing) {
  if (!*drawing) *drawing = calloc(1, sizeof **drawing);
  return *drawing ? TXS_OK : TXS_OUT_OF_MEMORY();
}

txs_result txs_drawing_sight(txs_world *world, txs_sight *sight) {
  TXS_TRY(txs_world_sight(world, sight));
  return txs_need_drawing(sight->drawing);
}

void txs_drawing_destroy(txs_gpu *gpu, txs_drawing *drawing) {
  if (!drawing) return;
  for (int i = 0; i < TXS_DRAW_PROGRAM_COUNT; i++)
    for (int variant = 0; variant < TXS_DRAW_VARIANTS; variant++)
      gpu->ops->program_destroy(gpu, drawing->programs[i][variant]);
  for (int i = 0; i < TXS_SHEET_COUNT; i++) gpu->ops->texture_destroy(gpu, drawing->sheets[i]);
  gpu->ops->buffer_destroy(gpu, drawing->settings);
  gpu->ops->texture_destroy(gpu, drawing->palette);
  gpu->ops->texture_destroy(gpu, drawing->sprites.atlas);
  txs_backdrop_drop(gpu, &drawing->backdrop);
  free(drawing);
}

txs_result txs_drawing_program(txs_gpu *gpu, txs_drawing *drawing, txs_draw_program which,
                               unsigned features, txs_program **program) {
  unsigned variant = txs_draw_variant(which, features);
  txs_program **kept = &drawing->programs[which][variant];
  if (!*kept) {
    txs_shader shader = {.dialect = gpu->fragment_dialect};
    txs_draw_source(which, variant, &shader);
    txs_result result = txs_shader_compile(&shader, gpu, txs_draw_input_names(which), kept);
    txs_shader_free(&shader);
    TXS_TRY(result);
  }
  *program = *kept;
  return TXS_OK;
}

txs_result txs_color_texture_create(txs_gpu *gpu, int width, int height, txs_texture **texture) {
  txs_gl *gl = txs_gl_of(gpu);
  txs_gl_texture *made = calloc(1, sizeof *made);
  if (!made) return TXS_OUT_OF_MEMORY();
  made->base = (txs_texture){width, height, 1};
  gl->fn.GenTextures(1, &made->name);
  gl->fn.ActiveTexture(GL_TEXTURE0);
  gl->fn.BindTexture(GL_TEXTURE_2D, made->name);
  gl->fn.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
  gl->fn.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  gl->fn.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  gl->fn.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  txs_result result = txs_gl_check(gl, "making a texture to draw with");
  if (result == TXS_OK)
    *texture = &made->base;
  else
    gpu->ops->texture_destroy(gpu, &made->base);
  return result;
}

txs_result txs_picture_for_texture(const txs_picture *picture, double scale, txs_picture *copy) {
  TXS_TRY(txs_picture_allocate(picture->width, picture->height, copy));
  memcpy(copy->pixels, picture->pixels, (size_t)picture->width * picture->height * TXS_CHANNELS);
  txs_result result = scale == 1 ? TXS_OK : txs_picture_resize(copy, scale, scale);
  if (result != TXS_OK) {
    txs_picture_free(copy);
    return result;
  }
  const uint8_t *end = txs_pixel_at(copy, 0, copy->height);
  for (uint8_t *pixel = copy->pixels; pixel < end; pixel += TXS_CHANNELS)
    for (int i = 0; i < TXS_ALPHA; i++) pixel[i] = (pixel[i] * pixel[TXS_ALPHA] + 127) / 255;
  return TXS_OK;
}

txs_result txs_check_picture_size(int width, int height, int longest_side) {
  if (width < 1 || height < 1)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "a picture of %d x %d has no pixels", width, height);
  if (width > longest_side || height > longest_side ||
      (double)width * height > TXS_MAX_PICTURE_PIXELS)
    return TXS_FAIL(TXS_ERROR_LIMIT,
                    "a picture of %d x %d is past the limit of %d a side and %d pixels", width,
                    height, longest_side, TXS_MAX_PICTURE_PIXELS);
  return TXS_OK;
}

static int grown(int side, int needed, int most) {
  if (side >= needed) return side;
  int rounded = (needed + SHEET_STEP - 1) / SHEET_STEP * SHEET_STEP;
  return rounded < most ? rounded : most;
}

txs_result txs_drawing_reserve(txs_gpu *gpu, txs_drawing *drawing, txs_sheet sheet, int width,
                               int height) {
  txs_texture **texture = &drawing->sheets[sheet];
  txs_texture shape = *texture ? **texture : (txs_texture){.words = 4};
  if (width <= shape.width && height <= shape.height) return TXS_OK;
  int most = gpu->max_texture_side;
  if (width > most || height > most)
    return TXS_FAIL(TXS_ERROR_LIMIT, "this view needs a %d x %d texture, but %s stops at %d a side",
                    width, height, gpu->name, most);
  shape.width = grown(shape.width, width, most);
  shape.height = grown(shape.height, height, most);
  gpu->ops->texture_destroy(gpu, *texture);
  *texture = NULL;
  if (sheet == TXS_SHEET_DABS || sheet == TXS_SHEET_NEIGHBOURS)
    return gpu->ops->texture_create(gpu, shape, texture);
  return txs_color_texture_create(gpu, shape.width, shape.height, texture);
}
