// stb's PNG and JPEG codecs, compiled in privately so that a host may have its own copy.
#include "pictures/formats.h"

#include <setjmp.h>
#include <stdlib.h>
#include <string.h>

// stb's writer goes on past the end of an array that it could not grow. So its blocks are kept in a
// ring, and a failure jumps out of it and frees them.
typedef struct block {
  struct block *previous, *next;
} block;

static _Thread_local struct {
  block ring;
  jmp_buf way_out;
} writer;

static void *writer_resize(void *bytes, size_t size) {
  block *made = realloc(bytes ? (block *)bytes - 1 : NULL, sizeof *made + size);
  if (!made) longjmp(writer.way_out, 1);
  if (!bytes) *made = (block){&writer.ring, writer.ring.next};
  made->previous->next = made->next->previous = made;
  return made + 1;
}

static void writer_free(void *bytes) {
  if (!bytes) return;
  block *gone = (block *)bytes - 1;
  gone->previous->next = gone->next;
  gone->next->previous = gone->previous;
  free(gone);
}

#define STBIW_MALLOC(size) writer_resize(NULL, size)
#define STBIW_REALLOC writer_resize
#define STBIW_FREE writer_free
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_WRITE_NO_STDIO
#define STBI_ASSERT(condition) ((void)0)
#define STBIW_ASSERT(condition) ((void)0)
// Zeroed, so that a damaged file cannot show what was in memory before.
#define STBI_MALLOC(size) calloc(1, size)
#define STBI_REALLOC realloc
#define STBI_FREE free

#ifndef __clang_analyzer__ // which should study this project's code, not stb's
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_image.h>
#include <stb_image_write.h>

static txs_result decoding_failure(void) {
  const char *reason = stbi_failure_reason();
  if (reason && strcmp(reason, "outofmem") == 0) return TXS_OUT_OF_MEMORY();
  return TXS_FAIL(TXS_ERROR_INPUT, "the picture is damaged: %s", reason ? reason : "bad data");
}

txs_result txs_stb_decode(const void *bytes, int size, txs_picture *picture) {
  picture->pixels =
      stbi_load_from_memory(bytes, size, &picture->width, &picture->height, NULL, TXS_CHANNELS);
  return picture->pixels ? TXS_OK : decoding_failure();
}

txs_result txs_stb_decode_brightness(const void *bytes, int size, txs_picture *picture) {
  _Static_assert(sizeof(float) == TXS_CHANNELS, "a float must fill a pixel");
  int width, height;
  // stb would widen 8 bits itself, but leaks them if it then runs out of memory.
  bool wide = stbi_is_16_bit_from_memory(bytes, size);
  void *levels = wide ? (void *)stbi_load_16_from_memory(bytes, size, &width, &height, NULL, 1)
                      : stbi_load_from_memory(bytes, size, &width, &height, NULL, 1);
  if (!levels) return decoding_failure();
  txs_result result = txs_picture_allocate(width, height, picture);
  float *values = (float *)picture->pixels;
  for (size_t i = 0; result == TXS_OK && i < (size_t)width * height; i++)
    values[i] = wide ? (float)((uint16_t *)levels)[i] / UINT16_MAX
                     : (float)((uint8_t *)levels)[i] / UINT8_MAX;
  free(levels);
  return result;
}

static void collect(void *png, void *bytes, int size) { txs_bytes_append(png, bytes, size); }

txs_result txs_stb_encode_png(const txs_picture *picture, txs_bytes *png) {
  writer.ring = (block){&writer.ring, &writer.ring};
  if (setjmp(writer.way_out)) {
    for (block *left = writer.ring.next, *next; left != &writer.ring; left = next) {
      next = left->next;
      free(left);
    }
    return TXS_OUT_OF_MEMORY();
  }
  bool encoded = stbi_write_png_to_func(collect, png, picture->width, picture->height, TXS_CHANNELS,
                                        picture->pixels, 0);
  return encoded && !png->failed ? TXS_OK : TXS_OUT_OF_MEMORY();
}
