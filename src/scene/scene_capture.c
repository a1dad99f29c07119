// [capture]
#include "artwork/artwork.h"
#include "scene/scene.h"
#include "scene/values.h"

#include <string.h>

enum { NO_ARTWORK = -1, PIXELS_A_VOXEL = 4 };

// Where the two pictures come from, unless the load options name others.
typedef struct source {
  char *color, *depth;
  int artwork;
  double pixels[2];
} source;

static txs_result check_source(const txs_scene *scene, const source *from) {
  bool drawn = from->artwork != NO_ARTWORK;
  if (drawn && (from->color || from->depth))
    return TXS_FAIL(TXS_ERROR_INPUT, "artwork takes the place of color and depth; give it or them");
  if (!drawn && txs_has_key(scene, "pixels"))
    return TXS_FAIL(TXS_ERROR_INPUT, "pixels is only for artwork; a file has its own size");
  if (!drawn && !(from->color && from->depth))
    return TXS_FAIL(TXS_ERROR_INPUT, "[%s] needs the key '%s'", scene->section->kind,
                    from->color ? "depth" : "color");
  if (!drawn && !(*from->color && *from->depth))
    return TXS_FAIL(TXS_ERROR_INPUT, "%s has no value", *from->color ? "depth" : "color");
  if (!txs_has_key(scene, "pixels")) return TXS_OK;
  TXS_TRY(txs_check_whole("pixels", from->pixels[0], 2, TXS_ROOM_WIDTH));
  return txs_check_whole("pixels", from->pixels[1], 2, TXS_ROOM_HEIGHT);
}

static txs_result load_given(const txs_scene *scene, txs_picture *color, txs_depth_picture *depth) {
  const txs_load_options *options = scene->options;
  if (!options->picture || !options->mask)
    return TXS_FAIL(TXS_ERROR_ARGUMENT,
                    "%s has a [capture], which takes a picture only with its depths as the mask",
                    scene->path);
  if (options->on_file) options->on_file(options->picture, options->user);
  TXS_TRY(txs_picture_load(options->picture, color));
  if (options->on_file) options->on_file(options->mask, options->user);
  return txs_depth_load(options->mask, depth);
}

static txs_result draw_room(const txs_scene *scene, const source *from, txs_picture *color,
                            txs_depth_picture *depth) {
  bool stated = txs_has_key(scene, "pixels");
  double width = stated ? from->pixels[0] * scene->scale : PIXELS_A_VOXEL * scene->desc.width;
  double height = stated ? from->pixels[1] * scene->scale : TXS_ROOM_HEIGHT;
  return txs_draw_room((int)fmax(fmin(round(width), TXS_ROOM_WIDTH), 2),
                       (int)fmax(fmin(round(height), TXS_ROOM_HEIGHT), 2), color, depth);
}

static txs_result obtain(const txs_scene *scene, const source *from, txs_picture *color,
                         txs_depth_picture *depth) {
  if (scene->options->picture || scene->options->mask) return load_given(scene, color, depth);
  if (from->artwork != NO_ARTWORK)
    return txs_cite_key(draw_room(scene, from, color, depth), scene, "artwork");
  TXS_TRY(txs_cite_key(txs_scene_read_picture(scene, from->color, color), scene, "color"));
  return txs_cite_key(txs_scene_read_depth(scene, from->depth, depth), scene, "depth");
}

static txs_result stand_up(const txs_scene *scene, const txs_capture_desc *desc) {
  if (txs_has_key(scene, "near") && desc->near_plane == 0 && desc->far_plane == 0)
    return txs_cite_section(TXS_FAIL(TXS_ERROR_INPUT, "near is 0, so far must be given"), scene);
  txs_result result = txs_set_capture(scene->world, desc);
  bool of_depth = result != TXS_OK && strstr(txs_error_message(), "depth picture");
  return of_depth ? txs_cite_key(result, scene, "depth") : txs_cite_section(result, scene);
}

txs_result txs_read_capture(txs_scene *scene) {
  static const char *const artworks[] = {"room", NULL};
  txs_capture_desc desc = {.material = txs_material_find(scene->world, "sand")};
  if (txs_has_key(scene, "artwork")) {
    desc.fov = TXS_ROOM_FOV;
    desc.near_plane = TXS_ROOM_NEAR;
    desc.far_plane = TXS_ROOM_FAR;
  }
  source from = {.artwork = NO_ARTWORK};
  const txs_key keys[] = {
      {"color", TXS_KEY_TEXT, &from.color},
      {"depth", TXS_KEY_TEXT, &from.depth},
      {"artwork", TXS_KEY_CHOICE, &from.artwork, .choices = artworks},
      {"pixels", TXS_KEY_LIST, from.pixels, .count = 2},
      {"fov", TXS_KEY_POSITIVE, &desc.fov},
      {"near", TXS_KEY_NUMBER, &desc.near_plane},
      {"far", TXS_KEY_POSITIVE, &desc.far_plane},
      {"pitch", TXS_KEY_NUMBER, &desc.pitch},
      {"material", TXS_KEY_MATERIAL, &desc.material},
      {0},
  };
  TXS_TRY(txs_read_keys(scene, keys));
  TXS_TRY(txs_scene_only_one(scene, &scene->capture_line));
  TXS_TRY(txs_cite_section(check_source(scene, &from), scene));
  txs_picture color = {0};
  txs_depth_picture depth = {0};
  desc.color = &color;
  desc.depth = &depth;
  txs_result result = obtain(scene, &from, &color, &depth);
  if (result == TXS_OK) result = stand_up(scene, &desc);
  txs_picture_free(&color);
  txs_depth_free(&depth);
  return result;
}
