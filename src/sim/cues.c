#include "sim/cues.h"
#include "sim/commands.h"

enum { TEXELS_A_CUE = sizeof(txs_cue) / sizeof(txs_cell) };

txs_cue txs_birth_cue(const txs_world *world, const txs_spawn_desc *particle, int spread) {
  int x = txs_fixed_position(particle->x), y = txs_fixed_position(particle->y),
      z = txs_fixed_position(particle->z);
  const txs_material_desc *material = &txs_materials_of(world)->descs[particle->material];
  txs_cue birth =
      txs_push_cue(world, x / TXS_TEXEL, txs_row_of(world, y / TXS_TEXEL, z / TXS_TEXEL),
                   particle->vx, particle->vy, particle->vz);
  birth.depth |= txs_pack_pair(z, 0);
  birth.cell.offset = txs_pack_pair(x, y);
  birth.cell.id = particle->id;
  birth.cell.kind = txs_pack_kind(particle->material, txs_size_class(material, particle->size), 0);
  birth.spread = spread;
  birth.color = particle->color;
  return birth;
}

txs_cue txs_push_cue(const txs_world *world, int x, int row, double vx, double vy, double vz) {
  return (txs_cue){.cell.velocity = txs_pack_velocity(world, vx, vy, &(bool){false}),
                   .texel = txs_pack_texel(world, x, row),
                   .depth = txs_pack_pair(0, txs_velocity_unit(world, vz, &(bool){false}))};
}

static const txs_resource cue_list = {"cues", 4}, outcomes = {"outcomes", 4},
                          outcome_depths = {"outcomeDepths", 1};

static const txs_pass_desc try_cues = {
    "orders",
    TXS_ON_DEMAND,
    TXS_CUES,
    {TXS_RULE("material"), TXS_RULE("birth"), TXS_PASS("cue"), TXS_PASS("try_cues")},
    TXS_SWELLING,
    .inputs = {{&cue_list}, TXS_CELLS, {&txs_material_table}},
    .outputs = {{&outcomes}, {&outcome_depths, TXS_VOXELS}},
};

#define APPLY(path, file, ...)                                                                     \
  {                                                                                                \
    "orders", TXS_ON_DEMAND, TXS_CUES | (path), {TXS_RULE("sleep"), TXS_PASS("cue"), file},        \
        .inputs = {{&cue_list}, {&outcomes}, {&outcome_depths, TXS_VOXELS}},                       \
        .outputs = {__VA_ARGS__}, .scatters = true                                                 \
  }

// A point is drawn in one place, so the fragment path takes a pass for each buffer. Their order is
// that of glsl/passes/apply_cues.glsl.
static const struct application {
  txs_pass_desc pass;
  bool only_births;
} applications[] = {
    {APPLY(TXS_ON_FRAGMENT, TXS_PASS("apply_cues"), {&txs_cells})},
    {APPLY(TXS_ON_FRAGMENT, TXS_PASS("apply_cues"), {&txs_quiet_tiles})},
    {APPLY(TXS_ON_FRAGMENT, TXS_PASS("apply_cues"), {&txs_tracker}), true},
    {APPLY(TXS_ON_FRAGMENT, TXS_PASS("apply_cues"), {&txs_particle_data}), true},
    {APPLY(TXS_ON_COMPUTE, TXS_PASS("apply_cues"), {&txs_cells}, {&txs_tracker},
           {&txs_particle_data}, {&txs_quiet_tiles})},
    {APPLY(0, TXS_PASS("clear_slots"), {&txs_user_words}), true},
    {APPLY(0, TXS_PASS("clear_slots"), {&txs_actions}), true},
    {APPLY(TXS_VOXELS, TXS_FOR_VOXELS("apply_cue_depths.glsl"), {&txs_cell_depths})},
};

static bool applies(const txs_world *world, const txs_pass_desc *pass) {
  return txs_holds(pass->when & ~TXS_CUES, txs_setup_of(world)->sent.features) &&
         txs_texture_of(world, pass->outputs[0].resource);
}

txs_result txs_need_cues(txs_world *world, size_t count) {
  TXS_TRY(txs_need_list(world, &cue_list, count * TEXELS_A_CUE));
  TXS_TRY(txs_need_list(world, &outcomes, count));
  if (txs_has_voxels(world)) TXS_TRY(txs_need_list(world, &outcome_depths, count));
  for (size_t i = 0; i < TXS_COUNT(applications); i++)
    if (applies(world, &applications[i].pass)) TXS_TRY(txs_need_pass(world, &applications[i].pass));
  return txs_need_pass(world, &try_cues);
}

txs_result txs_send_cues(txs_world *world, const txs_cue *cues, size_t count) {
  return txs_write_list(world, &cue_list, cues, count * TEXELS_A_CUE);
}

// A run that goes on into another row takes those rows whole.
static txs_area outcomes_of(txs_run_of_cues run) {
  int top = run.first / TXS_LIST_WIDTH, bottom = (run.first + run.count - 1) / TXS_LIST_WIDTH;
  if (top == bottom) return (txs_area){run.first % TXS_LIST_WIDTH, top, run.count, 1};
  return (txs_area){0, top, TXS_LIST_WIDTH, bottom - top + 1};
}

txs_result txs_launch_cues(txs_world *world, txs_run_of_cues run) {
  int reach = txs_overlap_reach(txs_setup_of(world)->sent.largest_size);
  TXS_TRY(txs_launch_pass(world, &try_cues, (txs_launch){outcomes_of(run), reach}));
  for (size_t i = 0; i < TXS_COUNT(applications); i++) {
    const struct application *next = &applications[i];
    if (applies(world, &next->pass) && (run.has_births || !next->only_births))
      TXS_TRY(txs_launch_pass(world, &next->pass, (txs_launch){{run.first, 0, run.count, 1}, i}));
  }
  return TXS_OK;
}

// Those left out share these ones' programs.
const txs_pass_desc *const txs_cue_passes[] = {&try_cues,
                                               &applications[0].pass,
                                               &applications[2].pass,
                                               &applications[4].pass,
                                               &applications[5].pass,
                                               &applications[7].pass,
                                               NULL};
