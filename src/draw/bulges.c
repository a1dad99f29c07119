// Walls that are drawn giving way for a moment. The world itself does not change.
#include "draw/drawing.h"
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

txs_result txs_bulge(txs_world *world, double x, double y, double depth) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_check_range("x", x, 0, world->desc.width));
  TXS_TRY(txs_check_range("y", y, 0, world->desc.height));
  TXS_TRY(txs_check_range("a bulge's depth", depth, 0, DEEPEST));
  double dx = approach(txs_wall_sdf(world), x, y, 0.5, 0),
         dy = approach(txs_wall_sdf(world), x, y, 0, 0.5);
  double length = txs_length(dx, dy);
  if (length == 0 || depth == 0) return TXS_OK;
  txs_dent *bulges = txs_drawing_of(world)->bulges, *oldest = bulges;
  for (int i = 1; i < TXS_MOST_BULGES; i++)
    if (bulges[i].end < oldest->end) oldest = &bulges[i];
  *oldest =
      (txs_dent){x, y, depth * dx / length, depth * dy / length, world->step + lifetime_of(world)};
  return TXS_OK;
}

// It starts at full depth, swings back a little past its place, and dies away.
static double swing(double share_left) {
  return share_left * share_left * cos(2.5 * HALF_TURN * (1 - share_left));
}

void txs_lay_out_bulges(const txs_world *world, txs_layout *layout) {
  for (int i = 0; i < TXS_MOST_BULGES; i++) {
    const txs_dent *bulge = &txs_drawing_of(world)->bulges[i];
    if (bulge->end <= world->step) continue;
    double steps_left = (double)(bulge->end - world->step) + layout->lag;
    double share = swing(fmin(steps_left / (double)lifetime_of(world), 1));
    float *entry = layout->bulges[layout->bulge_count++];
    entry[0] = (float)(bulge->x - layout->origin[0]);
    entry[1] = (float)(bulge->y - layout->origin[1]);
    entry[2] = (float)(share * bulge->dx);
    entry[3] = (float)(share * bulge->dy);
    layout->bulge_reach = fmaxf(layout->bulge_reach, hypotf(entry[2], entry[3]));
  }
}
