// The part of the caller's state that GL keeps for each draw buffer or viewport, and clip control.
// What a context has of it depends on its extensions, which the main table of functions lacks.
#ifndef TXS_GPU_GL_RASTER_STATE_H
#define TXS_GPU_GL_RASTER_STATE_H

#include "gpu/gl/gl.h"

enum { TXS_GL_DRAW_BUFFERS = 8, TXS_GL_VIEWPORTS = 16, TXS_GL_BLEND_WORDS = 6 };

typedef struct txs_gl_raster_state {
  // Each is null if the context lacks it.
  PFNGLENABLEIPROC enable_at, disable_at;
  PFNGLISENABLEDIPROC is_enabled_at;
  PFNGLCOLORMASKIPROC color_mask_at;
  PFNGLBLENDFUNCSEPARATEIPROC blend_function_at;
  PFNGLBLENDEQUATIONIPROC blend_equation_at;
  PFNGLBLENDEQUATIONSEPARATEIPROC blend_equations_at;
  PFNGLGETFLOATI_VPROC get_floats_at;
  PFNGLVIEWPORTARRAYVPROC set_viewports;
  void(GLAD_API_PTR *clip_control)(GLenum origin, GLenum depth);

  GLint buffer_count, viewport_count;
  struct txs_gl_blending {
    GLboolean enabled;
    GLint mask[4], words[TXS_GL_BLEND_WORDS];
  } buffers[TXS_GL_DRAW_BUFFERS];
  GLint viewport[4], clip_origin, clip_depth;
  GLfloat viewports[TXS_GL_VIEWPORTS][4];
  GLboolean scissors[TXS_GL_VIEWPORTS];
} txs_gl_raster_state;

// Learns what the context has.
void txs_gl_load_raster(const txs_gl *gl, txs_gl_loader *load, txs_gl_raster_state *state);
// Saving also sets GL's defaults. Save it before the switches, and restore it after them.
void txs_gl_save_raster(const GladGLContext *fn, txs_gl_raster_state *state);
void txs_gl_restore_raster(const GladGLContext *fn, const txs_gl_raster_state *state);

#endif
