// Both C and C++. It has names of glad's and stb's, as a host with its own copies does.
#include <stdio.h>
#include <texelsand.h>

#ifdef __cplusplus
extern "C" {
#endif
int gladLoadGLContext, gladLoadGLContextUserPtr, stbi_load_from_memory, stbi_write_png_to_func;
#ifdef __cplusplus
}
#endif

static const char scene[] = "[world]\nsize = 8 8\n[fill one]\nmaterial = stone\nrect = 3 3 1 1\n";

int main(void) {
  txs_device *device = NULL;
  txs_world *world = NULL;
  txs_stats stats;
  txs_result result = txs_device_create(NULL, &device);
  if (!result)
    result = txs_world_load_memory(device, "a.ini", scene, sizeof scene - 1, NULL, &world);
  if (!result) result = txs_get_stats(world, &stats);
  if (result)
    puts(txs_error_message());
  else
    printf("%d particle\n", (int)stats.particles);
  txs_world_destroy(world);
  txs_device_destroy(device);
  return result != TXS_OK;
}
