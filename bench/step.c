// Times the step on a dense, moving world, alone and with each feature that a game adds.
// Usage: bench-step [SIDE [compute|fragment|webgpu [CASE]]]
#include "support.h"

#include <string.h>

enum { FRAMES = 25, ROUNDS = 3, LOOK_UPS = 1000, IN_FLIGHT = 3 };

typedef struct workload {
  const char *name;
  bool tracks, watches, looks_up;
} workload;

static const workload workloads[] = {
    {"plain"}, {"tracked", true}, {"events", true, true}, {"look-ups", true, false, true}};

typedef struct tally {
  size_t events, dropped;
} tally;

static double random_speed(uint32_t *state) {
  const double most = 4000.0 / 65536 * 960; // 0.06 texel a step
  *state = *state * 1664525U + 1013904223U;
  return ((double)(*state >> 8) / (1 << 23) - 1) * most;
}

// A jostling chequerboard over four fifths of the world: 0.4 particles a texel.
static txs_world *dense_world(txs_device *device, int side, txs_backend backend) {
  txs_world *world;
  txs_world_desc desc = {.width = side, .height = side, .gravity_y = 200, .backend = backend};
  desc.impact_speed = 9; // low enough for about 1,000 events a step at 2048 x 2048
  check(txs_world_create(device, &desc, &world));
  uint32_t random = 1;
  txs_spawn_desc *row = calloc(side, sizeof *row);
  if (!row) exit(1);
  txs_material sand = txs_material_find(world, "sand");
  for (int y = side / 5; y < side; y++) {
    size_t count = 0;
    for (int x = y % 2; x < side; x += 2) {
      row[count] = (txs_spawn_desc){sand, 0, x + 0.5, y + 0.5, random_speed(&random)};
      row[count++].vy = random_speed(&random);
    }
    check(txs_spawn_many(world, row, count, NULL));
  }
  free(row);
  return world;
}

static void collect(txs_world *world, txs_query *query, tally *seen) {
  txs_answer answer;
  if (!*query) return;
  check(txs_wait(world, *query, &answer));
  seen->events += answer.event_count;
  seen->dropped += answer.events_dropped;
  *query = 0;
}

// As a game would, it collects each answer a few frames after asking.
static double run_frames(txs_world *world, const workload *work, const txs_id *ids, tally *seen) {
  txs_query queries[IN_FLIGHT] = {0};
  double start = now_ms();
  for (int frame = 0; frame < FRAMES; frame++) {
    txs_query *query = &queries[frame % IN_FLIGHT];
    check(txs_step(world, FRAME));
    collect(world, query, seen);
    if (work->watches) check(txs_ask_events(world, query));
    if (work->looks_up) check(txs_ask_ids(world, ids, LOOK_UPS, query));
  }
  for (int i = 0; i < IN_FLIGHT; i++) collect(world, &queries[i], seen);
  check(txs_finish(world));
  return (now_ms() - start) / (FRAME * FRAMES);
}

static void measure(txs_device *device, txs_world *spare, const void *snapshot, size_t size,
                    txs_backend backend, const workload *work, int rounds) {
  double times[ROUNDS];
  txs_stats stats;
  tally seen;
  for (int round = 0; round < rounds; round++) {
    txs_world *world;
    check(txs_world_load_memory(device, "dense", snapshot, size,
                                &(txs_load_options){.backend = backend}, &world));
    check(txs_get_stats(world, &stats));
    txs_id ids[LOOK_UPS];
    for (size_t i = 0; i < LOOK_UPS; i++) ids[i] = 1 + i * stats.particles / LOOK_UPS;
    txs_particle first;
    if (work->tracks) check(txs_get(world, 1, &first));
    if (work->watches) check(txs_watch(world, &(txs_event_filter){0}));
    check(txs_prepare(world, TXS_READY_FOR_PRESENT));
    warm_up(spare);
    seen = (tally){0};
    times[round] = run_frames(world, work, ids, &seen);
    check(txs_get_stats(world, &stats));
    txs_world_destroy(world);
  }
  double ms = median(times, rounds);
  printf("%-9s %8.4f ms/step (%.4f to %.4f) %7.3f G particle-steps/s, %llu of %llu moving, "
         "%.0f events/step, %zu dropped, %llu MB, hash %016llx\n",
         work->name, ms, times[0], times[rounds - 1], (double)stats.particles / ms / 1e6,
         (unsigned long long)stats.moving, (unsigned long long)stats.particles,
         (double)seen.events / (FRAME * FRAMES), seen.dropped,
         (unsigned long long)stats.gpu_bytes >> 20, (unsigned long long)stats.hash);
}

int main(int argc, char **argv) {
  setting run = open_setting(argc, argv, 2048);
  printf("%s, %s, %d x %d, %d steps\n", run.info.name, txs_backend_name(run.backend), run.side,
         run.side, FRAME * FRAMES);

  void *snapshot;
  size_t size;
  txs_world *world = dense_world(run.device, run.side, run.backend);
  check(txs_step(world, 12 * FRAME)); // past the first moments, in which every grain hits another
  check(txs_world_save_memory(world, &snapshot, &size));
  check(txs_set_sleep(world, false));
  int rounds = run.backend == TXS_BACKEND_FRAGMENT || run.info.software ? 1 : ROUNDS;
  for (size_t i = 0; i < sizeof workloads / sizeof *workloads; i++)
    if (argc <= 3 || strcmp(argv[3], workloads[i].name) == 0)
      measure(run.device, world, snapshot, size, run.backend, &workloads[i], rounds);
  txs_free(snapshot);
  txs_world_destroy(world);
  txs_device_destroy(run.device);
  return 0;
}
