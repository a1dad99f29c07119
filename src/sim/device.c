// Devices, and which paths they have.
#include "sim/store.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static txs_result open_gpu(const txs_device_desc *desc, txs_gpu **gpu) {
  txs_gpu *opened;
  if (!desc->get_proc_address) TXS_TRY(txs_check_headroom(TXS_ROOM_TO_OPEN));
  TXS_TRY(desc->api == TXS_API_WEBGPU ? txs_wgpu_create(&opened) : txs_gl_create(desc, &opened));
  txs_result result = txs_check_known_answers(opened);
  if (result == TXS_OK)
    *gpu = opened;
  else
    txs_gpu_destroy(opened);
  return result;
}

txs_result txs_open_device(const txs_device_desc *desc, const txs_part *const *parts,
                           txs_device **device) {
  TXS_REQUIRE_RESERVED(desc);
  TXS_TRY(txs_check_range("api", desc->api, TXS_API_AUTO, TXS_API_WEBGPU));
  if (desc->api == TXS_API_WEBGPU && desc->get_proc_address)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "api is WebGPU, which has no use for get_proc_address");
  txs_device *made = malloc(sizeof *made);
  if (!made) return TXS_OUT_OF_MEMORY();
  *made = (txs_device){.desc = *desc, .parts = parts};
  txs_result result = open_gpu(desc, &made->first);
  if (desc->api == TXS_API_WEBGPU) made->webgpu = made->first;
  if (result == TXS_OK)
    *device = made;
  else
    free(made);
  return result;
}

void txs_device_destroy(txs_device *device) {
  if (!device) return;
  if (device->webgpu && device->webgpu != device->first) txs_gpu_destroy(device->webgpu);
  txs_gpu_destroy(device->first);
  free(device);
}

int txs_longest_side(const txs_device *device) {
  return txs_min(device->first->max_texture_side, TXS_MAX_WORLD_SIDE);
}

static txs_backend fastest_on(const txs_gpu *gpu) {
  if (gpu->api == TXS_API_WEBGPU) return TXS_BACKEND_WEBGPU;
  // On a CPU, barriers and shared memory cost a busy world more than they save.
  return gpu->has_compute && !gpu->software ? TXS_BACKEND_COMPUTE : TXS_BACKEND_FRAGMENT;
}

txs_result txs_device_get_info(const txs_device *device, txs_device_info *info) {
  TXS_REQUIRE(device);
  TXS_REQUIRE(info);
  const txs_gpu *gpu = device->first;
  int side = txs_longest_side(device); // a buffer by slot can be larger than the world
  while (txs_max(txs_slot_layout(side * side).width, txs_slot_layout(side * side).height) >
         gpu->max_texture_side)
    side--;
  *info = (txs_device_info){
      .name = gpu->name,
      .version = gpu->version,
      .api = gpu->api,
      .software = gpu->software,
      .max_world_side = side,
      .fastest = fastest_on(gpu),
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
    return open_gpu(&(txs_device_desc){.api = TXS_API_WEBGPU}, &((txs_device *)device)->webgpu);
  if (device->webgpu == device->first && backend != TXS_BACKEND_WEBGPU &&
      backend != TXS_BACKEND_AUTO)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE, "the %s path needs GL, but the device has only WebGPU",
                    txs_backend_name(backend));
  if (backend == TXS_BACKEND_COMPUTE && !device->first->has_compute)
    return TXS_FAIL(TXS_ERROR_UNAVAILABLE,
                    "the compute path needs GL 4.3 or GL ES 3.1, but %s has %s",
                    device->first->name, device->first->version);
  return TXS_OK;
}

txs_result txs_choose_backend(const txs_device *device, txs_backend *backend) {
  if (*backend == TXS_BACKEND_AUTO) *backend = fastest_on(device->first);
  return txs_device_supports(device, *backend);
}

txs_gpu *txs_gpu_for(const txs_device *device, txs_backend backend) {
  return backend == TXS_BACKEND_WEBGPU ? device->webgpu : device->first;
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
