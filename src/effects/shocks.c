// Fronts that spread from a point, push particles and loosen the backdrop or the capture.
#include "effects/capture.h"
#include "sim/occupancy.h"
#include "sim/schedule.h"

#include <string.h>

#define HALF_DIAGONAL 0.7072    // a particle is at most this far from the middle of its texel
#define SOFTEN_EVERY (1.0 / 60) // seconds. Remaking the walls at every step would cost too much
#define PATIENCE 0.5            // seconds for which a point whose texel is taken tries again

// The same in 3D, where a shock acts in bursts, as it waits for the GPU at each.
#define HALF_VOXEL_DIAGONAL 0.8661
#define BURST_EVERY (1.0 / 120)
#define PATIENCE_3D 4.0 // from when the front ends, since many points may share a voxel
#define LEAD_3D 3       // voxels by which the push and the walls' giving way lead the front

typedef struct txs_shock {
  txs_shock_desc desc;
  uint64_t start; // the step
} txs_shock;

typedef struct txs_shocks {
  txs_shock items[TXS_MAX_SHOCKS];
  int count;
} txs_shocks;

static txs_shocks *shocks_of(const txs_world *world) { return txs_state(world, &txs_shocks_part); }

txs_result txs_complete_shock(txs_shock_desc *desc) {
  TXS_REQUIRE_RESERVED(desc);
  if (desc->speed == 0) desc->speed = TXS_DEFAULT_SHOCK_SPEED;
  if (desc->radius == 0) desc->radius = TXS_DEFAULT_SHOCK_RADIUS;
  TXS_TRY(txs_check_range("at", desc->x, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("at", desc->y, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("at", desc->z, -TXS_FAR, TXS_FAR));
  TXS_TRY(txs_check_range("delay", desc->delay, 0, 1e9));
  TXS_TRY(txs_check_range("speed", desc->speed, 0.01, 1e9));
  TXS_TRY(txs_check_range("radius", desc->radius, 0, 2 * TXS_MAX_WORLD_SIDE));
  TXS_TRY(txs_check_range("push", desc->push, -1e9, 1e9));
  return txs_check_range("jitter", desc->jitter, 0, 1e9);
}

txs_result txs_add_shock(txs_world *world, const txs_shock_desc *desc) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(desc);
  txs_shock shock = {*desc};
  TXS_TRY(txs_complete_shock(&shock.desc));
  TXS_TRY(txs_check_z(world, "z", desc->z));
  if (shocks_of(world)->count == TXS_MAX_SHOCKS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a world has at most %d shocks at a time", TXS_MAX_SHOCKS);
  if (fabs(desc->push) > TXS_TOP_SPEED * world->desc.rate) txs_warn_of_speed(world);
  shock.start = world->step + (uint64_t)round(desc->delay * world->desc.rate);
  shocks_of(world)->items[shocks_of(world)->count++] = shock;
  return TXS_OK;
}

txs_xyz txs_shock_push(const txs_world *world, const txs_shock_desc *shock, txs_xyz at,
                       uint32_t who) {
  txs_xyz away = txs_way_between(txs_centre_of(shock), at), push = {0};
  double distance = txs_magnitude(away);
  double outward = distance > 0 ? shock->push * (1 - distance / shock->radius) / distance : 0;
  uint32_t random = txs_random_seed(world, who);
  push.x = away.x * outward + shock->jitter * txs_draw_signed(&random);
  push.y = away.y * outward + shock->jitter * txs_draw_signed(&random);
  if (txs_has_voxels(world)) push.z = away.z * outward + shock->jitter * txs_draw_signed(&random);
  return push;
}

txs_result txs_push_texel(txs_world *world, const txs_shock_desc *shock, int x, int y, int z) {
  int row = txs_row_of(world, y, z);
  txs_xyz middle = {x + 0.5, y + 0.5, txs_has_voxels(world) ? z + 0.5 : 0};
  txs_xyz push = txs_shock_push(world, shock, middle, txs_pack_texel(world, x, row));
  return txs_schedule_cue(world, txs_push_cue(world, x, row, push.x, push.y, push.z));
}

typedef struct front {
  txs_world *world;
  const txs_shock_desc *shock;
} front;

static txs_result push_span(txs_span span, int y, void *context) {
  const front *passing = context;
  for (int i = 0; i < span.count; i++)
    TXS_TRY(txs_push_texel(passing->world, passing->shock, span.first + i, y, 0));
  return TXS_OK;
}

txs_result txs_push_ring(txs_world *world, const txs_shock_desc *shock, txs_annulus ring) {
  return txs_each_ring_span(ring, txs_texel_grid(world), push_span, &(front){world, shock});
}

static txs_annulus ring_of(const txs_shock_desc *shock, double inner, double outer, double cap) {
  return (txs_annulus){shock->x, shock->y, fmin(inner, cap), fmin(outer, cap)};
}

static txs_result spread(txs_world *world, const txs_shock *shock, bool *ended) {
  const txs_shock_desc *desc = &shock->desc;
  uint64_t age = world->step - shock->start;
  double stride = desc->speed / world->desc.rate;
  double before = (double)age * stride, after = (double)(age + 1) * stride;

  // The push leads by a texel, so that it does not reach what this shock has just loosened.
  txs_annulus pushed = ring_of(desc, age ? before + 1 : 0, after + 1, desc->radius - HALF_DIAGONAL);
  *ended = after >= desc->radius;
  if (txs_standing_points(world) == 0) return txs_push_ring(world, desc, pushed);

  // Walls give way a little ahead, so that nothing is born against one.
  uint64_t every = (uint64_t)ceil(SOFTEN_EVERY * world->desc.rate);
  if (age % every == 0) {
    double ahead = (double)(age + every) * stride + txs_backdrop_of(world)->desc.gap + 1;
    TXS_TRY(txs_soften(world, ring_of(desc, before, ahead, desc->radius)));
  }
  double trailing = before - PATIENCE * desc->speed;
  *ended = trailing >= desc->radius;
  return txs_push_and_loosen(world, desc, pushed, ring_of(desc, trailing, after, desc->radius));
}

static txs_result spread_3d(txs_world *world, const txs_shock *shock, bool *ended) {
  const txs_shock_desc *desc = &shock->desc;
  uint64_t age = world->step - shock->start;
  uint64_t every = (uint64_t)ceil(BURST_EVERY * world->desc.rate);
  if (age % every != 0) return TXS_OK;
  double stride = desc->speed / world->desc.rate * (double)every;
  uint64_t bursts = age / every;
  double before = (double)bursts * stride, after = (double)(bursts + 1) * stride;

  // Walls give way at every other burst, since that wakes the world.
  if (bursts % 2 == 0 && before < desc->radius)
    TXS_TRY(
        txs_soften_crust(world, txs_centre_of(desc), fmin(after + stride + LEAD_3D, desc->radius)));
  txs_annulus pushed = ring_of(desc, age ? before + LEAD_3D : 0, after + LEAD_3D,
                               desc->radius - HALF_VOXEL_DIAGONAL);
  bool waiting;
  TXS_TRY(txs_burst(world, desc, pushed, ring_of(desc, before, after, INFINITY), &waiting));
  *ended = after >= desc->radius + (waiting ? PATIENCE_3D * desc->speed : 0);
  return TXS_OK;
}

static txs_result spread_all(txs_world *world) {
  txs_shocks *shocks = shocks_of(world);
  for (int i = 0; i < shocks->count; i++) {
    txs_shock *shock = &shocks->items[i];
    bool ended = false;
    if (shock->start <= world->step)
      TXS_TRY((txs_has_voxels(world) ? spread_3d : spread)(world, shock, &ended));
    if (ended) memmove(shock, shock + 1, (--shocks->count - i--) * sizeof *shock);
  }
  return TXS_OK;
}

void txs_end_spreading_shocks(txs_world *world) {
  txs_shocks *shocks = shocks_of(world);
  int waiting = 0;
  for (int i = 0; i < shocks->count; i++)
    if (shocks->items[i].start >= world->step) shocks->items[waiting++] = shocks->items[i];
  shocks->count = waiting;
}

int txs_shock_count(const txs_world *world) { return shocks_of(world)->count; }

static txs_result archive_state(txs_world *world, txs_archive *archive) {
  txs_shocks *shocks = shocks_of(world);
  TXS_TRY(txs_archive_count(archive, &shocks->count, TXS_MAX_SHOCKS, "the number of shocks"));
  for (int i = 0; i < shocks->count; i++) {
    txs_shock_desc *desc = &shocks->items[i].desc;
    txs_archive_u64(archive, &shocks->items[i].start);
    TXS_ARCHIVE_DOUBLES(archive, &desc->x, &desc->y, &desc->speed, &desc->radius, &desc->push,
                        &desc->jitter);
    if (txs_has_voxels(world)) TXS_ARCHIVE_DOUBLES(archive, &desc->z);
    TXS_TRY(txs_complete_shock(desc));
  }
  return TXS_OK;
}

static void describe(const txs_world *world, txs_setup *setup) {
  bool hits = txs_pointer_of(world)->desc.kind == TXS_POINTER_HIT;
  txs_use(setup, TXS_CUES, hits || shocks_of(world)->count > 0);
}

static const txs_pass_desc *const passes[] = {&txs_occupancy_pass, NULL};
const txs_part txs_shocks_part = {sizeof(txs_shocks), .describe = describe, .passes = passes,
                                  .before_step = spread_all, .archive = archive_state};
