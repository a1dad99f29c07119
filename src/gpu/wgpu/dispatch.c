// Runs passes. Each program keeps its latest bind groups, as making one costs more than a pass.
#include "gpu/wgpu/webgpu_gpu.h"

#include <string.h>

// WebGPU wants all that a program names, even in a branch that never runs.
static txs_bind_group resources_of(const txs_wgpu *wgpu, const txs_pass *pass) {
  txs_bind_group wanted = {
      {[TXS_SETTINGS_BINDING] = pass->settings, [TXS_COUNTERS_BINDING] = pass->counters}};
  for (int i = 0; i < pass->program->input_count; i++)
    wanted.resources[i] = pass->inputs[i] ? pass->inputs[i] : wgpu->blank;
  memcpy(&wanted.resources[TXS_FIRST_OUTPUT_BINDING], pass->outputs, sizeof pass->outputs);
  return wanted;
}

static WGPUBindGroup make_group(const txs_wgpu *wgpu, const txs_program *program,
                                void *const *resources) {
  WGPUBindGroupEntry entries[TXS_BINDING_COUNT] = {{.binding = TXS_ARGUMENTS_BINDING,
                                                    .buffer = wgpu->ring,
                                                    .size = sizeof(uint32_t[TXS_ARGUMENT_WORDS])}};
  WGPUBindGroupDescriptor desc = {.layout = program->layout, .entryCount = 1, .entries = entries};
  if (!resources[TXS_SETTINGS_BINDING]) // any uniform buffer will do for what is not read
    entries[desc.entryCount++] = (WGPUBindGroupEntry){
        .binding = TXS_SETTINGS_BINDING, .buffer = wgpu->ring, .size = TXS_ALIGNMENT};
  for (int binding = 0; binding < TXS_BINDING_COUNT; binding++) {
    if (!resources[binding]) continue;
    WGPUBindGroupEntry entry = {.binding = binding, .size = WGPU_WHOLE_SIZE};
    if (binding < TXS_SETTINGS_BINDING)
      entry.textureView = txs_wgpu_texture_of(resources[binding])->view;
    else
      entry.buffer = ((const txs_buffer *)resources[binding])->buffer;
    entries[desc.entryCount++] = entry;
  }
  return wgpuDeviceCreateBindGroup(wgpu->device, &desc);
}

static void drop(txs_bind_group *kept) {
  if (kept->group) wgpuBindGroupRelease(kept->group);
  *kept = (txs_bind_group){0};
}

static WGPUBindGroup group_for(const txs_wgpu *wgpu, const txs_pass *pass) {
  txs_program *program = pass->program;
  txs_bind_group wanted = resources_of(wgpu, pass);
  for (int i = 0; i < TXS_GROUPS_KEPT; i++)
    if (memcmp(program->groups[i].resources, wanted.resources, sizeof wanted.resources) == 0)
      return program->groups[i].group;
  txs_bind_group *oldest = &program->groups[program->groups_made++ % TXS_GROUPS_KEPT];
  drop(oldest);
  wanted.group = make_group(wgpu, program, wanted.resources);
  *oldest = wanted;
  return wanted.group;
}

void txs_wgpu_unbind(txs_wgpu *wgpu, const void *resource) {
  for (txs_cached *entry = wgpu->base.programs; entry; entry = entry->next) {
    txs_bind_group *groups = ((txs_program *)entry)->groups;
    for (int i = 0; i < TXS_GROUPS_KEPT; i++)
      for (int binding = 0; groups[i].group && binding < TXS_BINDING_COUNT; binding++)
        if (groups[i].resources[binding] == resource) drop(&groups[i]);
  }
}

void txs_wgpu_run(txs_gpu *gpu, const txs_pass *pass) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  if (pass->area.width == 0 || pass->area.height == 0) return;
  uint32_t offset;
  void *arguments = txs_wgpu_stage(wgpu, sizeof pass->arguments, &offset);
  if (!arguments) return;
  memcpy(arguments, pass->arguments, sizeof pass->arguments);
  WGPUComputePassEncoder encoder = txs_wgpu_dispatcher(wgpu);
  wgpuComputePassEncoderSetPipeline(encoder, pass->program->pipeline);
  wgpuComputePassEncoderSetBindGroup(encoder, 0, group_for(wgpu, pass), 1, &offset);
  if (pass->groups)
    wgpuComputePassEncoderDispatchWorkgroupsIndirect(encoder, pass->groups->buffer,
                                                     pass->groups_offset);
  else
    wgpuComputePassEncoderDispatchWorkgroups(encoder, pass->area.width, pass->area.height, 1);
  for (int i = 0; i < TXS_MAX_OUTPUTS; i++)
    if (pass->outputs[i]) pass->outputs[i]->version = ++wgpu->last_version;
}
