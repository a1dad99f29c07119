// Immediate-mode widgets: each call draws one and says what the user did to it. A widget is known
// by its rectangle, and owns the pointer while a press that began inside it lasts.
#ifndef COMMON_WIDGETS_H
#define COMMON_WIDGETS_H

#include "canvas.h"
#include "input.h"

#define COLOR_BACKDROP 0x0B0D12FFU
#define COLOR_PANEL 0x171A22FFU
#define COLOR_WIDGET 0x252A36FFU
#define COLOR_BORDER 0x343B4BFFU
#define COLOR_TEXT 0xE9ECF2FFU
#define COLOR_DIM 0x98A1B3FFU
#define COLOR_ACCENT 0xF5BE5BFFU
#define COLOR_DANGER 0xFF7B6EFFU
#define COLOR_WHITE 0xFFFFFFFFU

#define STYLE_BODY ((struct text_style){13, COLOR_TEXT})
#define STYLE_DIM ((struct text_style){12, COLOR_DIM})
#define STYLE_TITLE ((struct text_style){17, COLOR_TEXT, ALIGN_LEFT, true})

enum { CORNER_RADIUS = 6 };

struct ui {
  struct canvas *canvas;
  const struct input *input;
  rect reach; // widgets answer the pointer only here; a dialog sets it to nothing for those below
  const char *hint; // of the widget under the pointer, or null
};

struct button {
  const char *label, *hint;
  bool selected, disabled;
};

// Starts a frame, after canvas_begin.
struct ui ui_begin(struct canvas *canvas, const struct input *input);

// For widgets of your own.
bool ui_hovered(const struct ui *ui, rect box);
bool ui_clicked(const struct ui *ui, rect box);
// Draws a button's background, and returns the colour for what goes on it.
txs_color ui_button_face(struct ui *ui, rect box, struct button button);

void ui_panel(struct ui *ui, rect box);
// True when clicked.
bool ui_button(struct ui *ui, rect box, struct button button);
// From 0 to 1. These three return true when they change their value.
bool ui_slider(struct ui *ui, rect box, double *share, const char *hint);
// A vector within the unit circle. It snaps to the centre and to the axes.
bool ui_dial(struct ui *ui, rect box, vec2 *value, const char *hint);
// Takes all typing. While `*selected`, the next key replaces the whole text.
bool ui_text_field(struct ui *ui, rect box, char *text, size_t size, bool *selected);

// Confines widgets to `box`, which the wheel and a bar on its right scroll over `height` points of
// content. Returns the content's rectangle. `outer` keeps what ui_scroll_end restores.
rect ui_scroll_begin(struct ui *ui, rect box, double height, double *offset, rect *outer);
void ui_scroll_end(struct ui *ui, rect outer);

#endif
