// Which hits ring a world's walls. src/sound/ring.c plays them.
#include "effects/effects.h"

static const double USUAL_PER_SECOND = 12, MOST_PER_SECOND = 1000, DEEPEST_BULGE = 16;

txs_result txs_set_chime(txs_world *world, const txs_chime_desc *desc) {
  TXS_REQUIRE(world);
  if (!desc) {
    txs_chime_of(world)->desc = (txs_chime_desc){0};
    return TXS_OK;
  }
  TXS_TRY(txs_check_only(txs_materials_of(world), desc->only));
  TXS_REQUIRE_RESERVED(desc);
  TXS_TRY(txs_check_range("least_speed", desc->least_speed, 0, TXS_FASTEST_HIT));
  txs_chime_desc chime = {.only = desc->only, .bulge = desc->bulge};
  chime.least_speed = fmax(desc->least_speed, world->desc.impact_speed);
  chime.full_speed = desc->full_speed != 0 ? desc->full_speed : 4 * chime.least_speed;
  chime.per_second = desc->per_second != 0 ? desc->per_second : USUAL_PER_SECOND;
  TXS_TRY(txs_check_range("full_speed", chime.full_speed, chime.least_speed, 4 * TXS_FASTEST_HIT));
  TXS_TRY(txs_check_range("per_second", chime.per_second, 0.01, MOST_PER_SECOND));
  TXS_TRY(txs_check_range("bulge", chime.bulge, 0, DEEPEST_BULGE));
  txs_chime_of(world)->desc = chime;
  return TXS_OK;
}

bool txs_get_chime(const txs_world *world, txs_chime_desc *desc) {
  if (!world || txs_chime_of(world)->desc.per_second == 0) return false;
  if (desc) *desc = txs_chime_of(world)->desc;
  return true;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  if (archive->mode == TXS_HASHING) return TXS_OK;
  txs_chime_desc desc = txs_chime_of(world)->desc;
  TXS_ARCHIVE_DOUBLES(archive, &desc.per_second);
  if (desc.per_second == 0) return TXS_OK;
  txs_archive_words(archive, &desc.only, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc.least_speed, &desc.full_speed, &desc.bulge);
  return archive->mode == TXS_READING ? txs_set_chime(world, &desc) : TXS_OK;
}

const txs_part txs_chime_part = {sizeof(txs_chime), .archive = archive_state};
