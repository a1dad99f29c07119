// Picture files: PNG and JPEG. No message here names the file.
#ifndef TXS_PICTURES_FORMATS_H
#define TXS_PICTURES_FORMATS_H

#include "base/input.h"
#include "base/picture.h"

// outline.c

// "PNG", "JPEG", the name of a picture format that is not read, or null.
const char *txs_picture_format(const void *bytes, size_t size);
// Fails unless the bytes start a PNG or JPEG, or if they already show that it is too large.
txs_input_check txs_check_picture_start;

typedef struct txs_picture_outline {
  const uint8_t *exif; // null if there is none
  size_t exif_size;
  bool has_size, has_pixels;
  bool only_size; // the bytes are only the file's start, and the walk ends at its size
} txs_picture_outline;

// Walks a file's structure without decoding it. Fails if it is too large, cut off or damaged.
txs_result txs_outline_picture(const void *bytes, size_t size, txs_picture_outline *outline);

// exif.c

// How the stored pixels lie: 1 (upright, and the answer for anything unreadable) to 8.
int txs_exif_orientation(const uint8_t *exif, size_t size);
txs_result txs_turn_upright(txs_picture *picture, int orientation);

// stb.c

txs_result txs_stb_decode(const void *bytes, int size, txs_picture *picture);
txs_result txs_stb_encode_png(const txs_picture *picture, txs_bytes *png);

// files.c

txs_result txs_picture_decode(const void *bytes, size_t size, txs_picture *picture);

#endif
