// In C++, because SPIRV-Tools' optimiser has no C interface.
extern "C" {
#include "gpu/wgpu/spirv.h"
}

#include <cstdlib>
#include <cstring>
#include <spirv-tools/optimizer.hpp>

static bool optimise(const txs_spirv &spirv, std::vector<uint32_t> &result) {
  // Only a loop whose bounds have become plain constants can be unrolled.
  const std::vector<std::string> inline_all = {"--merge-return", "--inline-entry-points-exhaustive",
                                               "--eliminate-dead-functions"};
  const std::vector<std::string> simplify = {"--scalar-replacement=100",
                                             "--ssa-rewrite",
                                             "--ccp",
                                             "--simplify-instructions",
                                             "--eliminate-dead-branches",
                                             "--eliminate-dead-code-aggressive",
                                             "--merge-blocks"};
  spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_0);
  optimizer.SetMessageConsumer(
      [](spv_message_level_t, const char *, const spv_position_t &, const char *) {});
  spvtools::OptimizerOptions options;
  options.set_run_validator(false);
  return optimizer.RegisterPassesFromFlags(inline_all) &&
         optimizer.RegisterPassesFromFlags(simplify) &&
         optimizer.RegisterPassFromFlag("--loop-unroll") &&
         optimizer.RegisterPassesFromFlags(simplify) &&
         optimizer.Run(spirv.words, spirv.count, &result, options);
}

bool txs_spirv_unroll(txs_spirv *spirv) try {
  std::vector<uint32_t> result;
  if (!optimise(*spirv, result)) return false;
  void *words = std::realloc(spirv->words, result.size() * sizeof result[0]);
  if (!words) return false;
  std::memcpy(words, result.data(), result.size() * sizeof result[0]);
  *spirv = {static_cast<uint32_t *>(words), result.size()};
  return true;
} catch (const std::bad_alloc &) {
  return false;
}
