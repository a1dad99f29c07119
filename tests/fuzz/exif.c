// The walk over a PNG's or JPEG's structure that finds its EXIF block, and the reading of that.
#include "fuzz.h"
#include "pictures/formats.h"

#include <stdlib.h>

static void turn(const uint8_t *exif, size_t size) {
  txs_picture picture;
  if (txs_picture_allocate(3, 2, &picture) != TXS_OK) abort();
  if (txs_turn_upright(&picture, txs_exif_orientation(exif, size)) != TXS_OK) abort();
  if (picture.width * picture.height != 6) abort();
  txs_picture_free(&picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  txs_picture_outline outline;
  turn(bytes, size);
  if (txs_outline_picture(bytes, size, &outline) != TXS_OK || !outline.exif) return 0;
  if (outline.exif < bytes || outline.exif + outline.exif_size > bytes + size) abort();
  fuzz_accepted++;
  turn(outline.exif, outline.exif_size);
  return 0;
}
