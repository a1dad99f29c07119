// A new world has the built-in materials, which are written as a scene.
#include "scene/scene.h"
#include "sim/world.h"

txs_result txs_world_create(txs_device *device, const txs_world_desc *desc, txs_world **world) {
  TXS_REQUIRE(device);
  TXS_REQUIRE(world);
  txs_world *made;
  TXS_TRY(txs_make_world(device, desc ? desc : &(txs_world_desc){0}, &made));
  txs_result result = made->desc.bare ? TXS_OK : txs_define_builtin_materials(made);
  if (result == TXS_OK)
    *world = made;
  else
    txs_world_destroy(made);
  return result;
}
