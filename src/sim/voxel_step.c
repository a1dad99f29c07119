// The compute step of a world of voxels. As in compute_step.c, the first pass writes the other copy
// of the cells and the second mends it. A group takes a brick that is awake and not vacant.
#include "sim/contact.h"
#include "sim/lists.h"

// As in glsl/voxels/ledger.glsl.
enum { ROWS_A_BRICK = 2, CLAIM_TEXELS = 32, CONTACT_THREADS = 128 };

static txs_area ledger_area(const txs_world *world) {
  txs_area area = txs_cells_area(world);
  area.height += ROWS_A_BRICK * txs_tile_area(world).height;
  return area;
}

static const txs_resource ledger = {"ledger", 4, ledger_area, .is_scratch = true};
static const txs_resource former_depths = {"formerDepths", .spare_of = &txs_cell_depths};

const txs_pass_desc txs_voxel_contact_pass = {
    "contact",
    TXS_CONTACT,
    TXS_ON_COMPUTE | TXS_VOXELS,
    {TXS_CONTACT_RULES, TXS_LIST_FILES, TXS_FOR_VOXELS("quads.glsl"), TXS_FOR_VOXELS("ledger.glsl"),
     TXS_FOR_VOXELS("keys.glsl"), TXS_FOR_VOXELS("sift.glsl")},
    TXS_CONTACT_FEATURES,
    .inputs = {TXS_CELLS,
               TXS_CONTACT_INPUTS,
               {&txs_active_tiles},
               {&txs_quiet_tiles},
               {&txs_census, TXS_LARGE_SIZES}},
    .outputs = {TXS_CELLS, {&ledger}, {&txs_actions, TXS_ACTIONS}},
    .groups = {&txs_group_counts},
    .grouping = TXS_IN_TILES,
    .threads = CONTACT_THREADS,
    .compute_entry = TXS_FOR_VOXELS("contact.comp"),
};

static txs_launch launch_gathering(const txs_world *world) {
  return (txs_launch){txs_over_slots(world).area, txs_logged_steps(world)};
}

static const txs_pass_desc gather_events = {
    "events",
    TXS_BEFORE_MOVE,
    TXS_ON_COMPUTE | TXS_VOXELS | TXS_EVENTS,
    {TXS_RULE("material"), TXS_RULE("action"), TXS_ENTRY("log.glsl")},
    .inputs = {{&txs_former_cells}, {&txs_tracker}, {&txs_actions}, {&txs_material_table}},
    .outputs = {{&txs_event_log}}, // which it leaves to txs_close_log_pass
    .counters = {&txs_gathered_events, TXS_EVENTS},
    .launch = launch_gathering,
    .grouping = TXS_IN_BLOCKS,
    .compute_entry = TXS_FOR_VOXELS("gather_events.comp"),
};

static const txs_pass_desc move = {
    "move",
    TXS_MOVE,
    TXS_ON_COMPUTE | TXS_VOXELS,
    {TXS_RULE("move"), TXS_FOR_VOXELS("ledger.glsl")},
    TXS_SINKING | TXS_GHOSTS,
    .inputs = {{&txs_former_cells}, {&former_depths}, {&ledger}, {&txs_active_tiles}},
    .outputs = {TXS_CELLS, {&txs_quiet_tiles}, {&txs_tracker, TXS_TRACKING}},
    .groups = {&txs_group_counts},
    .grouping = TXS_IN_TILES,
    .threads = CLAIM_TEXELS,
    .compute_entry = TXS_FOR_VOXELS("move.comp"),
};

// As in contact.c, which has made the cells.
static txs_result create(txs_world *world) {
  if (world->desc.backend == TXS_BACKEND_FRAGMENT || !txs_has_voxels(world)) return TXS_OK;
  TXS_TRY(txs_need_spare(world, &txs_cells));
  TXS_TRY(txs_need_spare(world, &txs_cell_depths));
  return txs_need(world, &ledger);
}

static const txs_pass_desc *const passes[] = {&txs_voxel_census_pass, &txs_voxel_contact_pass,
                                              &gather_events, &move, NULL};
const txs_part txs_voxel_step_part = {.create = create, .passes = passes};
