#include "gpu/gl/raster_state.h"
#include "gpu/gl/platform.h"

#include <stdio.h>
#include <string.h>

enum { CLIP_ORIGIN = 0x935C, CLIP_DEPTH_MODE = 0x935D, NEGATIVE_ONE_TO_ONE = 0x935E }; // GL 4.5

static const GLenum blend_names[TXS_GL_BLEND_WORDS] = {
    GL_BLEND_SRC_RGB,   GL_BLEND_DST_RGB,      GL_BLEND_SRC_ALPHA,
    GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_BLEND_EQUATION_ALPHA};

static GLint integer(const GladGLContext *fn, GLenum name, GLint most) {
  GLint value = 0;
  fn->GetIntegerv(name, &value);
  return value < most ? value : most;
}

static bool has(const GladGLContext *fn, const char *extension) {
  for (GLint i = integer(fn, GL_NUM_EXTENSIONS, INT32_MAX); i-- > 0;)
    if (strcmp((const char *)fn->GetStringi(GL_EXTENSIONS, i), extension) == 0) return true;
  return false;
}

// With no suffix, it gives null.
static GLADapiproc function(txs_gl_loader *load, const char *name, const char *suffix) {
  char whole[64];
  if (!suffix) return NULL;
  snprintf(whole, sizeof whole, "gl%s%s", name, suffix);
  return (GLADapiproc)load(whole);
}

#define LOAD(field, name, suffix)                                                                  \
  (state->field = (__typeof__(state->field))function(load, name, suffix))

// How the names of the functions by draw buffer end, or null if there are none.
static const char *indexed_suffix(const txs_gl *gl, bool for_blending) {
  const GladGLContext *fn = &gl->fn;
  if (gl->base.api == TXS_API_GL) {
    if (!for_blending || fn->VERSION_4_0) return "";
    return has(fn, "GL_ARB_draw_buffers_blend") ? "ARB" : NULL;
  }
  if (integer(fn, GL_MINOR_VERSION, 2) == 2) return "";
  if (has(fn, "GL_OES_draw_buffers_indexed")) return "OES";
  return has(fn, "GL_EXT_draw_buffers_indexed") ? "EXT" : NULL;
}

void txs_gl_load_raster(const txs_gl *gl, txs_gl_loader *load, txs_gl_raster_state *state) {
  const GladGLContext *fn = &gl->fn;
  if (TXS_GL_ASKING_IS_SLOW) return;
  const char *masks = indexed_suffix(gl, false), *blending = indexed_suffix(gl, true);
  const char *viewports = has(fn, "GL_ARB_viewport_array") ? "" : NULL;
  const char *clipping = has(fn, "GL_EXT_clip_control") ? "EXT" : NULL;
  LOAD(enable_at, "Enablei", masks);
  LOAD(disable_at, "Disablei", masks);
  LOAD(is_enabled_at, "IsEnabledi", masks);
  LOAD(color_mask_at, "ColorMaski", masks);
  LOAD(blend_function_at, "BlendFuncSeparatei", blending);
  LOAD(blend_equation_at, "BlendEquationi", blending);
  LOAD(blend_equations_at, "BlendEquationSeparatei", blending);
  LOAD(get_floats_at, "GetFloati_v", viewports);
  LOAD(set_viewports, "ViewportArrayv", viewports);
  LOAD(clip_control, "ClipControl", has(fn, "GL_ARB_clip_control") ? "" : clipping);
  state->buffer_count = masks ? integer(fn, GL_MAX_DRAW_BUFFERS, TXS_GL_DRAW_BUFFERS) : 1;
  state->viewport_count = viewports ? integer(fn, GL_MAX_VIEWPORTS, TXS_GL_VIEWPORTS) : 0;
}

static void get(const GladGLContext *fn, bool indexed, GLenum name, int index, GLint *values) {
  if (indexed)
    fn->GetIntegeri_v(name, index, values);
  else
    fn->GetIntegerv(name, values);
}

void txs_gl_save_raster(const GladGLContext *fn, txs_gl_raster_state *state) {
  for (int i = 0; i < state->buffer_count; i++) {
    struct txs_gl_blending *buffer = &state->buffers[i];
    if (state->is_enabled_at) buffer->enabled = state->is_enabled_at(GL_BLEND, i);
    get(fn, state->color_mask_at, GL_COLOR_WRITEMASK, i, buffer->mask);
    for (int word = 0; word < TXS_GL_BLEND_WORDS; word++)
      get(fn, state->blend_function_at, blend_names[word], i, &buffer->words[word]);
  }
  fn->GetIntegerv(GL_VIEWPORT, state->viewport);
  for (int i = 0; i < state->viewport_count; i++) {
    state->get_floats_at(GL_VIEWPORT, i, state->viewports[i]);
    state->scissors[i] = state->is_enabled_at(GL_SCISSOR_TEST, i);
  }
  if (state->clip_control) {
    fn->GetIntegerv(CLIP_ORIGIN, &state->clip_origin);
    fn->GetIntegerv(CLIP_DEPTH_MODE, &state->clip_depth);
    state->clip_control(GL_LOWER_LEFT, NEGATIVE_ONE_TO_ONE);
  }
  fn->BlendEquation(GL_FUNC_ADD);
  fn->ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

// The advanced equations, such as GL_MULTIPLY, cannot be set separately.
static void restore_for_all(const GladGLContext *fn, const struct txs_gl_blending *first) {
  const GLint *mask = first->mask, *words = first->words;
  fn->ColorMask(mask[0], mask[1], mask[2], mask[3]);
  fn->BlendFuncSeparate(words[0], words[1], words[2], words[3]);
  if (words[4] == words[5])
    fn->BlendEquation(words[4]);
  else
    fn->BlendEquationSeparate(words[4], words[5]);
}

static void restore_if_other(const txs_gl_raster_state *state, int i) {
  const struct txs_gl_blending *buffer = &state->buffers[i], *first = state->buffers;
  const GLint *mask = buffer->mask, *words = buffer->words;
  if (buffer->enabled != first->enabled)
    (buffer->enabled ? state->enable_at : state->disable_at)(GL_BLEND, i);
  if (memcmp(mask, first->mask, sizeof first->mask) != 0)
    state->color_mask_at(i, mask[0], mask[1], mask[2], mask[3]);
  if (memcmp(words, first->words, sizeof first->words) == 0) return;
  state->blend_function_at(i, words[0], words[1], words[2], words[3]);
  if (words[4] == words[5])
    state->blend_equation_at(i, words[4]);
  else
    state->blend_equations_at(i, words[4], words[5]);
}

void txs_gl_restore_raster(const GladGLContext *fn, const txs_gl_raster_state *state) {
  if (state->buffer_count > 0) restore_for_all(fn, state->buffers);
  for (int i = 1; i < state->buffer_count; i++) restore_if_other(state, i);
  if (state->set_viewports)
    state->set_viewports(0, state->viewport_count, (const GLfloat *)state->viewports);
  else
    fn->Viewport(state->viewport[0], state->viewport[1], state->viewport[2], state->viewport[3]);
  for (int i = 1; i < state->viewport_count; i++)
    if (state->scissors[i] != state->scissors[0])
      (state->scissors[i] ? state->enable_at : state->disable_at)(GL_SCISSOR_TEST, i);
  if (state->clip_control) state->clip_control(state->clip_origin, state->clip_depth);
}
