// The keys that give a section its shape.
#ifndef TXS_SCENE_SHAPE_KEYS_H
#define TXS_SCENE_SHAPE_KEYS_H

#include "scene/scene.h"

extern const char *const txs_pixel_names[];

typedef struct txs_shape_keys {
  double rect[4], circle[3], line[4], at[2], thickness;
  char *image;
  int pixels;
  bool hollow;
} txs_shape_keys;

#define TXS_SHAPE_KEYS(shape)                                                                      \
  {"rect", TXS_KEY_QUAD, (shape).rect}, {"circle", TXS_KEY_TRIPLE, (shape).circle},                \
      {"line", TXS_KEY_QUAD, (shape).line}, {"image", TXS_KEY_TEXT, &(shape).image},               \
      {"shape", TXS_KEY_CHOICE, &(shape).pixels, .choices = txs_pixel_names},                      \
      {"at", TXS_KEY_PAIR, (shape).at}, {"thickness", TXS_KEY_POSITIVE, &(shape).thickness}, {     \
    "hollow", TXS_KEY_FLAG, &(shape).hollow                                                        \
  }

typedef txs_result txs_shape_use(txs_world *world, const txs_shape *shape, void *context);
// Once the keys have been read. For a picture with nothing in it, it only warns.
txs_result txs_use_shape(const txs_scene *scene, const txs_shape_keys *keys, txs_shape_use *use,
                         void *context);

#endif
