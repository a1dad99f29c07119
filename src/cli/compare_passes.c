// Times a path pass by pass, with a full wait after each.
#include "cli/compare.h"

#include "programs/stopwatch.h"

#include <string.h>

typedef struct pass_clock {
  path *on;
  double last_end;
  double seconds[MOST_PASSES]; // in this batch
  samples times[MOST_PASSES];
  int batches;
} pass_clock;

static void note_pass(const char *name, void *user) {
  pass_clock *clock = user;
  path *on = clock->on;
  double end = seconds_now();
  int i = 0;
  while (i < on->pass_count && strcmp(on->passes[i].name, name) != 0) i++;
  if (i == MOST_PASSES) return;
  if (i == on->pass_count) {
    on->passes[on->pass_count++].name = name;
    clock->times[i].count = clock->batches; // in which it took no time
  }
  clock->seconds[i] += end - clock->last_end;
  clock->last_end = end;
}

static status take_observed_batch(txs_world *world, int steps, void *user) {
  pass_clock *clock = user;
  TRY(check(txs_observe_passes(world, note_pass, clock)));
  memset(clock->seconds, 0, sizeof clock->seconds);
  clock->last_end = seconds_now();
  TRY(check(step_world(world, steps)));
  for (int i = 0; i < clock->on->pass_count; i++)
    add_sample(&clock->times[i], clock->seconds[i], steps);
  clock->batches++;
  return STATUS_DONE;
}

status time_passes(comparison *self, path *on) {
  pass_clock clock = {on};
  txs_world *world = NULL;
  status result = load_on(self, on, &world);
  if (result == STATUS_DONE) result = run_in_batches(self, on, world, take_observed_batch, &clock);
  txs_world_destroy(world);
  for (int i = 0; i < on->pass_count; i++) on->passes[i].time = timing_of(&clock.times[i]);
  return result;
}
