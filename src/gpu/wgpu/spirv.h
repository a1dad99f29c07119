// Compiles GLSL to SPIR-V with glslang, and finds which textures the result uses.
#ifndef TXS_GPU_WGPU_SPIRV_H
#define TXS_GPU_WGPU_SPIRV_H

#include "gpu/gpu.h"

// As in glsl/entry/buffers.glsl and glsl/entry/compute.glsl. Inputs start at 0.
enum {
  TXS_FIRST_OUTPUT_BINDING = 16,
  TXS_SETTINGS_BINDING = 20,
  TXS_ARGUMENTS_BINDING,
  TXS_COUNTERS_BINDING,
  TXS_BINDING_COUNT
};

typedef enum txs_binding_use {
  TXS_UNUSED,
  TXS_READS_TEXTURE,
  TXS_WRITES_ONE_WORD,
  TXS_WRITES_FOUR_WORDS,
} txs_binding_use;

typedef struct txs_spirv {
  uint32_t *words; // malloc'd
  size_t count;
} txs_spirv;

// On TXS_ERROR_SHADER, the message is the compiler's log.
txs_result txs_spirv_compile(const char *compute_source, txs_spirv *spirv);
// wgpu guards every loop with a counter, which keeps drivers from unrolling it. This unrolls those
// that are marked UNROLL beforehand.
bool txs_spirv_unroll(txs_spirv *spirv);
bool txs_spirv_asks_unrolling(const txs_spirv *spirv);
txs_result txs_spirv_find_textures(const txs_spirv *spirv, txs_binding_use uses[TXS_BINDING_COUNT]);

#endif
