// Compiles GLSL to SPIR-V with glslang.
#ifndef TXS_GPU_WGPU_SPIRV_H
#define TXS_GPU_WGPU_SPIRV_H

#include "gpu/gpu.h"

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

#endif
