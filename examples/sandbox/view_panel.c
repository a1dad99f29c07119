// How the world is coloured, drawn and stepped, with the time that each way takes.
#include "state.h"

enum { TIME_HEIGHT = 22 };

const struct button coloring_buttons[TXS_COLORING_TEXELS + 1] = {
    {"Natural", "Particles in their own colours"},
    {"Material", "Particles in their material's colour"},
    {"Speed", "Particles coloured by speed"},
    {"ID", "Particles coloured by ID"},
    {"Action", "Particles coloured by their latest action"},
    {"Texels", "The raw texels: each is empty or holds one particle"},
};

const struct button renderer_buttons[TXS_RENDERER_QUADS + 1] = {
    {"Auto", "Whichever is faster at this zoom"},
    {"Full-screen", "Each pixel looks up the texels near it; best zoomed out"},
    {"Quads", "A quad for each visible texel; best zoomed in"},
};

static bool option(struct ui *ui, rect box, struct button button, bool selected) {
  button.selected = selected;
  return ui_button(ui, box, button);
}

// Below the button at `box`. One that is not in use keeps the time that it last had.
static void show_time(struct ui *ui, rect box, const struct gauge *gauge, bool in_use) {
  char text[32] = "not timed yet";
  if (gauge->count > 0) snprintf(text, sizeof text, "%.3g ms", gauge_value(gauge) * 1000);
  canvas_text(ui->canvas, (rect){box.x, box.y + box.height, box.width, TIME_HEIGHT},
              (struct text_style){11, in_use ? COLOR_ACCENT : COLOR_DIM, ALIGN_CENTRE}, text);
}

static void colorings(struct stage *stage, struct ui *ui, rect *area) {
  heading(ui, area, "COLOURS", NULL);
  rect grid = cut_top(area, 2 * (ROW_HEIGHT + GAP));
  for (txs_coloring i = 0; i <= TXS_COLORING_TEXELS; i++)
    if (option(ui, grid_cell(grid, 3, ROW_HEIGHT, GAP, (int)i), coloring_buttons[i],
               stage->coloring == i))
      stage->coloring = i;
}

static void renderers(struct sandbox *sandbox, struct ui *ui, rect *area) {
  struct stage *stage = &sandbox->stage;
  bool has_choice = !has_voxels(sandbox->world);
  heading(ui, area, "RENDERER", NULL);
  rect row = cut_top(area, ROW_HEIGHT + TIME_HEIGHT);
  for (txs_renderer i = 0; i <= TXS_RENDERER_QUADS; i++) {
    rect box = grid_cell(row, 3, ROW_HEIGHT, GAP, (int)i);
    struct button button = renderer_buttons[i];
    if (!has_choice)
      ui_button(ui, box, (struct button){button.label, ONE_RENDERER, !i, i != TXS_RENDERER_AUTO});
    else if (option(ui, box, button, stage->renderer == i))
      stage->renderer = i;
    if ((i != TXS_RENDERER_AUTO) == has_choice)
      show_time(ui, box, &stage->draw_seconds[i], stage->renderer_in_use == i);
  }
}

static void backends(struct sandbox *sandbox, struct ui *ui, rect *area) {
  static const struct button buttons[] = {
      {"Fragment", "Step with fragment shaders, which any GL 3.3 or ES 3.0 device has"},
      {"Compute", "Step with compute shaders; the result is the same, bit for bit"},
      {"WebGPU", "Step through WebGPU, and copy what is in view back to draw it"},
  };
  heading(ui, area, "PATH, AND ITS TIME A STEP", NULL);
  rect row = cut_top(area, ROW_HEIGHT + TIME_HEIGHT);
  for (int i = 0; i < COUNT_OF(buttons); i++) {
    txs_backend backend = TXS_BACKEND_FRAGMENT + i;
    rect box = grid_cell(row, COUNT_OF(buttons), ROW_HEIGHT, GAP, i);
    bool in_use = sandbox->settings.backend == backend;
    if (option(ui, box, buttons[i], in_use)) simulation_set_backend(sandbox, backend);
    show_time(ui, box, &sandbox->simulation.step_seconds[backend], in_use);
  }
}

void view_panel(struct sandbox *sandbox, struct ui *ui, rect box) {
  bool closed = false;
  rect area = titled_panel(ui, box, "View and engine", &closed);
  colorings(&sandbox->stage, ui, &area);
  renderers(sandbox, ui, &area);
  backends(sandbox, ui, &area);
  const txs_world_desc *desc = &sandbox->settings;
  char depth[24] = "", world[96];
  if (desc->depth > 0) snprintf(depth, sizeof depth, " × %d", desc->depth);
  snprintf(world, sizeof world, "%d × %d%s %ss, %.0f steps a second", desc->width, desc->height,
           depth, sandbox->space->unit, desc->rate);
  struct text_style small = {11, COLOR_DIM};
  canvas_text(ui->canvas, cut_bottom(&area, 16), small, sandbox->device.name);
  canvas_text(ui->canvas, cut_bottom(&area, 16), small, world);
  if (closed) sandbox->view_panel_open = false;
}
