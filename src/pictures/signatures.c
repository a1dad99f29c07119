// What a file is, by its first bytes.
#include "base/text.h"
#include "pictures/formats.h"

#include <stdlib.h>
#include <string.h>

enum { HEAD_SIZE = 16384 }; // room for a licence in a comment

#define SIGNATURE(format, offset, magic)                                                           \
  { format, magic, offset, sizeof(magic) - 1 }

static const struct {
  const char *format, *magic;
  size_t offset, size;
} signatures[] = {
    SIGNATURE("PNG", 0, "\x89PNG"),      SIGNATURE("JPEG", 0, "\xFF\xD8\xFF"),
    SIGNATURE("GIF", 0, "GIF8"),         SIGNATURE("WebP", 8, "WEBPVP8"),
    SIGNATURE("TIFF", 0, "II*\0"),       SIGNATURE("TIFF", 0, "MM\0*"),
    SIGNATURE("HEIC", 4, "ftyphei"),     SIGNATURE("HEIF", 4, "ftypmif1"),
    SIGNATURE("AVIF", 4, "ftypavi"),     SIGNATURE("MP4", 4, "ftyp"),
    SIGNATURE("JPEG XL", 0, "\xFF\x0A"), SIGNATURE("JPEG XL", 3, "\fJXL "),
    SIGNATURE("JPEG 2000", 3, "\fjP  "), SIGNATURE("Photoshop", 0, "8BPS"),
    SIGNATURE("GIMP", 0, "gimp xcf"),    SIGNATURE("PDF", 0, "%PDF-"),
    SIGNATURE("QOI", 0, "qoif"),         SIGNATURE("ICO", 0, "\0\0\1\0"),
    SIGNATURE("OpenEXR", 0, "v/1\1"),    SIGNATURE("Radiance HDR", 0, "#?RADIANCE"),
    SIGNATURE("DDS", 0, "DDS |"),        SIGNATURE("TGA", 0, "\0\0\2\0"),
    SIGNATURE("TGA", 0, "\0\0\n\0"),
};

static const char svg[] = "SVG";

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

// Markup is told by its first tag that is no comment or declaration.
static const char *markup_format(const char *bytes, size_t size) {
  char head[HEAD_SIZE + 1];
  size_t length = 0;
  for (size_t i = 0; i < size && i < HEAD_SIZE; i++) // without its zeros, UTF-16 reads as ASCII
    if (bytes[i])
      head[length++] = (char)(bytes[i] >= 'A' && bytes[i] <= 'Z' ? bytes[i] + 32 : bytes[i]);
  head[length] = '\0';
  const char *tag = head + strspn(head, "\xEF\xBB\xBF\xFF\xFE \t\r\n"); // and byte order marks
  if (starts_with(tag, "{\\rtf")) return "RTF, a word processor's";
  if (*tag != '<') return NULL;
  while (tag && (starts_with(tag, "<!--") || starts_with(tag, "<?"))) {
    const char *end = strstr(tag, tag[1] == '!' ? "-->" : "?>");
    tag = end ? strchr(end, '<') : NULL;
  }
  if (tag && (starts_with(tag, "<svg") || starts_with(tag, "<!doctype svg"))) return svg;
  if (tag && (starts_with(tag, "<html") || starts_with(tag, "<!doctype html")))
    return "HTML: a web page, which a server may send in place of a missing file";
  return "HTML or XML";
}

const char *txs_picture_format(const void *bytes, size_t size) {
  const char *start = bytes;
  for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++)
    if (size >= signatures[i].offset + signatures[i].size &&
        memcmp(start + signatures[i].offset, signatures[i].magic, signatures[i].size) == 0)
      return signatures[i].format;
  if (size >= 10 && memcmp(start, "BM", 2) == 0 && start[9] == 0) return "BMP";
  if (size >= 3 && start[0] == 'P' && start[1] >= '1' && start[1] <= '7' &&
      (start[2] == '\n' || start[2] == ' '))
    return "Netpbm (PBM, PGM or PPM)";
  return markup_format(bytes, size) == svg ? svg : NULL;
}

txs_result txs_refuse_known_format(const void *bytes, size_t size, const char *wanted) {
  const char *format = txs_picture_format(bytes, size);
  if (!format) format = markup_format(bytes, size);
  return format ? TXS_FAIL(TXS_ERROR_INPUT, "it is not %s; its format is %s", wanted, format)
                : TXS_OK;
}

txs_result txs_check_picture_format(const void *bytes, size_t size) {
  const char *format = txs_picture_format(bytes, size);
  if (format && (strcmp(format, "PNG") == 0 || strcmp(format, "JPEG") == 0)) return TXS_OK;
  if (format) return TXS_FAIL(TXS_ERROR_INPUT, "its format is %s; save it as PNG or JPEG", format);
  if (size == 0) return TXS_FAIL(TXS_ERROR_INPUT, "the file is empty");
  TXS_TRY(txs_refuse_known_format(bytes, size, "a PNG or JPEG picture"));
  txs_bytes text = {0};
  bool is_text = txs_decode_text(bytes, size < HEAD_SIZE ? size : HEAD_SIZE, &text) == TXS_OK;
  free(text.data);
  return TXS_FAIL(TXS_ERROR_INPUT, "it is %snot a PNG or JPEG picture",
                  is_text ? "plain text, " : "");
}
