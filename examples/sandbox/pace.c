#include "pace.h"
#include "geometry.h"
#include "stopwatch.h"

#include <string.h>

enum { FIRST_STEPS = 4, MOST_STEPS = 4096 };
static const double LONGEST_FRAME = 1.0 / 24;

void gauge_add(struct gauge *gauge, double reading) {
  gauge->readings[gauge->next] = reading;
  gauge->next = (gauge->next + 1) % GAUGE_READINGS;
  if (gauge->count < GAUGE_READINGS) gauge->count++;
}

double gauge_value(const struct gauge *gauge) {
  if (gauge->count == 0) return 0;
  double sorted[GAUGE_READINGS];
  memcpy(sorted, gauge->readings, sizeof sorted);
  sort_times(sorted, gauge->count);
  return sorted[(gauge->count - 1) / 2];
}

int affordable_steps(double step_seconds, double other_seconds) {
  if (step_seconds <= 0) return FIRST_STEPS;
  // Where drawing alone overruns the frame, starving the simulation would gain little.
  double budget = fmax(LONGEST_FRAME - other_seconds, other_seconds / 2);
  return (int)clamp(budget / step_seconds, 1, MOST_STEPS);
}
