// The guide: a distance field to a goal, spread on the GPU, for hooks to steer by.
#include "sim/world.h"

#include <string.h>

enum { DEFAULT_SPACING = 2, WIDEST_SPACING = 16 };

txs_area txs_guide_area(const txs_world *world) {
  int spacing = world->guide.spacing;
  return (txs_area){0, 0, txs_divide_up(world->desc.width, spacing),
                    txs_divide_up(world->desc.height, spacing)};
}

static txs_result set_guide(txs_world *world, const txs_guide_desc *desc) {
  txs_guide_desc old = world->guide;
  world->guide = *desc;
  if (old.spacing != desc->spacing) {
    txs_area area = txs_guide_area(world);
    txs_result result = txs_need_texture(world, TXS_GUIDE, area.width, area.height);
    if (result == TXS_OK)
      result = txs_need_texture(world, TXS_SPARE_GUIDE, area.width, area.height);
    if (result != TXS_OK) {
      world->guide = old;
      return result;
    }
    world->gpu->ops->texture_clear(world->gpu, world->textures[TXS_GUIDE]);
    world->settings_stale = true;
  }
  world->materials.table_stale |= memcmp(old.tolls, desc->tolls, sizeof old.tolls) != 0;
  return TXS_OK;
}

txs_result txs_set_guide(txs_world *world, const txs_guide_desc *desc) {
  TXS_REQUIRE(world);
  if (!desc) {
    world->guide = (txs_guide_desc){0};
    world->settings_stale = world->materials.table_stale = true;
    return TXS_OK;
  }
  txs_guide_desc complete = *desc;
  TXS_REQUIRE_RESERVED(desc);
  if (complete.spacing == 0) complete.spacing = DEFAULT_SPACING;
  if (complete.every == 0) complete.every = 1;
  TXS_TRY(txs_check_point(world, complete.x, complete.y));
  TXS_TRY(txs_check_range("spacing", complete.spacing, 1, WIDEST_SPACING));
  TXS_TRY(txs_check_range("every", complete.every, 1, INT32_MAX));
  return TXS_ON_GPU(world, set_guide(world, &complete));
}

txs_result txs_spread_once(txs_world *world) {
  const txs_guide_desc *guide = &world->guide;
  uint32_t goal = txs_pack_pair((int)guide->x / guide->spacing, (int)guide->y / guide->spacing);
  TXS_TRY(txs_run(world, &(txs_run_desc){TXS_PASS_SPREAD, txs_guide_area(world), goal,
                                         .outputs = {world->textures[TXS_SPARE_GUIDE]}}));
  txs_swap_textures(world, TXS_GUIDE, TXS_SPARE_GUIDE);
  return TXS_OK;
}

static txs_result spread(txs_world *world, int rounds) {
  TXS_TRY(txs_flush_orders(world));
  for (int i = 0; i < rounds; i++) TXS_TRY(txs_spread_once(world));
  return TXS_OK;
}

txs_result txs_spread_guide(txs_world *world, int rounds) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("rounds", rounds, 0, INT32_MAX));
  if (!world->guide.spacing)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "the world has no guide; call txs_set_guide first");
  return TXS_ON_GPU(world, spread(world, rounds));
}
