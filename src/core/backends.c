// Which GPU a world steps on, and what the renderers see of it.
#include "core/world.h"

txs_result txs_set_backend(txs_world *world, txs_backend backend) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_choose_backend(world->device, &backend));
  world->desc.backend = backend;
  world->disturbed = true;
  return TXS_OK;
}

txs_gpu *txs_world_gpu(const txs_world *world) { return world->gpu; }

const txs_drawing *txs_world_drawing(const txs_world *world) { return world->drawing; }

txs_result txs_world_sight(txs_world *world, txs_sight *sight) {
  TXS_TRY(txs_flush_orders(world));
  *sight = (txs_sight){
      .cells = world->textures[TXS_CELLS],
      .data = world->textures[TXS_DATA],
      .walls = world->walls.words ? world->textures[TXS_WALLS] : NULL,
      .slot_shift = world->ids.shift,
      .slot_rows = world->ids.rows,
      .largest_size = txs_survey_materials(world).largest_class,
      .materials_version = world->materials.version,
      .drawing = &world->drawing,
  };
  return TXS_OK;
}

txs_result txs_cell_texture(txs_world *world, unsigned *texture) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(texture);
  TXS_TRY(txs_flush_orders(world));
  *texture = world->gpu->ops->texture_handle(world->textures[TXS_CELLS]);
  return TXS_OK;
}
