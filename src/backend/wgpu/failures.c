// Turns wgpu-native's errors and lost devices into results.
#include "backend/wgpu/webgpu_gpu.h"

#include <stdio.h>
#include <string.h>

static void note(txs_wgpu *wgpu, txs_result failure, WGPUStringView message) {
  if (wgpu->failure != TXS_OK) return;
  wgpu->failure = failure;
  int length = (int)message.length;
  while (length > 0 && message.data[length - 1] == '\n') length--;
  snprintf(wgpu->failure_text, sizeof wgpu->failure_text, "%.*s", length,
           length ? message.data : "");
}

static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                     void *wgpu, void *unused) {
  (void)device, (void)unused;
  note(wgpu, type == WGPUErrorType_OutOfMemory ? TXS_ERROR_MEMORY : TXS_ERROR_DEVICE, message);
}

// wgpu-native aborts the process when a submission or a wait fails, but it calls this first.
// Jumping out leaves the device's locks held, so a lost device is never used or freed again.
static void on_loss(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *user, void *unused) {
  (void)device, (void)reason, (void)unused;
  txs_wgpu *wgpu = user;
  note(wgpu, TXS_ERROR_DEVICE, message);
  wgpu->lost = true;
  if (wgpu->escape) longjmp(*wgpu->escape, 1);
}

void txs_wgpu_listen(txs_wgpu *wgpu, WGPUDeviceDescriptor *desc) {
  desc->uncapturedErrorCallbackInfo =
      (WGPUUncapturedErrorCallbackInfo){.callback = on_error, .userdata1 = wgpu};
  desc->deviceLostCallbackInfo = (WGPUDeviceLostCallbackInfo){
      .mode = WGPUCallbackMode_AllowSpontaneous, .callback = on_loss, .userdata1 = wgpu};
}

txs_result txs_wgpu_check(txs_wgpu *wgpu, const char *doing) {
  if (wgpu->lost)
    return TXS_FAIL(TXS_ERROR_DEVICE, "the WebGPU device is lost, and its worlds with it: %s",
                    wgpu->failure_text);
  txs_result failure = wgpu->failure;
  wgpu->failure = TXS_OK;
  if (failure == TXS_OK) return TXS_OK;
  if (failure == TXS_ERROR_MEMORY)
    return TXS_FAIL(failure, "the GPU ran out of memory while %s", doing);
  return TXS_FAIL(failure, "WebGPU failed while %s: %s", doing, wgpu->failure_text);
}

WGPUSubmissionIndex txs_wgpu_submit_safely(txs_wgpu *wgpu, WGPUCommandBuffer commands) {
  // Submitting faulty commands aborts too, and without them no world can be trusted.
  if (wgpu->failure != TXS_OK) wgpu->lost = true;
  if (wgpu->lost) return 0;
  jmp_buf escape;
  volatile WGPUSubmissionIndex index = 0;
  wgpu->escape = &escape;
  if (setjmp(escape) == 0) index = wgpuQueueSubmitForIndex(wgpu->queue, 1, &commands);
  wgpu->escape = NULL;
  return index;
}

void txs_wgpu_poll(txs_wgpu *wgpu, const WGPUSubmissionIndex *awaited) {
  if (wgpu->lost) return;
  jmp_buf escape;
  wgpu->escape = &escape;
  if (setjmp(escape) == 0) wgpuDevicePoll(wgpu->device, awaited != NULL, awaited);
  wgpu->escape = NULL;
}
