// What the core asks of a back end: integer textures, programs, passes and read-back. A back end
// knows nothing about sand, and its arguments have been checked.
#ifndef TXS_GPU_GPU_H
#define TXS_GPU_GPU_H

#include "texelsand.h"

enum { TXS_MAX_INPUTS = 14, TXS_MAX_OUTPUTS = 4, TXS_ARGUMENT_WORDS = 8 };

typedef enum txs_dialect {
  TXS_GLSL_330,
  TXS_GLSL_430,
  TXS_GLSL_300_ES,
  TXS_GLSL_310_ES,
  TXS_GLSL_VULKAN,
} txs_dialect;

typedef struct txs_area {
  int x, y, width, height;
} txs_area;

// A back end's own texture begins with this.
typedef struct txs_texture {
  int width, height;
  int words;        // 32-bit words a texel: 1 or 4
  uint64_t version; // where mirrors are needed: new at each write, and shared by no other texture
} txs_texture;

typedef struct txs_buffer txs_buffer;
typedef struct txs_program txs_program;
typedef struct txs_readback txs_readback;

typedef struct txs_program_desc {
  const char *vertex, *fragment;  // or:
  const char *compute;            //
  const char *const *input_names; // the samplers, by binding; ends with null
} txs_program_desc;

typedef struct txs_pass {
  txs_program *program;
  txs_texture *inputs[TXS_MAX_INPUTS]; // those that the program does not read are ignored
  txs_texture *outputs[TXS_MAX_OUTPUTS];
  txs_buffer *settings; // the uniform block `Settings`
  txs_buffer *counters; // a storage buffer, for compute programs
  uint32_t arguments[TXS_ARGUMENT_WORDS];
  // A compute program runs area.width x area.height groups. Any other covers `area` of its
  // outputs, with one triangle or that many, or, if `points` is not 0, draws that many anywhere in
  // them.
  txs_area area;
  int points, triangles;
  // If set, a compute program takes its three group counts from this buffer instead.
  txs_buffer *groups;
  size_t groups_offset;
} txs_pass;

typedef struct txs_gpu txs_gpu;

typedef struct txs_gpu_ops {
  void (*destroy)(txs_gpu *gpu);
  // Everything below happens between these two, which nest. `leave` returns `result`, or a
  // failure of the driver since `enter`.
  void (*enter)(txs_gpu *gpu);
  txs_result (*leave)(txs_gpu *gpu, txs_result result);
  void (*finish)(txs_gpu *gpu);

  txs_result (*texture_create)(txs_gpu *gpu, txs_texture shape, txs_texture **texture); // zeroed
  void (*texture_destroy)(txs_gpu *gpu, txs_texture *texture);
  void (*texture_clear)(txs_gpu *gpu, txs_texture *texture);
  unsigned (*texture_handle)(const txs_texture *texture); // for the caller's drawing; GL only
  // `stride` is the texels from one row of `words` to the next.
  void (*texture_write)(txs_gpu *gpu, txs_texture *texture, txs_area area, const uint32_t *words,
                        int stride);

  txs_result (*buffer_create)(txs_gpu *gpu, size_t size, txs_buffer **buffer);
  void (*buffer_destroy)(txs_gpu *gpu, txs_buffer *buffer);
  void (*buffer_write)(txs_gpu *gpu, txs_buffer *buffer, const void *bytes, size_t size);

  // On TXS_ERROR_SHADER, the message is the compiler's log.
  txs_result (*program_create)(txs_gpu *gpu, const txs_program_desc *desc, txs_program **program);
  void (*program_destroy)(txs_gpu *gpu, txs_program *program);
  void (*run)(txs_gpu *gpu, const txs_pass *pass);

  // Copies an area aside without waiting. `read_copy` waits, and gives `count` texels from `first`.
  txs_result (*read_begin)(txs_gpu *gpu, txs_texture *texture, txs_area area,
                           txs_readback **readback);
  bool (*read_ready)(txs_gpu *gpu, txs_readback *readback);
  txs_result (*read_copy)(txs_gpu *gpu, txs_readback *readback, size_t first, size_t count,
                          uint32_t *words);
  void (*read_end)(txs_gpu *gpu, txs_readback *readback);
} txs_gpu_ops;

// A back end's own state begins with this.
struct txs_gpu {
  const txs_gpu_ops *ops;
  char name[256], version[256];
  txs_api api;
  bool software;
  bool has_compute;
  txs_dialect fragment_dialect, compute_dialect;
  int max_texture_side;
};

txs_result txs_gl_create(const txs_device_desc *desc, txs_gpu **gpu);
txs_result txs_wgpu_create(txs_gpu **gpu);

#endif
