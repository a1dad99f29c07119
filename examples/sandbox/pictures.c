// The user's own picture and mask, in a world's portrait or backdrop.
#include "state.h"

bool has_mosaic(const txs_world *world) {
  return txs_get_portrait(world, NULL) || txs_get_backdrop(world, NULL);
}

txs_result backdrop_mend(struct sandbox *sandbox, const txs_mosaic_desc *desc) {
  txs_shape everywhere = txs_rect(0, 0, sandbox->settings.width, sandbox->settings.height);
  txs_result result = txs_set_backdrop(sandbox->world, desc);
  if (result != TXS_OK) return result;
  sandbox->fallen = (struct fallen){.present = txs_standing_points(sandbox->world)};
  return txs_erase(sandbox->world, &everywhere, desc->material);
}

static txs_result put_in(struct sandbox *sandbox, const txs_picture *picture, bool as_mask) {
  txs_mosaic_desc desc;
  bool is_backdrop = txs_get_backdrop(sandbox->world, &desc);
  if (!is_backdrop) txs_get_portrait(sandbox->world, &desc);
  *(as_mask ? &desc.mask : &desc.picture) = picture;
  remember(sandbox);
  stage_disturb(&sandbox->stage);
  return is_backdrop ? backdrop_mend(sandbox, &desc) : txs_set_portrait(sandbox->world, &desc);
}

txs_result file_open(struct sandbox *sandbox, const char *path) {
  struct pictures *own = &sandbox->pictures;
  if (!is_picture(path) || !has_mosaic(sandbox->world) || own->next_use == USE_AS_SAND)
    return scene_open(sandbox, path);
  bool as_mask = own->next_use == USE_AS_MASK && txs_get_backdrop(sandbox->world, NULL);
  txs_picture picture = {0};
  txs_result result = txs_picture_load(path, &picture);
  if (result == TXS_OK) result = put_in(sandbox, &picture, as_mask);
  txs_picture_free(&picture);
  if (!succeeded(sandbox, result, "Cannot open")) return result;
  // The old mask would not fit a new picture.
  snprintf(own->mask, sizeof own->mask, "%s", as_mask ? path : "");
  if (!as_mask) snprintf(own->picture, sizeof own->picture, "%s", path);
  own->next_use = USE_AS_PICTURE;
  char title[TITLE_SIZE];
  title_of(path, title);
  sandbox_say(sandbox, as_mask ? "The bright parts of %s are now solid" : "The picture is now %s",
              title);
  return TXS_OK;
}
