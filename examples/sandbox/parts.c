// Small pieces that several panels share.
#include "state.h"

#include <string.h>

enum { HEADING_HEIGHT = 26 };

void heading(struct ui *ui, rect *area, const char *title, const char *value) {
  rect row = cut_top(area, HEADING_HEIGHT);
  canvas_text(ui->canvas, row, (struct text_style){10, COLOR_DIM, ALIGN_LEFT, true}, title);
  if (value) canvas_text(ui->canvas, row, (struct text_style){12, COLOR_TEXT, ALIGN_RIGHT}, value);
}

rect titled_panel(struct ui *ui, rect box, const char *title, bool *closed) {
  ui_panel(ui, box);
  rect area = rect_inset(box, MARGIN + 2, MARGIN + 2), row = cut_top(&area, ROW_HEIGHT);
  *closed = ui_button(ui, cut_right(&row, ROW_HEIGHT), (struct button){"✕", "Close (Esc)"});
  canvas_text(ui->canvas, row, STYLE_TITLE, title);
  cut_top(&area, 2 * GAP);
  return area;
}

void shortcut_label(const struct input *input, int key, bool control, char label[SHORTCUT_SIZE]) {
  const char *prefix = control ? "Ctrl+" : "";
  bool by_place = key > ' ' && key < 'a' && (key < '0' || key > '9');
  if (!key || (control && key <= 'z' && strchr(input->withheld, key)))
    label[0] = '\0';
  else if (key >= KEY_F1)
    snprintf(label, SHORTCUT_SIZE, "%sF%d", prefix, key - KEY_F1 + 1);
  else if (key == ' ' || key == KEY_DELETE)
    snprintf(label, SHORTCUT_SIZE, "%s%s", prefix, key == ' ' ? "Space" : "Delete");
  else if (by_place && input->place_label[key][0])
    snprintf(label, SHORTCUT_SIZE, "%s%s", prefix, input->place_label[key]);
  else
    snprintf(label, SHORTCUT_SIZE, "%s%c", prefix, key >= 'a' ? key - 'a' + 'A' : key);
}

void offer_hint(struct sandbox *sandbox, struct ui *ui, rect box, const char *hint, int key,
                bool control) {
  if (!ui_hovered(ui, box)) return;
  char shortcut[SHORTCUT_SIZE];
  shortcut_label(ui->input, key, control, shortcut);
  snprintf(sandbox->hint, sizeof sandbox->hint, shortcut[0] ? "%s  (%s)" : "%s", hint, shortcut);
  ui->hint = sandbox->hint;
}
