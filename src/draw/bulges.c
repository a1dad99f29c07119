// Walls that are drawn giving way for a moment. The world itself does not change.
#include "draw/drawing.h"
#include "draw/mesh.h"
#include "sim/fixtures.h"

static const double SECONDS = 0.4, DEEPEST = 16;
static const double HALF_TURN = 3.141592653589793;

static uint64_t lifetime_of(const txs_world *world) {
  return (uint64_t)ceil(SECONDS * world->desc.rate);
}

// How much nearer to the wall a step of (dx, dy) leads than the opposite step.
static double approach(const txs_sdf *walls, double x, double y, double dx, double dy) {
  x = txs_clamp(x, 0.5, walls->width - 0.51);
  y = txs_clamp(y, 0.5, walls->height - 0.51);
  return txs_sdf_distance(walls, x - dx, y - dy) - txs_sdf_distance(walls, x + dx, y + dy);
}

// Takes the place of the oldest. `toward` is the way to the wall.
static txs_result add_bulge(txs_world *world, txs_xyz at, txs_xyz toward, double depth) {
  TXS_TRY(txs_check_range("x", at.x, 0, world->desc.width));
  TXS_TRY(txs_check_range("y", at.y, 0, world->desc.height));
  TXS_TRY(txs_check_range("z", at.z, 0, world->desc.depth));
  TXS_TRY(txs_check_range("a bulge's depth", depth, 0, DEEPEST));
  if (txs_magnitude(toward) == 0 || depth == 0) return TXS_OK;
  txs_dent *bulges = txs_drawing_of(world)->bulges, *oldest = bulges;
  for (int i = 1; i < TXS_MOST_BULGES; i++)
    if (bulges[i].end < oldest->end) oldest = &bulges[i];
  *oldest = (txs_dent){at, txs_scaled(txs_unit(toward), depth), world->step + lifetime_of(world)};
  return TXS_OK;
}

txs_result txs_bulge(txs_world *world, double x, double y, double depth) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_FLAT(world);
  const txs_sdf *walls = txs_wall_sdf(world);
  txs_xyz toward = {approach(walls, x, y, 0.5, 0), approach(walls, x, y, 0, 0.5)};
  return add_bulge(world, (txs_xyz){x, y}, toward, depth);
}

txs_result txs_bulge_3d(txs_world *world, double x, double y, double z, double depth) {
  TXS_REQUIRE(world);
  TXS_REQUIRE_VOXELS(world);
  txs_xyz at = {x, y, z}, away = txs_sdf_slope(txs_own_walls(world), at);
  return add_bulge(world, at, txs_scaled(away, -1), depth);
}

// It starts at full depth, swings back a little past its place, and dies away.
static double swing(double share_left) {
  return share_left * share_left * cos(2.5 * HALF_TURN * (1 - share_left));
}

// Of its life; 0 once it is over.
static double share_left_of(const txs_world *world, const txs_dent *bulge, double lag) {
  if (bulge->end <= world->step) return 0;
  return fmin(((double)(bulge->end - world->step) + lag) / (double)lifetime_of(world), 1);
}

void txs_lay_out_bulges(const txs_world *world, txs_layout *layout) {
  for (int i = 0; i < TXS_MOST_BULGES; i++) {
    const txs_dent *bulge = &txs_drawing_of(world)->bulges[i];
    double left = share_left_of(world, bulge, layout->lag);
    if (left == 0) continue;
    float *entry = layout->bulges[layout->bulge_count++];
    entry[0] = (float)(bulge->at.x - layout->origin[0]);
    entry[1] = (float)(bulge->at.y - layout->origin[1]);
    entry[2] = (float)(swing(left) * bulge->move.x);
    entry[3] = (float)(swing(left) * bulge->move.y);
    layout->bulge_reach = fmaxf(layout->bulge_reach, hypotf(entry[2], entry[3]));
  }
}

void txs_lay_out_bulges_3d(const txs_world *world, txs_space *space) {
  for (int i = 0; i < TXS_MOST_BULGES; i++) {
    const txs_dent *bulge = &txs_drawing_of(world)->bulges[i];
    double left = share_left_of(world, bulge, space->lag);
    if (left == 0) continue;
    txs_set_vector(space->bulge_points[space->bulge_count], bulge->at, 1 - left);
    txs_set_vector(space->bulge_moves[space->bulge_count++], txs_scaled(bulge->move, swing(left)),
                   txs_magnitude(bulge->move));
  }
}
