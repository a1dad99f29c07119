// The user's own picture and mask, in a world's portrait or backdrop.
#include "state.h"

bool has_mosaic(const txs_world *world) {
  return txs_get_portrait(world, NULL) || txs_get_backdrop(world, NULL);
}

static txs_result stand_whole(txs_world *world, const txs_mosaic_desc *desc) {
  txs_shape everywhere = whole_of(world);
  txs_result result = txs_set_backdrop(world, desc);
  return result == TXS_OK ? txs_erase(world, &everywhere, desc->material) : result;
}

static void count_afresh(struct sandbox *sandbox) {
  sandbox->fallen = (struct fallen){.present = txs_standing_points(sandbox->world)};
}

txs_result backdrop_mend(struct sandbox *sandbox, const txs_mosaic_desc *desc) {
  txs_result result = stand_whole(sandbox->world, desc);
  if (result == TXS_OK) count_afresh(sandbox);
  return result;
}

txs_result capture_mend(struct sandbox *sandbox) {
  txs_capture_desc desc = {0};
  txs_shape everywhere = whole_of(sandbox->world);
  txs_get_capture(sandbox->world, &desc);
  txs_result result = txs_set_capture(sandbox->world, &desc);
  if (result == TXS_OK) result = txs_erase(sandbox->world, &everywhere, desc.material);
  if (result == TXS_OK) count_afresh(sandbox);
  return result;
}

txs_result mosaic_restore(struct sandbox *sandbox) {
  if (txs_get_capture(sandbox->world, NULL)) return capture_mend(sandbox);
  txs_mosaic_desc desc;
  txs_result result = TXS_OK;
  if (txs_get_backdrop(sandbox->world, &desc)) result = backdrop_mend(sandbox, &desc);
  if (result == TXS_OK && txs_get_portrait(sandbox->world, &desc))
    result = txs_set_portrait(sandbox->world, &desc);
  return result;
}

static txs_result put_in(txs_world *world, const txs_picture *picture, bool as_mask) {
  txs_mosaic_desc desc;
  bool is_backdrop = txs_get_backdrop(world, &desc);
  if (!is_backdrop && !txs_get_portrait(world, &desc)) return TXS_OK;
  *(as_mask ? &desc.mask : &desc.picture) = picture;
  return is_backdrop ? stand_whole(world, &desc) : txs_set_portrait(world, &desc);
}

static txs_result put_file_in(txs_world *world, const char *path, bool as_mask) {
  if (!path[0]) return TXS_OK;
  txs_picture picture = {0};
  txs_result result = txs_picture_load(path, &picture);
  if (result == TXS_OK) result = put_in(world, &picture, as_mask);
  txs_picture_free(&picture);
  return result;
}

txs_result pictures_put_in(const struct pictures *own, txs_world *world) {
  txs_result result = put_file_in(world, own->picture, false);
  return result == TXS_OK ? put_file_in(world, own->mask, true) : result;
}

txs_result file_open(struct sandbox *sandbox, const char *path) {
  struct pictures *own = &sandbox->origin.pictures;
  txs_picture picture = {0};
  bool builds = sandbox->tool == TOOL_BLOCK || sandbox->tool == TOOL_DISC;
  if (builds && txs_picture_load(path, &picture) == TXS_OK) {
    txs_result made = body_from_picture(sandbox, &picture);
    txs_picture_free(&picture);
    return made;
  }
  // Opening says what is wrong with a file that is no picture, or a damaged one.
  if (!has_mosaic(sandbox->world) || sandbox->picture_use == USE_AS_SAND ||
      txs_picture_load(path, &picture) != TXS_OK)
    return scene_open(sandbox, path);
  bool as_mask = sandbox->picture_use == USE_AS_MASK && txs_get_backdrop(sandbox->world, NULL);
  edit_begin(sandbox);
  txs_result result = put_in(sandbox->world, &picture, as_mask);
  txs_picture_free(&picture);
  if (!edit_end(sandbox, result, "Cannot open")) return result;
  stage_disturb(&sandbox->stage);
  count_afresh(sandbox);
  // The old mask would not fit a new picture.
  snprintf(own->mask, sizeof own->mask, "%s", as_mask ? path : "");
  if (!as_mask) snprintf(own->picture, sizeof own->picture, "%s", path);
  sandbox->picture_use = USE_AS_PICTURE;
  char title[TITLE_SIZE];
  title_of(path, title, sizeof title);
  sandbox_say(sandbox, as_mask ? "The bright parts of %s are now solid" : "The picture is now %s",
              title);
  return TXS_OK;
}
