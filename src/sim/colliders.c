// Colliders: shapes baked into distance fields, which glide from place to place.
#include "sim/fixtures.h"
#include "sim/members.h"
#include "sim/pressure.h"
#include "sim/schedule.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 1024, LONGEST_VOXEL_SIDE = 128, MARGIN = TXS_SDF_REACH };
enum { FURTHEST = (TXS_MAX_WORLD_SIDE + 2 * LONGEST_SIDE) * TXS_TEXEL };

static int longest_side(const txs_world *world) {
  return txs_has_voxels(world) ? LONGEST_VOXEL_SIDE : LONGEST_SIDE;
}

// As glideAt() in glsl/entry/settings.glsl works it out.
txs_stance txs_pose_at(const txs_collider_state *collider, uint64_t step) {
  int32_t left = txs_steps_until(collider->arrival, step);
  txs_stance pose = {.angle = txs_angle_at(&collider->turn, step)};
  for (int axis = 0; axis < 3; axis++)
    pose.place[axis] = collider->target[axis] - collider->pace[axis] * left -
                       txs_max(txs_min(collider->spare[axis], left), -left);
  return pose;
}

txs_stance txs_next_pose(const txs_world *world, const txs_collider_state *collider) {
  return collider->has_detour ? collider->detour : txs_pose_at(collider, world->step + 1);
}

txs_collider_box txs_box_of(const txs_collider_state *collider) {
  txs_collider_box box = {{collider->corner[0], collider->corner[1], collider->corner[2]},
                          {collider->shape.width - 1, collider->shape.height - 1,
                           txs_max(collider->shape.depth - 1, 0)}};
  int reach = (int)ceil(collider->radius + 0.5) + MARGIN;
  for (int axis = 0; axis < 2 && txs_has_turned(collider); axis++) {
    box.corner[axis] += collider->pivot[axis] - reach * TXS_TEXEL;
    box.size[axis] = 2 * reach;
  }
  return box;
}

txs_vector txs_centre_at(const txs_collider_state *collider, txs_stance pose) {
  return (txs_vector){
      ((double)pose.place[0] + collider->corner[0] + collider->pivot[0]) / TXS_TEXEL,
      ((double)pose.place[1] + collider->corner[1] + collider->pivot[1]) / TXS_TEXEL};
}

txs_result txs_find_collider(const txs_world *world, txs_collider handle,
                             txs_collider_state **collider) {
  int index;
  TXS_TRY(TXS_FIND("collider", txs_colliders_of(world), handle, &index));
  *collider = &txs_colliders_of(world)->items[index];
  return TXS_OK;
}

// It keeps an even pace, and its last steps each take a unit of what that leaves over.
static void set_off(const txs_world *world, txs_collider_state *collider, const int32_t from[3],
                    int32_t steps) {
  collider->arrival = world->step + steps;
  for (int axis = 0; axis < 3; axis++) {
    int32_t way = collider->target[axis] - from[axis];
    collider->pace[axis] = steps ? way / steps : 0;
    collider->spare[axis] = steps ? way % steps : 0;
  }
}

static txs_area momenta_area(const txs_world *world) {
  return (void)world, (txs_area){0, 0, TXS_MOMENTUM_SHARES, TXS_MAX_COLLIDERS};
}

const txs_resource txs_momenta = {"momenta", 4, momenta_area};
const txs_resource txs_moments = {"moments", 4, momenta_area};
const txs_resource txs_collider_shapes = {"colliderShapes", 1, .wakes = true};

static txs_result upload(txs_world *world) {
  if (!txs_has_voxels(world)) {
    TXS_TRY(txs_need(world, &txs_momenta));
    TXS_TRY(txs_need(world, &txs_moments));
  }
  txs_bytes words = {0};
  int firsts[TXS_MAX_COLLIDERS] = {0};
  for (int i = 0; i < txs_colliders_of(world)->count; i++) {
    const txs_sdf *shape = &txs_colliders_of(world)->items[i].shape;
    firsts[i] = (int)(words.size / sizeof(uint32_t));
    txs_bytes_append(&words, shape->words, txs_sdf_size(shape) * sizeof(uint32_t));
  }
  txs_result result = words.failed ? TXS_OUT_OF_MEMORY()
                                   : txs_write_list(world, &txs_collider_shapes, words.data,
                                                    words.size / sizeof(uint32_t));
  free(words.data);
  TXS_TRY(result);
  for (int i = 0; i < txs_colliders_of(world)->count; i++)
    txs_colliders_of(world)->items[i].first_corner = firsts[i];
  return TXS_OK;
}

static txs_launch launch_weighing(const txs_world *world) {
  const txs_colliders *all = txs_colliders_of(world);
  uint32_t restarts = 0;
  for (int i = 0; i < all->count; i++)
    restarts |= (uint32_t)(all->items[i].weighed_from == world->step) << i;
  return (txs_launch){{0, 0, TXS_MOMENTUM_SHARES, all->count}, restarts};
}

// Sums what particles give them in the coming step.
static const txs_pass_desc weigh = {
    "colliders",
    TXS_BEFORE_CONTACT,
    TXS_COLLIDERS | TXS_FLAT,
    {TXS_RULE("material"), TXS_RULE("action"),   TXS_RULE("body"),        TXS_RULE("freed"),
     TXS_RULE("surface"),  TXS_RULE("force"),    TXS_RULE("press"),       TXS_RULE("overload"),
     TXS_RULE("disc"),     TXS_RULE("swell"),    TXS_RULE("barrier"),     TXS_RULE("nodes"),
     TXS_RULE("fullness"), TXS_RULE("buoyancy"), TXS_RULE("liquid"),      TXS_RULE("boundary"),
     TXS_RULE("knock"),    TXS_RULE("facet"),    TXS_ENTRY("quads.glsl"), TXS_PASS("weigh")},
    TXS_SWELLING | TXS_MIXED | TXS_OPEN_EDGES,
    .inputs = {{&txs_cells},
               {&txs_material_table},
               {&txs_collider_shapes, TXS_COLLIDERS},
               {&txs_wall_corners, TXS_WALLS},
               {&txs_pressures, TXS_LIQUIDS},
               TXS_BODY_INPUTS,
               {&txs_builds, TXS_RIGID_BODIES},
               {&txs_momenta},
               {&txs_moments}},
    .outputs = {{&txs_momenta}, {&txs_moments}},
    .launch = launch_weighing,
};

// A collider may wait beside the world, but not so far off that distances overflow.
static txs_result check_position(const txs_world *world, double x, double y, double z) {
  const double beyond = LONGEST_SIDE * 2;
  TXS_TRY(txs_check_range("the collider's z", z, -beyond, world->desc.depth + beyond));
  TXS_TRY(txs_check_range("the collider's x", x, -beyond, world->desc.width + beyond));
  return txs_check_range("the collider's y", y, -beyond, world->desc.height + beyond);
}

static void find_pivot(txs_collider_state *collider) {
  if (collider->shape.depth) return; // it never turns
  txs_vector anchor = {-(double)collider->corner[0] / TXS_TEXEL,
                       -(double)collider->corner[1] / TXS_TEXEL};
  txs_vector centre = txs_measure_centre(&collider->shape, anchor);
  collider->pivot[0] = txs_round(centre.x * TXS_TEXEL);
  collider->pivot[1] = txs_round(centre.y * TXS_TEXEL);
}

static txs_result bake(const txs_world *world, const txs_shape *shape,
                       txs_collider_state *collider) {
  bool deep = txs_has_voxels(world);
  txs_bounds bounds = txs_shape_bounds(shape);
  double width = bounds.right - bounds.left, height = bounds.bottom - bounds.top;
  double depth = bounds.back - bounds.front;
  if (deep && fmax(fmax(width, height), depth) > LONGEST_VOXEL_SIDE)
    return TXS_FAIL(TXS_ERROR_LIMIT,
                    "the collider is %g x %g x %g voxels, but the limit is %d a side", width,
                    height, depth, LONGEST_VOXEL_SIDE);
  if (fmax(width, height) > LONGEST_SIDE)
    return TXS_FAIL(TXS_ERROR_LIMIT, "the collider is %g x %g texels, but the limit is %d a side",
                    width, height, LONGEST_SIDE);
  txs_shape local = *shape;
  double left = bounds.left - MARGIN, top = bounds.top - MARGIN;
  double front = deep ? bounds.front - MARGIN : 0;
  local.x -= left, local.x2 -= left;
  local.y -= top, local.y2 -= top;
  local.z -= front, local.z2 -= front;
  const double anchor[] = {local.x, local.y, local.z}, place[] = {shape->x, shape->y, shape->z};
  for (int axis = 0; axis < 3; axis++) {
    collider->corner[axis] = -txs_round(anchor[axis] * TXS_TEXEL);
    collider->target[axis] = txs_round(place[axis] * TXS_TEXEL);
  }
  collider->shape.width = (int)ceil(width) + 2 * MARGIN + 1;
  collider->shape.height = (int)ceil(height) + 2 * MARGIN + 1;
  collider->shape.depth = deep ? (int)ceil(depth) + 2 * MARGIN + 1 : 0;
  return txs_sdf_add(&collider->shape, &local);
}

static void vacate(txs_world *world, int index) {
  txs_colliders *colliders = txs_colliders_of(world);
  free(colliders->items[index].shape.words);
  free(colliders->items[index].outline.points);
  colliders->items[index] = (txs_collider_state){0};
  while (colliders->count > 0 && !colliders->items[colliders->count - 1].handle) colliders->count--;
  colliders->jumps++;
}

txs_result txs_collider_add(txs_world *world, const txs_shape *shape, txs_collider *collider) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_mould(world, shape));
  TXS_TRY(check_position(world, shape->x, shape->y, shape->z));
  txs_colliders *colliders = txs_colliders_of(world);
  int index = 0;
  while (index < TXS_MAX_COLLIDERS && colliders->items[index].handle) index++;
  if (index == TXS_MAX_COLLIDERS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a world has at most %d colliders", TXS_MAX_COLLIDERS);
  txs_collider_state *added = &colliders->items[index];
  colliders->count = txs_max(colliders->count, index + 1);
  txs_result result = bake(world, shape, added);
  if (result == TXS_OK) result = TXS_ON_GPU(world, upload(world));
  if (result != TXS_OK) {
    vacate(world, index);
    return result;
  }
  added->handle = txs_new_handle(world);
  added->weighed_from = world->step;
  added->previous = txs_pose_at(added, world->step);
  find_pivot(added);
  if (collider) *collider = added->handle;
  return TXS_OK;
}

static txs_result move(txs_world *world, txs_collider collider, const double to[3], int steps) {
  txs_collider_state *moved;
  TXS_TRY(txs_find_collider(world, collider, &moved));
  TXS_TRY(check_position(world, to[0], to[1], to[2]));
  TXS_TRY(txs_check_range("steps", steps, 0, INT32_MAX));
  txs_stance from = txs_pose_at(moved, world->step);
  int32_t least_steps = 0;
  for (int axis = 0; axis < 3; axis++) {
    moved->target[axis] = txs_round(to[axis] * TXS_TEXEL);
    int distance = abs(moved->target[axis] - from.place[axis]);
    least_steps = txs_max(least_steps, txs_divide_up(distance, TXS_TOP_VELOCITY));
    if (steps == 0) moved->previous.place[axis] = moved->target[axis];
  }
  set_off(world, moved, from.place, steps == 0 ? 0 : txs_max(steps, least_steps));
  txs_colliders_of(world)->jumps += steps == 0;
  return TXS_OK;
}

txs_result txs_collider_move(txs_world *world, txs_collider collider, double x, double y,
                             int steps) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  return move(world, collider, (double[]){x, y, 0}, steps);
}

txs_result txs_collider_move_3d(txs_world *world, txs_collider collider, double x, double y,
                                double z, int steps) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_VOXELS(world);
  return move(world, collider, (double[]){x, y, z}, steps);
}

static txs_result locate(const txs_world *world, txs_collider collider, double *x, double *y,
                         double *z) {
  TXS_REQUIRE(x);
  TXS_REQUIRE(y);
  TXS_REQUIRE(z);
  txs_collider_state *found;
  TXS_TRY(txs_find_collider(world, collider, &found));
  txs_stance pose = txs_pose_at(found, world->step);
  *x = (double)pose.place[0] / TXS_TEXEL;
  *y = (double)pose.place[1] / TXS_TEXEL;
  *z = (double)pose.place[2] / TXS_TEXEL;
  return TXS_OK;
}

txs_result txs_collider_position(const txs_world *world, txs_collider collider, double *x,
                                 double *y) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  return locate(world, collider, x, y, &(double){0});
}

txs_result txs_collider_position_3d(const txs_world *world, txs_collider collider, double *x,
                                    double *y, double *z) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_VOXELS(world);
  return locate(world, collider, x, y, z);
}

txs_result txs_collider_remove(txs_world *world, txs_collider collider) {
  TXS_REQUIRE(world);
  int index;
  TXS_TRY(TXS_FIND("collider", txs_colliders_of(world), collider, &index));
  vacate(world, index);
  return TXS_OK;
}

static txs_result archive_collider(const txs_world *world, txs_archive *archive,
                                   txs_collider_state *collider) {
  const int most_side = longest_side(world) + 2 * MARGIN + 1;
  txs_archive_words(archive, &collider->handle, 1);
  if (!collider->handle) return TXS_OK;
  txs_stance now = txs_pose_at(collider, world->step);
  int steps = txs_steps_until(collider->arrival, world->step);
  int32_t *places[] = {collider->corner, now.place, collider->target};
  for (size_t i = 0; i < TXS_COUNT(places); i++) {
    txs_archive_words(archive, places[i], txs_axes(world));
    for (int axis = 0; axis < txs_axes(world); axis++)
      TXS_TRY(txs_check_range("a collider's position", places[i][axis], -FURTHEST, FURTHEST));
  }
  TXS_TRY(txs_archive_count(archive, &steps, INT32_MAX, "a collider's glide"));
  if (archive->mode == TXS_READING) set_off(world, collider, now.place, steps);
  TXS_TRY(txs_archive_count(archive, &collider->shape.width, most_side, "a collider's width"));
  TXS_TRY(txs_archive_count(archive, &collider->shape.height, most_side, "a collider's height"));
  if (txs_has_voxels(world))
    TXS_TRY(txs_archive_count(archive, &collider->shape.depth, most_side, "a collider's depth"));
  if (collider->shape.width < 1 || collider->shape.height < 1 ||
      collider->shape.depth < txs_has_voxels(world))
    return TXS_DAMAGED("a collider");
  return txs_sdf_archive(&collider->shape, archive);
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  int count = txs_colliders_of(world)->count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_COLLIDERS, "the number of colliders"));
  txs_colliders_of(world)->count = count;
  for (int i = 0; i < count; i++)
    TXS_TRY(archive_collider(world, archive, &txs_colliders_of(world)->items[i]));
  if (archive->mode != TXS_READING || count == 0) return TXS_OK;
  TXS_EACH_COLLIDER(each, world) {
    each->weighed_from = world->step;
    each->previous = txs_pose_at(each, world->step);
    if (each->handle) find_pivot(each);
  }
  return TXS_ON_GPU(world, upload(world));
}

static void destroy(txs_world *world) {
  TXS_EACH_COLLIDER(each, world) {
    free(each->shape.words);
    free(each->outline.points);
  }
}

// It holds for the rest of the glide. Afterwards it has no pace, as the GPU's count of steps wraps.
static txs_collider_settings settings_of(const txs_world *world,
                                         const txs_collider_state *collider) {
  if (!collider->handle) return (txs_collider_settings){0};
  txs_collider_box box = txs_box_of(collider);
  txs_stance pose = txs_pose_at(collider, world->step);
  txs_collider_settings settings = {
      .size = {box.size[0], box.size[1], box.size[2]},
      .first_corner = collider->first_corner,
      .handle = collider->handle,
      .turn_stride = txs_turn_stride(collider),
      .pivot = {collider->pivot[0], collider->pivot[1]},
      .field_size = {collider->shape.width - 1, collider->shape.height - 1},
      .last_angle = (uint32_t)collider->turn.target};
  for (int axis = 0; axis < txs_axes(world); axis++) {
    int32_t now = pose.place[axis] + box.corner[axis];
    int32_t last = settings.last_corner[axis] = collider->target[axis] + box.corner[axis];
    settings.first_texel[axis] = (int32_t)floor((double)txs_min(now, last) / TXS_TEXEL);
    settings.last_texel[axis] =
        (int32_t)floor((double)txs_max(now, last) / TXS_TEXEL) + settings.size[axis];
  }
  if (collider->turn.arrival > world->step) {
    settings.turn_pace = collider->turn.pace;
    settings.turn_spare = collider->turn.spare;
    settings.turn_arrival = (uint32_t)collider->turn.arrival;
  }
  if (collider->arrival <= world->step) return settings;
  memcpy(settings.pace, collider->pace, sizeof collider->pace);
  memcpy(settings.spare, collider->spare, sizeof collider->spare);
  settings.arrival = (uint32_t)collider->arrival;
  return settings;
}

// To the GPU, a detour is a glide of one step.
static txs_collider_settings settings_of_detour(const txs_world *world,
                                                txs_collider_state collider) {
  txs_stance now = txs_pose_at(&collider, world->step);
  memcpy(collider.target, collider.detour.place, sizeof collider.target);
  set_off(world, &collider, now.place, 1);
  collider.turn = txs_plan_turn(world, now.angle, collider.detour.angle, 1);
  return settings_of(world, &collider);
}

static void describe(const txs_world *world, txs_setup *setup) {
  const txs_colliders *all = txs_colliders_of(world);
  txs_use(setup, TXS_COLLIDERS, all->count > 0);
  setup->edits += all->jumps;
  setup->settings.collider_count = all->count;
  TXS_EACH_COLLIDER(each, world) {
    txs_use(setup, TXS_TURNING, txs_has_turned(each));
    setup->settings.colliders[each - all->items] =
        each->has_detour ? settings_of_detour(world, *each) : settings_of(world, each);
  }
}

// The rest of the glide goes on from there, at the same pace, unless that would end out of range.
static void finish_detour(const txs_world *world, txs_collider_state *collider) {
  txs_stance meant = txs_pose_at(collider, world->step + 1);
  collider->turn.target += collider->detour.angle - meant.angle;
  for (int axis = 0; axis < 2; axis++)
    collider->target[axis] += collider->detour.place[axis] - meant.place[axis];
  if (txs_max(abs(collider->target[0]), abs(collider->target[1])) > FURTHEST) {
    memcpy(collider->target, collider->detour.place, sizeof collider->target);
    set_off(world, collider, collider->target, 0);
  }
  collider->has_detour = false;
}

static txs_result after_step(txs_world *world) {
  txs_result result = TXS_OK;
  TXS_EACH_COLLIDER(each, world) {
    each->previous = txs_pose_at(each, world->step);
    if (!each->has_detour) continue;
    if (result == TXS_OK) result = txs_catch_up(world); // the next step has other settings
    finish_detour(world, each);
  }
  return result;
}

static const txs_pass_desc *const passes[] = {&weigh, NULL};
const txs_part txs_colliders_part = {sizeof(txs_colliders),    .destroy = destroy,
                                     .describe = describe,     .passes = passes,
                                     .after_step = after_step, .archive = archive_state};
