// Times a crowd of bodies against the same particles loose, and the frames in which a large one
// splits. Usage: bench-bodies [COLUMNS [compute|fragment|webgpu [crowd|split]]]
#include "support.h"

enum { FRAMES = 25, ROUNDS = 3 };
#define PITCH 33.6 // leaves 500 grains round each crate

static txs_world *new_world(setting run, txs_world_desc desc) {
  txs_world *world;
  desc.backend = run.backend;
  check(txs_world_create(run.device, &desc, &world));
  return world;
}

// Crates of 10 x 10 particles, each with its own speed and spin, in a bed of sand that falls and
// lands.
static txs_world *crowd(setting run, txs_body_kind kind) {
  int columns = run.side, rows = columns * 4 / 5;
  txs_world *world =
      new_world(run, (txs_world_desc){(int)(columns * PITCH), (int)(rows * PITCH) + 4, 0, 200});
  for (int i = 0; i < columns * rows; i++) {
    int column = i % columns, row = i / columns;
    txs_shape crate = txs_rect(column * PITCH + 10, row * PITCH + 10, 14.3, 14.3);
    check(txs_body_add(world, &crate,
                       &(txs_body_desc){.kind = kind,
                                        .material = txs_material_find(world, "wood"),
                                        .angle = i * 37,
                                        .vx = i * 13 % 121 - 60,
                                        .vy = i * 29 % 121 - 60,
                                        .spin = i * 53 % 721 - 360},
                       NULL));
  }
  txs_shape bed = txs_rect(0, 0, columns * PITCH, rows * PITCH);
  check(txs_paint(world, &bed, &(txs_paint_desc){.material = txs_material_find(world, "sand")}));
  return world;
}

static txs_world *copy_of(setting run, txs_world *world) {
  void *snapshot;
  size_t size;
  check(txs_world_save_memory(world, &snapshot, &size));
  check(txs_world_load_memory(run.device, "copy", snapshot, size,
                              &(txs_load_options){.backend = run.backend}, &world));
  txs_free(snapshot);
  return world;
}

static bool spawn_in(const txs_particle *p, void *world) {
  txs_spawn_desc desc = {p->material, 0, p->x, p->y, p->vx, p->vy};
  check(txs_spawn_many(world, &desc, 1, NULL));
  return true;
}

static txs_world *loosened(setting run, txs_world *bodies) {
  txs_world_desc desc;
  txs_material_desc wood;
  check(txs_world_get_desc(bodies, &desc));
  txs_world *world = new_world(run, desc);
  check(txs_material_get(world, txs_material_find(world, "wood"), &wood));
  wood.fixed = false;
  wood.size = TXS_DEFAULT_SIZE;
  check(txs_material_define(world, &wood, NULL));
  check(txs_each_particle(bodies, spawn_in, world));
  return world;
}

// It takes the world.
static double time_steps(setting run, const char *name, txs_world *world, double loose) {
  double times[ROUNDS];
  txs_stats stats;
  txs_world *spare = copy_of(run, world);
  for (int round = 0; round < ROUNDS; round++) {
    txs_world *copy = copy_of(run, world);
    for (int frame = 0; frame < 4; frame++) time_frame(copy);
    warm_up(spare);
    times[round] = 0;
    for (int frame = 0; frame < FRAMES; frame++) times[round] += time_frame(copy) / FRAME / FRAMES;
    check(txs_get_stats(copy, &stats));
    txs_world_destroy(copy);
  }
  double ms = median(times, ROUNDS);
  printf("%-6s %8.4f ms/step, %.2f times loose, %d bodies, %llu of %llu moving, hash %016llx\n",
         name, ms, loose > 0 ? ms / loose : 1, txs_body_count(world),
         (unsigned long long)stats.moving, (unsigned long long)stats.particles,
         (unsigned long long)stats.hash);
  txs_world_destroy(spare);
  txs_world_destroy(world);
  return ms;
}

static void time_crowd(setting run) {
  txs_world *rigid = crowd(run, TXS_BODY_RIGID);
  double loose = time_steps(run, "loose", loosened(run, rigid), 0);
  time_steps(run, "rigid", rigid, loose);
  time_steps(run, "soft", crowd(run, TXS_BODY_SOFT), loose);
}

// Each has 50,176 particles.
static void time_split(setting run, const char *name, bool is_ground, bool explodes) {
  txs_world *world = new_world(run, (txs_world_desc){1024, 1024, 0, 200});
  txs_material stone = txs_material_find(world, "stone");
  txs_shape slab = txs_rect(300, 300, 323.3, 323.3), cut = txs_line(400, 280, 520, 640, 4);
  if (is_ground) {
    slab = txs_rect(0, 300, 228, 224);
    cut = txs_rect(2, 300, 2, 224);
    check(txs_paint(world, &slab, &(txs_paint_desc){.material = stone}));
    check(txs_set_collapse(world, true));
  } else {
    check(txs_body_add(world, &slab,
                       &(txs_body_desc){.material = stone, .spin = 10, .strength = 100}, NULL));
  }
  check(txs_prepare(world, TXS_READY_FOR_PRESENT));
  txs_world *spare = copy_of(run, world);
  warm_up(spare);
  double times[FRAMES], start = now_ms();
  check(explodes ? txs_explode(world, &(txs_explosion_desc){300, 450, 40})
                 : txs_erase(world, &cut, 0));
  double call = now_ms() - start;
  for (int frame = 0; frame < FRAMES; frame++)
    times[frame] = time_frame(world) + (frame ? 0 : call);
  double usual = median(times, FRAMES);
  printf("%-6s %8.2f ms in the longest frame, %.2f in the median, %d bodies after\n", name,
         times[FRAMES - 1], usual, txs_body_count(world));
  txs_world_destroy(spare);
  txs_world_destroy(world);
}

int main(int argc, char **argv) {
  setting run = open_setting(argc, argv, 50);
  printf("%s, %s\n", run.info.name, txs_backend_name(run.backend));
  if (argc <= 3 || strcmp(argv[3], "crowd") == 0) time_crowd(run);
  if (argc <= 3 || strcmp(argv[3], "split") == 0) {
    time_split(run, "cut", false, false);
    time_split(run, "blown", false, true);
    time_split(run, "ground", true, false);
  }
  txs_device_destroy(run.device);
  return 0;
}
