#include "scene/shape_keys.h"
#include "pictures/formats.h"

#include <math.h>

enum { OPAQUE_PIXELS, DARK_PIXELS, LIGHT_PIXELS };
const char *const txs_pixel_names[] = {"opaque", "dark", "light", NULL};

static const char *const key_of_kind[] = {[TXS_SHAPE_CIRCLE] = "circle",
                                          [TXS_SHAPE_RECT] = "rect",
                                          [TXS_SHAPE_LINE] = "line",
                                          [TXS_SHAPE_PICTURE] = "image"};

static txs_result find_kind(const txs_scene *scene, txs_shape_kind *found) {
  for (txs_shape_kind kind = TXS_SHAPE_CIRCLE; kind <= TXS_SHAPE_PICTURE; kind++) {
    if (!txs_has_key(scene, key_of_kind[kind])) continue;
    if (*found)
      return TXS_FAIL(TXS_ERROR_INPUT, "%s and %s are two shapes; give each its own section",
                      key_of_kind[kind], key_of_kind[*found]);
    *found = kind;
  }
  if (*found) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_INPUT, "[%s] needs a shape: rect, circle, line or image",
                  scene->section->kind);
}

static txs_result check_keys(const txs_scene *scene, const txs_shape_keys *keys,
                             txs_shape_kind kind) {
  if (txs_has_key(scene, "at") && kind != TXS_SHAPE_PICTURE)
    return TXS_FAIL(TXS_ERROR_INPUT, "at only places an image; a %s has its own x and y",
                    key_of_kind[kind]);
  if (txs_has_key(scene, "shape") && kind != TXS_SHAPE_PICTURE)
    return TXS_FAIL(TXS_ERROR_INPUT, "shape is only for an image");
  if (keys->hollow && kind != TXS_SHAPE_RECT && kind != TXS_SHAPE_CIRCLE)
    return TXS_FAIL(TXS_ERROR_INPUT, "hollow is only for a rect or a circle");
  if (keys->rect[2] < 0 || keys->rect[3] < 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "rect is x, y, width and height, and its size is negative");
  if (keys->circle[2] < 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "circle is x, y and radius, and its radius is negative");
  return TXS_OK;
}

static txs_result load_image(const txs_scene *scene, const txs_shape_keys *keys,
                             txs_picture *picture) {
  TXS_TRY(txs_scene_read_picture(scene, keys->image, picture));
  size_t opaque = txs_count_opaque(picture);
  if (opaque == (size_t)picture->width * picture->height && !txs_has_key(scene, "shape"))
    txs_warn_at_key(scene, "image",
                    "has no transparent part, so its shape is a solid rectangle; add shape = dark "
                    "or shape = light to go by brightness, or shape = opaque to keep it");
  if (keys->pixels != OPAQUE_PIXELS) txs_keep_by_brightness(picture, keys->pixels == DARK_PIXELS);
  const char *why_empty = txs_count_opaque(picture)
                              ? "is too fine for this world, so its shape is empty"
                          : opaque ? "has one brightness all over, so its shape is empty"
                                   : "is transparent, so its shape is empty";
  // One that is larger than the world is scaled down to fit it.
  double fit = fmin(1, fmin(scene->desc.width / (picture->width * scene->scale_x),
                            scene->desc.height / (picture->height * scene->scale_y)));
  TXS_TRY(txs_picture_resize(picture, scene->scale_x * fit, scene->scale_y * fit));
  if (!txs_count_opaque(picture)) txs_warn_at_key(scene, "image", why_empty);
  return TXS_OK;
}

static txs_shape make_shape(const txs_scene *scene, const txs_shape_keys *keys, txs_shape_kind kind,
                            const txs_picture *picture) {
  double across = scene->scale_x, down = scene->scale_y, both = fmin(across, down);
  const double *rect = keys->rect, *circle = keys->circle, *line = keys->line;
  txs_shape shape = txs_stencil(picture, keys->at[0] * across, keys->at[1] * down);
  if (kind == TXS_SHAPE_RECT)
    shape = txs_rect(rect[0] * across, rect[1] * down, rect[2] * across, rect[3] * down);
  if (kind == TXS_SHAPE_CIRCLE)
    shape = txs_circle(circle[0] * across, circle[1] * down, circle[2] * both);
  if (kind == TXS_SHAPE_LINE)
    shape = txs_line(line[0] * across, line[1] * down, line[2] * across, line[3] * down, 1);
  shape.hollow = keys->hollow;
  shape.thickness = fmax(1, txs_scale_key(scene, keys->thickness, 1, both));
  return shape;
}

txs_result txs_use_shape(const txs_scene *scene, const txs_shape_keys *keys, txs_shape_use *use,
                         void *context) {
  txs_shape_kind kind = 0;
  TXS_TRY(txs_cite_section(find_kind(scene, &kind), scene));
  TXS_TRY(txs_cite_section(check_keys(scene, keys, kind), scene));
  txs_picture picture = {0};
  txs_result result = TXS_OK;
  if (keys->image) result = txs_cite_key(load_image(scene, keys, &picture), scene, "image");
  if (result == TXS_OK && (!keys->image || txs_count_opaque(&picture))) { // or one warning will do
    txs_shape shape = make_shape(scene, keys, kind, &picture);
    result = txs_cite_section(use(scene->world, &shape, context), scene);
  }
  txs_picture_free(&picture);
  return result;
}
