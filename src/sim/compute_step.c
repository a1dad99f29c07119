// The step as two compute shaders. The first writes the other copy of the cells, and the second
// mends that where particles change texel. Both scatter to the buffers by ID as they go.
#include "sim/contact.h"

enum { CLAIMS_A_WORD = 8 };

// As in glsl/entry/ledger.glsl. A large world's is smaller than its buffers by slot, so it fits
// where they do.
static txs_area ledger_area(const txs_world *world) {
  txs_area tiles = txs_tile_area(world);
  int texels = world->desc.width * world->desc.height, row = txs_slot_layout(texels).width;
  int claim_pitch = tiles.width * TXS_TILE_WIDTH / (2 * CLAIMS_A_WORD) + 1;
  int claims = (tiles.height * TXS_TILE_HEIGHT + 2) * claim_pitch + 1;
  return (txs_area){0, 0, row,
                    txs_divide_up(texels + 2 * tiles.width * tiles.height + claims, row)};
}

static const txs_resource ledger = {"ledger", 2, ledger_area, .is_scratch = true};
const txs_resource txs_former_cells = {"formerCells", .spare_of = &txs_cells};

static txs_launch launch_contact(const txs_world *world) {
  return (txs_launch){txs_world_area(world), txs_logged_steps(world)};
}

#define ON_TILES TXS_ENTRY("tiles.glsl"), TXS_ENTRY("ledger.glsl")

const txs_pass_desc txs_compute_contact_pass = {
    "contact",
    TXS_CONTACT,
    TXS_ON_COMPUTE | TXS_FLAT,
    {TXS_CONTACT_RULES, TXS_ENTRY("quads.glsl"), TXS_RULE("sleep"), ON_TILES,
     TXS_ENTRY("keys.glsl"), TXS_ENTRY("crowd.glsl"), TXS_ENTRY("log.glsl")},
    TXS_CONTACT_FEATURES,
    .inputs = {{&txs_cells},
               TXS_CONTACT_INPUTS,
               TXS_FLAT_CONTACT_INPUTS,
               {&txs_active_tiles, TXS_LISTED_SLEEP},
               {&txs_quiet_tiles, TXS_TILE_STATES}},
    .outputs = {{&txs_cells}, {&ledger}, {&txs_actions, TXS_ACTIONS}},
    .counters = {&txs_gathered_events, TXS_EVENTS},
    .groups = {&txs_group_counts, TXS_LISTED_SLEEP},
    .launch = launch_contact,
    .grouping = TXS_IN_TILES,
    .compute_entry = TXS_ENTRY("contact.comp"),
};

static const txs_pass_desc move = {
    "move",
    TXS_MOVE,
    TXS_ON_COMPUTE | TXS_FLAT,
    {TXS_RULE("move"), ON_TILES, TXS_ENTRY("claim_rows.glsl")},
    TXS_SINKING | TXS_GHOSTS,
    .inputs = {{&txs_former_cells}, {&ledger}, {&txs_active_tiles, TXS_LISTED_SLEEP}},
    .outputs = {{&txs_cells}, {&txs_tracker, TXS_TRACKING}, {&txs_quiet_tiles, TXS_TILE_STATES}},
    .groups = {&txs_group_counts, TXS_LISTED_SLEEP},
    .grouping = TXS_IN_TILES,
    .threads = TXS_TILE_WIDTH * TXS_TILE_HEIGHT / CLAIMS_A_WORD,
    .compute_entry = TXS_ENTRY("move.comp"),
};

// As in contact.c, which has made the cells.
static txs_result create(txs_world *world) {
  if (world->desc.backend == TXS_BACKEND_FRAGMENT || txs_has_voxels(world)) return TXS_OK;
  TXS_TRY(txs_need_spare(world, &txs_cells));
  return txs_need(world, &ledger);
}

static const txs_pass_desc *const passes[] = {&txs_compute_contact_pass, &move, NULL};
const txs_part txs_compute_step_part = {.create = create, .passes = passes};
