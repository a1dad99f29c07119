// A camera stores pixels as its sensor lay, and says in an EXIF tag how to turn them.
#include "pictures/formats.h"

#include <string.h>

enum { UPRIGHT = 1, LAST_ORIENTATION = 8 };
enum { HEADER_SIZE = 8, ENTRY_SIZE = 12, ENTRY_VALUE = 8, ORIENTATION_TAG = 0x112, TYPE_LONG = 4 };

static uint32_t number_at(const uint8_t *exif, size_t at, int size) {
  bool big_endian = exif[0] == 'M';
  uint32_t value = 0;
  for (int i = 0; i < size; i++) value = value << 8 | exif[at + (big_endian ? i : size - 1 - i)];
  return value;
}

int txs_exif_orientation(const uint8_t *exif, size_t size) {
  if (size < HEADER_SIZE || (memcmp(exif, "II", 2) != 0 && memcmp(exif, "MM", 2) != 0))
    return UPRIGHT;
  size_t directory = number_at(exif, 4, 4);
  if (directory > size - 2) return UPRIGHT;
  uint32_t entries = number_at(exif, directory, 2);
  for (size_t at = directory + 2; entries > 0 && at + ENTRY_SIZE <= size; at += ENTRY_SIZE) {
    entries--;
    if (number_at(exif, at, 2) != ORIENTATION_TAG) continue;
    int value_size = number_at(exif, at + 2, 2) == TYPE_LONG ? 4 : 2;
    uint32_t value = number_at(exif, at + ENTRY_VALUE, value_size);
    return value >= UPRIGHT && value <= LAST_ORIENTATION ? (int)value : UPRIGHT;
  }
  return UPRIGHT;
}

txs_result txs_turn_upright(txs_picture *picture, int orientation) {
  // The stored picture is mirrored first, then its axes are swapped.
  static const struct {
    bool mirror_x, mirror_y, swap;
  } turns[LAST_ORIENTATION] = {{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 0},
                               {0, 0, 1}, {0, 1, 1}, {1, 1, 1}, {1, 0, 1}};
  if (orientation == UPRIGHT) return TXS_OK;
  int turn = orientation - UPRIGHT, width = picture->width, height = picture->height;
  bool swap = turns[turn].swap;
  txs_picture upright;
  TXS_TRY(txs_picture_allocate(swap ? height : width, swap ? width : height, &upright));
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++) {
      int across = turns[turn].mirror_x ? width - 1 - x : x;
      int down = turns[turn].mirror_y ? height - 1 - y : y;
      memcpy(txs_pixel_at(&upright, swap ? down : across, swap ? across : down),
             txs_pixel_at(picture, x, y), TXS_CHANNELS);
    }
  txs_picture_free(picture);
  *picture = upright;
  return TXS_OK;
}
