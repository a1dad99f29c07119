// Turns hits on a world's walls into bulges and notes.
#include "core/world.h"

#include <math.h>

enum { USUAL_PER_SECOND = 12 };

static const double FASTEST = 1e6, MOST_PER_SECOND = 1000, DEEPEST_BULGE = 16;

txs_result txs_set_chime(txs_world *world, const txs_chime_desc *desc) {
  TXS_REQUIRE(world);
  if (!desc) {
    world->chime = (txs_chime_desc){0};
    return TXS_OK;
  }
  TXS_TRY(txs_check_only(world, desc->only));
  TXS_TRY(txs_check_range("least_speed", desc->least_speed, 0, FASTEST));
  txs_chime_desc chime = {.only = desc->only, .bulge = desc->bulge};
  chime.least_speed = fmax(desc->least_speed, world->desc.impact_speed);
  chime.full_speed = desc->full_speed != 0 ? desc->full_speed : 4 * chime.least_speed;
  chime.per_second = desc->per_second != 0 ? desc->per_second : USUAL_PER_SECOND;
  TXS_TRY(txs_check_range("full_speed", chime.full_speed, chime.least_speed, 4 * FASTEST));
  TXS_TRY(txs_check_range("per_second", chime.per_second, 0.01, MOST_PER_SECOND));
  TXS_TRY(txs_check_range("bulge", chime.bulge, 0, DEEPEST_BULGE));
  world->chime = chime;
  return TXS_OK;
}

bool txs_get_chime(const txs_world *world, txs_chime_desc *desc) {
  if (!world || world->chime.per_second == 0) return false;
  if (desc) *desc = world->chime;
  return true;
}
