#include "sim/lists.h"

// As in glsl/entry/lists.glsl.
enum { GROUP_WIDTH = 4, GROUP_HEIGHT = 2, BLOCK_SIDE = 8, MARGIN = 4 };

txs_area txs_tiled_area(const txs_world *world) {
  txs_area tiles = txs_tile_area(world);
  return (txs_area){0, 0, tiles.width * TXS_TILE_WIDTH, tiles.height * TXS_TILE_HEIGHT};
}

static txs_area blocks_area(const txs_world *world) {
  txs_area all = txs_tiled_area(world);
  return (txs_area){0, 0, all.width / BLOCK_SIDE, all.height / BLOCK_SIDE};
}

static txs_launch over_groups(const txs_world *world) {
  txs_area all = txs_tiled_area(world);
  return (txs_launch){{MARGIN, MARGIN, all.width / GROUP_WIDTH, all.height / GROUP_HEIGHT}};
}

static txs_area groups_area(const txs_world *world) {
  txs_area inner = over_groups(world).area;
  return (txs_area){0, 0, inner.width + 2 * MARGIN, inner.height + 2 * MARGIN};
}

const txs_resource txs_census = {"census", 4, blocks_area, .is_scratch = true};
const txs_resource txs_groups = {"groups", 4, groups_area, .is_scratch = true};

#define CENSUS(when)                                                                               \
  {                                                                                                \
    "lists", TXS_BEFORE_PRESSURE, when, {TXS_LIST_FILES, TXS_PASS("census")},                      \
        .inputs = {TXS_CELLS, {&txs_quiet_tiles, TXS_ANY_SLEEP}}, .outputs = {{&txs_census}},      \
        .grouping = TXS_IN_BLOCKS                                                                  \
  }

const txs_pass_desc txs_census_pass = CENSUS(TXS_ON_FRAGMENT);
const txs_pass_desc txs_voxel_census_pass =
    CENSUS(TXS_ON_COMPUTE | TXS_VOXELS | TXS_LIQUIDS | TXS_LARGE_SIZES);

const txs_pass_desc txs_groups_pass = {
    "lists",
    TXS_CONTACT,
    TXS_ON_FRAGMENT,
    {TXS_LIST_FILES},
    .inputs = {{&txs_census}, TXS_CLAIMED},
    .outputs = {{&txs_groups}},
    .launch = over_groups,
    .fragment_entry = TXS_ENTRY("groups.frag"),
    .vertex_entry = TXS_ENTRY("groups.vert"),
};
