// The state of a portrait and a backdrop.
#include "sim/state.h"

#include <stdlib.h>

// When reading, `picture` starts empty, and the caller frees it.
static txs_result archive_picture(txs_archive *archive, txs_picture *picture) {
  TXS_TRY(txs_archive_count(archive, &picture->width, TXS_MAX_PICTURE_PIXELS, "a picture's width"));
  TXS_TRY(
      txs_archive_count(archive, &picture->height, TXS_MAX_PICTURE_PIXELS, "a picture's height"));
  uint64_t pixels = (uint64_t)picture->width * picture->height;
  if (pixels == 0) return TXS_OK;
  if (archive->mode == TXS_READING) {
    if (pixels > archive->left / sizeof(uint32_t)) return TXS_DAMAGED("a picture's size");
    picture->pixels = calloc(pixels, 4);
    if (!picture->pixels) return TXS_OUT_OF_MEMORY();
  }
  txs_archive_words(archive, picture->pixels, pixels);
  return TXS_OK;
}

static txs_result archive_source(txs_archive *archive, txs_mosaic *mosaic) {
  txs_mosaic_desc *desc = &mosaic->desc;
  TXS_TRY(archive_picture(archive, &mosaic->picture));
  if (!mosaic->picture.pixels) return TXS_OK;
  txs_archive_words(archive, &desc->material, 1);
  TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->width, &desc->height, &desc->gap,
                      &desc->size, &desc->size_jitter, &desc->solid_from);
  return archive_picture(archive, &mosaic->mask);
}

// The grid and its colours follow from the rest, and are not stored.
static txs_result archive_mosaic(txs_archive *archive, txs_world *world, txs_mosaic *mosaic) {
  if (archive->mode != TXS_READING) return archive_source(archive, mosaic);
  txs_mosaic source = {0}, made = {0};
  txs_result result = archive_source(archive, &source);
  if (result == TXS_OK && source.picture.pixels)
    result = txs_mosaic_make(world, &source.desc, &source, 1, &made);
  txs_mosaic_replace(mosaic, &made);
  txs_mosaic_free(&source);
  return result;
}

static txs_result archive_portrait(txs_archive *archive, txs_world *world) {
  txs_mosaic *portrait = &world->portrait;
  TXS_TRY(archive_mosaic(archive, world, portrait));
  if (!portrait->picture.pixels) return TXS_OK;
  txs_archive_words(archive, &portrait->first_id, 1);
  txs_archive_words(archive, &portrait->last_id, 1);
  bool possible = portrait->last_id <= TXS_MAX_ID &&
                  portrait->last_id - portrait->first_id <= 2 * world->ids.slots;
  return possible ? TXS_OK : TXS_DAMAGED("a portrait's ID");
}

static txs_result check_states(txs_mosaic *backdrop) {
  int highest = backdrop->mask.pixels ? TXS_POINT_SOLID : TXS_POINT_STANDING;
  for (size_t point = 0; point < txs_point_count(backdrop); point++) {
    if (backdrop->states[point] > highest) return TXS_DAMAGED("a backdrop's point");
    backdrop->standing += backdrop->states[point] != TXS_POINT_ABSENT;
  }
  return TXS_OK;
}

static txs_result archive_backdrop(txs_archive *archive, txs_world *world) {
  txs_mosaic *backdrop = &world->backdrop;
  TXS_TRY(archive_mosaic(archive, world, backdrop));
  if (!backdrop->picture.pixels) return TXS_OK;
  if (archive->mode == TXS_READING) TXS_TRY(txs_allocate_states(backdrop));
  txs_archive_runs(archive, (uint32_t *)(void *)backdrop->states,
                   (txs_point_count(backdrop) + 3) / 4);
  if (archive->mode != TXS_READING) return TXS_OK;
  TXS_TRY(check_states(backdrop));
  txs_note_backdrop(world);
  TXS_TRY(txs_make_way_for_solids(world, backdrop, !world->desc.no_collisions));
  return txs_raise_solids(world);
}

txs_result txs_archive_pictures(txs_archive *archive, txs_world *world) {
  TXS_TRY(archive_portrait(archive, world));
  return archive_backdrop(archive, world);
}
