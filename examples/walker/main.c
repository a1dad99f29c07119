// Sends the walker over a dune and a wall, has it dig in, and saves a picture.
#include "walker.h"

#include <stdio.h>
#include <stdlib.h>

static const char scene[] = "[world]\nsize = 128 72\nrate = 480\n"
                            "[wall]\nrect = 78 46 3 26\n"
                            "[fill]\nmaterial = sand\nrect = 0 54 128 18\npacking = random\n"
                            "[fill]\nmaterial = sand\ncircle = 44 42 12\npacking = random\n";

static const struct act {
  const char *name;
  int ticks;
  walker_controls controls;
} script[] = {{"waiting", 90},
              {"walking", 150, {1}},
              {"jumping", 1, {1, .jumps = true}},
              {"walking", 55, {1}},
              {"digging", 14, {1, .digs = true}},
              {"waiting", 30}};

static void check(txs_result result) {
  if (result == TXS_OK) return;
  fprintf(stderr, "%s\n", txs_error_message());
  exit(1);
}

int main(void) {
  txs_device *device;
  txs_world *world;
  walker hero;
  check(txs_device_create(NULL, &device));
  check(txs_world_load_memory(device, "dune.ini", scene, sizeof scene - 1, NULL, &world));
  check(walker_add(world, 10, 40, &hero));

  for (const struct act *act = script; act < script + sizeof script / sizeof *script; act++) {
    for (int tick = 0; tick < act->ticks; tick++) check(walker_tick(&hero, act->controls));
    printf("after %s, it is at %.1f, %.1f\n", act->name, hero.x, hero.y);
  }

  txs_picture picture;
  check(txs_draw_picture(world, &(txs_draw_desc){.width = 768, .height = 432}, &picture));
  check(txs_picture_save(&picture, "walker.png"));
  txs_picture_free(&picture);
  txs_world_destroy(world);
  txs_device_destroy(device);
  return 0;
}
