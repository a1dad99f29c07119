// Measures what a frame costs, and bounds its steps so that a slow machine stays responsive.
#ifndef SANDBOX_PACE_H
#define SANDBOX_PACE_H

enum { GAUGE_READINGS = 7 };

// The median of the latest readings, which ignores a hiccup such as a shader being compiled.
struct gauge {
  double readings[GAUGE_READINGS];
  int count, next;
};

void gauge_add(struct gauge *gauge, double reading);
// 0 before the first reading.
double gauge_value(const struct gauge *gauge);

// The most steps a frame should take, given the seconds that one takes (0: not yet known) and the
// seconds that the rest of a frame takes.
int affordable_steps(double step_seconds, double other_seconds);

#endif
