#include "pictures/formats.h"

#include <stdlib.h>

typedef txs_result decoder(const void *bytes, int size, txs_picture *picture);

static txs_result decode_upright(const void *bytes, size_t size, decoder *decode,
                                 txs_picture *picture) {
  txs_picture_outline outline;
  TXS_TRY(txs_outline_picture(bytes, size, &outline));
  txs_picture decoded;
  TXS_TRY(decode(bytes, (int)size, &decoded));
  txs_result result =
      txs_turn_upright(&decoded, txs_exif_orientation(outline.exif, outline.exif_size));
  if (result == TXS_OK)
    *picture = decoded;
  else
    txs_picture_free(&decoded);
  return result;
}

txs_result txs_picture_decode(const void *bytes, size_t size, txs_picture *picture) {
  return decode_upright(bytes, size, txs_stb_decode, picture);
}

txs_result txs_depth_decode(const void *bytes, size_t size, txs_depth_picture *depth) {
  txs_picture floats;
  TXS_TRY(decode_upright(bytes, size, txs_stb_decode_brightness, &floats));
  *depth = (txs_depth_picture){floats.width, floats.height, (float *)floats.pixels};
  return TXS_OK;
}

txs_result txs_picture_load(const char *path, txs_picture *picture) {
  TXS_REQUIRE(path);
  TXS_REQUIRE(picture);
  txs_bytes file = {0};
  txs_result result = txs_read_file(path, txs_check_picture_start, &file);
  if (result == TXS_OK) result = txs_picture_decode(file.data, file.size, picture);
  free(file.data);
  return txs_cite(result, path, 0);
}

txs_result txs_depth_load(const char *path, txs_depth_picture *depth) {
  TXS_REQUIRE(path);
  TXS_REQUIRE(depth);
  txs_bytes file = {0};
  txs_result result = txs_read_file(path, txs_check_picture_start, &file);
  if (result == TXS_OK) result = txs_depth_decode(file.data, file.size, depth);
  free(file.data);
  return txs_cite(result, path, 0);
}

void txs_depth_free(txs_depth_picture *depth) {
  if (!depth) return;
  free(depth->values);
  *depth = (txs_depth_picture){0};
}
