// Where the parts of the window go, in points.
#ifndef SANDBOX_LAYOUT_H
#define SANDBOX_LAYOUT_H

#include "geometry.h"

enum { SIDEBAR_WIDTH = 256, TOOLBAR_HEIGHT = 48, STATUS_HEIGHT = 32 };
enum { MARGIN = 12, GAP = 4, ROW_HEIGHT = 28 };
enum { PANEL_WIDTH = 280, VIEW_PANEL_HEIGHT = 356, INSPECTOR_HEIGHT = 336, BODY_FACTS_HEIGHT = 60 };

struct layout {
  rect toolbar, status_bar, sidebar, viewport;
};

static inline struct layout layout_of(rect window) {
  struct layout layout;
  layout.toolbar = cut_top(&window, TOOLBAR_HEIGHT);
  layout.status_bar = cut_bottom(&window, STATUS_HEIGHT);
  layout.sidebar = cut_left(&window, SIDEBAR_WIDTH);
  layout.viewport = window;
  return layout;
}

#endif
