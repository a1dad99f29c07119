// Emitters. The host schedules their births, so IDs come in the same order on every path.
#include "sim/fixtures.h"
#include "sim/schedule.h"

#define LANE_GAP 0.09 // beyond the nominal size, so that neighbouring lanes never overlap
#define WHOLE_BIRTH 4294967296.0

enum { MOST_SPREAD = (1 << 20) - 1, MOST_LANES = 1 << 24 };

static txs_result complete_emitter(txs_world *world, txs_emitter_desc *desc) {
  TXS_REQUIRE_RESERVED(desc);
  if (desc->width == 0) desc->width = TXS_DEFAULT_EMITTER_WIDTH;
  if (desc->per_second == 0) desc->per_second = TXS_DEFAULT_BIRTHS_A_SECOND;
  TXS_TRY(txs_check_material(txs_materials_of(world), desc->material));
  TXS_TRY(txs_check_place(world, desc->x, desc->y, desc->z));
  TXS_TRY(txs_check_velocity(desc->vx, desc->vy));
  TXS_TRY(txs_check_z(world, "vz", desc->vz));
  int widest = txs_has_voxels(world) ? TXS_MAX_VOXEL_SIDE : TXS_MAX_WORLD_SIDE;
  TXS_TRY(txs_check_range("width", desc->width, 0, widest));
  TXS_TRY(txs_check_range("per_second", desc->per_second, 0, 1e9));
  TXS_TRY(txs_check_range("spread", desc->spread, 0, 1e9));
  bool clamped = false;
  txs_pack_velocity(world, desc->vx, desc->vy, &clamped);
  txs_velocity_unit(world, desc->vz, &clamped);
  if (clamped) txs_warn_of_speed(world);
  double top = TXS_TOP_SPEED * world->desc.rate;
  desc->vx = txs_clamp(desc->vx, -top, top);
  desc->vy = txs_clamp(desc->vy, -top, top);
  desc->vz = txs_clamp(desc->vz, -top, top);
  txs_note_placed(txs_materials_of(world), desc->material, 0);
  return TXS_OK;
}

txs_result txs_emitter_add(txs_world *world, const txs_emitter_desc *desc, txs_emitter *emitter) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  txs_emitters *emitters = txs_emitters_of(world);
  TXS_TRY(TXS_CHECK_ROOM("emitter", emitters));
  txs_emitter_desc complete = *desc;
  TXS_TRY(complete_emitter(world, &complete));
  txs_emitter handle = txs_new_handle(world);
  emitters->items[emitters->count++] = (struct txs_emitter_state){handle, complete, 0, 0.5};
  if (emitter) *emitter = handle;
  return TXS_OK;
}

txs_result txs_emitter_set(txs_world *world, txs_emitter emitter, const txs_emitter_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  int index;
  TXS_TRY(TXS_FIND("emitter", txs_emitters_of(world), emitter, &index));
  txs_emitter_desc complete = *desc;
  TXS_TRY(complete_emitter(world, &complete));
  txs_emitters_of(world)->items[index].desc = complete;
  return TXS_OK;
}

txs_result txs_emitter_remove(txs_world *world, txs_emitter emitter) {
  TXS_REQUIRE(world);
  return TXS_REMOVE("emitter", txs_emitters_of(world), emitter);
}

txs_emitter txs_emitter_at(const txs_world *world, int index, txs_emitter_desc *desc) {
  if (!world || index < 0 || index >= txs_emitters_of(world)->count) return 0;
  if (desc) *desc = txs_emitters_of(world)->items[index].desc;
  return txs_emitters_of(world)->items[index].handle;
}

// In a round mouth. A ring n lanes across has 3 (n - 1), but for the innermost, which has n.
static int lanes_within(int across) {
  return across <= 0 ? 0 : (3 * across * across + 1) / 4 - (across % 2 == 0);
}

// The narrowest round mouth with that many.
static int across_for(int lanes) {
  int across = (int)sqrt(lanes / 0.75);
  while (lanes_within(across) < lanes) across++;
  return across;
}

// By the golden ratio, so that a stream is not a spiral. With no common factor, each has its turn.
static int stride_among(int lanes) {
  for (int stride = (int)(lanes * 0.618) + 1;; stride++) {
    int factor = lanes;
    for (int rest = stride, next; rest; factor = rest, rest = next) next = factor % rest;
    if (factor == 1) return stride;
  }
}

static void lay_rings(txs_xyz velocity, double spacing, int across, txs_emission *plan) {
  txs_xyz ahead = txs_magnitude(velocity) > 0 ? txs_unit(velocity) : (txs_xyz){0, 1, 0};
  txs_xyz other = fabs(ahead.z) < 0.5 ? (txs_xyz){0, 0, 1} : (txs_xyz){0, 1, 0};
  plan->across = txs_scaled(txs_unit(txs_cross(ahead, other)), spacing);
  plan->aside = txs_cross(ahead, plan->across);
  plan->lanes_across = across;
  plan->lanes = lanes_within(across);
  plan->stride = stride_among(plan->lanes);
}

// A lane is free again once its last particle has gone a spacing. A mouth too narrow for its rate
// widens, by half and two texels at most.
static void lay_lanes(const txs_world *world, const txs_emitter_desc *desc, txs_emission *plan) {
  const txs_material_desc *material = &txs_materials_of(world)->descs[desc->material];
  txs_xyz velocity = {desc->vx, desc->vy, desc->vz};
  txs_xyz gravity = {world->desc.gravity_x, world->desc.gravity_y, world->desc.gravity_z};
  double spacing = material->size + LANE_GAP, speed = txs_magnitude(velocity);
  double fall = txs_magnitude(gravity) * fabs(1 - material->buoyancy);
  double clears_a_second = (speed + sqrt(speed * speed + 2 * fall * spacing)) / (2 * spacing);
  double needed = clears_a_second > 0 ? ceil(desc->per_second / clears_a_second) : 0;
  if (txs_has_voxels(world)) needed = across_for((int)fmin(needed, MOST_LANES));
  double fitting = floor(desc->width / spacing), most = floor((desc->width * 1.5 + 2) / spacing);
  plan->lanes = (int)fmax(txs_clamp(needed, fitting, most), 1);
  plan->across.x = speed == 0 ? spacing : -desc->vy / speed * spacing;
  plan->across.y = speed == 0 ? 0 : desc->vx / speed * spacing;
  if (txs_has_voxels(world)) lay_rings(velocity, spacing, plan->lanes, plan);
}

txs_emission txs_plan_emission(const txs_world *world, const struct txs_emitter_state *emitter) {
  const txs_emitter_desc *desc = &emitter->desc;
  uint64_t pace = (uint64_t)round(desc->per_second / world->desc.rate * WHOLE_BIRTH);
  txs_emission plan = {
      .whole = (uint32_t)(pace >> 32),
      .part = (uint32_t)pace,
      .owed = (uint32_t)fmin(emitter->owed * WHOLE_BIRTH, UINT32_MAX),
      .spread = txs_round(fmin(desc->spread / world->desc.rate * TXS_TEXEL, MOST_SPREAD)),
  };
  lay_lanes(world, desc, &plan);
  return plan;
}

// Even lanes, then odd ones, so that a stream is not a row of saw teeth.
static txs_xyz lane_in_row(const txs_emission *plan, txs_xyz middle, int turn) {
  int evens = (plan->lanes + 1) / 2;
  double lane = (turn < evens ? 2 * turn : 2 * (turn - evens) + 1) - (plan->lanes - 1) / 2.0;
  return txs_moved(middle, plan->across, lane);
}

static txs_xyz lane_in_rings(const txs_emission *plan, txs_xyz middle, int turn) {
  int lane = (int)((int64_t)turn * plan->stride % plan->lanes), ring = across_for(lane + 1);
  ring += (plan->lanes_across - ring) % 2;
  int inner = lanes_within(ring - 2);
  txs_vector way =
      txs_facing_at((int64_t)(TXS_TURN * (lane - inner) / (lanes_within(ring) - inner)));
  double radius = (ring - 1) / 2.0;
  return txs_moved(txs_moved(middle, plan->across, way.x * radius), plan->aside, way.y * radius);
}

void txs_lane_position(const txs_emitter_desc *desc, const txs_emission *plan, uint32_t birth,
                       int position[3]) {
  txs_xyz at = (plan->lanes_across ? lane_in_rings : lane_in_row)(
      plan, (txs_xyz){desc->x, desc->y, desc->z}, (int)(birth % (uint32_t)plan->lanes));
  position[0] = txs_round(at.x * TXS_TEXEL);
  position[1] = txs_round(at.y * TXS_TEXEL);
  position[2] = txs_round(at.z * TXS_TEXEL);
}

static txs_result emit_next(txs_world *world, struct txs_emitter_state *emitter,
                            const txs_emission *plan) {
  const txs_emitter_desc *desc = &emitter->desc;
  int position[3];
  txs_lane_position(desc, plan, emitter->births++, position);
  txs_spawn_desc particle = {.material = desc->material,
                             .x = (double)position[0] / TXS_TEXEL,
                             .y = (double)position[1] / TXS_TEXEL,
                             .z = (double)position[2] / TXS_TEXEL,
                             .vx = desc->vx,
                             .vy = desc->vy,
                             .vz = desc->vz,
                             .color = desc->color};
  return txs_schedule_birth(world, particle, plan->spread);
}

// Births end a step, where a host with only gathering passes can put them too.
static txs_result emit(txs_world *world) {
  for (int i = 0; i < txs_emitters_of(world)->count; i++) {
    struct txs_emitter_state *emitter = &txs_emitters_of(world)->items[i];
    txs_emission plan = txs_plan_emission(world, emitter);
    uint32_t owed = plan.owed + plan.part;
    int due = (int)plan.whole + (owed < plan.owed), births = txs_min(due, plan.lanes);
    emitter->owed = owed / WHOLE_BIRTH;
    txs_ids_of(world)->attempts += due - births;
    for (int birth = 0; birth < births; birth++) TXS_TRY(emit_next(world, emitter, &plan));
  }
  return TXS_OK;
}

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  int count = txs_emitters_of(world)->count;
  TXS_TRY(txs_archive_count(archive, &count, TXS_MAX_EMITTERS, "the number of emitters"));
  for (int i = 0; i < count; i++) {
    struct txs_emitter_state emitter = txs_emitters_of(world)->items[i];
    txs_emitter_desc *desc = &emitter.desc;
    TXS_ARCHIVE_WORDS(archive, &emitter.handle, &emitter.births, &desc->material, &desc->color);
    TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->width, &desc->per_second, &desc->vx,
                        &desc->vy, &desc->spread, &emitter.owed);
    if (txs_has_voxels(world)) TXS_ARCHIVE_DOUBLES(archive, &desc->z, &desc->vz);
    if (archive->mode != TXS_READING) continue;
    TXS_TRY(txs_check_range("an emitter's progress", emitter.owed, 0, 1));
    TXS_TRY(txs_emitter_add(world, desc, NULL));
    emitter.desc = txs_emitters_of(world)->items[i].desc;
    txs_emitters_of(world)->items[i] = emitter;
  }
  return TXS_OK;
}

static void describe(const txs_world *world, txs_setup *setup) {
  txs_use(setup, TXS_CUES, txs_emitters_of(world)->count > 0);
}

const txs_part txs_emitters_part = {sizeof(txs_emitters), .describe = describe, .after_step = emit,
                                    .archive = archive_state};
