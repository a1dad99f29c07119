// Picture files: PNG and JPEG. No message here names the file.
#ifndef TXS_PICTURES_FORMATS_H
#define TXS_PICTURES_FORMATS_H

#include "base/input.h"
#include "base/picture.h"

// signatures.c

// "PNG", "JPEG", the name of a picture format that is not read, or null.
const char *txs_picture_format(const void *bytes, size_t size);
// Fails unless the bytes start a PNG or JPEG, and says what they are instead.
txs_input_check txs_check_picture_format;
// Fails if the bytes start a picture or markup, and names that format. `wanted` is like "a scene".
txs_result txs_refuse_known_format(const void *bytes, size_t size, const char *wanted);

// outline.c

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
// Each pixel's four bytes are a float: its brightness, from 0 to 1.
txs_result txs_stb_decode_brightness(const void *bytes, int size, txs_picture *picture);
txs_result txs_stb_encode_png(const txs_picture *picture, txs_bytes *png);

// stencil.c

// The pixels that are at least half opaque.
size_t txs_count_opaque(const txs_picture *picture);
// Makes the darker or the lighter pixels opaque, and the rest transparent. They part half-way
// between the picture's own extremes, so a pale logo has a shape too.
void txs_keep_by_brightness(txs_picture *picture, bool dark);

// files.c

txs_result txs_picture_decode(const void *bytes, size_t size, txs_picture *picture);
txs_result txs_depth_decode(const void *bytes, size_t size, txs_depth_picture *depth);

#endif
