// Devices, and which paths they have.
#include "sim/world.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

txs_result txs_device_create(const txs_device_desc *desc, txs_device **device) {
  TXS_REQUIRE(device);
  txs_device chosen = {.desc = desc ? *desc : (txs_device_desc){0}};
  TXS_REQUIRE_RESERVED(&chosen.desc);
  TXS_TRY(txs_check_range("api", chosen.desc.api, TXS_API_AUTO, TXS_API_GLES));
  TXS_TRY(txs_gl_create(&chosen.desc, &chosen.gpu));
  txs_device *made = malloc(sizeof *made);
  if (!made) {
    chosen.gpu->ops->destroy(chosen.gpu);
    return TXS_OUT_OF_MEMORY();
  }
  *made = chosen;
  *device = made;
  return TXS_OK;
}

void txs_device_destroy(txs_device *device) {
  if (!device) return;
  if (device->webgpu) device->webgpu->ops->destroy(device->webgpu);
  device->gpu->ops->destroy(device->gpu);
  free(device);
}

txs_result txs_device_get_info(const txs_device *device, txs_device_info *info) {
  TXS_REQUIRE(device);
  TXS_REQUIRE(info);
  const txs_gpu *gpu = device->gpu;
  *info = (txs_device_info){
      .name = gpu->name,
      .version = gpu->version,
      .api = gpu->api,
      .software = gpu->software,
      .max_world_side = txs_min(gpu->max_texture_side, TXS_MAX_WORLD_SIDE),
      // On a CPU, barriers and shared memory cost a busy world more than they save.
      .fastest = gpu->has_compute && !gpu->software ? TXS_BACKEND_COMPUTE : TXS_BACKEND_FRAGMENT,
      .webgpu_adapter = device->webgpu ? device->webgpu->name : NULL,
  };
  return TXS_OK;
}

const char *txs_backend_name(txs_backend backend) {
  static const char *const names[] = {"auto", "fragment", "compute", "webgpu"};
  return (unsigned)backend <= TXS_BACKEND_WEBGPU ? names[backend] : NULL;
}

txs_result txs_device_supports(const txs_device *device, txs_backend backend) {
  TXS_REQUIRE(device);
  TXS_TRY(txs_check_range("backend", backend, TXS_BACKEND_AUTO, TXS_BACKEND_WEBGPU));
  // Opening it takes time, so it waits until here. To the caller, the device is unchanged.
  if (backend == TXS_BACKEND_WEBGPU && !device->webgpu)
    return txs_wgpu_create(&((txs_device *)device)->webgpu);
  if (backend == TXS_BACKEND_COMPUTE && !device->gpu->has_compute)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "the compute path needs GL 4.3 or GL ES 3.1, but %s has %s", device->gpu->name,
                    device->gpu->version);
  return TXS_OK;
}

txs_result txs_choose_backend(const txs_device *device, txs_backend *backend) {
  txs_device_info info;
  TXS_TRY(txs_device_get_info(device, &info));
  if (*backend == TXS_BACKEND_AUTO) *backend = info.fastest;
  return txs_device_supports(device, *backend);
}

txs_gpu *txs_gpu_for(const txs_device *device, txs_backend backend) {
  return backend == TXS_BACKEND_WEBGPU ? device->webgpu : device->gpu;
}

void txs_warn(const txs_device *device, const char *format, ...) {
  if (!device->desc.on_warning) return;
  char message[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  device->desc.on_warning(message, device->desc.user);
}
