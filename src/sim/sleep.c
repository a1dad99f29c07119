// Quiet tiles are skipped: see glsl/rules/sleep.glsl.
#include "sim/passes.h"

enum { LIST_WIDTH = 256 }; // as in glsl/entry/list_active.comp

static txs_area tile_area(const txs_world *world) {
  return (txs_area){0, 0, txs_divide_up(world->desc.width, TXS_TILE_WIDTH),
                    txs_divide_up(world->desc.height, TXS_TILE_HEIGHT)};
}

static txs_area list_area(const txs_world *world) {
  txs_area tiles = tile_area(world);
  return (txs_area){0, 0, LIST_WIDTH, txs_divide_up(tiles.width * tiles.height, LIST_WIDTH)};
}

const txs_resource txs_quiet_tiles = {"quietTiles", 1, tile_area};
const txs_resource txs_active_tiles = {"activeTiles", 4, list_area};
const txs_resource txs_group_counts = {.buffer_size = sizeof(uint32_t[8])};

static txs_launch over_tiles(const txs_world *world) { return (txs_launch){tile_area(world)}; }

static const txs_pass_desc list_active = {
    "sleep",
    TXS_BEFORE_CONTACT,
    TXS_SLEEP | TXS_ON_COMPUTE,
    {TXS_RULE("sleep")},
    .inputs = {{&txs_quiet_tiles}},
    .outputs = {{&txs_active_tiles}, {&txs_quiet_tiles}},
    .counters = {&txs_group_counts},
    .launch = over_tiles,
    .grouping = TXS_IN_BLOCKS,
    .compute_entry = TXS_ENTRY("list_active.comp"),
};

static const txs_pass_desc find_quiet = {
    "sleep",
    TXS_BEFORE_TRACKING,
    TXS_SLEEP | TXS_ON_FRAGMENT,
    {TXS_RULE("sleep"), TXS_PASS("find_quiet")},
    .inputs = {{&txs_quiet_tiles}, {&txs_claimed}},
    .outputs = {{&txs_quiet_tiles}},
};

// So small a world cannot fill a desktop GPU, and its step takes as long as one group does. Listing
// the active tiles would only add to that.
static bool fits_one_wave(const txs_world *world) {
  const int few_tiles = 160;
  txs_area tiles = tile_area(world);
  return world->desc.backend != TXS_BACKEND_FRAGMENT && !world->gpu->software &&
         world->gpu->compute_dialect != TXS_GLSL_310_ES && tiles.width * tiles.height <= few_tiles;
}

// More invocations shorten a group. GL ES 3.1 promises 128 of them, WebGPU 256 and GL 4.3 more.
int txs_step_threads(const txs_world *world) {
  if (!fits_one_wave(world)) return 128;
  return world->gpu->compute_dialect == TXS_GLSL_430 ? 512 : 256;
}

txs_result txs_wake_if_disturbed(txs_world *world) {
  static const uint32_t none_listed[8] = {1, 1, 1, 0, 1, 1, 1, 0};
  txs_setup_state *setup = txs_setup_of(world);
  if (!setup->disturbed || !(setup->sent.features & TXS_SLEEP)) return TXS_OK;
  TXS_TRY(txs_write_buffer(world, &txs_group_counts, none_listed));
  txs_clear(world, &txs_quiet_tiles);
  setup->disturbed = false;
  return TXS_OK;
}

static void describe(const txs_world *world, txs_setup *setup) {
  txs_use(setup, TXS_SLEEP, !world->desc.no_sleep && !fits_one_wave(world));
}

static const txs_pass_desc *const passes[] = {&list_active, &find_quiet, NULL};
const txs_part txs_sleep_part = {.describe = describe, .passes = passes};
