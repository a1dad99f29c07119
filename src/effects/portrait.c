// A portrait: a mosaic whose points are all particles from the start.
#include "effects/effects.h"

static txs_mosaic *portrait_of(const txs_world *world) {
  return txs_state(world, &txs_portrait_part);
}

// Refused points use up IDs, so the portrait's can go round the slots many times. One round does.
static txs_result remove_particles(txs_world *world, const txs_mosaic *portrait) {
  size_t slots = txs_ids_of(world)->slots;
  for (txs_id id = portrait->first_id;
       id != 0 && id <= portrait->last_id && id - portrait->first_id < slots; id++)
    TXS_TRY(txs_give_command(world, &(txs_command){TXS_ERASE, .by_id = true, .target = id,
                                                   .later_ids = portrait->last_id - id}));
  return TXS_OK;
}

static txs_result place_particles(txs_world *world, txs_mosaic *portrait) {
  for (size_t point = 0; point < txs_point_count(portrait); point++) {
    if (!portrait->colors[point]) continue;
    txs_spawn_desc particle =
        txs_point_particle(world, portrait, (int)(point % portrait->grid.columns),
                           (int)(point / portrait->grid.columns));
    TXS_TRY(txs_give_birth(world, &particle, &(bool){false}));
    if (!portrait->first_id) portrait->first_id = particle.id;
    if (particle.id) portrait->last_id = particle.id;
  }
  return txs_flush_commands(world);
}

txs_result txs_set_portrait(txs_world *world, const txs_mosaic_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  if (desc && desc->mask) return TXS_FAIL(TXS_ERROR_ARGUMENT, "mask is only for a backdrop");
  txs_mosaic made = {0};
  txs_result result = TXS_OK;
  if (desc) result = txs_mosaic_make(world, desc, portrait_of(world), TXS_PORTRAIT_DETAIL, &made);
  if (result == TXS_OK) result = remove_particles(world, portrait_of(world));
  if (result != TXS_OK) {
    txs_mosaic_free(&made);
    return result;
  }
  txs_mosaic_replace(portrait_of(world), &made);
  return place_particles(world, portrait_of(world));
}

bool txs_get_portrait(const txs_world *world, txs_mosaic_desc *desc) {
  return world && txs_mosaic_get(portrait_of(world), desc);
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_mosaic *portrait = portrait_of(world);
  TXS_TRY(txs_mosaic_archive(world, portrait, archive));
  if (!portrait->picture.pixels) return TXS_OK;
  TXS_ARCHIVE_WORDS(archive, &portrait->first_id, &portrait->last_id);
  bool possible = portrait->first_id <= portrait->last_id && portrait->last_id <= TXS_MAX_ID;
  return possible ? TXS_OK : TXS_DAMAGED("a portrait's ID");
}

static void destroy(txs_world *world) { txs_mosaic_free(portrait_of(world)); }

const txs_part txs_portrait_part = {sizeof(txs_mosaic), .destroy = destroy,
                                    .archive = archive_state};
