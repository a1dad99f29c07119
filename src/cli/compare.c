// texelsand compare: runs a scene on every path.
#include "cli/compare.h"

#include "cli/commands.h"
#include "cli/progress.h"
#include "programs/stopwatch.h"

#include <math.h>
#include <stdio.h>

enum { MOST_WARM_UP = 16, USUAL_BATCH = 64, FEWEST_BATCHES = 9 };

status load_on(const comparison *self, const path *on, txs_world **world) {
  txs_load_options options = self->load;
  options.backend = on->backend;
  unseen_select(self->devices[on->api]);
  TRY(check(txs_world_load(self->devices[on->api], self->scene, &options, world)));
  TRY(check(txs_set_sleep(*world, !self->no_sleep)));
  return check(txs_prepare(*world, TXS_READY_FOR_PRESENT));
}

// Every path has the same batches, so a scene that changes pace is as fair to each.
status run_in_batches(comparison *self, const path *on, txs_world *world, batch_taker *take,
                      void *user) {
  int total = (int)self->steps, done = (int)fmin(total / 8.0, MOST_WARM_UP);
  TRY(check(step_world(world, done)));
  unseen_select(self->devices[self->info.api]);
  status warmed = warm_gpu(&self->warmer);
  unseen_select(self->devices[on->api]);
  TRY(warmed);
  double began = seconds_now();
  double batches = fmax(fmin((double)total / USUAL_BATCH, MOST_BATCHES), FEWEST_BATCHES);
  for (int left = (int)fmin(batches, total - done); left > 0; left--) {
    int steps = (total - done) / left;
    TRY(take(world, steps, user));
    done += steps;
    progress_show(done, total, seconds_now() - began);
  }
  progress_clear();
  return STATUS_DONE;
}

static status take_timed_batch(txs_world *world, int steps, void *user) {
  return time_batch(user, step_world, world, steps);
}

static status run_path(comparison *self, path *on, txs_world **world) {
  samples times = {0};
  TRY(load_on(self, on, world));
  TRY(check(txs_world_get_desc(*world, &self->world)));
  if (self->steps < 0) self->steps = (long long)ceil(self->world.rate);
  uint64_t at_first;
  TRY(count_particles(*world, &at_first));
  TRY(run_in_batches(self, on, *world, take_timed_batch, &times));
  on->time = timing_of(&times);
  TRY(check(txs_get_stats(*world, &on->stats)));
  on->mean_particles = (at_first + on->stats.particles) / 2;
  return STATUS_DONE;
}

static void add_path(comparison *self, txs_api api, txs_backend backend, const char *fault) {
  if (!is_path_wanted(&self->options, backend)) return;
  path *added = &self->paths[self->path_count++];
  *added = (path){api, backend};
  if (!fault && txs_device_supports(self->devices[api], backend) != TXS_OK)
    fault = txs_error_message();
  if (fault) snprintf(added->unavailable, REASON_SIZE, "%s", fault);
}

// A path that was named must run, on GL or on GL ES.
static status check_named_paths(const comparison *self) {
  const path *end = self->paths + self->path_count;
  unsigned available = 0;
  for (const path *on = self->paths; on < end; on++)
    if (!*on->unavailable) available |= 1U << on->backend;
  for (const path *on = self->paths; on < end; on++)
    if (!(available >> on->backend & 1)) return FAIL(STATUS_FAILED, "%s", on->unavailable);
  return STATUS_DONE;
}

// WebGPU does not step through GL, so it runs once, from the first device that there is.
static status list_paths(comparison *self) {
  char gl_fault[REASON_SIZE] = "";
  for (txs_api api = TXS_API_GL; api <= TXS_API_GLES; api++) {
    const char *fault = try_device(api, &self->devices[api]);
    if (fault && api == TXS_API_GL) snprintf(gl_fault, sizeof gl_fault, "%s", fault);
    add_path(self, api, TXS_BACKEND_FRAGMENT, fault);
    add_path(self, api, TXS_BACKEND_COMPUTE, fault);
  }
  txs_api first = self->devices[TXS_API_GL] ? TXS_API_GL : TXS_API_GLES;
  if (!self->devices[first]) return FAIL(STATUS_FAILED, "%s", gl_fault);
  unseen_select(self->devices[first]);
  add_path(self, first, TXS_BACKEND_WEBGPU, NULL);
  if (self->options.paths) TRY(check_named_paths(self));
  TRY(check(txs_device_get_info(self->devices[first], &self->info)));
  return warmer_start(&self->warmer, self->devices[first]);
}

static status run_paths(comparison *self) {
  const path *first = NULL;
  for (path *on = self->paths; on < self->paths + self->path_count; on++) {
    if (*on->unavailable) continue;
    txs_world *world = NULL;
    status result = run_path(self, on, &world);
    txs_world_destroy(world);
    TRY(result);
    if (self->by_pass) TRY(time_passes(self, on));
    if (!first) first = on;
    if (on->stats.hash != first->stats.hash && !self->difference.paths[0])
      self->difference = (difference){.paths = {first, on}};
  }
  return self->difference.paths[0] ? find_difference(self) : STATUS_DONE;
}

static void rate_against_fastest(comparison *self) {
  double least = INFINITY;
  path *end = self->paths + self->path_count;
  for (const path *on = self->paths; on < end; on++)
    if (on->time.median > 0) least = fmin(least, on->time.median);
  for (path *on = self->paths; on < end; on++) on->time_over_fastest = on->time.median / least;
}

static status report(const comparison *self) {
  const measuring_options *options = &self->options;
  if (options->json) TRY(print_comparison_json(self));
  if (options->table) print_comparison(self);
  catch_signals();
  if (options->csv) TRY(write_comparison_csv(self, options->csv));
  if (options->svg) TRY(write_comparison_chart(self, options->svg));
  if (!self->difference.paths[0]) return STATUS_DONE;
  if (!options->json && !options->table) say("the paths disagree");
  return STATUS_FAILED;
}

static status perform(comparison *self, char **arguments) {
  const struct option_spec table[] = {
      {"steps", "N", "steps on each path (default: one simulated second)", .whole = &self->steps,
       .most = 1e9},
      {"passes", NULL, "run each path again, to time it pass by pass", .flag = &self->by_pass},
      {"no-sleep", NULL, "time it with every tile awake", .flag = &self->no_sleep},
      SEED_OPTION(self->load),
      WORLD_OPTION(self->load),
      RATE_OPTION(self->load),
      MEASURING_OPTIONS(self->options),
      {0},
  };
  TRY(read_arguments(arguments,
                     "compare SCENE [OPTION...]\n"
                     "Runs the scene on every available path, and reports speed and hashes.\n"
                     "If they disagree, it finds the first step and texel, and exits with 1.",
                     table, &self->scene));
  TRY(check_measuring_options(&self->options));
  TRY(list_paths(self));
  TRY(run_paths(self));
  rate_against_fastest(self);
  return report(self);
}

status compare_command(char **arguments) {
  comparison self = {.steps = -1};
  status result = perform(&self, arguments);
  unseen_select(self.devices[self.info.api]);
  txs_world_destroy(self.warmer.world);
  for (int api = 0; api < API_LIMIT; api++) unseen_close(self.devices[api]);
  return result;
}
