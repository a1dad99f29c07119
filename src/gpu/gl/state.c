// In the caller's context: sets aside all GL state that we touch or depend on, and puts it back.
#include "gpu/gl/platform.h"
#include "gpu/gl/raster_state.h"

#include <stdlib.h>

// The contexts that have a setting.
typedef enum place { EVERYWHERE, DESKTOP, DESKTOP_OR_ES_3_1, COMPATIBILITY, PLACE_COUNT } place;
enum { POINT_SMOOTH = 0x0B10, POLYGON_STIPPLE = 0x0B42, ALPHA_TEST = 0x0BC0 };

typedef struct setting {
  GLenum name;
  GLint ours;
  place where;
} setting;

static const setting switches[] = {
    {GL_BLEND},
    {GL_CULL_FACE},
    {GL_DEPTH_TEST},
    {GL_DITHER},
    {GL_POLYGON_OFFSET_FILL},
    {GL_RASTERIZER_DISCARD},
    {GL_SAMPLE_ALPHA_TO_COVERAGE},
    {GL_SAMPLE_COVERAGE},
    {GL_SCISSOR_TEST},
    {GL_STENCIL_TEST},
    {GL_SAMPLE_MASK, 0, DESKTOP_OR_ES_3_1},
    {GL_CLIP_DISTANCE0, 0, DESKTOP},
    {GL_CLIP_DISTANCE1, 0, DESKTOP},
    {GL_CLIP_DISTANCE2, 0, DESKTOP},
    {GL_CLIP_DISTANCE3, 0, DESKTOP},
    {GL_CLIP_DISTANCE4, 0, DESKTOP},
    {GL_CLIP_DISTANCE5, 0, DESKTOP},
    {GL_CLIP_DISTANCE6, 0, DESKTOP},
    {GL_CLIP_DISTANCE7, 0, DESKTOP},
    {GL_COLOR_LOGIC_OP, 0, DESKTOP},
    {GL_DEPTH_CLAMP, 0, DESKTOP},
    {GL_FRAMEBUFFER_SRGB, 0, DESKTOP},
    {GL_POLYGON_SMOOTH, 0, DESKTOP},
    {GL_PROGRAM_POINT_SIZE, 1, DESKTOP},
    {GL_SAMPLE_ALPHA_TO_ONE, 0, DESKTOP},
    {ALPHA_TEST, 0, COMPATIBILITY},
    {POINT_SMOOTH, 0, COMPATIBILITY},
    {POLYGON_STIPPLE, 0, COMPATIBILITY},
};

static const setting pixel_store[] = {
    {GL_PACK_ALIGNMENT, 4},
    {GL_PACK_ROW_LENGTH},
    {GL_PACK_SKIP_PIXELS},
    {GL_PACK_SKIP_ROWS},
    {GL_PACK_SWAP_BYTES, 0, DESKTOP},
    {GL_UNPACK_ALIGNMENT, 4},
    {GL_UNPACK_ROW_LENGTH},
    {GL_UNPACK_SKIP_PIXELS},
    {GL_UNPACK_SKIP_ROWS},
    {GL_UNPACK_IMAGE_HEIGHT},
    {GL_UNPACK_SKIP_IMAGES},
    {GL_UNPACK_SWAP_BYTES, 0, DESKTOP},
};

static const struct {
  GLenum target, binding;
} buffer_targets[] = {
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
    {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER},
};

static const GLenum image_names[] = {GL_IMAGE_BINDING_NAME,    GL_IMAGE_BINDING_LEVEL,
                                     GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LAYER,
                                     GL_IMAGE_BINDING_ACCESS,  GL_IMAGE_BINDING_FORMAT};

// Binding point 0 of a block target, and the target's general binding.
typedef struct block_binding {
  GLint general, buffer;
  GLint64 start, size;
} block_binding;

struct txs_gl_saved_state {
  bool is_in[PLACE_COUNT];
  txs_gl_raster_state raster;
  GLboolean switches[TXS_COUNT(switches)];
  GLint pixel_store[TXS_COUNT(pixel_store)], buffers[TXS_COUNT(buffer_targets)];
  GLint program, vertex_array, draw_framebuffer, read_framebuffer, polygon_mode[2];
  GLint indirect_buffer;
  GLint active_texture, textures[TXS_MAX_INPUTS], samplers[TXS_MAX_INPUTS];
  GLint images[TXS_MAX_OUTPUTS][TXS_COUNT(image_names)];
  block_binding uniform_block, storage_block;
  bool has_depth;
  GLint depth_function, depth_mask;
};

txs_gl_saved_state *txs_gl_saved_state_create(const txs_gl *gl, txs_gl_loader *load) {
  txs_gl_saved_state *saved = calloc(1, sizeof *saved);
  if (!saved) return NULL;
  bool desktop = gl->base.api == TXS_API_GL;
  GLint profile = 0;
  if (desktop) gl->fn.GetIntegerv(GL_CONTEXT_PROFILE_MASK, &profile);
  saved->is_in[EVERYWHERE] = true;
  saved->is_in[DESKTOP] = desktop;
  saved->is_in[DESKTOP_OR_ES_3_1] = desktop || gl->fn.ES_VERSION_3_1;
  saved->is_in[COMPATIBILITY] = profile & GL_CONTEXT_COMPATIBILITY_PROFILE_BIT;
  txs_gl_load_raster(gl, load, &saved->raster);
  return saved;
}

static bool applies(const txs_gl *gl, setting which) { return gl->saved->is_in[which.where]; }

static void set_switch(const GladGLContext *fn, GLenum name, bool on) {
  (on ? fn->Enable : fn->Disable)(name);
}

static void save_block(const GladGLContext *fn, block_binding *saved, GLenum binding, GLenum start,
                       GLenum size) {
  fn->GetIntegerv(binding, &saved->general);
  if (TXS_GL_ASKING_IS_SLOW) return;
  fn->GetIntegeri_v(binding, 0, &saved->buffer);
  fn->GetInteger64i_v(start, 0, &saved->start);
  fn->GetInteger64i_v(size, 0, &saved->size);
}

static void restore_block(const GladGLContext *fn, const block_binding *saved, GLenum target) {
  if (saved->buffer && saved->size > 0)
    fn->BindBufferRange(target, 0, saved->buffer, saved->start, saved->size);
  else
    fn->BindBufferBase(target, 0, saved->buffer);
  fn->BindBuffer(target, saved->general);
}

static void save_bindings(txs_gl *gl) {
  const GladGLContext *fn = &gl->fn;
  txs_gl_saved_state *saved = gl->saved;
  fn->GetIntegerv(GL_CURRENT_PROGRAM, &saved->program);
  fn->GetIntegerv(GL_VERTEX_ARRAY_BINDING, &saved->vertex_array);
  fn->GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &saved->draw_framebuffer);
  fn->GetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &saved->read_framebuffer);
  gl->callers_framebuffer = saved->draw_framebuffer;
  for (size_t i = 0; i < TXS_COUNT(buffer_targets); i++) {
    fn->GetIntegerv(buffer_targets[i].binding, &saved->buffers[i]);
    fn->BindBuffer(buffer_targets[i].target, 0);
  }
  fn->GetIntegerv(GL_ACTIVE_TEXTURE, &saved->active_texture);
  for (int unit = 0; unit < TXS_MAX_INPUTS; unit++) {
    fn->ActiveTexture(GL_TEXTURE0 + unit);
    fn->GetIntegerv(GL_TEXTURE_BINDING_2D, &saved->textures[unit]);
    fn->GetIntegerv(GL_SAMPLER_BINDING, &saved->samplers[unit]);
    if (saved->samplers[unit]) fn->BindSampler(unit, 0);
  }
  save_block(fn, &saved->uniform_block, GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START,
             GL_UNIFORM_BUFFER_SIZE);
  if (!gl->base.has_compute) return;
  fn->GetIntegerv(GL_DISPATCH_INDIRECT_BUFFER_BINDING, &saved->indirect_buffer);
  save_block(fn, &saved->storage_block, GL_SHADER_STORAGE_BUFFER_BINDING,
             GL_SHADER_STORAGE_BUFFER_START, GL_SHADER_STORAGE_BUFFER_SIZE);
  for (int unit = 0; unit < TXS_MAX_OUTPUTS; unit++)
    for (size_t i = 0; i < TXS_COUNT(image_names); i++)
      fn->GetIntegeri_v(image_names[i], unit, &saved->images[unit][i]);
}

// It may have been the cell texture of a world that this very call destroyed.
static GLuint if_alive(const GladGLContext *fn, GLuint texture) {
  return texture && fn->IsTexture(texture) ? texture : 0;
}

static void restore_bindings(txs_gl *gl) {
  const GladGLContext *fn = &gl->fn;
  const txs_gl_saved_state *saved = gl->saved;
  // A program that the caller had deleted died when we switched away from it.
  fn->UseProgram(saved->program && fn->IsProgram(saved->program) ? saved->program : 0);
  fn->BindVertexArray(saved->vertex_array);
  fn->BindFramebuffer(GL_DRAW_FRAMEBUFFER, saved->draw_framebuffer);
  fn->BindFramebuffer(GL_READ_FRAMEBUFFER, saved->read_framebuffer);
  for (size_t i = 0; i < TXS_COUNT(buffer_targets); i++)
    fn->BindBuffer(buffer_targets[i].target, saved->buffers[i]);
  for (int unit = 0; unit < TXS_MAX_INPUTS; unit++) {
    fn->ActiveTexture(GL_TEXTURE0 + unit);
    fn->BindTexture(GL_TEXTURE_2D, if_alive(fn, saved->textures[unit]));
    if (saved->samplers[unit]) fn->BindSampler(unit, saved->samplers[unit]);
  }
  fn->ActiveTexture(saved->active_texture);
  restore_block(fn, &saved->uniform_block, GL_UNIFORM_BUFFER);
  if (!gl->base.has_compute) return;
  fn->BindBuffer(GL_DISPATCH_INDIRECT_BUFFER, saved->indirect_buffer);
  restore_block(fn, &saved->storage_block, GL_SHADER_STORAGE_BUFFER);
  for (int unit = 0; unit < TXS_MAX_OUTPUTS; unit++) {
    const GLint *image = saved->images[unit];
    // Some ES drivers start with desktop GL's format, which they then refuse.
    GLenum format = image[5] == GL_R8 && !image[0] && !saved->is_in[DESKTOP] ? GL_R32UI : image[5];
    fn->BindImageTexture(unit, if_alive(fn, image[0]), image[1], image[2] != 0, image[3], image[4],
                         format);
  }
}

void txs_gl_save_state(txs_gl *gl) {
  const GladGLContext *fn = &gl->fn;
  txs_gl_saved_state *saved = gl->saved;
  save_bindings(gl);
  txs_gl_save_raster(fn, &saved->raster);
  for (size_t i = 0; i < TXS_COUNT(switches); i++) {
    if (!applies(gl, switches[i])) continue;
    saved->switches[i] = fn->IsEnabled(switches[i].name);
    set_switch(fn, switches[i].name, switches[i].ours);
  }
  for (size_t i = 0; i < TXS_COUNT(pixel_store); i++) {
    if (!applies(gl, pixel_store[i])) continue;
    if (!TXS_GL_ASKING_IS_SLOW) fn->GetIntegerv(pixel_store[i].name, &saved->pixel_store[i]);
    fn->PixelStorei(pixel_store[i].name, pixel_store[i].ours);
  }
  if (gl->base.api == TXS_API_GL) {
    fn->GetIntegerv(GL_POLYGON_MODE, saved->polygon_mode);
    fn->PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
  }
}

void txs_gl_use_depth(txs_gl *gl, txs_depth_use use) {
  const GladGLContext *fn = &gl->fn;
  txs_gl_saved_state *saved = gl->saved;
  if (saved && !saved->has_depth && !TXS_GL_ASKING_IS_SLOW) {
    fn->GetIntegerv(GL_DEPTH_FUNC, &saved->depth_function);
    fn->GetIntegerv(GL_DEPTH_WRITEMASK, &saved->depth_mask);
    saved->has_depth = true;
  }
  set_switch(fn, GL_DEPTH_TEST, use != TXS_IGNORES_DEPTH);
  fn->DepthFunc(use == TXS_IGNORES_DEPTH ? GL_LESS : GL_LEQUAL);
  fn->DepthMask(use != TXS_TESTS_DEPTH);
}

static void restore_depth(const GladGLContext *fn, txs_gl_saved_state *saved) {
  if (!saved->has_depth) return;
  fn->DepthFunc(saved->depth_function);
  fn->DepthMask(saved->depth_mask != 0);
  saved->has_depth = false;
}

void txs_gl_restore_state(txs_gl *gl) {
  const GladGLContext *fn = &gl->fn;
  const txs_gl_saved_state *saved = gl->saved;
  restore_bindings(gl);
  restore_depth(fn, gl->saved);
  for (size_t i = 0; i < TXS_COUNT(switches); i++)
    if (applies(gl, switches[i])) set_switch(fn, switches[i].name, saved->switches[i]);
  txs_gl_restore_raster(fn, &saved->raster);
  if (TXS_GL_ASKING_IS_SLOW) return;
  for (size_t i = 0; i < TXS_COUNT(pixel_store); i++)
    if (applies(gl, pixel_store[i])) fn->PixelStorei(pixel_store[i].name, saved->pixel_store[i]);
  if (gl->base.api == TXS_API_GL) fn->PolygonMode(GL_FRONT_AND_BACK, saved->polygon_mode[0]);
}
