// The cells, and the step as fragment shaders. They leave the buffers by ID to the passes of
// tracker.c and event_log.c.
#include "sim/contact.h"
#include "sim/lists.h"

const txs_resource txs_cells = {"cells", 4, txs_cells_area, .wakes = true};
const txs_resource txs_cell_depths = {"depths", 1, txs_cells_area, .wakes = true};
// The cells between the two passes.
const txs_resource txs_claimed = {"claimed", 4, txs_tiled_area, .is_scratch = true};
const txs_resource txs_claimed_depths = {"claimedDepths", 1, txs_tiled_area, .is_scratch = true};

static txs_launch over_tiles(const txs_world *world) { return (txs_launch){txs_tiled_area(world)}; }

const txs_pass_desc txs_contact_pass = {
    "contact",
    TXS_CONTACT,
    TXS_ON_FRAGMENT,
    {TXS_CONTACT_RULES, TXS_ENTRY("quads.glsl"), TXS_LIST_FILES, TXS_ENTRY("sift.glsl")},
    TXS_CONTACT_FEATURES,
    .inputs = {TXS_CELLS, TXS_CONTACT_INPUTS, TXS_FLAT_CONTACT_INPUTS, {&txs_census}},
    .outputs = {TXS_CLAIMED, {&txs_raised, TXS_ACTIONS}},
    .fragment_entry = TXS_ENTRY("contact.frag"),
    .vertex_entry = TXS_ENTRY("contact.vert"),
};

const txs_pass_desc txs_move_pass = {
    "move",
    TXS_MOVE,
    TXS_ON_FRAGMENT,
    {TXS_RULE("move"), TXS_LIST_FILES, TXS_ENTRY("claim_rows.glsl"),
     TXS_ENTRY("grouped_claims.glsl")},
    TXS_GHOSTS,
    .inputs = {TXS_CLAIMED, {&txs_groups}, {&txs_busy_boxes, TXS_SLEEP}},
    .outputs = {TXS_CELLS},
    .launch = over_tiles,
    .fragment_entry = TXS_ENTRY("move.frag"),
    .vertex_entry = TXS_ENTRY("move.vert"),
};

// The step's large textures are made now, so that a world too large for the GPU fails at once.
static txs_result create(txs_world *world) {
  TXS_TRY(txs_need(world, &txs_cells));
  if (txs_has_voxels(world)) TXS_TRY(txs_need(world, &txs_cell_depths));
  if (world->desc.backend != TXS_BACKEND_FRAGMENT) return TXS_OK;
  if (txs_has_voxels(world)) TXS_TRY(txs_need(world, &txs_claimed_depths));
  TXS_TRY(txs_need(world, &txs_claimed));
  TXS_TRY(txs_need(world, &txs_census));
  return txs_need(world, &txs_groups);
}

static const txs_pass_desc *const passes[] = {&txs_census_pass, &txs_contact_pass, &txs_groups_pass,
                                              &txs_move_pass, NULL};
const txs_part txs_contact_part = {.create = create, .passes = passes};
