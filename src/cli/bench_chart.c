// The benchmark as an SVG chart: a panel for each scene, with speed against size on log scales.
#include "cli/bench.h"

#include "base/output.h"
#include "cli/svg.h"

#include <math.h>

// In pixels. A plot sits in its panel, with room for a title above and figures on both sides.
enum { HEAD = 128, FOOT = 44, COLUMNS = 3, LEGEND_PITCH = 160 };
enum { PANEL_WIDTH = 380, PANEL_HEIGHT = 340, PLOT_LEFT = 44, PLOT_TOP = 48 };
enum { PLOT_WIDTH = 272, PLOT_HEIGHT = 252, PLOT_INSET = 14, LINE_HEIGHT = 13 };

// One line, in each panel that has scores for it.
typedef struct series {
  txs_backend backend;
  method method;
  bool no_sleep;
} series;

enum { MOST_SERIES = PATH_LIMIT * (METHOD_COUNT + 1) };

typedef struct chart {
  FILE *file;
  const suite *all;
  series lines[MOST_SERIES]; // from the back to the front
  int line_count;
  double slowest, fastest;  // powers of ten
  double smallest, largest; // powers of two of the side
} chart;

static const char *color_of(series line) {
  if (line.method == METHOD_BINS) return "#3d444d";
  if (line.method == METHOD_SORTED_BINS) return "#8c6d31";
  return line.method == METHOD_MIXED_BINS ? "#cc79a7" : path_color(line.backend);
}

static void write_stroke(const chart *self, series line) {
  bool main_line = line.method == METHOD_STEP && !line.no_sleep;
  const char *dashes = line.no_sleep ? "1 4" : line.method == METHOD_COPY ? "7 5" : "none";
  svg_stroke(self->file, color_of(line), main_line ? 2.5 : 1.5, dashes);
}

// The line's speed in the scene and size of a step's score, or 0.
static double pace_beside(const chart *self, const score *step, series line) {
  trial wanted = step->trial;
  wanted.backend = line.backend;
  wanted.method = line.method;
  const score *found = find_score(self->all, wanted);
  return found ? pace_of(line.no_sleep ? &found->no_sleep : &found->time, step->particles) : 0;
}

static bool is_step_on(const score *result, txs_backend backend) {
  return result->trial.method == METHOD_STEP && result->trial.backend == backend;
}

// Keeps the line if it has any point, and widens the scales to hold it.
static void offer_line(chart *self, series line) {
  bool used = false;
  for (const score *at = self->all->scores; at < self->all->scores + self->all->count; at++) {
    double pace = is_step_on(at, line.backend) ? pace_beside(self, at, line) : 0;
    if (pace <= 0) continue;
    used = true;
    self->slowest = fmin(self->slowest, floor(log10(pace)));
    self->fastest = fmax(self->fastest, floor(log10(pace)) + 1);
    if (at->trial.scene == SCENE_FALL) continue;
    self->smallest = fmin(self->smallest, log2(at->trial.width));
    self->largest = fmax(self->largest, log2(at->trial.width));
  }
  if (used) self->lines[self->line_count++] = line;
}

static double x_of(const chart *self, trial run) {
  double range = self->largest - self->smallest;
  if (run.scene == SCENE_FALL || range <= 0) return PLOT_WIDTH / 2.0;
  return PLOT_INSET + (log2(run.width) - self->smallest) / range * (PLOT_WIDTH - 2 * PLOT_INSET);
}

static double y_of(const chart *self, double pace) {
  return (self->fastest - log10(pace)) / (self->fastest - self->slowest) * PLOT_HEIGHT;
}

static void write_axes(const chart *self, bench_scene scene) {
  for (int power = (int)self->slowest; power <= self->fastest; power++) {
    static const char *const prefixes[] = {"", " k", " M", " G", " T"};
    int thousands = (int)fmin(fmax(power, 0) / 3, 4);
    figure mark;
    snprintf(mark.text, sizeof mark.text, "%g%s", pow(10, power - 3 * thousands),
             prefixes[thousands]);
    svg_grid_line(self->file, y_of(self, pow(10, power)), PLOT_WIDTH, mark.text);
  }
  double free_from = -PLOT_WIDTH;
  for (const score *at = self->all->scores; at < self->all->scores + self->all->count; at++) {
    double x = x_of(self, at->trial);
    if (at->trial.scene != scene || scene == SCENE_FALL || x < free_from) continue;
    fprintf(self->file, "<text x='%.1f' y='%d' class='below'>%d%s</text>\n", x, PLOT_HEIGHT + 16,
            at->trial.width, at->trial.depth ? "&#179;" : "&#178;");
    free_from = x + 40;
  }
}

// Returns the speed at its last point, or 0 if it has none.
static double write_line(const chart *self, bench_scene scene, series line) {
  double xs[MOST_SIZES], ys[MOST_SIZES], last = 0;
  int count = 0;
  for (const score *at = self->all->scores; at < self->all->scores + self->all->count; at++) {
    if (at->trial.scene != scene || !is_step_on(at, line.backend)) continue;
    double pace = pace_beside(self, at, line);
    if (pace <= 0) continue;
    xs[count] = x_of(self, at->trial);
    ys[count++] = y_of(self, last = pace);
  }
  if (count == 0) return 0;
  fputs("<path d='", self->file);
  if (count == 1) fprintf(self->file, "M%d %.1fH%d", PLOT_INSET, ys[0], PLOT_WIDTH - PLOT_INSET);
  for (int i = 0; count > 1 && i < count; i++)
    fprintf(self->file, "%c%.1f %.1f", i ? 'L' : 'M', xs[i], ys[i]);
  fputc('\'', self->file);
  write_stroke(self, line);
  for (int i = 0; i < count && line.method != METHOD_COPY && !line.no_sleep; i++)
    svg_dot(self->file, xs[i], ys[i], 3, color_of(line));
  return last;
}

// From the top down, each moved clear of the one above. Uses the speeds up.
static void write_end_values(const chart *self, bench_scene scene, double paces[MOST_SERIES]) {
  double x = PLOT_WIDTH - PLOT_INSET;
  for (const score *at = self->all->scores; at < self->all->scores + self->all->count; at++)
    if (at->trial.scene == scene && at->trial.width > exp2(self->smallest) + 0.5 &&
        scene != SCENE_FALL)
      x = x_of(self, at->trial);
  for (double free_from = 0;;) {
    int top = 0;
    for (int i = 1; i < self->line_count; i++)
      if (paces[i] > paces[top]) top = i;
    if (paces[top] <= 0) return;
    char attributes[64];
    snprintf(attributes, sizeof attributes, "class='value' style='fill:%s'",
             color_of(self->lines[top]));
    double y = fmax(y_of(self, paces[top]) + 4, free_from);
    svg_text(self->file, x + PLOT_INSET + 5, y, attributes, quantity_of(paces[top]).text);
    free_from = y + LINE_HEIGHT;
    paces[top] = 0;
  }
}

static void write_panel(const chart *self, bench_scene scene, int place) {
  svg_plot_begin(self->file, SVG_MARGIN + place % COLUMNS * PANEL_WIDTH + PLOT_LEFT,
                 HEAD + place / COLUMNS * PANEL_HEIGHT + PLOT_TOP, PLOT_WIDTH, PLOT_HEIGHT,
                 scene_names[scene],
                 (self->all->in_3d ? scene_captions_3d : scene_captions)[scene]);
  write_axes(self, scene);
  double paces[MOST_SERIES] = {0};
  for (int i = 0; i < self->line_count; i++) {
    series line = self->lines[i];
    double last = write_line(self, scene, line);
    if (line.method != METHOD_COPY && !line.no_sleep) paces[i] = last;
  }
  write_end_values(self, scene, paces);
  svg_plot_end(self->file);
}

// A column for each path, and one for the bins.
static void write_legend(const chart *self) {
  int rows[PATH_LIMIT] = {0}, columns[PATH_LIMIT] = {0}, column_count = 0;
  for (int i = self->line_count - 1; i >= 0; i--) {
    series line = self->lines[i];
    int group = line.method == METHOD_STEP || line.method == METHOD_COPY ? (int)line.backend : 0;
    if (rows[group] == 0) columns[group] = column_count++;
    int x = SVG_MARGIN + columns[group] * LEGEND_PITCH, y = 76 + rows[group]++ * 16;
    char label[64];
    snprintf(label, sizeof label, "%s%s", label_of(line.backend, line.method).text,
             line.no_sleep ? ", no sleep" : "");
    fprintf(self->file, "<path d='M%d %dh26'", x, y);
    write_stroke(self, line);
    svg_text(self->file, x + 33, y + 4, "", label);
  }
}

static void write_page(const chart *self) {
  bench_scene shown[SCENE_COUNT];
  int panels = 0;
  for (bench_scene scene = 0; scene < SCENE_COUNT; scene++) {
    bool run = false;
    for (int i = 0; i < self->all->count; i++) run |= self->all->scores[i].trial.scene == scene;
    if (run && self->line_count > 0) shown[panels++] = scene;
  }
  int width = 2 * SVG_MARGIN + (panels < COLUMNS ? COLUMNS - 1 : COLUMNS) * PANEL_WIDTH;
  int height = HEAD + (panels + COLUMNS - 1) / COLUMNS * PANEL_HEIGHT + FOOT;
  svg_page page = {self->file, &self->all->info, width, height};
  svg_begin(&page, "Particle-steps a second, by world size");
  write_legend(self);
  for (int i = 0; i < panels; i++) write_panel(self, shown[i], i);
  svg_end(&page,
          "Higher is faster. A copy only reads and writes each texel. The bins are a particle "
          "array under the same contact law.");
}

status write_chart(const suite *all, const char *path) {
  txs_output output;
  TRY(cannot_write(path, txs_output_open(&output, path)));
  chart self = {output.file, all, .slowest = INFINITY, .smallest = INFINITY};
  for (method how = METHOD_SORTED_BINS; how >= METHOD_BINS; how--)
    offer_line(&self, (series){TXS_BACKEND_COMPUTE, how});
  for (int backend = PATH_LIMIT - 1; backend >= TXS_BACKEND_FRAGMENT; backend--) {
    offer_line(&self, (series){backend, METHOD_COPY});
    offer_line(&self, (series){backend, METHOD_STEP, .no_sleep = true});
    offer_line(&self, (series){backend, METHOD_STEP});
  }
  write_page(&self);
  return cannot_write(path, txs_output_commit(&output));
}
