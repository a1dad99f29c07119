#include "forest.h"
#include "embedded.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SCENE_SIZE = 8192, FIXED_TEXEL = 65536, TREE_TOLL = 255, FIRST_SPREAD = 64 };
enum { MOST_EVENTS_A_STEP = 1000 };

static txs_result load_rules(struct forest *forest, const struct forest_desc *desc) {
  static const char *const names[GROUP_COUNT] = {"pine",   "fir",   "oak",      "burning",
                                                 "zombie", "ghost", "fireball", "wisp"};
  const struct asset *scene = &maze_assets[ASSET_SCENE];
  char text[SCENE_SIZE];
  snprintf(text, sizeof text, "%s[world]\nsize = %d %d\n", scene->text, desc->map->width,
           desc->map->height);
  txs_load_options options = {desc->backend, .override_seed = true, .seed = desc->seed};
  TRY(txs_world_load_memory(desc->device, scene->path, text, strlen(text), &options,
                            &forest->world));
  for (int group = 0; group < GROUP_COUNT; group++)
    forest->materials[group] = txs_material_find(forest->world, names[group]);
  TRY(txs_action_define(forest->world, "rose", &forest->rose));
  TRY(txs_action_define(forest->world, "wounded", &forest->wounded));
  return txs_action_define(forest->world, "beaten", &forest->beaten);
}

// Paints a share of the places that are still free on one kind of tile.
static txs_result sow(const struct forest *forest, const struct map *map, enum tile tile,
                      enum group group, double density) {
  size_t size = (size_t)map->width * map->height;
  txs_picture stencil = {map->width, map->height, calloc(size, 4)};
  if (!stencil.pixels) return TXS_ERROR_MEMORY;
  for (size_t i = 0; i < size; i++) stencil.pixels[4 * i + 3] = map->tiles[i] == tile ? 255 : 0;
  txs_shape shape = txs_stencil(&stencil, 0, 0);
  txs_paint_desc paint = {forest->materials[group], .density = density, .plain = true};
  txs_result result = txs_paint(forest->world, &shape, &paint);
  free(stencil.pixels);
  return result;
}

static txs_result release_wisps(struct forest *forest, const struct map *map) {
  txs_spawn_desc wisps[MOST_WISPS];
  for (int y = 0; y < map->height; y++)
    for (int x = 0; x < map->width && forest->wisp_count < MOST_WISPS; x++)
      if (map_tile(map, x, y) == TILE_WISP)
        wisps[forest->wisp_count++] =
            (txs_spawn_desc){forest->materials[WISP], .x = x + 0.5, .y = y + 0.5};
  return txs_spawn_many(forest->world, wisps, forest->wisp_count, forest->wisps);
}

// Fireballs' own deaths, and every bump, would only be noise.
txs_result forest_watch(const struct forest *forest) {
  const txs_action actions[] = {TXS_ACTION_IGNITED, TXS_ACTION_DIED, forest->rose, forest->wounded,
                                forest->beaten};
  txs_event_filter filter = {
      .materials = forest->materials, .material_count = GHOST + 1, .capacity = MOST_EVENTS_A_STEP};
  for (int i = 0; i < COUNT_OF(actions); i++) filter.actions |= UINT64_C(1) << actions[i];
  return txs_watch(forest->world, &filter);
}

txs_result forest_lure(const struct forest *forest, vec2 player, int scent) {
  txs_guide_desc guide = {player.x, player.y, .spacing = 2, .every = 2};
  for (int group = 0; group <= LAST_TREE; group++)
    guide.tolls[forest->materials[group]] = TREE_TOLL;
  TRY(txs_set_guide(forest->world, &guide));
  TRY(txs_set_hook_value(forest->world, HOOK_PLAYER_X, (int32_t)(player.x * FIXED_TEXEL)));
  TRY(txs_set_hook_value(forest->world, HOOK_PLAYER_Y, (int32_t)(player.y * FIXED_TEXEL)));
  return txs_set_hook_value(forest->world, HOOK_SCENT, scent);
}

txs_result forest_plant(struct forest *forest, const struct forest_desc *desc) {
  const struct map *map = desc->map;
  TRY(load_rules(forest, desc));
  TRY(txs_set_sleep(forest->world, false)); // the hook reads the guide, so no tree could sleep
  TRY(sow(forest, map, TILE_TREES, OAK, 0.12));
  TRY(sow(forest, map, TILE_TREES, FIR, 0.45));
  TRY(sow(forest, map, TILE_TREES, PINE, 1));
  TRY(sow(forest, map, TILE_LAIR, ZOMBIE, desc->easy ? 0.25 : 0.8));
  TRY(release_wisps(forest, map));
  TRY(forest_watch(forest));
  TRY(forest_lure(forest, map->start, 0));
  TRY(txs_spread_guide(forest->world, FIRST_SPREAD));
  return txs_set_hook_value(forest->world, HOOK_PACE,
                            21 + (desc->easy ? desc->level / 2 : desc->level));
}
