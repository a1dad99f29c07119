#include "widgets.h"
#include "utf8.h"

#include <string.h>

enum { KNOB_RADIUS = 7, SCROLL_BAR_WIDTH = 12, POINTS_A_NOTCH = 40 };

struct ui ui_begin(struct canvas *canvas, const struct input *input) {
  return (struct ui){canvas, input, canvas_bounds(canvas), NULL};
}

static bool reaches(const struct ui *ui, rect box, vec2 at) {
  return rect_holds(box, at) && rect_holds(ui->reach, at);
}

static bool ui_dragged(const struct ui *ui, rect box) {
  return (ui->input->held | ui->input->released) & BUTTON_LEFT &&
         reaches(ui, box, ui->input->pressed_at);
}

bool ui_hovered(const struct ui *ui, rect box) {
  if (ui->input->held) return ui_dragged(ui, box);
  return ui->input->hovering && reaches(ui, box, ui->input->pointer);
}

bool ui_clicked(const struct ui *ui, rect box) {
  return ui->input->released & BUTTON_LEFT && ui_dragged(ui, box) &&
         reaches(ui, box, ui->input->pointer);
}

static bool offer_hint(struct ui *ui, rect box, const char *hint) {
  bool hovered = ui_hovered(ui, box);
  if (hovered) ui->hint = hint;
  return hovered;
}

void ui_panel(struct ui *ui, rect box) {
  canvas_rect(ui->canvas, box, CORNER_RADIUS + 4, COLOR_BORDER);
  canvas_rect(ui->canvas, rect_inset(box, 1, 1), CORNER_RADIUS + 3, COLOR_PANEL);
}

txs_color ui_button_face(struct ui *ui, rect box, struct button button) {
  txs_color face = button.selected ? COLOR_ACCENT : COLOR_WIDGET;
  if (offer_hint(ui, box, button.hint) && !button.disabled)
    face = color_mix(face, COLOR_WHITE, ui_dragged(ui, box) ? 0.2 : 0.1);
  canvas_rect(ui->canvas, box, CORNER_RADIUS, color_fade(face, button.disabled ? 0.5 : 1));
  return color_fade(button.selected ? COLOR_BACKDROP : COLOR_TEXT, button.disabled ? 0.35 : 1);
}

bool ui_button(struct ui *ui, rect box, struct button button) {
  struct text_style style = {STYLE_BODY.size, ui_button_face(ui, box, button), ALIGN_CENTRE};
  if (button.label) canvas_text(ui->canvas, rect_inset(box, 3, 0), style, button.label);
  return !button.disabled && ui_clicked(ui, box);
}

bool ui_slider(struct ui *ui, rect box, double *share, const char *hint) {
  double before = *share, y = rect_centre(box).y;
  vec2 start = {box.x + KNOB_RADIUS, y}, end = {box.x + box.width - KNOB_RADIUS, y};
  if (ui_dragged(ui, box))
    *share = clamp((ui->input->pointer.x - start.x) / (end.x - start.x), 0, 1);
  vec2 knob = vec2_mix(start, end, clamp(*share, 0, 1));
  canvas_line(ui->canvas, start, end, 4, COLOR_BORDER);
  canvas_line(ui->canvas, start, knob, 4, COLOR_ACCENT);
  canvas_circle(ui->canvas, knob, KNOB_RADIUS + offer_hint(ui, box, hint), COLOR_TEXT);
  return *share != before;
}

static vec2 snap_dial(vec2 value) {
  const double snap = 0.14;
  if (fabs(value.x) < snap) value.x = 0;
  if (fabs(value.y) < snap) value.y = 0;
  return vec2_scale(value, 1 / fmax(1, vec2_length(value)));
}

bool ui_dial(struct ui *ui, rect box, vec2 *value, const char *hint) {
  vec2 before = *value, centre = rect_centre(box);
  double radius = fmin(box.width, box.height) / 2, travel = radius - KNOB_RADIUS;
  if (ui_dragged(ui, box))
    *value = snap_dial(vec2_scale(vec2_sub(ui->input->pointer, centre), 1 / travel));
  vec2 knob = vec2_add(centre, vec2_scale(*value, travel / fmax(1, vec2_length(*value))));
  canvas_circle(ui->canvas, centre, radius, COLOR_WIDGET);
  canvas_ring(ui->canvas, centre, travel / 2, 1, COLOR_BORDER);
  canvas_ring(ui->canvas, centre, radius, 1, COLOR_BORDER);
  canvas_line(ui->canvas, centre, knob, 3, COLOR_ACCENT);
  canvas_circle(ui->canvas, knob, KNOB_RADIUS - 1 + offer_hint(ui, box, hint), COLOR_TEXT);
  return value->x != before.x || value->y != before.y;
}

static bool edit_text(const struct input *input, char *text, size_t size, bool *selected) {
  int erased = 0;
  for (int i = 0; i < input->key_count; i++) erased += input->keys[i].key == KEY_BACKSPACE;
  if (!erased && !input->typed[0]) return false;
  if (*selected) text[0] = '\0';
  *selected = false;
  for (; erased > 0; erased--) text[utf8_previous(text, text + strlen(text)) - text] = '\0';
  size_t length = strlen(text), added = strlen(input->typed);
  if (length + added < size) memcpy(text + length, input->typed, added + 1);
  return true;
}

bool ui_text_field(struct ui *ui, rect box, char *text, size_t size, bool *selected) {
  bool changed = edit_text(ui->input, text, size, selected);
  if (ui_clicked(ui, box)) *selected = !*selected;
  canvas_rect(ui->canvas, box, CORNER_RADIUS, COLOR_BACKDROP);
  canvas_frame(ui->canvas, box, CORNER_RADIUS, 1, COLOR_ACCENT);
  rect line = rect_inset(box, 10, 8);
  const char *shown = text + strlen(text); // the end, where the typing is
  while (shown > text &&
         canvas_text_width(ui->canvas, STYLE_BODY, utf8_previous(text, shown)) <= line.width)
    shown = utf8_previous(text, shown);
  rect written = {line.x, line.y, canvas_text_width(ui->canvas, STYLE_BODY, shown), line.height};
  if (*selected) canvas_rect(ui->canvas, written, 2, color_fade(COLOR_ACCENT, 0.35));
  canvas_text(ui->canvas, line, STYLE_BODY, shown);
  canvas_rect(ui->canvas, (rect){line.x + written.width + 1, line.y, 1, line.height}, 0,
              COLOR_TEXT);
  return changed;
}

static void scroll_bar(struct ui *ui, rect track, double height, double *offset) {
  double shown = track.height / height;
  if (ui_dragged(ui, track)) *offset = (ui->input->pointer.y - track.y) / shown - track.height / 2;
  *offset = clamp(*offset, 0, height - track.height);
  rect thumb = {track.x + track.width - 6, track.y + *offset * shown, 5, track.height * shown};
  canvas_rect(ui->canvas, thumb, 3, ui_hovered(ui, track) ? COLOR_TEXT : COLOR_DIM);
}

rect ui_scroll_begin(struct ui *ui, rect box, double height, double *offset, rect *outer) {
  if (height > box.height) {
    if (ui_hovered(ui, box)) *offset -= ui->input->wheel * POINTS_A_NOTCH;
    scroll_bar(ui, cut_right(&box, SCROLL_BAR_WIDTH), height, offset);
  } else {
    *offset = 0;
  }
  *outer = ui->reach;
  if (rect_holds(ui->reach, rect_centre(box))) ui->reach = box;
  canvas_clip(ui->canvas, box);
  return (rect){box.x, box.y - *offset, box.width, height};
}

void ui_scroll_end(struct ui *ui, rect outer) {
  ui->reach = outer;
  canvas_clip(ui->canvas, canvas_bounds(ui->canvas));
}
