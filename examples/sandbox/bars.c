// The toolbar above the world, and the status bar below it.
#include "state.h"

#include <string.h>

enum { BUTTON_PADDING = 16, GROUP_GAP = 14, SPEED_WIDTH = 84, SPEED_LABEL_WIDTH = 48 };
enum { TOOLBAR_WIDTH = 865 }; // without the logo

static void command_button(struct sandbox *sandbox, struct ui *ui, rect box, enum command command,
                           struct button button) {
  const struct command_info *info = &command_infos[command];
  if (ui_button(ui, box, button)) info->run(sandbox);
  offer_hint(sandbox, ui, box, info->hint, info->key, info->control);
}

static double width_for(const struct ui *ui, const char *label) {
  return round(canvas_text_width(ui->canvas, STYLE_BODY, label)) + BUTTON_PADDING;
}

static void next_button(struct sandbox *sandbox, struct ui *ui, rect *row, enum command command,
                        struct button button) {
  command_button(sandbox, ui, cut_left(row, width_for(ui, button.label)), command, button);
  cut_left(row, GAP);
}

static void logo(struct ui *ui, rect box) {
  static const txs_color rows[] = {0xFF8A4CFF, COLOR_ACCENT, 0x5BB4F5FF};
  vec2 centre = rect_centre(cut_left(&box, 26));
  for (int row = 0; row < COUNT_OF(rows); row++)
    for (int i = 0; i <= row; i++)
      canvas_circle(ui->canvas, vec2_add(centre, (vec2){i * 8.0 - row * 4, row * 7.0 - 7}), 3.6,
                    rows[row]);
  cut_left(&box, 8);
  canvas_text(ui->canvas, box, STYLE_TITLE, "Texelsand");
}

static void speed_slider(struct sandbox *sandbox, struct ui *ui, rect *row) {
  double *speed = &sandbox->simulation.clock.speed, span = FASTEST_POWER - SLOWEST_POWER;
  double share = (log2(*speed) - SLOWEST_POWER) / span;
  cut_left(row, GAP);
  if (ui_slider(ui, cut_left(row, SPEED_WIDTH), &share, "The speed of time"))
    *speed = exp2(round(share * span) + SLOWEST_POWER);
  char label[16];
  snprintf(label, sizeof label, *speed < 1 ? "1/%.0f×" : "%.0f×", fmax(*speed, 1 / *speed));
  cut_left(row, GAP);
  canvas_text(ui->canvas, cut_left(row, SPEED_LABEL_WIDTH), STYLE_BODY, label);
}

void toolbar(struct sandbox *sandbox, struct ui *ui, rect box) {
  const int *moments = sandbox->history.count;
  bool paused = sandbox->simulation.paused;
  canvas_clear(ui->canvas, box, COLOR_PANEL);
  rect row = rect_inset(box, MARGIN, 9);
  if (row.width >= SIDEBAR_WIDTH + TOOLBAR_WIDTH) logo(ui, cut_left(&row, SIDEBAR_WIDTH - MARGIN));
  next_button(sandbox, ui, &row, COMMAND_SCENES, (struct button){"Scenes"});
  next_button(sandbox, ui, &row, COMMAND_SAVE, (struct button){"Save"});
  next_button(sandbox, ui, &row, COMMAND_SCREENSHOT, (struct button){"Screenshot"});
  next_button(sandbox, ui, &row, COMMAND_RESTART, (struct button){"Restart"});
  next_button(sandbox, ui, &row, COMMAND_CLEAR, (struct button){"Clear"});
  cut_left(&row, GROUP_GAP);
  next_button(sandbox, ui, &row, COMMAND_UNDO, (struct button){"Undo", .disabled = !moments[BACK]});
  next_button(sandbox, ui, &row, COMMAND_REDO,
              (struct button){"Redo", .disabled = !moments[FORWARD]});
  cut_left(&row, GROUP_GAP);
  command_button(sandbox, ui, cut_left(&row, width_for(ui, "Pause")), COMMAND_PAUSE,
                 (struct button){paused ? "Play" : "Pause", .selected = paused});
  cut_left(&row, GAP);
  next_button(sandbox, ui, &row, COMMAND_STEP, (struct button){"Step"});
  speed_slider(sandbox, ui, &row);

  row = cut_right(&row,
                  width_for(ui, "Fit") + width_for(ui, "View") + width_for(ui, "Help") + 2 * GAP);
  next_button(sandbox, ui, &row, COMMAND_FIT, (struct button){"Fit"});
  next_button(sandbox, ui, &row, COMMAND_VIEW,
              (struct button){"View", .selected = sandbox->view_panel_open});
  next_button(sandbox, ui, &row, COMMAND_HELP, (struct button){"Help"});
}

// Takes a fixed width where it can, so that changing digits do not jostle their neighbours.
static void figure(struct ui *ui, rect *row, double least_width, txs_color color,
                   const char *text) {
  struct text_style style = {12, color, ALIGN_RIGHT};
  double width = fmax(least_width, canvas_text_width(ui->canvas, style, text) + MARGIN);
  canvas_text(ui->canvas, cut_right(row, width), style, text);
}

// Hints are written for 2D, and "voxel" is as long as "texel".
static void show_hint(const struct sandbox *sandbox, struct ui *ui, rect row) {
  const char *usual = flat_space.unit;
  char hint[MESSAGE_SIZE];
  copy_text(hint, sizeof hint, ui->hint ? ui->hint : tool_info_of(sandbox, sandbox->tool)->hint);
  for (char *unit = hint; (unit = strstr(unit, usual)); unit++)
    for (int i = 0; usual[i]; i++) unit[i] = sandbox->space->unit[i];
  canvas_text(ui->canvas, row, (struct text_style){12, ui->hint ? COLOR_TEXT : COLOR_DIM}, hint);
}

void status_bar(struct sandbox *sandbox, struct ui *ui, rect box) {
  const struct simulation *simulation = &sandbox->simulation;
  char text[64];
  canvas_clear(ui->canvas, box, COLOR_PANEL);
  rect row = rect_inset(box, MARGIN, 0);
  snprintf(text, sizeof text, "%.0f fps", simulation->frames_a_second);
  figure(ui, &row, 60, COLOR_DIM, text);
  snprintf(text, sizeof text, "%u particle%s", (unsigned)simulation->particles,
           simulation->particles == 1 ? "" : "s");
  figure(ui, &row, 116, COLOR_DIM, text);
  text[0] = '\0';
  if (simulation->paused)
    snprintf(text, sizeof text, "Paused at step %llu",
             (unsigned long long)txs_step_count(sandbox->world));
  else if (simulation->behind)
    snprintf(text, sizeof text, "%s at %.0f%% of real time",
             sandbox->device.software ? "No GPU: running" : "Running",
             100 * simulation->share_of_real_time);
  figure(ui, &row, 0, COLOR_ACCENT, text);
  show_hint(sandbox, ui, row);
}
