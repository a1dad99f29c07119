// A back end that keeps textures in host memory and runs no program, so that the host's code can be
// tried thousands of times a second. Linking with --wrap=txs_gl_create puts it in GL's place.
#include "base/error.h"
#include "gpu/gpu.h"

#include <stdlib.h>
#include <string.h>

typedef struct paper_texture {
  txs_texture shape;
  uint32_t words[];
} paper_texture;

static size_t bytes_in(const txs_texture *texture, int width, int height) {
  return (size_t)width * height * texture->words * sizeof(uint32_t);
}

static uint32_t *row_of(txs_texture *texture, txs_area area, int row) {
  if (area.x < 0 || area.y < 0 || area.x + area.width > texture->width ||
      area.y + area.height > texture->height)
    abort();
  return ((paper_texture *)texture)->words +
         ((size_t)(area.y + row) * texture->width + area.x) * texture->words;
}

static void destroy(txs_gpu *gpu) { free(gpu); }
static void nothing(txs_gpu *gpu) { (void)gpu; }
static txs_result leave(txs_gpu *gpu, txs_result result) { return (void)gpu, result; }

static txs_result texture_create(txs_gpu *gpu, txs_texture shape, txs_texture **texture) {
  (void)gpu;
  if (shape.width < 1 || shape.height < 1) abort();
  *texture = calloc(1, sizeof(paper_texture) + bytes_in(&shape, shape.width, shape.height));
  if (!*texture) return TXS_OUT_OF_MEMORY();
  **texture = shape;
  return TXS_OK;
}

static void texture_destroy(txs_gpu *gpu, txs_texture *texture) { (void)gpu, free(texture); }

static void texture_clear(txs_gpu *gpu, txs_texture *texture) {
  (void)gpu;
  memset(((paper_texture *)texture)->words, 0, bytes_in(texture, texture->width, texture->height));
}

static void texture_write(txs_gpu *gpu, txs_texture *texture, txs_area area, const void *words,
                          int stride) {
  (void)gpu;
  for (int row = 0; row < area.height; row++)
    memcpy(row_of(texture, area, row),
           (const uint32_t *)words + (size_t)row * stride * texture->words,
           bytes_in(texture, area.width, 1));
}

static txs_result buffer_create(txs_gpu *gpu, size_t size, txs_buffer **buffer) {
  (void)gpu;
  *buffer = calloc(1, size);
  return *buffer ? TXS_OK : TXS_OUT_OF_MEMORY();
}

static void buffer_destroy(txs_gpu *gpu, txs_buffer *buffer) { (void)gpu, free(buffer); }

static void buffer_write(txs_gpu *gpu, txs_buffer *buffer, const void *bytes, size_t size) {
  (void)gpu, memcpy(buffer, bytes, size);
}

struct txs_program {
  txs_cached cached;
};

static txs_result program_create(txs_gpu *gpu, const txs_program_desc *desc,
                                 txs_program **program) {
  (void)gpu, (void)desc;
  *program = calloc(1, sizeof **program);
  return *program ? TXS_OK : TXS_OUT_OF_MEMORY();
}

static void program_destroy(txs_gpu *gpu, txs_program *program) { (void)gpu, free(program); }
static void run(txs_gpu *gpu, const txs_pass *pass) { (void)gpu, (void)pass; }

static txs_result read_begin(txs_gpu *gpu, txs_texture *texture, txs_area area,
                             txs_readback **readback) {
  txs_texture *copy;
  TXS_TRY(texture_create(gpu, (txs_texture){area.width, area.height, texture->words}, &copy));
  texture_write(gpu, copy, (txs_area){0, 0, area.width, area.height}, row_of(texture, area, 0),
                texture->width);
  *readback = (txs_readback *)copy;
  return TXS_OK;
}

static bool read_ready(txs_gpu *gpu, txs_readback *readback) { return (void)gpu, readback != NULL; }

static txs_result read_copy(txs_gpu *gpu, txs_readback *readback, size_t first, size_t count,
                            uint32_t *words) {
  (void)gpu;
  const paper_texture *copy = (const paper_texture *)readback;
  memcpy(words, copy->words + first * copy->shape.words, bytes_in(&copy->shape, (int)count, 1));
  return TXS_OK;
}

static void read_end(txs_gpu *gpu, txs_readback *readback) { (void)gpu, free(readback); }

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's name
txs_result __wrap_txs_gl_create(const txs_device_desc *desc, txs_gpu **gpu) {
  static const txs_gpu_ops ops = {
      .destroy = destroy,
      .enter = nothing,
      .leave = leave,
      .finish = nothing,
      .texture_create = texture_create,
      .texture_destroy = texture_destroy,
      .texture_clear = texture_clear,
      .texture_write = texture_write,
      .buffer_create = buffer_create,
      .buffer_destroy = buffer_destroy,
      .buffer_write = buffer_write,
      .program_create = program_create,
      .program_destroy = program_destroy,
      .run = run,
      .read_begin = read_begin,
      .read_ready = read_ready,
      .read_copy = read_copy,
      .read_end = read_end,
  };
  (void)desc;
  *gpu = malloc(sizeof **gpu);
  if (!*gpu) return TXS_OUT_OF_MEMORY();
  **gpu = (txs_gpu){&ops, "paper", "1", TXS_API_GL, true, .max_texture_side = TXS_MAX_WORLD_SIDE};
  return TXS_OK;
}
