// The state of the pointer, the shocks and the chime.
#include "sim/state.h"

static txs_result archive_pointer(txs_archive *archive, txs_world *world) {
  txs_pointer pointer = world->pointer;
  txs_pointer_desc *desc = &pointer.desc;
  txs_archive_words(archive, &desc->kind, 1);
  if (desc->kind == TXS_POINTER_NONE) return TXS_OK;
  TXS_ARCHIVE_DOUBLES(archive, &desc->radius, &desc->strength, &desc->speed, &desc->jitter,
                      &pointer.x, &pointer.y);
  txs_archive_bool(archive, &pointer.present);
  txs_archive_bool(archive, &pointer.pressed);
  txs_archive_u64(archive, &pointer.step);
  if (archive->mode != TXS_HASHING) TXS_ARCHIVE_DOUBLES(archive, &desc->brightness);
  if (archive->mode != TXS_READING) return TXS_OK;
  if (pointer.x != txs_within_reach(pointer.x) || pointer.y != txs_within_reach(pointer.y))
    return TXS_DAMAGED("the pointer's place");
  world->pointer = pointer;
  return txs_set_pointer(world, desc);
}

static txs_result archive_shocks(txs_archive *archive, txs_world *world) {
  txs_shocks *shocks = &world->shocks;
  TXS_TRY(txs_archive_count(archive, &shocks->count, TXS_MAX_SHOCKS, "the number of shocks"));
  for (int i = 0; i < shocks->count; i++) {
    txs_shock_desc *desc = &shocks->items[i].desc;
    txs_archive_u64(archive, &shocks->items[i].start);
    TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->speed, &desc->radius, &desc->push,
                        &desc->jitter);
    TXS_TRY(txs_complete_shock(desc));
  }
  return TXS_OK;
}

static txs_result archive_chime(txs_archive *archive, txs_world *world) {
  txs_chime_desc desc = world->chime;
  TXS_ARCHIVE_DOUBLES(archive, &desc.per_second);
  if (desc.per_second == 0) return TXS_OK;
  txs_archive_words(archive, &desc.only, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc.least_speed, &desc.full_speed, &desc.bulge);
  return archive->mode == TXS_READING ? txs_set_chime(world, &desc) : TXS_OK;
}

txs_result txs_archive_play(txs_archive *archive, txs_world *world) {
  TXS_TRY(archive_pointer(archive, world));
  TXS_TRY(archive_shocks(archive, world));
  return archive->mode == TXS_HASHING ? TXS_OK : archive_chime(archive, world);
}
