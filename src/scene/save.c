// The files that the library writes.
#include "base/output.h"
#include "pictures/formats.h"

#include <stdlib.h>
#include <string.h>

static txs_result write_file(const char *path, const void *bytes, size_t size) {
  txs_output output;
  int error = txs_output_open(&output, path);
  if (!error) {
    fwrite(bytes, 1, size, output.file);
    error = txs_output_commit(&output);
  }
  if (error) return TXS_FAIL(TXS_ERROR_OUTPUT, "%s: cannot write it: %s", path, strerror(error));
  return TXS_OK;
}

txs_result txs_picture_save(const txs_picture *picture, const char *path) {
  enum { MOST_PIXELS = 1 << 28 }; // stb counts a picture's bytes in an int
  TXS_REQUIRE(picture);
  TXS_REQUIRE(picture->pixels);
  TXS_REQUIRE(path);
  TXS_TRY(txs_check_range("the picture's width", picture->width, 1, MOST_PIXELS));
  TXS_TRY(txs_check_range("the picture's area", (double)picture->width * picture->height, 1,
                          MOST_PIXELS));
  txs_bytes png = {0};
  txs_result result = txs_stb_encode_png(picture, &png);
  if (result == TXS_OK) result = write_file(path, png.data, png.size);
  free(png.data);
  return result;
}

txs_result txs_world_save(txs_world *world, const char *path) {
  TXS_REQUIRE(path);
  void *bytes;
  size_t size;
  TXS_TRY(txs_world_save_memory(world, &bytes, &size));
  txs_result result = write_file(path, bytes, size);
  txs_free(bytes);
  return result;
}
