// The benchmark's results as a table, as JSON and as CSV.
#include "cli/bench.h"

#include "cli/csv.h"
#include "cli/json.h"

#include <stdio.h>

#define ROW_START "%-12s%-8s%9s  %-14s%9s%7s%11s%9s"
#define ROW_END "%10s%7s%8s%8s%8s"
#define VOXEL_ROW_END "%9s"
#define COLUMNS                                                                                    \
  "scene,width,height,particles,backend,method," TIMING_COLUMNS                                    \
  ",no_sleep.ms_per_step,sleep_gain,time_over_copy,time_over_bins,time_over_sorted_bins,"          \
  "api,driver," DEVICE_COLUMNS

static const char *const method_names[METHOD_COUNT] = {"copy", "bins", "bins_mixed", "bins_sorted",
                                                       "step"};

figure label_of(txs_backend backend, method how) {
  static const char *const orders[METHOD_COUNT] = {
      [METHOD_BINS] = "ordered", [METHOD_MIXED_BINS] = "mixed", [METHOD_SORTED_BINS] = "sorted"};
  figure label;
  if (orders[how])
    snprintf(label.text, sizeof label.text, "bins, %s", orders[how]);
  else
    snprintf(label.text, sizeof label.text, "%s%s", txs_backend_name(backend),
             how == METHOD_COPY ? " copy" : "");
  return label;
}

// A step's time over a baseline's, or 0 if that was not run.
static double times_baseline(const suite *all, const score *step, method how) {
  trial wanted = step->trial;
  wanted.method = how;
  if (how != METHOD_COPY) wanted.backend = TXS_BACKEND_COMPUTE;
  const score *baseline = find_score(all, wanted);
  return baseline ? step->time.median / baseline->time.median : 0;
}

static double sleep_gain(const score *step) { return step->no_sleep.median / step->time.median; }

static double per_place(const score *result, double amount) {
  return amount / places_in(result->trial.width, result->trial.height, result->trial.depth);
}

void print_table_head(const suite *all) {
  printf("%s, %s\n\n", all->info.name, all->info.version);
  printf(ROW_START ROW_END, "", "", "", "", "ms a", "", "particle-", "ps a", "ms with", "sleep",
         "time /", "time /", "time /");
  if (all->in_3d) printf(VOXEL_ROW_END, "bytes a");
  putchar('\n');
  printf(ROW_START ROW_END, "world", "scene", "particles", "method", "step", "spread", "steps/s",
         all->in_3d ? "voxel" : "texel", "no sleep", "gain", "copy's", "bins'", "sorted");
  if (all->in_3d) printf(VOXEL_ROW_END, "voxel");
  putchar('\n');
}

static figure ratio_figure(double ratio) { return ratio > 0 ? figure_of(ratio) : (figure){"-"}; }

static void print_row(const suite *all, const score *result, bool first) {
  trial run = result->trial;
  figure spread;
  snprintf(spread.text, sizeof spread.text, "%.1f%%", spread_of(&result->time));
  printf(ROW_START, first ? sides_of(run.width, run.height, run.depth).text : "",
         first ? scene_names[run.scene] : "",
         first ? quantity_of((double)result->particles).text : "",
         label_of(run.backend, run.method).text, figure_of(result->time.median).text, spread.text,
         quantity_of(pace_of(&result->time, result->particles)).text,
         figure_of(per_place(result, result->time.median * 1e9)).text);
  if (run.method == METHOD_STEP)
    printf(ROW_END, figure_of(result->no_sleep.median).text, figure_of(sleep_gain(result)).text,
           ratio_figure(times_baseline(all, result, METHOD_COPY)).text,
           ratio_figure(times_baseline(all, result, METHOD_BINS)).text,
           ratio_figure(times_baseline(all, result, METHOD_SORTED_BINS)).text);
  if (result->gpu_bytes)
    printf(VOXEL_ROW_END, figure_of(per_place(result, (double)result->gpu_bytes)).text);
  putchar('\n');
}

void print_table_rows(const suite *all, int first) {
  if (first == all->count) return;
  if (first == 0 || all->scores[first].trial.width != all->scores[first - 1].trial.width)
    putchar('\n');
  const score *rows = &all->scores[first];
  int printed = 0;
  for (int i = 0; i < METHOD_COUNT; i++) // the steps, then the baselines
    for (const score *row = rows; row < all->scores + all->count; row++)
      if ((int)row->trial.method == (METHOD_STEP + i) % METHOD_COUNT)
        print_row(all, row, printed++ == 0);
  fflush(stdout);
}

void print_table_foot(const suite *all) {
  puts("\nTimes are medians of batches, less the cost of waiting; half lie within the spread.");
  for (int path = 0; path < PATH_LIMIT; path++)
    for (method how = 0; how < METHOD_COUNT; how++)
      if (*all->unavailable[path][how])
        printf("Not run: %s: %s.\n", label_of(path, how).text, all->unavailable[path][how]);
  print_device_notes(&all->info);
}

// These return false when memory runs out.

static bool add_method(cJSON *entry, txs_backend backend, method how) {
  return cJSON_AddStringToObject(entry, "method", method_names[how]) &&
         cJSON_AddStringToObject(entry, "backend", txs_backend_name(backend));
}

static bool add_ratio(cJSON *entry, const char *name, double ratio) {
  return ratio == 0 || cJSON_AddNumberToObject(entry, name, ratio);
}

static bool add_score(cJSON *entry, const suite *all, const score *result) {
  trial run = result->trial;
  bool added = cJSON_AddStringToObject(entry, "scene", scene_names[run.scene]) &&
               add_count(entry, "width", run.width) && add_count(entry, "height", run.height) &&
               add_depth(entry, run.depth) && add_count(entry, "particles", result->particles) &&
               add_method(entry, run.backend, run.method) &&
               add_timing(entry, &result->time, result->particles);
  if (!added || run.method != METHOD_STEP) return added;
  return add_timing(cJSON_AddObjectToObject(entry, "no_sleep"), &result->no_sleep,
                    result->particles) &&
         add_ratio(entry, "bytes_per_voxel", per_place(result, (double)result->gpu_bytes)) &&
         add_ratio(entry, "sleep_gain", sleep_gain(result)) &&
         add_ratio(entry, "time_over_copy", times_baseline(all, result, METHOD_COPY)) &&
         add_ratio(entry, "time_over_bins", times_baseline(all, result, METHOD_BINS)) &&
         add_ratio(entry, "time_over_sorted_bins", times_baseline(all, result, METHOD_SORTED_BINS));
}

static bool add_unavailable(cJSON *list, const suite *all) {
  bool added = list;
  for (int path = 0; path < PATH_LIMIT; path++)
    for (method how = 0; added && how < METHOD_COUNT; how++) {
      const char *reason = all->unavailable[path][how];
      if (!*reason) continue;
      cJSON *entry = add_entry(list);
      added = add_method(entry, path, how) && cJSON_AddStringToObject(entry, "reason", reason);
    }
  return added;
}

static bool add_suite(cJSON *object, const suite *all) {
  bool whole = add_device(object, &all->info) &&
               cJSON_AddStringToObject(object, "driver", all->info.version) &&
               cJSON_AddStringToObject(object, "api", api_name(all->info.api));
  cJSON *list = cJSON_AddArrayToObject(object, "results");
  for (int i = 0; whole && i < all->count; i++)
    whole = add_score(add_entry(list), all, &all->scores[i]);
  return whole && add_unavailable(cJSON_AddArrayToObject(object, "unavailable"), all);
}

status print_suite_json(const suite *all) {
  cJSON *object = cJSON_CreateObject();
  return print_json(object, add_suite(object, all));
}

status write_suite_csv(const suite *all, const char *path) {
  cJSON *object = cJSON_CreateObject();
  return write_json_as_csv(path, object, add_suite(object, all), "results",
                           all->in_3d ? COLUMNS ",depth,bytes_per_voxel" : COLUMNS);
}
