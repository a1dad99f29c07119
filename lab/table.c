#include "cli/figures.h"
#include "lab/report.h"

#include <math.h>

void print_table_head(const experiment *of) {
  printf("## %s\n\n", of->title);
  puts("| Case | Gravity | Quantity | Measured | Reference | Error |");
  puts("|---|--:|---|--:|--:|--:|");
}

static void print_case(const lab_case *given) {
  if (!given) {
    printf("| all, fitted | ");
    return;
  }
  printf("| %d x %d", given->width, given->height);
  if (given->depth) printf(" x %d", given->depth);
  if (given->slot) printf(", %s %d", given->depth ? "hole" : "slot", given->slot);
  if (given->body) printf(", body %d", given->body);
  if (given->friction > 0) printf(", friction %g", given->friction);
  printf(" | %g ", given->gravity);
}

static void print_reading(reading taken, bool missed) {
  static const char *const bounds[] = {"", "under ", "at least ", ""};
  bool measured = isfinite(taken.measured);
  printf("| %s | %s | %s%s", taken.quantity, measured ? figure_of(taken.measured).text : "none",
         bounds[taken.wanted], figure_of(taken.reference).text);
  if (taken.wanted == BETWEEN) printf(" to %s", figure_of(taken.most).text);
  printf(" | ");
  if (measured && taken.wanted == WITHIN_TOLERANCE)
    printf("%+.1f%% ", 100 * error_of(taken));
  else if (!missed)
    printf("met ");
  puts(missed ? "**miss** |" : "|");
}

int print_table_rows(const experiment *of, const lab_case *given, const outcome *result) {
  int misses = 0;
  for (int i = 0; i < result->reading_count; i++) {
    if (i == 0)
      print_case(given);
    else
      printf("| | ");
    bool missed = is_miss(result->readings[i], of->tolerance);
    print_reading(result->readings[i], missed);
    misses += missed;
  }
  fflush(stdout);
  return misses;
}
