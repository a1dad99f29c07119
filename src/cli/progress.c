#include "cli/progress.h"

#include "programs/stopwatch.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define SECONDS_BETWEEN_DRAWS 0.05

static int shown_width;
static double shown_at;

void progress_show(uint64_t done, uint64_t total, double seconds) {
  static const char bar[] = "########################";
  enum { BAR_WIDTH = sizeof bar - 1 };
  if (!done || seconds_now() - shown_at < SECONDS_BETWEEN_DRAWS || !isatty(STDERR_FILENO)) return;
  double share = (double)done / (double)total;
  int width =
      fprintf(stderr, "\r[%-*.*s] %3.0f%%  step %" PRIu64 " of %" PRIu64 ", %.0f s left", BAR_WIDTH,
              (int)(share * BAR_WIDTH), bar, share * 100, done, total, seconds / share - seconds);
  if (width < shown_width) width += fprintf(stderr, "%*s", shown_width - width, "");
  shown_width = width;
  shown_at = seconds_now();
}

void progress_clear(void) {
  if (shown_width) fprintf(stderr, "\r%*s\r", shown_width, "");
  shown_width = 0;
}
