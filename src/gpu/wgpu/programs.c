// Makes compute pipelines.
#include "gpu/wgpu/webgpu_gpu.h"

#include <stdlib.h>

static WGPUBindGroupLayout make_layout(txs_wgpu *wgpu, const txs_program_desc *desc) {
  WGPUBindGroupLayoutEntry entries[TXS_BINDING_COUNT] = {
      {.binding = TXS_ARGUMENTS_BINDING,
       .buffer = {.type = WGPUBufferBindingType_Uniform, .hasDynamicOffset = true}},
      {.binding = TXS_SETTINGS_BINDING, .buffer.type = WGPUBufferBindingType_Uniform},
      {.binding = TXS_COUNTERS_BINDING, .buffer.type = WGPUBufferBindingType_Storage}};
  size_t count = desc->has_counters ? 3 : 2;
  for (int i = 0; desc->inputs[i]; i++)
    entries[count++] = (WGPUBindGroupLayoutEntry){
        .binding = i, .texture = {NULL, WGPUTextureSampleType_Uint, WGPUTextureViewDimension_2D}};
  for (int i = 0; i < TXS_MAX_OUTPUTS && desc->output_words[i]; i++)
    entries[count++] = (WGPUBindGroupLayoutEntry){
        .binding = TXS_FIRST_OUTPUT_BINDING + i,
        .storageTexture = {NULL, WGPUStorageTextureAccess_WriteOnly,
                           txs_wgpu_format(desc->output_words[i]), WGPUTextureViewDimension_2D}};
  for (size_t i = 0; i < count; i++) entries[i].visibility = WGPUShaderStage_Compute;
  return wgpuDeviceCreateBindGroupLayout(
      wgpu->device, &(WGPUBindGroupLayoutDescriptor){.entryCount = count, .entries = entries});
}

static WGPUShaderModule make_module(txs_wgpu *wgpu, const txs_spirv *spirv) {
  WGPUShaderSourceSPIRV source = {
      {.sType = WGPUSType_ShaderSourceSPIRV}, (uint32_t)spirv->count, spirv->words};
  return wgpuDeviceCreateShaderModule(wgpu->device,
                                      &(WGPUShaderModuleDescriptor){.nextInChain = &source.chain});
}

typedef struct job {
  txs_wgpu *wgpu;
  const txs_program_desc *desc;
  const txs_spirv *spirv;
  txs_program *program;
} job;

static void link_module(const job *work, WGPUShaderModule module) {
  WGPUDevice device = work->wgpu->device;
  txs_program *program = work->program;
  program->layout = make_layout(work->wgpu, work->desc);
  WGPUPipelineLayoutDescriptor layout = {.bindGroupLayoutCount = 1,
                                         .bindGroupLayouts = &program->layout};
  WGPUComputePipelineDescriptor desc = {
      .layout = wgpuDeviceCreatePipelineLayout(device, &layout),
      .compute = {.module = module, .entryPoint = {"main", WGPU_STRLEN}},
  };
  program->pipeline = wgpuDeviceCreateComputePipeline(device, &desc);
  wgpuPipelineLayoutRelease(desc.layout);
}

static void translate(void *context) {
  const job *work = context;
  WGPUShaderModule module = make_module(work->wgpu, work->spirv);
  if (work->wgpu->failure == TXS_OK) link_module(work, module);
  wgpuShaderModuleRelease(module);
}

static txs_result make_pipeline(txs_wgpu *wgpu, const txs_program_desc *desc, txs_spirv *spirv,
                                txs_program *program) {
  if (txs_spirv_asks_unrolling(spirv) && !txs_spirv_unroll(spirv))
    return TXS_FAIL(TXS_ERROR_SHADER, "SPIRV-Tools could not unroll the shader's loops");
  while (desc->inputs[program->input_count]) program->input_count++;
  txs_wgpu_guard(wgpu, translate, &(job){wgpu, desc, spirv, program},
                 "a shader broke its translator");
  txs_result result = txs_wgpu_check(wgpu, "translating the shader");
  return result == TXS_ERROR_DEVICE && !wgpu->lost ? TXS_ERROR_SHADER : result;
}

txs_result txs_wgpu_program_create(txs_gpu *gpu, const txs_program_desc *desc,
                                   txs_program **program) {
  txs_wgpu *wgpu = txs_wgpu_of(gpu);
  TXS_TRY(txs_wgpu_check(wgpu, "running the world"));
  txs_spirv spirv;
  TXS_TRY(txs_spirv_compile(desc->compute, &spirv));
  txs_program *made = calloc(1, sizeof *made);
  txs_result result = made ? make_pipeline(wgpu, desc, &spirv, made) : TXS_OUT_OF_MEMORY();
  free(spirv.words);
  if (result == TXS_OK)
    *program = made;
  else if (made)
    txs_wgpu_program_destroy(gpu, made);
  return result;
}

void txs_wgpu_program_destroy(txs_gpu *gpu, txs_program *program) {
  if (program->pipeline && !txs_wgpu_of(gpu)->lost) {
    for (int i = 0; i < TXS_GROUPS_KEPT; i++)
      if (program->groups[i].group) wgpuBindGroupRelease(program->groups[i].group);
    wgpuComputePipelineRelease(program->pipeline);
    wgpuBindGroupLayoutRelease(program->layout);
  }
  free(program);
}
