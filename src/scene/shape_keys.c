#include "scene/shape_keys.h"
#include "pictures/formats.h"

#include <math.h>

enum { OPAQUE_PIXELS, DARK_PIXELS, LIGHT_PIXELS };
const char *const txs_pixel_names[] = {"opaque", "dark", "light", NULL};

static const char *const key_of_kind[] = {
    [TXS_SHAPE_CIRCLE] = "circle", [TXS_SHAPE_RECT] = "rect",     [TXS_SHAPE_LINE] = "line",
    [TXS_SHAPE_PICTURE] = "image", [TXS_SHAPE_SPHERE] = "sphere", [TXS_SHAPE_BOX] = "box",
    [TXS_SHAPE_LINE_3D] = "line",  [TXS_SHAPE_CONE] = "cone"};

static txs_result find_kind(const txs_scene *scene, txs_shape_kind *found) {
  bool flat = !scene->desc.depth;
  txs_shape_kind last = flat ? TXS_SHAPE_PICTURE : TXS_SHAPE_CONE;
  for (txs_shape_kind kind = flat ? TXS_SHAPE_CIRCLE : TXS_SHAPE_SPHERE; kind <= last; kind++) {
    if (!txs_has_key(scene, key_of_kind[kind])) continue;
    if (*found)
      return TXS_FAIL(TXS_ERROR_INPUT, "%s and %s are two shapes; give each its own section",
                      key_of_kind[kind], key_of_kind[*found]);
    *found = kind;
  }
  if (*found) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_INPUT, "[%s] needs a shape: %s", scene->section->kind,
                  flat ? "rect, circle, line or image" : "box, sphere, cone or line");
}

static txs_result check_keys(const txs_scene *scene, const txs_shape_keys *keys,
                             txs_shape_kind kind) {
  if (txs_has_key(scene, "at") && kind != TXS_SHAPE_PICTURE)
    return TXS_FAIL(TXS_ERROR_INPUT, "at only places an image; a %s has its own x and y",
                    key_of_kind[kind]);
  if (txs_has_key(scene, "shape") && kind != TXS_SHAPE_PICTURE)
    return TXS_FAIL(TXS_ERROR_INPUT, "shape is only for an image");
  if (keys->hollow && kind == TXS_SHAPE_LINE_3D)
    return TXS_FAIL(TXS_ERROR_INPUT, "hollow is only for a box, a sphere or a cone");
  if (keys->hollow && (kind == TXS_SHAPE_LINE || kind == TXS_SHAPE_PICTURE))
    return TXS_FAIL(TXS_ERROR_INPUT, "hollow is only for a rect or a circle");
  if (keys->rect[2] < 0 || keys->rect[3] < 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "rect is x, y, width and height, and its size is negative");
  if (keys->circle[2] < 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "circle is x, y and radius, and its radius is negative");
  if (keys->box[3] < 0 || keys->box[4] < 0 || keys->box[5] < 0)
    return TXS_FAIL(TXS_ERROR_INPUT,
                    "box is x, y, z, width, height and depth, and its size is negative");
  if (keys->sphere[3] < 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "sphere is x, y, z and radius, and its radius is negative");
  if (keys->cone[3] < 0 || keys->cone[7] < 0)
    return TXS_FAIL(TXS_ERROR_INPUT,
                    "cone is x, y, z and radius at each end, and a radius is negative");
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

static txs_shape bare_shape(const txs_scene *scene, const txs_shape_keys *keys, txs_shape_kind kind,
                            const txs_picture *picture) {
  // Each shape's first point, and its second or its size.
  int axes = txs_scene_axes(scene);
  const double *const points[][2] = {
      [TXS_SHAPE_CIRCLE] = {keys->circle, keys->circle},
      [TXS_SHAPE_RECT] = {keys->rect, keys->rect + axes},
      [TXS_SHAPE_LINE] = {keys->line, keys->line + axes},
      [TXS_SHAPE_PICTURE] = {keys->at, keys->at},
      [TXS_SHAPE_SPHERE] = {keys->sphere, keys->sphere},
      [TXS_SHAPE_BOX] = {keys->box, keys->box + axes},
      [TXS_SHAPE_LINE_3D] = {keys->line, keys->line + axes},
      [TXS_SHAPE_CONE] = {keys->cone, keys->cone + axes + 1},
  };
  txs_xyz a = txs_scale_point(scene, points[kind][0]), b = txs_scale_point(scene, points[kind][1]);
  double scale = scene->scale;
  switch (kind) {
  case TXS_SHAPE_CIRCLE: return txs_circle(a.x, a.y, keys->circle[2] * scale);
  case TXS_SHAPE_RECT: return txs_rect(a.x, a.y, b.x, b.y);
  case TXS_SHAPE_LINE: return txs_line(a.x, a.y, b.x, b.y, 1);
  case TXS_SHAPE_SPHERE: return txs_sphere(a.x, a.y, a.z, keys->sphere[3] * scale);
  case TXS_SHAPE_BOX: return txs_box(a.x, a.y, a.z, b.x, b.y, b.z);
  case TXS_SHAPE_LINE_3D: return txs_line_3d(a.x, a.y, a.z, b.x, b.y, b.z, 1);
  case TXS_SHAPE_CONE:
    return txs_cone(a.x, a.y, a.z, keys->cone[3] * scale, b.x, b.y, b.z, keys->cone[7] * scale);
  default: return txs_stencil(picture, a.x, a.y);
  }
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
    txs_shape shape = bare_shape(scene, keys, kind, &picture);
    shape.hollow = keys->hollow;
    shape.thickness = fmax(1, txs_scale_key(scene, keys->thickness, 1, scene->scale));
    result = txs_cite_section(use(scene->world, &shape, context), scene);
  }
  txs_picture_free(&picture);
  return result;
}
