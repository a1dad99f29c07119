// After a step, colliders shove what they have overtaken: see glsl/rules/shove.glsl. The host only
// works out where that can happen, which is nowhere while they stand still.
#include "sim/fixtures.h"
#include "sim/schedule.h"

// As in glsl/rules/shove.glsl and collider.glsl.
enum { LONGEST_ROW = 256, SHOVE_STRIDE = TXS_TEXEL / 8, SHORTEST_BARRIER = 4 };

static const txs_resource shoves = {"shoves", 4, txs_cells_area, .is_scratch = true};
static const txs_resource shove_depths = {"shoveDepths", 1, txs_cells_area, .is_scratch = true};

static const txs_pass_desc find = {
    "colliders",
    TXS_ON_DEMAND,
    TXS_COLLIDERS,
    {TXS_RULE("material"), TXS_RULE("surface"), TXS_RULE("barrier"), TXS_RULE("shove"),
     TXS_PASS("find_shoves")},
    .inputs = {TXS_CELLS,
               {&txs_material_table},
               {&txs_collider_shapes, TXS_COLLIDERS},
               {&txs_wall_corners, TXS_WALLS}},
    .outputs = {{&shoves}, {&shove_depths, TXS_VOXELS}},
    .grouping = TXS_IN_BLOCKS,
};

#define APPLY(path, ...)                                                                           \
  {                                                                                                \
    "colliders", TXS_ON_DEMAND, TXS_COLLIDERS | (path),                                            \
        {TXS_RULE("sleep"), TXS_PASS("apply_shoves")},                                             \
        .inputs = {{&shoves}, {&shove_depths, TXS_VOXELS}}, .outputs = {__VA_ARGS__},              \
        .grouping = TXS_IN_BLOCKS, .scatters = true                                                \
  }

// In the order of glsl/passes/apply_shoves.glsl.
static const struct application {
  txs_pass_desc pass;
  txs_features needed_by;
} applications[] = {
    {APPLY(TXS_ON_FRAGMENT, {&txs_cells}), TXS_ON_FRAGMENT},
    {APPLY(TXS_ON_FRAGMENT, {&txs_quiet_tiles}), TXS_ON_FRAGMENT | TXS_SLEEP},
    {APPLY(TXS_ON_FRAGMENT, {&txs_tracker}), TXS_ON_FRAGMENT | TXS_TRACKING},
    {APPLY(TXS_ON_FRAGMENT, {&txs_cell_depths}), TXS_ON_FRAGMENT | TXS_VOXELS},
    {APPLY(TXS_ON_COMPUTE, TXS_CELLS, {&txs_tracker}, {&txs_quiet_tiles}), TXS_ON_COMPUTE},
};

static bool applies(const txs_world *world, const struct application *application) {
  return txs_holds(application->needed_by, txs_setup_of(world)->sent.features);
}

// Of the corner of its box.
static int corner_in(int unit, const txs_collider_state *collider, txs_stance pose, int axis) {
  return (int)floor((double)(pose.place[axis] + txs_box_of(collider).corner[axis]) / unit);
}

// A turn can shove every way.
static bool shoves_now(const txs_world *world, const txs_collider_state *collider, int axis,
                       int sign) {
  int extent =
      txs_max(txs_max(collider->shape.width, collider->shape.height), collider->shape.depth) - 1 -
      2 * TXS_SDF_REACH;
  if (extent < SHORTEST_BARRIER) return false;
  txs_stance now = txs_pose_at(collider, world->step), next = txs_next_pose(world, collider);
  int entered =
      corner_in(SHOVE_STRIDE, collider, next, axis) - corner_in(SHOVE_STRIDE, collider, now, axis);
  return entered * sign > 0 ||
         ((uint32_t)now.angle ^ (uint32_t)next.angle) >> txs_turn_stride(collider);
}

// The texels that shoves one way can change.
static txs_area area_of(const txs_world *world, int axis, int sign) {
  const txs_colliders *all = txs_colliders_of(world);
  const int sides[] = {world->desc.width, world->desc.height, world->desc.depth};
  int first[] = {sides[0], sides[1], sides[2]}, end[] = {0, 0, 0};
  for (const txs_collider_state *each = all->items; each < all->items + all->count; each++) {
    if (!shoves_now(world, each, axis, sign)) continue;
    txs_collider_box box = txs_box_of(each);
    for (int i = 0; i < txs_axes(world); i++) {
      int corner = corner_in(TXS_TEXEL, each, txs_pose_at(each, world->step), i);
      int row = i == axis ? sign * LONGEST_ROW : 0;
      first[i] = txs_min(first[i], txs_max(corner + txs_min(row, 0), 0));
      end[i] = txs_max(end[i], txs_min(corner + box.size[i] + 1 + txs_max(row, 0), sides[i]));
    }
  }
  return txs_stored_area(
      world, (txs_volume){first[0], first[1], first[2], txs_max(end[0] - first[0], 0),
                          txs_max(end[1] - first[1], 0), txs_max(end[2] - first[2], 0)});
}

static txs_result shove(txs_world *world, int axis, int sign) {
  txs_area area = area_of(world, axis, sign);
  if (area.width == 0 || area.height == 0) return TXS_OK;
  uint32_t way = 2 * axis + (sign < 0);
  TXS_TRY(txs_schedule_pass(world, &find, (txs_launch){area, way}));
  for (size_t i = 0; i < TXS_COUNT(applications); i++)
    if (applies(world, &applications[i]))
      TXS_TRY(txs_schedule_pass(world, &applications[i].pass, (txs_launch){area, i}));
  return TXS_OK;
}

static bool has_shoves(const txs_world *world) {
  TXS_EACH_COLLIDER(each, world) {
    for (int axis = 0; axis < txs_axes(world); axis++)
      if (shoves_now(world, each, axis, 1) || shoves_now(world, each, axis, -1)) return true;
  }
  return false;
}

// All that can fail comes first, so that no step is left half done.
static txs_result before_step(txs_world *world) {
  if (!has_shoves(world)) return TXS_OK;
  for (size_t i = 0; i < TXS_COUNT(applications); i++)
    if (applies(world, &applications[i])) TXS_TRY(txs_need_pass(world, &applications[i].pass));
  return txs_need_pass(world, &find);
}

static txs_result after_step(txs_world *world) {
  if (!has_shoves(world)) return TXS_OK;
  TXS_TRY(txs_resume(world));
  for (int axis = 0; axis < txs_axes(world); axis++) {
    TXS_TRY(shove(world, axis, 1));
    TXS_TRY(shove(world, axis, -1));
  }
  return TXS_OK;
}

// Those left out share a program with the third.
static const txs_pass_desc *const passes[] = {&find, &applications[0].pass, &applications[2].pass,
                                              &applications[4].pass, NULL};
const txs_part txs_shoves_part = {
    .passes = passes, .before_step = before_step, .after_step = after_step};
