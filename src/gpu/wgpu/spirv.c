#include "gpu/wgpu/spirv.h"
#include "base/error.h"

#include <glslang/Include/glslang_c_interface.h>
#include <glslang/Public/resource_limits_c.h>
#include <stdlib.h>

static txs_result link_and_emit(glslang_program_t *program, int messages, txs_spirv *spirv) {
  if (!glslang_program_link(program, messages))
    return TXS_FAIL(TXS_ERROR_SHADER, "%s", glslang_program_get_info_log(program));
  glslang_program_SPIRV_generate(program, GLSLANG_STAGE_COMPUTE);
  spirv->count = glslang_program_SPIRV_get_size(program);
  spirv->words = malloc(spirv->count * sizeof *spirv->words);
  if (!spirv->words) return TXS_OUT_OF_MEMORY();
  glslang_program_SPIRV_get(program, spirv->words);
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

// From the SPIR-V specification.
enum { HEADER_WORDS = 5, ID_BOUND_WORD = 3 };
enum { OP_TYPE_IMAGE = 25, OP_FUNCTION_CALL = 57, OP_LOAD = 61, OP_DECORATE = 71 };
enum { OP_TYPE_POINTER = 32, OP_VARIABLE = 59, OP_LOOP_MERGE = 246 };
enum { DECORATION_BINDING = 33, SAMPLED = 1, FORMAT_R32UI = 33, UNROLL = 1 };

bool txs_spirv_asks_unrolling(const txs_spirv *spirv) {
  const uint32_t *end = spirv->words + spirv->count;
  for (const uint32_t *word = spirv->words + HEADER_WORDS; word < end; word += word[0] >> 16)
    if ((word[0] & 0xFFFF) == OP_LOOP_MERGE && word[3] & UNROLL) return true;
  return false;
}

// What is known of an ID: that of an image's type passes to its pointer, then to its variable.
typedef struct fact {
  txs_binding_use use;
  bool is_bound;
  uint32_t binding;
} fact;

static txs_binding_use use_of_image(const uint32_t *type) {
  if (type[7] == SAMPLED) return TXS_READS_TEXTURE;
  return type[8] == FORMAT_R32UI ? TXS_WRITES_ONE_WORD : TXS_WRITES_FOUR_WORDS;
}

static void note_use(fact known, txs_binding_use *uses) {
  // Any other texture is a hook's own, which the pipeline will refuse.
  bool is_ours = known.use == TXS_READS_TEXTURE
                     ? known.binding < TXS_MAX_INPUTS
                     : known.binding - TXS_FIRST_OUTPUT_BINDING < TXS_MAX_OUTPUTS;
  if (known.is_bound && is_ours) uses[known.binding] = known.use;
}

static void study(const uint32_t *instruction, fact *facts, txs_binding_use *uses) {
  const uint32_t *word = instruction, length = word[0] >> 16;
  switch (word[0] & 0xFFFF) {
  case OP_DECORATE:
    if (word[2] == DECORATION_BINDING) facts[word[1]] = (fact){TXS_UNUSED, true, word[3]};
    break;
  case OP_TYPE_IMAGE: facts[word[1]].use = use_of_image(word); break;
  case OP_TYPE_POINTER: facts[word[1]].use = facts[word[3]].use; break;
  case OP_VARIABLE: facts[word[2]].use = facts[word[1]].use; break;
  case OP_LOAD: note_use(facts[word[3]], uses); break;
  case OP_FUNCTION_CALL:
    for (uint32_t i = 4; i < length; i++) note_use(facts[word[i]], uses);
    break;
  default: break;
  }
}

// glslang declares every texture, but leaves out the functions that nothing calls.
txs_result txs_spirv_find_textures(const txs_spirv *spirv,
                                   txs_binding_use uses[TXS_BINDING_COUNT]) {
  fact *facts = calloc(spirv->words[ID_BOUND_WORD], sizeof *facts);
  if (!facts) return TXS_OUT_OF_MEMORY();
  for (size_t at = HEADER_WORDS; at < spirv->count; at += spirv->words[at] >> 16)
    study(spirv->words + at, facts, uses);
  free(facts);
  return TXS_OK;
}
