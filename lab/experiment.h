// An experiment runs a case, and gives what it measured beside what a reference says.
// Lengths are in texels and times in seconds. A failed call of the library ends the program.
#ifndef LAB_EXPERIMENT_H
#define LAB_EXPERIMENT_H

#include "bench/support.h"

enum { MOST_CASES = 24, MOST_READINGS = 3, MOST_PLOTS = 2, MOST_POINTS = 160 };

typedef struct lab_case {
  int width, height; // of the water or the sand, as it is painted
  double gravity;
  int slot;        // the width of an opening in the floor
  int body;        // the diameter of a collider
  double friction; // default: that of `sand`
  int depth;       // in 3D, where the opening is round
} lab_case;

typedef enum comparison { WITHIN_TOLERANCE, UNDER, AT_LEAST, BETWEEN } comparison;

typedef struct reading {
  const char *quantity;
  double measured, reference; // NaN was not measurable, and is a miss
  comparison wanted;
  double most; // with BETWEEN, where the reference is the least
} reading;

typedef struct trace {
  int count;
  double x[MOST_POINTS], y[MOST_POINTS];
} trace;

typedef struct outcome {
  int reading_count;
  reading readings[MOST_READINGS];
  trace traces[MOST_PLOTS]; // one point is drawn as a dot, and more as a line
} outcome;

// Its axes have no units where that lets all the cases share one reference.
typedef struct plot {
  const char *heading, *y_label, *x_label;
  double (*reference)(double x);
  bool banded; // the tolerance applies to y
  bool log_x;
} plot;

typedef struct experiment {
  const char *name, *title, *source;
  double tolerance; // as a share of the reference
  void (*run)(const setting *on, lab_case given, outcome *result);
  plot plots[MOST_PLOTS];
  lab_case cases[MOST_CASES], small_cases[MOST_CASES]; // those in use come first
  // If not null, it fits a law to the outcomes of two cases or more.
  void (*fit)(const outcome *outcomes, int count, outcome *result);
} experiment;

extern const experiment silo, silo_3d, collapse, dam_break, sloshing, outflow, buoyancy, tank;
enum { EXPERIMENT_COUNT = 8 };
extern const experiment *const experiments[EXPERIMENT_COUNT];

int count_cases(const lab_case cases[MOST_CASES]);
void add_reading(outcome *result, reading taken);
void add_point(trace *line, double x, double y);

// As a share of the reference.
double error_of(reading taken);
bool is_miss(reading taken, double tolerance);

#endif
