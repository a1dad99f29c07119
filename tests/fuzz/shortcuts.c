// Stand-ins that keep each try quick: small worlds, few built-in materials and no shaders.
#include "sim/passes.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
int __wrap_txs_longest_side(const txs_device *device) { return (void)device, 64; }

txs_result __wrap_txs_check_known_answers(txs_gpu *gpu) { return (void)gpu, TXS_OK; }

txs_result __wrap_txs_define_builtin_materials(txs_world *world) {
  static const txs_material_desc few[] = {
      {"sand"}, {"ball"}, {"water", .fluid = true}, {"stone", .fixed = true}};
  for (size_t i = 0; i < sizeof few / sizeof *few; i++)
    TXS_TRY(txs_material_define(world, &few[i], NULL));
  return TXS_OK;
}

void __wrap_txs_pass_source(txs_shader *shader, const txs_pass_desc *pass,
                            const txs_variant *variant, const txs_hook_text *hook) {
  (void)shader, (void)pass, (void)variant, (void)hook;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
