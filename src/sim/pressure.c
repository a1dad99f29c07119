// The passes that work out liquids' pressure: see glsl/rules/fullness.glsl and pressure.glsl. That
// follows from the cells alone, so no snapshot holds it.
#include "sim/pressure.h"
#include "sim/fixtures.h"
#include "sim/lists.h"

// As in glsl/entry/quads.glsl, and its twin.
static txs_area quads_area(const txs_world *world) {
  enum { ROW = 2048 };
  txs_area all = txs_tiled_area(world);
  if (!txs_has_voxels(world)) return (txs_area){0, 0, all.width / 4 + 1, all.height / 4 + 1};
  const txs_world_desc *size = &world->desc;
  int quads =
      ((size->width + 3) / 4 + 1) * ((size->height + 3) / 4 + 1) * ((size->depth + 1) / 2 + 2);
  return (txs_area){0, 0, txs_min(quads, ROW), txs_divide_up(quads, ROW)};
}

const txs_resource txs_fullnesses = {"fullnesses", 4, quads_area, .is_scratch = true};
const txs_resource txs_pressures = {"pressures", 4, quads_area, .is_scratch = true};

// clang-format off
#define RULES \
  TXS_RULE("material"), TXS_RULE("surface"), TXS_RULE("barrier"), TXS_RULE("nodes"), \
  TXS_RULE("fullness"), TXS_ENTRY("quads.glsl")
// With TXS_MIXED, a pass sees the largest size.
#define FEATURES (TXS_MIXED | TXS_SOLE_MATERIAL | TXS_OPEN_EDGES | TXS_SWELLING | TXS_LIQUIDS)
#define INPUTS \
  {&txs_material_table}, {&txs_wall_corners, TXS_WALLS}, {&txs_collider_shapes, TXS_COLLIDERS}
// clang-format on

static const txs_pass_desc fill_by_quad = {
    "pressure",
    TXS_PRESSURE,
    TXS_LIQUIDS | TXS_FLAT | TXS_ON_FRAGMENT,
    {RULES, TXS_LIST_FILES},
    FEATURES,
    .inputs = {INPUTS, {&txs_cells}, {&txs_quiet_tiles, TXS_SLEEP}, {&txs_census}},
    .outputs = {{&txs_fullnesses}},
    .fragment_entry = TXS_ENTRY("fullness.frag"),
    .vertex_entry = TXS_ENTRY("fullness.vert"),
};

static txs_launch over_world(const txs_world *world) { return (txs_launch){txs_world_area(world)}; }

static const txs_pass_desc fill_by_tile = {
    "pressure",
    TXS_PRESSURE,
    TXS_LIQUIDS | TXS_FLAT | TXS_ON_COMPUTE,
    {RULES, TXS_RULE("sleep"), TXS_ENTRY("tiles.glsl")},
    FEATURES,
    .inputs = {INPUTS,
               {&txs_cells},
               {&txs_quiet_tiles, TXS_SLEEP},
               {&txs_active_tiles, TXS_LISTED_SLEEP}},
    .outputs = {{&txs_fullnesses}},
    .groups = {&txs_group_counts, TXS_LISTED_SLEEP},
    .launch = over_world,
    .grouping = TXS_IN_TILES,
    .compute_entry = TXS_ENTRY("fullness.comp"),
};

static const txs_pass_desc find_pressures = {
    "pressure",
    TXS_PRESSURE,
    TXS_LIQUIDS | TXS_FLAT,
    {RULES, TXS_RULE("pressure"), TXS_PASS("find_pressures")},
    FEATURES,
    .inputs = {INPUTS, {&txs_fullnesses}},
    .outputs = {{&txs_pressures}},
    .grouping = TXS_IN_BLOCKS,
};

static const txs_pass_desc fill_voxels = {
    "pressure",
    TXS_PRESSURE,
    TXS_LIQUIDS | TXS_VOXELS,
    {RULES, TXS_LIST_FILES, TXS_FOR_VOXELS("find_fullnesses.glsl")},
    FEATURES,
    .inputs =
        {INPUTS, TXS_CELLS, {&txs_quiet_tiles, TXS_ANY_SLEEP}, {&txs_census}, {&txs_fullnesses}},
    .outputs = {{&txs_fullnesses}},
};

// A shell of glsl/rules/liquid.glsl pushes with 0.8 of a weight for each texel that it is squeezed.
// Stiffer, a tank sloshes too quickly; softer, its particles bunch, and it sloshes less long.
static void describe(const txs_world *world, txs_setup *setup) {
  enum { CORE_STIFFNESS = 1881, PARTS = 16, LEAST_GRAVITY = 100 };
  const double for_each_square = 0.8 * 0.3; // of distance, and for each texel apart
  const txs_world_desc *desc = &world->desc;
  double gravity = txs_length(desc->gravity_x, desc->gravity_y);
  gravity =
      fmax(desc->gravity_z != 0 ? txs_length(gravity, desc->gravity_z) : gravity, LEAST_GRAVITY);
  double stiffness = for_each_square * gravity / (desc->rate * desc->rate) * TXS_TEXEL;
  setup->settings.shell_stiffness =
      txs_round(txs_clamp(stiffness, 1.0 / PARTS, CORE_STIFFNESS) * PARTS);
}

static const txs_pass_desc *const passes[] = {&fill_by_quad, &fill_by_tile, &find_pressures,
                                              &fill_voxels, NULL};
const txs_part txs_pressure_part = {.describe = describe, .passes = passes};
