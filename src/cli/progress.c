#include "cli/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#ifdef _WIN32
#include <windows.h>
#endif

#define SECONDS_BETWEEN_DRAWS 0.05

static int shown_width;
static double shown_at;

double now(void) {
#ifdef _WIN32
  LARGE_INTEGER ticks, ticks_a_second;
  QueryPerformanceCounter(&ticks);
  QueryPerformanceFrequency(&ticks_a_second);
  return (double)ticks.QuadPart / (double)ticks_a_second.QuadPart;
#else
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
#endif
}

void progress_show(uint64_t done, uint64_t total, double seconds) {
  static const char bar[] = "########################";
  enum { BAR_WIDTH = sizeof bar - 1 };
  if (!done || now() - shown_at < SECONDS_BETWEEN_DRAWS || !isatty(STDERR_FILENO)) return;
  double share = (double)done / (double)total;
  int width =
      fprintf(stderr, "\r[%-*.*s] %3.0f%%  step %" PRIu64 " of %" PRIu64 ", %.0f s left", BAR_WIDTH,
              (int)(share * BAR_WIDTH), bar, share * 100, done, total, seconds / share - seconds);
  if (width < shown_width) width += fprintf(stderr, "%*s", shown_width - width, "");
  shown_width = width;
  shown_at = now();
}

void progress_clear(void) {
  if (shown_width) fprintf(stderr, "\r%*s\r", shown_width, "");
  shown_width = 0;
}
