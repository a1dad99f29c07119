#include "sim/world.h"

#include <float.h>

static txs_result check_arguments(const txs_clock *clock, const txs_world *world, double seconds) {
  TXS_REQUIRE(clock);
  TXS_REQUIRE(world);
  TXS_REQUIRE_RESERVED(clock);
  TXS_TRY(txs_check_range("seconds", seconds, 0, DBL_MAX));
  TXS_TRY(txs_check_range("speed", clock->speed, 0, DBL_MAX));
  return txs_check_range("remainder", clock->remainder, -DBL_MAX, DBL_MAX);
}

int txs_clock_advance(txs_clock *clock, const txs_world *world, double seconds) {
  if (check_arguments(clock, world, seconds) != TXS_OK) return 0;
  // Without this, thirty frames of 1/30 s could come to one step fewer than a second has.
  const double rounding = 1e-6;
  double steps_a_second = world->desc.rate * (clock->speed > 0 ? clock->speed : 1);
  double most = clock->max_steps > 0 ? clock->max_steps : fmin(ceil(steps_a_second / 10), 1e9);
  double owed = txs_clamp(clock->remainder, -rounding, 1) + seconds * steps_a_second;
  double steps = floor(owed + rounding);
  clock->fell_behind = steps > most;
  clock->remainder = clock->fell_behind ? 0 : fmax(owed - steps, 0);
  return (int)fmin(steps, most);
}
