// A column of labelled controls, each of which takes the next row.
#ifndef SANDBOX_FORM_H
#define SANDBOX_FORM_H

#include "widgets.h"

struct form {
  struct ui *ui;
  rect area; // what is left
};

// Its slider is finer at the low end, unless it is `even`.
struct setting {
  const char *label, *hint;
  double least, most;
  double step;        // default: two significant digits
  const char *prefix; // of the value
  bool even;
};

void form_heading(struct form *form, const char *title, const char *value);
// True when it changes the value.
bool form_slider(struct form *form, double *value, struct setting setting);
// Side by side. Returns the index of the one that was clicked, or -1.
int form_buttons(struct form *form, const struct button *buttons, int count);

#endif
