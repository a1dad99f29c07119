#ifndef COMMON_STOPWATCH_H
#define COMMON_STOPWATCH_H

#include <time.h>

// Seconds from an arbitrary start, never going back.
static inline double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
