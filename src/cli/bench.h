// What the parts of `texelsand bench` share.
#ifndef TXS_CLI_BENCH_H
#define TXS_CLI_BENCH_H

#include "cli/bench_scenes.h"
#include "cli/figures.h"
#include "cli/timing.h"
#include "cli/warmer.h"

enum { MOST_SIZES = 16, PATH_LIMIT = TXS_BACKEND_WEBGPU + 1 };

// The baselines come first, as in txs_baseline_kind.
typedef enum method {
  METHOD_COPY,
  METHOD_BINS,
  METHOD_MIXED_BINS,
  METHOD_SORTED_BINS,
  METHOD_STEP,
  METHOD_COUNT
} method;

typedef struct trial {
  bench_scene scene;
  int width, height, depth;
  txs_backend backend;
  method method;
} trial;

typedef struct score {
  trial trial;
  uint64_t particles; // when the timing began
  timing time;
  timing no_sleep;    // for METHOD_STEP
  uint64_t gpu_bytes; // the same, in 3D
} score;

typedef struct suite {
  txs_device *device;
  txs_device_info info;
  warmer warmer;
  bool paths[PATH_LIMIT]; // to run
  bool no_baselines, in_3d;
  char unavailable[PATH_LIMIT][METHOD_COUNT][REASON_SIZE]; // why, or empty
  int count;
  score scores[MOST_SIZES * SCENE_COUNT * PATH_LIMIT * METHOD_COUNT];
} suite;

// bench_measure.c
// Adds the scores of one scene at one size. In 3D, it is as deep as it is wide.
status measure_scene(suite *all, bench_scene scene, int width, int height);
// Null if it has not been run. A copy takes the same time whatever the scene, so any will do.
const score *find_score(const suite *all, trial wanted);

// bench_report.c
// "compute", "compute copy" or "bins, mixed"
figure label_of(txs_backend backend, method how);
void print_table_head(const suite *all);
void print_table_rows(const suite *all, int first);
void print_table_foot(const suite *all);
status print_suite_json(const suite *all);
status write_suite_csv(const suite *all, const char *path);

// bench_chart.c
status write_chart(const suite *all, const char *path);

#endif
