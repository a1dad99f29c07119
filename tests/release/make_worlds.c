// Linked with a release's library, and run in its folder of fixtures: writes the snapshots, then a
// description of each world there. See make.sh.
#include "describe.h"

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>

static txs_device *device;

static void must(txs_result result) {
  if (result == TXS_OK) return;
  fprintf(stderr, "%s\n", txs_error_message());
  exit(1);
}

static txs_world *load(const char *source, const txs_load_options *options) {
  txs_world *world = NULL;
  must(txs_world_load(device, source, options, &world));
  return world;
}

static void save_and_destroy(txs_world *world, const char *name) {
  char path[256];
  snprintf(path, sizeof path, "%s.txs", name);
  must(txs_world_save(world, path));
  txs_world_destroy(world);
}

static void save_after_steps(const char *source, const txs_load_options *options,
                             const char *name) {
  txs_world *world = load(source, options);
  must(txs_step(world, 100));
  save_and_destroy(world, name);
}

// Every section, and then what only calls can make, all caught in mid-flight.
static void save_everything(void) {
  txs_world *world = load("everything.ini", NULL);
  must(txs_watch(world, &(txs_event_filter){0}));
  txs_guide_desc guide = {.x = 60, .y = 6, .spacing = 3, .every = 4};
  guide.tolls[txs_material_find(world, "gravel")] = 9;
  must(txs_set_guide(world, &guide));
  must(txs_spread_guide(world, 6));
  txs_collider removed = 0, ball = 0, paddle = 0;
  txs_shape round = txs_circle(12, 20, 3), flat = txs_rect(30, 33, 9, 2);
  must(txs_collider_add(world, &round, &removed));
  must(txs_collider_add(world, &round, &ball));
  must(txs_collider_add(world, &flat, &paddle));
  must(txs_collider_remove(world, removed));
  must(txs_collider_move(world, ball, 6, 8, 200));
  must(txs_collider_move(world, paddle, 34, 24, 80));
  txs_data data = {0x102030FF, 3.25, 4.5, {1, 0x80000000U, 77, 0xFFFFFFFFU}};
  must(txs_set_data(world, 2, &data));
  txs_spawn_desc far = {txs_material_find(world, "ball"), 4000000000U, 60.5, 2.5, -30, 10};
  must(txs_spawn(world, &far, NULL));
  must(txs_step(world, 59));
  must(txs_set_hook_value(world, TXS_HOOK_VALUES - 1, -40));
  must(txs_point(world, 20, 12, true));
  must(txs_step(world, 2));
  save_and_destroy(world, "everything");
}

static void write_description(const char *source) {
  txs_world *world = load(source, NULL);
  char path[256], *text = describe(world);
  snprintf(path, sizeof path, "%s.txt", source);
  FILE *file = fopen(path, "w");
  if (!file || fputs(text, file) < 0 || fclose(file) != 0) {
    perror(path);
    exit(1);
  }
  free(text);
  txs_world_destroy(world);
}

int main(void) {
  must(txs_device_create(NULL, &device));
  for (int i = 0; txs_builtin_scene(i); i++) {
    const char *name = txs_builtin_scene(i);
    save_after_steps(name, &(txs_load_options){.width = 64, .height = 48}, name);
    write_description(name);
  }
  save_after_steps("crowded.ini", NULL, "crowded");
  save_everything();
  glob_t found = {0};
  glob("*.txs", 0, NULL, &found);
  glob("*.ini", GLOB_APPEND, NULL, &found);
  glob("*.jpg", GLOB_APPEND, NULL, &found);
  for (size_t i = 0; i < found.gl_pathc; i++) write_description(found.gl_pathv[i]);
  globfree(&found);
  txs_device_destroy(device);
}
