#include "gpu/wgpu/spirv.h"
#include "base/error.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <stdlib.h>

// From the SPIR-V specification.
enum { HEADER_WORDS = 5, OP_S_REM = 138, OP_S_MOD = 139, OP_LOOP_MERGE = 246, UNROLL = 1 };

// wgpu works OpSMod out in floats. OpSRem is exact, and differs only for negative operands.
static void make_remainders_exact(txs_spirv *spirv) {
  const uint32_t *end = spirv->words + spirv->count;
  for (uint32_t *word = spirv->words + HEADER_WORDS; word < end; word += word[0] >> 16)
    if ((word[0] & 0xFFFF) == OP_S_MOD) word[0] = (word[0] & ~0xFFFFU) | OP_S_REM;
}

static txs_result link_and_emit(glslang_program_t *program, int messages, txs_spirv *spirv) {
  if (!glslang_program_link(program, messages))
    return TXS_FAIL(TXS_ERROR_SHADER, "%s", glslang_program_get_info_log(program));
  glslang_program_SPIRV_generate(program, GLSLANG_STAGE_COMPUTE);
  spirv->count = glslang_program_SPIRV_get_size(program);
  spirv->words = malloc(spirv->count * sizeof *spirv->words);
  if (!spirv->words) return TXS_OUT_OF_MEMORY();
  glslang_program_SPIRV_get(program, spirv->words);
  make_remainders_exact(spirv);
  return TXS_OK;
}

txs_result txs_spirv_compile(const char *compute_source, txs_spirv *spirv) {
  const glslang_input_t input = {
      .language = GLSLANG_SOURCE_GLSL,
      .stage = GLSLANG_STAGE_COMPUTE,
      .client = GLSLANG_CLIENT_VULKAN,
      .client_version = GLSLANG_TARGET_VULKAN_1_0,
      .target_language = GLSLANG_TARGET_SPV,
      .target_language_version = GLSLANG_TARGET_SPV_1_0,
      .code = compute_source,
      .default_version = 450,
      .default_profile = GLSLANG_NO_PROFILE,
      .messages = GLSLANG_MSG_SPV_RULES_BIT | GLSLANG_MSG_VULKAN_RULES_BIT,
      .resource = glslang_default_resource(),
  };
  glslang_shader_t *shader = glslang_shader_create(&input);
  glslang_program_t *program = glslang_program_create();
  txs_result result;
  if (glslang_shader_preprocess(shader, &input) && glslang_shader_parse(shader, &input)) {
    glslang_program_add_shader(program, shader);
    result = link_and_emit(program, input.messages, spirv);
  } else {
    result = TXS_FAIL(TXS_ERROR_SHADER, "%s", glslang_shader_get_info_log(shader));
  }
  glslang_program_delete(program);
  glslang_shader_delete(shader);
  return result;
}

bool txs_spirv_asks_unrolling(const txs_spirv *spirv) {
  const uint32_t *end = spirv->words + spirv->count;
  for (const uint32_t *word = spirv->words + HEADER_WORDS; word < end; word += word[0] >> 16)
    if ((word[0] & 0xFFFF) == OP_LOOP_MERGE && word[3] & UNROLL) return true;
  return false;
}
