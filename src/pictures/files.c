#include "pictures/formats.h"

#include <stdlib.h>

txs_result txs_picture_decode(const void *bytes, size_t size, txs_picture *picture) {
  txs_picture_outline outline;
  TXS_TRY(txs_outline_picture(bytes, size, &outline));
  txs_picture decoded;
  TXS_TRY(txs_stb_decode(bytes, (int)size, &decoded));
  txs_result result =
      txs_turn_upright(&decoded, txs_exif_orientation(outline.exif, outline.exif_size));
  if (result == TXS_OK)
    *picture = decoded;
  else
    txs_picture_free(&decoded);
  return result;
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
