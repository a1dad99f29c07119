// The help overlay, made from the same tables that the keys are read from.
#include "state.h"

#include <string.h>

enum { HELP_WIDTH = 856, HELP_HEIGHT = 496, LINE_HEIGHT = 20, KEY_WIDTH = 92, COLUMN_GAP = 16 };
enum { LETTER_WIDTH = 34 };

static void help_line_at(struct ui *ui, rect *column, double key_width, const char *keys,
                         const char *meaning) {
  rect row = cut_top(column, LINE_HEIGHT);
  struct text_style style = {11, COLOR_ACCENT, ALIGN_CENTRE, strlen(keys) == 1};
  rect cap = rect_inset(cut_left(&row, key_width), 0, 1.5);
  cap.width = fmax(22, canvas_text_width(ui->canvas, style, keys) + 12);
  canvas_rect(ui->canvas, cap, 4, COLOR_WIDGET);
  canvas_text(ui->canvas, cap, style, keys);
  canvas_text(ui->canvas, row, (struct text_style){12, COLOR_TEXT}, meaning);
}

static void help_line(struct ui *ui, rect *column, const char *keys, const char *meaning) {
  help_line_at(ui, column, KEY_WIDTH, keys, meaning);
}

static void key_line(struct ui *ui, rect *column, int key, bool control, const char *meaning) {
  char label[SHORTCUT_SIZE];
  shortcut_label(ui->input, key, control, label);
  if (label[0]) help_line(ui, column, label, meaning);
}

static void command_lines(struct ui *ui, rect *column, enum command first, enum command last) {
  for (const struct command_info *info = &command_infos[first]; info <= &command_infos[last];
       info++)
    key_line(ui, column, info->key, info->control, info->hint);
}

static void pointer_column(const struct sandbox *sandbox, struct ui *ui, rect column) {
  bool orbits = has_voxels(sandbox->world);
  heading(ui, &column, "MOUSE AND TOUCH", NULL);
  help_line(ui, &column, "Left button", "Use the tool");
  help_line(ui, &column, "Right button", "Erase");
  if (orbits) help_line(ui, &column, "Ctrl+button", "Swap slice and surface");
  help_line(ui, &column, "Middle", orbits ? "Orbit; with Shift, pan" : "Pan");
  help_line(ui, &column, "Wheel", orbits ? "Zoom" : "Zoom at the pointer");
  help_line(ui, &column, "Shift+wheel", "Brush size");
  help_line(ui, &column, "Two fingers", orbits ? "Orbit and zoom" : "Pan and zoom");
  help_line(ui, &column, "Drop a file", "Open it");
  cut_top(&column, MARGIN);
  heading(ui, &column, "TOOLS", NULL);
  rect left = cut_left(&column, column.width / 2), halves[] = {left, column};
  for (int tool = 0; tool < TOOL_COUNT; tool++) {
    const struct tool_info *info = tool_info_of(sandbox, tool);
    char label[SHORTCUT_SIZE], name[32];
    shortcut_label(ui->input, info->key, false, label);
    snprintf(name, sizeof name, "%s%s", info->name, info->unavailable ? " (2D)" : "");
    help_line_at(ui, &halves[2 * tool / TOOL_COUNT], LETTER_WIDTH, label, name);
  }
}

static void editing_column(struct ui *ui, rect column) {
  heading(ui, &column, "DRAWING", NULL);
  help_line(ui, &column, "1 to 9", "Choose a material");
  command_lines(ui, &column, COMMAND_UNDO, COMMAND_LARGER);
  cut_top(&column, MARGIN);
  heading(ui, &column, "TIME, GRAVITY AND SOUND", NULL);
  command_lines(ui, &column, COMMAND_PAUSE, COMMAND_MUTE);
  cut_top(&column, MARGIN);
  heading(ui, &column, "INSPECTOR", NULL);
  command_lines(ui, &column, COMMAND_FIND, COMMAND_DELETE);
}

static void viewing_column(const struct sandbox *sandbox, struct ui *ui, rect column) {
  bool orbits = has_voxels(sandbox->world);
  heading(ui, &column, "WORLDS", NULL);
  command_lines(ui, &column, COMMAND_SCENES, COMMAND_QUIT);
  cut_top(&column, MARGIN);
  heading(ui, &column, "VIEW", NULL);
  help_line(ui, &column, "Arrows", orbits ? "Orbit; with Shift, pan" : "Pan");
  command_lines(ui, &column, orbits ? COMMAND_NEARER : COMMAND_ZOOM_OUT, COMMAND_BACKEND);
  key_line(ui, &column, KEY_F11, false, "Full screen");
}

void help_draw(struct sandbox *sandbox, struct ui *ui) {
  rect area = dialog_frame(sandbox, ui, (vec2){HELP_WIDTH, HELP_HEIGHT}, "Controls");
  pointer_column(sandbox, ui, grid_cell(area, 3, area.height, COLUMN_GAP, 0));
  editing_column(ui, grid_cell(area, 3, area.height, COLUMN_GAP, 1));
  viewing_column(sandbox, ui, grid_cell(area, 3, area.height, COLUMN_GAP, 2));
}
