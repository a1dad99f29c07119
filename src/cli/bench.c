// texelsand bench: chooses what to time, and in what order.
#include "cli/bench.h"

#include "base/number.h"
#include "cli/commands.h"
#include "cli/measuring.h"

#include <stdlib.h>
#include <string.h>

enum {
  SMALLEST_SIDE = 32,
  FIRST_USUAL_SIDE = 256,
  LAST_SOFTWARE_SIDE = 512,
  LAST_QUICK_SIDE = 4096
};
enum { FIRST_USUAL_CUBE = 64, LAST_USUAL_CUBE = 256, LARGEST_CUBE = 400 };
_Static_assert(LARGEST_CUBE *LARGEST_CUBE *LARGEST_CUBE <= TXS_MAX_VOXELS, "it must fit a world");

typedef struct plan {
  measuring_options options;
  unsigned scenes; // a bit for each that was named
  int sides[MOST_SIZES], side_count;
  int api;
  bool quick; // neither scenes nor sizes were named, so only the dense scene gets the largest
} plan;

static const char *read_sides(const char *text, void *into) {
  plan *chosen = into;
  double sides[MOST_SIZES];
  int count = strpbrk(text, "xX") ? -1 : txs_scan_numbers(text, sides, MOST_SIZES);
  bool valid = count >= 1 && count <= MOST_SIZES;
  for (int i = 0; valid && i < count; i++) {
    valid = txs_is_whole(sides[i], i ? sides[i - 1] + 1 : SMALLEST_SIDE, TXS_MAX_WORLD_SIDE);
    if (valid) chosen->sides[i] = (int)sides[i];
  }
  if (!valid) return "up to 16 rising sides from 32 to 8192, such as 256,1024";
  chosen->side_count = count;
  return NULL;
}

static status read_plan(char **arguments, plan *chosen, suite *all) {
  const struct option_spec table[] = {
      {"scenes", NULL, "one or more, with commas (default: all)", .choices = &chosen->scenes,
       .words = scene_names},
      {"sizes", "N[,N...]", "the worlds' sides (default: 256 to 8192; to 512 on a CPU)",
       .read = read_sides, .into = chosen},
      {"3d", NULL, "cubes of voxels (default: sides of 64 to 256; 32 on a CPU)",
       .flag = &all->in_3d},
      API_OPTION(chosen->api),
      {"no-baselines", NULL, "leave out the copy and the bins", .flag = &all->no_baselines},
      MEASURING_OPTIONS(chosen->options),
      {0},
  };
  TRY(read_arguments(arguments,
                     "bench [OPTION...]\n"
                     "Times fixed scenes on every path, with and without sleep, beside a pass\n"
                     "that only copies the world and a particle array with atomic bins.",
                     table, NULL));
  chosen->quick = !chosen->scenes && !chosen->side_count;
  if (all->in_3d && chosen->scenes >> SCENE_FALL & 1)
    return FAIL(STATUS_BAD_INPUT, "--scenes: fall is only 2D");
  if (!chosen->scenes) chosen->scenes = all->in_3d ? ~(1U << SCENE_FALL) : ~0U;
  return check_measuring_options(&chosen->options);
}

static status choose_paths(const plan *chosen, suite *all) {
  for (int path = TXS_BACKEND_FRAGMENT; path < PATH_LIMIT; path++) {
    if (!is_path_wanted(&chosen->options, path)) continue;
    txs_result result = txs_device_supports(all->device, path);
    if (chosen->options.paths) TRY(check(result));
    all->paths[path] = result == TXS_OK;
    if (result != TXS_OK) note_reason(all->unavailable[path][METHOD_STEP]);
  }
  return STATUS_DONE;
}

static status choose_cubes(plan *chosen, const txs_device_info *device) {
  if (chosen->side_count > 0) {
    if (chosen->sides[chosen->side_count - 1] <= LARGEST_CUBE) return STATUS_DONE;
    return FAIL(STATUS_BAD_INPUT, "--sizes: the largest cube has a side of %d", LARGEST_CUBE);
  }
  int last = device->software ? SMALLEST_SIDE : LAST_USUAL_CUBE;
  for (int side = device->software ? last : FIRST_USUAL_CUBE; side <= last; side *= 2)
    chosen->sides[chosen->side_count++] = side;
  return STATUS_DONE;
}

static status choose_sides(plan *chosen, const txs_device_info *device) {
  if (chosen->side_count == 0) {
    int last = device->software ? LAST_SOFTWARE_SIDE : device->max_world_side;
    for (int side = FIRST_USUAL_SIDE; side <= last; side *= 2)
      chosen->sides[chosen->side_count++] = side;
  } else if (chosen->sides[chosen->side_count - 1] > device->max_world_side) {
    return FAIL(STATUS_BAD_INPUT, "--sizes: this device's limit is %d", device->max_world_side);
  }
  return STATUS_DONE;
}

static status run_scene(const plan *chosen, suite *all, bench_scene scene, int width, int height) {
  if (!(chosen->scenes >> scene & 1)) return STATUS_DONE;
  if (chosen->quick && scene != SCENE_DENSE && width > LAST_QUICK_SIDE) return STATUS_DONE;
  int first = all->count;
  status result = measure_scene(all, scene, width, height);
  if (chosen->options.table) print_table_rows(all, first);
  return result;
}

static status run_scenes(const plan *chosen, suite *all) {
  TRY(run_scene(chosen, all, SCENE_FALL, FALL_WIDTH, FALL_HEIGHT));
  for (int i = 0; i < chosen->side_count; i++)
    for (bench_scene scene = 0; scene < SCENE_COUNT; scene++)
      if (scene != SCENE_FALL)
        TRY(run_scene(chosen, all, scene, chosen->sides[i], chosen->sides[i]));
  return STATUS_DONE;
}

static status perform(suite *all, char **arguments) {
  plan chosen = {0};
  TRY(read_plan(arguments, &chosen, all));
  TRY(open_device(chosen.api, &all->device));
  TRY(choose_paths(&chosen, all));
  TRY(check(txs_device_get_info(all->device, &all->info)));
  TRY((all->in_3d ? choose_cubes : choose_sides)(&chosen, &all->info));
  TRY(warmer_start(&all->warmer, all->device));
  if (chosen.options.table) print_table_head(all);
  // If the largest world does not fit the GPU, the smaller ones' results are still written.
  status result = run_scenes(&chosen, all);
  if (all->count == 0) return result;
  if (chosen.options.json) TRY(print_suite_json(all));
  if (chosen.options.table) print_table_foot(all);
  catch_signals();
  if (chosen.options.csv) TRY(write_suite_csv(all, chosen.options.csv));
  if (chosen.options.svg) TRY(write_chart(all, chosen.options.svg));
  return result;
}

status bench_command(char **arguments) {
  suite *all = calloc(1, sizeof *all);
  if (!all) return FAIL(STATUS_FAILED, "out of memory");
  status result = perform(all, arguments);
  txs_world_destroy(all->warmer.world);
  unseen_close(all->device);
  free(all);
  return result;
}
