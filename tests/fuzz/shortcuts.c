// Stand-ins that keep each try quick: small worlds, few built-in materials and no shader text.
#include "base/error.h"
#include "sim/passes.h"

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
txs_result __real_txs_device_get_info(const txs_device *device, txs_device_info *info);

txs_result __wrap_txs_device_get_info(const txs_device *device, txs_device_info *info) {
  txs_result result = __real_txs_device_get_info(device, info);
  info->max_world_side = 64;
  return result;
}

txs_result __wrap_txs_define_builtin_materials(txs_world *world) {
  static const txs_material_desc few[] = {
      {"sand"}, {"ball"}, {"water", .fluid = true}, {"stone", .fixed = true}};
  for (size_t i = 0; i < sizeof few / sizeof *few; i++)
    TXS_TRY(txs_material_define(world, &few[i], NULL));
  return TXS_OK;
}

void __wrap_txs_pass_source(txs_shader *shader, txs_pass_name pass, const txs_features *features,
                            const txs_hook_text *hook) {
  (void)shader, (void)pass, (void)features, (void)hook;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
