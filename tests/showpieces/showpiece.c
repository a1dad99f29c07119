#include "showpiece.h"

#include <string.h>

txs_picture numbered_picture(int width, int height) {
  txs_picture picture = {width, height, malloc((size_t)width * height * 4)};
  assert_non_null(picture.pixels);
  uint8_t *pixel = picture.pixels;
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixel += 4)
      memcpy(pixel, (uint8_t[]){(uint8_t)x, (uint8_t)y, 9, 255}, 4);
  return picture;
}

txs_picture ground_mask(int width, int height, int first_row) {
  txs_picture mask = numbered_picture(width, height);
  for (size_t i = 0; i < (size_t)width * height; i++)
    memset(mask.pixels + 4 * i, (int)(i / width) >= first_row ? 255 : 0, 3);
  return mask;
}

txs_world *load_builtin(test_path path, const char *name, txs_load_options options) {
  txs_world *world = NULL;
  options.backend = path.backend;
  assert_ok(txs_world_load(device_for(path.api), name, &options, &world));
  return world;
}
