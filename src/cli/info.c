// texelsand info: what this machine can run, and what is built in.
#include "cli/arguments.h"
#include "cli/commands.h"

#include <stdio.h>

static status print_device(const txs_device *device) {
  txs_device_info info;
  TRY(check(txs_device_get_info(device, &info)));
  printf("  %-5s%s%s\n       %s\n", api_name(info.api), info.name,
         info.software ? ", on the CPU" : "", info.version);
  printf("       %-11sup to %d x %d texels\n", "worlds", info.max_world_side, info.max_world_side);
  for (txs_backend path = TXS_BACKEND_FRAGMENT; txs_backend_name(path); path++) {
    printf("       %-11s", txs_backend_name(path));
    if (txs_device_supports(device, path) == TXS_OK)
      puts(path == info.fastest ? "available, and chosen by auto" : "available");
    else
      printf("unavailable: %s\n", txs_error_message());
  }
  return STATUS_DONE;
}

static void print_limits(void) {
  printf("\nLimits\n"
         "  world      %d x %d texels\n"
         "  3D world   %d voxels, such as 512 x 512 x 256, and %d on a side\n"
         "  picture    %d megapixels\n"
         "  scene      1 MiB\n"
         "  speed      %.3f texels a step, on each axis\n"
         "  size       %g texels across\n"
         "  materials  %d\n"
         "  emitters   %d\n"
         "  fields     %d\n"
         "  colliders  %d\n",
         TXS_MAX_WORLD_SIDE, TXS_MAX_WORLD_SIDE, TXS_MAX_VOXELS, TXS_MAX_VOXEL_SIDE,
         TXS_MAX_PICTURE_PIXELS / 1000000, TXS_TOP_SPEED, TXS_MAX_SIZE, TXS_MAX_MATERIALS,
         TXS_MAX_EMITTERS, TXS_MAX_FIELDS, TXS_MAX_COLLIDERS);
}

static void print_scenes(void) {
  puts("\nBuilt-in scenes");
  for (int i = 0; txs_builtin_scene(i); i++) printf("  %s\n", txs_builtin_scene(i));
}

static status print_materials(void) {
  txs_device *device = NULL;
  txs_world *world = NULL;
  TRY(open_device(TXS_API_AUTO, &device));
  txs_result result = txs_world_create(device, NULL, &world);
  if (result == TXS_OK) puts("\nBuilt-in materials");
  for (txs_material i = 1; result == TXS_OK && i <= txs_material_count(world); i++) {
    txs_material_desc desc;
    result = txs_material_get(world, i, &desc);
    if (result == TXS_OK) printf("  %-11s%s\n", desc.name, *desc.hint ? desc.hint : "(by-product)");
  }
  status ending = check(result);
  txs_world_destroy(world);
  unseen_close(device);
  return ending;
}

status info_command(char **arguments) {
  TRY(read_arguments(arguments,
                     "info\nLists the devices and their paths, the limits, and what is built in.",
                     (const struct option_spec[]){{0}}, NULL));
  printf("texelsand %s\n\nDevices\n", txs_version());
  for (txs_api api = TXS_API_GL; api <= TXS_API_GLES; api++) {
    txs_device *device;
    const char *fault = try_device(api, &device);
    if (fault) {
      printf("  %-5sunavailable: %s\n", api_name(api), fault);
      continue;
    }
    status result = print_device(device);
    unseen_close(device);
    TRY(result);
  }
  print_limits();
  print_scenes();
  return print_materials();
}
