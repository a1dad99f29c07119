// Which of a picture's pixels make its shape.
#include "pictures/formats.h"

enum { WHITE = 255 * 1000 };

static uint8_t *end_of(const txs_picture *picture) {
  return txs_pixel_at(picture, 0, picture->height);
}

size_t txs_count_opaque(const txs_picture *picture) {
  size_t count = 0;
  for (const uint8_t *pixel = picture->pixels; pixel < end_of(picture); pixel += TXS_CHANNELS)
    count += pixel[TXS_ALPHA] >= TXS_LEAST_OPAQUE;
  return count;
}

// How far a pixel's Rec. 601 luma is from the paper's, which shows through what is transparent.
static int ink_of(const uint8_t *pixel, bool dark) {
  int luma = 299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2];
  return (dark ? WHITE - luma : luma) * pixel[TXS_ALPHA];
}

void txs_keep_by_brightness(txs_picture *picture, bool dark) {
  int least = WHITE * 255, most = 0;
  for (const uint8_t *pixel = picture->pixels; pixel < end_of(picture); pixel += TXS_CHANNELS) {
    int ink = ink_of(pixel, dark);
    if (ink < least) least = ink;
    if (ink > most) most = ink;
  }
  for (uint8_t *pixel = picture->pixels; pixel < end_of(picture); pixel += TXS_CHANNELS)
    pixel[TXS_ALPHA] = 2 * ink_of(pixel, dark) > least + most ? 255 : 0;
}
