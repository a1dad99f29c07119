// For the programs and benchmarks, which time things. It is no part of the library.
#ifndef STOPWATCH_H
#define STOPWATCH_H

#include <stddef.h>

// Seconds from an arbitrary start, never going back.
double seconds_now(void);
// Shortest first.
void sort_times(double *times, size_t count);

#endif
