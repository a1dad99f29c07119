// A comparison as an SVG chart: a bar for each path's time a step.
#include "base/output.h"
#include "cli/compare.h"
#include "cli/svg.h"

#include <math.h>

// In pixels. A bar has its path's name on the left, and its figures on the right.
enum { WIDTH = 808, HEAD = 120, FOOT = 56, ROW_PITCH = 34, BAR_HEIGHT = 22 };
enum { BAR_LEFT = SVG_MARGIN + 92, LONGEST_BAR = 470, GAP = 8 };

static void write_bar(FILE *file, const path *on, int middle, double pixels_a_ms) {
  const timing *time = &on->time;
  fprintf(file, "<rect x='%d' y='%d' width='%.1f' height='%d' fill='%s'/>\n", BAR_LEFT,
          middle - BAR_HEIGHT / 2, time->median * pixels_a_ms, BAR_HEIGHT, path_color(on->backend));
  double low = BAR_LEFT + time->low * pixels_a_ms, high = BAR_LEFT + time->high * pixels_a_ms;
  fprintf(file, "<path d='M%.1f %dv8m0 -4H%.1fm0 -4v8' fill='none' stroke='#1f2328'/>\n", low,
          middle - 4, high);
  bool fastest = on->time_over_fastest == 1;
  char figures[96];
  snprintf(figures, sizeof figures, "%s ms, %s%s", figure_of(time->median).text,
           fastest ? "the fastest" : figure_of(on->time_over_fastest).text,
           fastest ? "" : " times as long");
  svg_text(file, high + GAP, middle + 4, "class='value'", figures);
}

static void write_rows(FILE *file, const comparison *self) {
  double longest_ms = 0;
  for (int i = 0; i < self->path_count; i++)
    longest_ms = fmax(longest_ms, self->paths[i].time.high);
  for (int i = 0; i < self->path_count; i++) {
    const path *on = &self->paths[i];
    int middle = HEAD + i * ROW_PITCH + ROW_PITCH / 2;
    svg_text(file, BAR_LEFT - GAP, middle + 4, "class='left'", label_for(on).text);
    if (on->time_over_fastest > 0)
      write_bar(file, on, middle, LONGEST_BAR / longest_ms);
    else
      svg_text(file, BAR_LEFT, middle + 4, "", *on->unavailable ? "unavailable" : "not timed");
  }
}

static void write_page(FILE *file, const comparison *self) {
  svg_page page = {file, &self->info, WIDTH, HEAD + self->path_count * ROW_PITCH + FOOT};
  svg_begin(&page, "Milliseconds a step, by path");
  svg_text(file, SVG_MARGIN, 88, "class='scene'", self->scene + txs_folder_length(self->scene));
  char caption[128];
  snprintf(caption, sizeof caption, "%s, %lld steps%s.%s", extent_of(&self->world).text,
           self->steps, self->no_sleep ? ", no sleep" : "",
           self->difference.paths[0] ? " The paths disagree: their hashes differ." : "");
  svg_text(file, SVG_MARGIN, 104, "", caption);
  write_rows(file, self);
  svg_end(&page, "Shorter is faster. A bar is the median of the batches, and half of them lie "
                 "within its bracket.");
}

status write_comparison_chart(const comparison *self, const char *file) {
  txs_output output;
  TRY(cannot_write(file, txs_output_open(&output, file)));
  write_page(output.file, self);
  return cannot_write(file, txs_output_commit(&output));
}
