#ifndef COMMON_STOPWATCH_H
#define COMMON_STOPWATCH_H

// Seconds from an arbitrary start, never going back.
double seconds_now(void);

#endif
