// Draws the world into the viewport.
#include "state.h"
#include "stopwatch.h"

// The most pixels that a CPU is asked to shade in a frame while the world runs.
enum { SOFTWARE_PIXELS = 180000 };

txs_draw_desc stage_view(const struct sandbox *sandbox, double pixels_a_point) {
  const struct camera *camera = &sandbox->camera;
  return (txs_draw_desc){
      .width = (int)fmax(1, round(camera->viewport.width * pixels_a_point)),
      .height = (int)fmax(1, round(camera->viewport.height * pixels_a_point)),
      .view = {camera->centre.x, camera->centre.y, camera->scale * pixels_a_point},
      .renderer = sandbox->stage.renderer,
      .coloring = sandbox->stage.coloring,
  };
}

static void draw_timed(struct sandbox *sandbox, txs_draw_desc desc) {
  struct stage *stage = &sandbox->stage;
  bool timed = sandbox->view_panel_open && is_timed_frame(sandbox);
  txs_draw_resolve(sandbox->world, &desc);
  stage->renderer_in_use = desc.renderer;
  if (timed) glFinish();
  double start = seconds_now();
  succeeded(sandbox, txs_draw(sandbox->world, &desc), "Cannot draw");
  if (!timed) return;
  glFinish();
  gauge_add(&stage->draw_seconds[desc.renderer], seconds_now() - start);
}

static void draw_reduced(struct sandbox *sandbox, struct pixel_box to, double pixels_a_point) {
  GLint screen = 0;
  glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
  txs_draw_desc desc = stage_view(sandbox, pixels_a_point);
  target_bind(&sandbox->stage.reduced, desc.width, desc.height);
  draw_timed(sandbox, desc);
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)screen);
  glBlitFramebuffer(0, 0, desc.width, desc.height, to.left, to.bottom, to.left + to.width,
                    to.bottom + to.height, GL_COLOR_BUFFER_BIT, GL_LINEAR);
  glBindFramebuffer(GL_FRAMEBUFFER, (GLuint)screen);
}

void stage_draw(struct sandbox *sandbox, struct canvas *canvas) {
  struct pixel_box pixels = canvas_pixels(canvas, sandbox->camera.viewport);
  double reduction = sqrt(SOFTWARE_PIXELS / fmax(1, (double)pixels.width * pixels.height));
  canvas_flush(canvas);
  if (sandbox->device.software && reduction < 1) {
    draw_reduced(sandbox, pixels, canvas_scale(canvas) * reduction);
    return;
  }
  txs_draw_desc desc = stage_view(sandbox, canvas_scale(canvas));
  desc.left = pixels.left;
  desc.bottom = pixels.bottom;
  desc.width = pixels.width;
  desc.height = pixels.height;
  draw_timed(sandbox, desc);
}
