// What can be known of a picture file without decoding it. stb_image would fill a cut-off JPEG
// with grey and ignores a PNG's checksums, so both are checked here first.
#include "pictures/formats.h"

#include <limits.h>
#include <string.h>

static txs_result check_format(const void *bytes, size_t size) {
  TXS_TRY(txs_check_picture_format(bytes, size));
  if (size > INT_MAX) return TXS_FAIL(TXS_ERROR_LIMIT, "it is over a picture file's limit, 2 GiB");
  return TXS_OK;
}

static uint32_t big_endian(const uint8_t *bytes, int size) {
  uint32_t value = 0;
  for (int i = 0; i < size; i++) value = value << 8 | bytes[i];
  return value;
}

static txs_result check_size(uint32_t width, uint32_t height, txs_picture_outline *outline) {
  if ((uint64_t)width * height > TXS_MAX_PICTURE_PIXELS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "the picture is %u x %u, over the limit of %d megapixels",
                    width, height, TXS_MAX_PICTURE_PIXELS / 1000000);
  outline->has_size = width && height;
  return TXS_OK;
}

static txs_result cut_off(const char *format, const txs_picture_outline *outline) {
  if (outline->only_size) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_INPUT, "the %s picture is cut off: the file ends too soon", format);
}

// ---- PNG: chunks of a length, a type, data and a checksum

enum { PNG_SIGNATURE_SIZE = 8, CHUNK_FRAME_SIZE = 12, OPTIONAL_CHUNK_BIT = 0x20 };

static void fill_crc_table(uint32_t table[256]) {
  for (uint32_t byte = 0; byte < 256; byte++) {
    table[byte] = byte;
    for (int bit = 0; bit < 8; bit++)
      table[byte] = table[byte] >> 1 ^ (table[byte] & 1 ? 0xEDB88320U : 0);
  }
}

static bool crc_follows(const uint32_t table[256], const uint8_t *bytes, size_t size) {
  uint32_t crc = UINT32_MAX;
  for (size_t i = 0; i < size; i++) crc = table[(crc ^ bytes[i]) & 0xFF] ^ crc >> 8;
  return ~crc == big_endian(bytes + size, 4);
}

static txs_result outline_png(const uint8_t *file, size_t size, txs_picture_outline *outline) {
  uint32_t crc_table[256];
  fill_crc_table(crc_table);
  for (size_t at = PNG_SIGNATURE_SIZE; at + CHUNK_FRAME_SIZE <= size;) {
    size_t length = big_endian(file + at, 4);
    const uint8_t *type = file + at + 4, *data = type + 4;
    if (length > size - at - CHUNK_FRAME_SIZE || (outline->only_size && outline->has_size)) break;
    if (memcmp(type, "IHDR", 4) == 0 && length >= 8)
      TXS_TRY(check_size(big_endian(data, 4), big_endian(data + 4, 4), outline));
    if (!(type[0] & OPTIONAL_CHUNK_BIT) && !crc_follows(crc_table, type, length + 4))
      return TXS_FAIL(TXS_ERROR_INPUT, "the PNG picture is damaged: a checksum is wrong");
    if (memcmp(type, "IEND", 4) == 0) return TXS_OK;
    if (memcmp(type, "IDAT", 4) == 0 && length) outline->has_pixels = true;
    if (memcmp(type, "eXIf", 4) == 0) {
      outline->exif = data;
      outline->exif_size = length;
    }
    at += length + CHUNK_FRAME_SIZE;
  }
  return cut_off("PNG", outline);
}

// ---- JPEG: segments that start with 0xFF and a marker, with coded pixels between them

enum {
  FRAME_BASELINE = 0xC0,
  FRAME_PROGRESSIVE = 0xC2,
  HUFFMAN_TABLES = 0xC4,
  FRAME_LAST = 0xCF,
  RESTART_FIRST = 0xD0,
  IMAGE_START = 0xD8,
  IMAGE_END = 0xD9,
  SCAN_START = 0xDA,
  EXIF_SEGMENT = 0xE1,
  MARKER_LEAD = 0xFF,
};

static txs_result note_segment(int marker, const uint8_t *data, size_t size,
                               txs_picture_outline *outline) {
  static const char exif_tag[6] = "Exif";
  if (marker == SCAN_START) outline->has_pixels = true;
  if (marker == EXIF_SEGMENT && !outline->exif && size >= sizeof exif_tag &&
      memcmp(data, exif_tag, sizeof exif_tag) == 0) {
    outline->exif = data + sizeof exif_tag;
    outline->exif_size = size - sizeof exif_tag;
  }
  if (marker > FRAME_LAST || marker == HUFFMAN_TABLES) return TXS_OK;
  if (marker > FRAME_PROGRESSIVE || size < 5 || data[0] != 8)
    return TXS_FAIL(TXS_ERROR_INPUT, "the JPEG picture is damaged, or is lossless, 12-bit or "
                                     "arithmetic-coded; save it as an ordinary JPEG or a PNG");
  return check_size(big_endian(data + 3, 2), big_endian(data + 1, 2), outline);
}

static bool starts_segment(int marker) {
  return marker >= FRAME_BASELINE && marker != MARKER_LEAD &&
         (marker < RESTART_FIRST || marker > IMAGE_START);
}

static txs_result outline_jpeg(const uint8_t *file, size_t size, txs_picture_outline *outline) {
  for (size_t at = 0; at + 2 <= size; at++) {
    int marker = file[at + 1];
    if (file[at] != MARKER_LEAD || !starts_segment(marker)) continue;
    if (marker == IMAGE_END) return TXS_OK;
    size_t length = at + 4 <= size ? big_endian(file + at + 2, 2) : 0; // counts its own two bytes
    if (length < 2 || length > size - at - 2 || (outline->only_size && outline->has_size)) break;
    TXS_TRY(note_segment(marker, file + at + 4, length - 2, outline));
    at += length + 1;
  }
  return cut_off("JPEG", outline);
}

static txs_result walk(const uint8_t *file, size_t size, txs_picture_outline *outline) {
  TXS_TRY(check_format(file, size));
  return (file[0] == MARKER_LEAD ? outline_jpeg : outline_png)(file, size, outline);
}

txs_result txs_check_picture_start(const void *bytes, size_t size) {
  const size_t longest_preamble = 1 << 20; // a photo's thumbnails and profiles come before its size
  if (size > longest_preamble) return check_format(bytes, size);
  return walk(bytes, size, &(txs_picture_outline){.only_size = true});
}

txs_result txs_outline_picture(const void *bytes, size_t size, txs_picture_outline *outline) {
  *outline = (txs_picture_outline){0};
  TXS_TRY(walk(bytes, size, outline));
  if (!outline->has_size || !outline->has_pixels)
    return TXS_FAIL(TXS_ERROR_INPUT, "the picture is damaged: it has no pixels");
  return TXS_OK;
}
