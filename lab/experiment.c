#include "lab/experiment.h"

#include <assert.h>
#include <math.h>

const experiment *const experiments[EXPERIMENT_COUNT] = {&silo,     &silo_3d, &collapse, &dam_break,
                                                         &sloshing, &outflow, &buoyancy, &tank};

int count_cases(const lab_case cases[MOST_CASES]) {
  int count = 0;
  while (count < MOST_CASES && cases[count].width > 0) count++;
  return count;
}

void add_reading(outcome *result, reading taken) {
  assert(result->reading_count < MOST_READINGS);
  result->readings[result->reading_count++] = taken;
}

void add_point(trace *line, double x, double y) {
  if (!isfinite(x) || !isfinite(y)) return;
  assert(line->count < MOST_POINTS);
  line->x[line->count] = x;
  line->y[line->count++] = y;
}

double error_of(reading taken) { return taken.measured / taken.reference - 1; }

bool is_miss(reading taken, double tolerance) {
  if (taken.wanted == UNDER) return !(taken.measured < taken.reference);
  if (taken.wanted == AT_LEAST) return !(taken.measured >= taken.reference);
  if (taken.wanted == BETWEEN)
    return !(taken.measured >= taken.reference && taken.measured <= taken.most);
  return !(fabs(error_of(taken)) <= tolerance);
}
