// The keys that give a section its shape.
#ifndef TXS_SCENE_SHAPE_KEYS_H
#define TXS_SCENE_SHAPE_KEYS_H

#include "scene/scene.h"

extern const char *const txs_pixel_names[];

typedef struct txs_shape_keys {
  double rect[4], circle[3], at[2];
  double box[6], sphere[4], cone[8];
  double line[6], thickness;
  char *image;
  int pixels;
  bool hollow;
} txs_shape_keys;

// clang-format off
#define TXS_SHAPE_KEYS(shape) \
  {"rect", TXS_KEY_LIST, (shape).rect, .count = 4, .space = TXS_ONLY_2D, .twin = "box"}, \
  {"circle", TXS_KEY_LIST, (shape).circle, .count = 3, .space = TXS_ONLY_2D, .twin = "sphere"}, \
  {"box", TXS_KEY_LIST, (shape).box, .count = 6, .space = TXS_ONLY_3D, .twin = "rect"}, \
  {"sphere", TXS_KEY_LIST, (shape).sphere, .count = 4, .space = TXS_ONLY_3D, .twin = "circle"}, \
  {"cone", TXS_KEY_LIST, (shape).cone, .count = 8, .space = TXS_ONLY_3D}, \
  {"line", TXS_KEY_ENDS, (shape).line}, \
  {"image", TXS_KEY_TEXT, &(shape).image, .space = TXS_ONLY_2D}, \
  {"shape", TXS_KEY_CHOICE, &(shape).pixels, .choices = txs_pixel_names, .space = TXS_ONLY_2D}, \
  {"at", TXS_KEY_POINT, (shape).at, .space = TXS_ONLY_2D}, \
  {"thickness", TXS_KEY_POSITIVE, &(shape).thickness}, \
  {"hollow", TXS_KEY_FLAG, &(shape).hollow}
// clang-format on

typedef txs_result txs_shape_use(txs_world *world, const txs_shape *shape, void *context);
// Once the keys have been read. For a picture with nothing in it, it only warns.
txs_result txs_use_shape(const txs_scene *scene, const txs_shape_keys *keys, txs_shape_use *use,
                         void *context);

#endif
