// Pictures inside the file readers. No message here names the file.
#ifndef TXS_FILES_PICTURE_H
#define TXS_FILES_PICTURE_H

#include "files/input.h"

enum { TXS_CHANNELS = 4, TXS_ALPHA = 3, TXS_LEAST_OPAQUE = 128 };

// picture_outline.c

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

// picture.c

txs_result txs_picture_allocate(int width, int height, txs_picture *picture);
txs_result txs_picture_decode(const void *bytes, size_t size, txs_picture *picture);

static inline uint8_t *txs_pixel_at(const txs_picture *picture, int x, int y) {
  return picture->pixels + ((size_t)y * picture->width + x) * TXS_CHANNELS;
}

// picture_resize.c

// Scales it in place, to at least one pixel. Each new pixel is the mean of the area it covers.
txs_result txs_picture_resize(txs_picture *picture, double scale_x, double scale_y);

// picture_world.c

// A world of sand in the picture's colours. It may shrink the picture. The caller destroys the
// world, even after a failure.
txs_result txs_world_from_picture(txs_device *device, txs_picture *picture,
                                  const txs_load_options *options, txs_world **world);

#endif
