// What the charts of `bench` and `compare` share: the page, its text and the paths' colours.
#ifndef TXS_CLI_SVG_H
#define TXS_CLI_SVG_H

#include <stdio.h>
#include <texelsand.h>

enum { SVG_MARGIN = 24 }; // pixels

typedef struct svg_page {
  FILE *file;
  const txs_device_info *device; // that was timed
  int width, height;
} svg_page;

// The title and the device's name take the top 60 pixels.
void svg_begin(const svg_page *page, const char *title);
// The note and any caveat about the device take the lowest 44.
void svg_end(const svg_page *page, const char *note);
// Any text. `attributes` may give a class: scene (a heading), value, left or below.
void svg_text(FILE *file, double x, double y, const char *attributes, const char *text);
const char *path_color(txs_backend backend);

#endif
