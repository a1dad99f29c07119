// Turns wgpu-native's errors and lost devices into results.
#include "gpu/wgpu/contain.h"
#include "gpu/wgpu/webgpu_gpu.h"

#include <stdio.h>
#include <string.h>

static void note(txs_wgpu *wgpu, txs_result failure, const char *text) {
  if (wgpu->failure != TXS_OK) return;
  wgpu->failure = failure;
  snprintf(wgpu->failure_text, sizeof wgpu->failure_text, "%s", text);
}

static void lose(txs_wgpu *wgpu, const char *why) {
  note(wgpu, TXS_ERROR_DEVICE, why);
  wgpu->lost = true;
}

// wgpu-native calls some failed allocations and losses validation errors, so the words decide too.
static void on_error(const WGPUDevice *device, WGPUErrorType type, WGPUStringView message,
                     void *user, void *unused) {
  (void)device, (void)unused;
  txs_wgpu *wgpu = user;
  char text[sizeof wgpu->failure_text];
  size_t length = 0;
  for (size_t i = 0; i < message.length && length < sizeof text - 1; i++) {
    bool blank = message.data[i] == '\n' || message.data[i] == ' ';
    if (!blank || (length > 0 && text[length - 1] != ' ' && i + 1 < message.length))
      text[length++] = (char)(blank ? ' ' : message.data[i]);
  }
  text[length] = '\0';
  bool no_memory = type == WGPUErrorType_OutOfMemory || strstr(text, "Not enough memory");
  note(wgpu, no_memory ? TXS_ERROR_MEMORY : TXS_ERROR_DEVICE, text);
  if (strstr(text, "device is lost")) wgpu->lost = true;
}

static void on_loss(const WGPUDevice *device, WGPUDeviceLostReason reason, WGPUStringView message,
                    void *wgpu, void *unused) {
  (void)device, (void)reason, (void)message, (void)unused;
  lose(wgpu, "the driver gave it up");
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

void txs_wgpu_guard(txs_wgpu *wgpu, void (*call)(void *context), void *context, const char *why) {
  if (!wgpu->lost && !txs_contain_panic(call, context)) lose(wgpu, why);
}

typedef struct request {
  txs_wgpu *wgpu;
  WGPUCommandBuffer commands;
  WGPUSubmissionIndex index;
} request;

static void submit(void *context) {
  request *asked = context;
  asked->index = wgpuQueueSubmitForIndex(asked->wgpu->queue, 1, &asked->commands);
}

static void poll(void *context) {
  const request *asked = context;
  wgpuDevicePoll(asked->wgpu->device, asked->index != 0, asked->index ? &asked->index : NULL);
}

WGPUSubmissionIndex txs_wgpu_submit_safely(txs_wgpu *wgpu, WGPUCommandBuffer commands) {
  // Faulty commands cannot be submitted, and without them no world can be trusted.
  if (wgpu->failure != TXS_OK) wgpu->lost = true;
  request asked = {wgpu, commands};
  txs_wgpu_guard(wgpu, submit, &asked, "a submission failed");
  return asked.index;
}

void txs_wgpu_poll(txs_wgpu *wgpu, WGPUSubmissionIndex awaited) {
  txs_wgpu_guard(wgpu, poll, &(request){wgpu, NULL, awaited}, "a wait failed");
}
