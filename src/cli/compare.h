// What the parts of `texelsand compare` share.
#ifndef TXS_CLI_COMPARE_H
#define TXS_CLI_COMPARE_H

#include "cli/figures.h"
#include "cli/measuring.h"
#include "cli/timing.h"
#include "cli/warmer.h"

enum { API_LIMIT = TXS_API_GLES + 1, MOST_PATHS = 5, MOST_PASSES = 12 };

typedef struct pass_time {
  const char *name;
  timing time;
} pass_time;

typedef struct path {
  txs_api api;
  txs_backend backend;
  char unavailable[REASON_SIZE]; // why, or empty
  txs_stats stats;               // after the last step
  uint64_t mean_particles;       // of the first count and the last
  timing time;
  double time_over_fastest; // or 0, if no step was timed
  pass_time passes[MOST_PASSES];
  int pass_count;
} path;

typedef struct difference {
  const path *paths[2]; // null if all agree
  bool recurred;        // when the two were run again, side by side
  uint64_t step;        // since the world began
  bool in_a_texel;      // and not only in the counts or the guide
  int x, y, z;
  txs_particle particles[2]; // in that texel
} difference;

typedef struct comparison {
  const char *scene;
  measuring_options options;
  txs_load_options load;
  long long steps;
  bool no_sleep, by_pass;
  txs_device *devices[API_LIMIT];
  txs_device_info info; // of the first of those, which has the warmer
  warmer warmer;
  txs_world_desc world;
  path paths[MOST_PATHS];
  int path_count;
  difference difference;
} comparison;

// compare.c
// The scene at its start, ready to step. Destroy the world after a failure too.
status load_on(const comparison *self, const path *on, txs_world **world);
// Warms the world up, and calls `take` for each batch of the comparison's other steps.
typedef status batch_taker(txs_world *world, int steps, void *user);
status run_in_batches(comparison *self, const path *on, txs_world *world, batch_taker *take,
                      void *user);

// compare_passes.c
status time_passes(comparison *self, path *on);

// compare_difference.c
// Finds where the two paths of `self->difference` first part.
status find_difference(comparison *self);

// compare_report.c
// "compute gles" or "webgpu"
figure label_for(const path *on);
void print_comparison(const comparison *self);
status print_comparison_json(const comparison *self);
status write_comparison_csv(const comparison *self, const char *file);

// compare_chart.c
status write_comparison_chart(const comparison *self, const char *file);

#endif
