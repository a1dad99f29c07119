// Prints a scene's particles after some steps as JSON, in the rules' own integers.
// Usage: reference SCENE STEPS
#include <texelsand.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { TEXEL = 65536 };

static bool print_particle(const txs_particle *p, void *user) {
  static const char *separator = "";
  double speed_unit = TEXEL / ((const txs_world_desc *)user)->rate;
  const txs_data *data = &p->data;
  printf("%s{\"id\": %u, \"material\": %d, \"x\": %ld, \"y\": %ld, \"vx\": %ld, \"vy\": %ld, "
         "\"size\": %ld, \"counter\": %d, \"action\": %d, "
         "\"data\": {\"color\": %u, \"home\": [%ld, %ld], \"user\": [%u, %u, %u, %u]}}\n",
         separator, p->id, p->material, lround(p->x * TEXEL), lround(p->y * TEXEL),
         lround(p->vx * speed_unit), lround(p->vy * speed_unit), lround(p->size * 3 - 3),
         p->counter, p->latest.action, data->color, lround(data->home_x * TEXEL),
         lround(data->home_y * TEXEL), data->user[0], data->user[1], data->user[2], data->user[3]);
  separator = ",";
  return true;
}

int main(int argc, char **argv) {
  txs_device *device = NULL;
  txs_world *world = NULL;
  txs_world_desc desc;
  bool done = argc == 3 && txs_device_create(NULL, &device) == TXS_OK &&
              txs_world_load(device, argv[1], NULL, &world) == TXS_OK &&
              txs_world_get_desc(world, &desc) == TXS_OK &&
              txs_step(world, (int)strtol(argv[2], NULL, 10)) == TXS_OK && puts("[") >= 0 &&
              txs_each_particle(world, print_particle, &desc) == TXS_OK && puts("]") >= 0;
  if (!done) fprintf(stderr, "reference SCENE STEPS: %s\n", txs_error_message());
  txs_world_destroy(world);
  txs_device_destroy(device);
  return !done;
}
