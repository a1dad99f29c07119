// A portrait: a mosaic whose points are all particles from the start.
#include "sim/world.h"

static txs_result remove_particles(txs_world *world, const txs_mosaic *portrait) {
  for (txs_id id = portrait->first_id; id != 0 && id <= portrait->last_id; id++)
    TXS_TRY(txs_give_order(world, &(txs_order){.verb = TXS_ERASE, .by_id = true, .target = id}));
  return TXS_OK;
}

static txs_result place_particles(txs_world *world, txs_mosaic *portrait) {
  for (size_t point = 0; point < txs_point_count(portrait); point++) {
    if (!portrait->colors[point]) continue;
    txs_spawn_desc particle = txs_point_particle(world, portrait, point);
    TXS_TRY(txs_give_birth(world, &particle));
    if (!portrait->first_id) portrait->first_id = particle.id;
    if (particle.id) portrait->last_id = particle.id;
  }
  return txs_flush_orders(world);
}

txs_result txs_set_portrait(txs_world *world, const txs_mosaic_desc *desc) {
  TXS_REQUIRE(world);
  if (desc && desc->mask) return TXS_FAIL(TXS_ERROR_ARGUMENT, "mask is only for a backdrop");
  txs_mosaic made = {0};
  txs_result result = TXS_OK;
  if (desc) result = txs_mosaic_make(world, desc, &world->portrait, TXS_PORTRAIT_DETAIL, &made);
  if (result == TXS_OK) result = remove_particles(world, &world->portrait);
  if (result != TXS_OK) {
    txs_mosaic_free(&made);
    return result;
  }
  txs_mosaic_replace(&world->portrait, &made);
  return place_particles(world, &world->portrait);
}
