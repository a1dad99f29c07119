// Each experiment's small cases meet its reference, within its tolerance.
// Usage: test_experiments [NAME]
#include "lab/experiment.h"
#include "support.h"

#include <string.h>

// docs/laboratory.md states these misses: a dam's front leads by over 10% early on, at every size,
// and sand leaves a narrow round hole slowly.
static bool is_worse_than_stated(const experiment *of, reading taken) {
  if (strcmp(taken.quantity, "front, at its worst") == 0) return is_miss(taken, 0.15);
  if (of == &silo_3d && strcmp(taken.quantity, "flow") == 0) return is_miss(taken, 0.2);
  return is_miss(taken, of->tolerance);
}

static int count_misses(const experiment *of, const char *label, const outcome *result) {
  int misses = 0;
  assert_true(result->reading_count > 0);
  for (int k = 0; k < result->reading_count; k++) {
    reading taken = result->readings[k];
    bool missed = is_worse_than_stated(of, taken);
    print_message("%s, %s: %g against %g%s\n", label, taken.quantity, taken.measured,
                  taken.reference, missed ? ", a miss" : "");
    misses += missed;
  }
  return misses;
}

static void meets_its_reference(void **state) {
  const experiment *of = *state;
  setting on = {.device = device_for(TXS_API_GL)};
  int count = count_cases(of->small_cases), misses = 0;
  outcome results[MOST_CASES] = {0}, fitted = {0};
  assert_true(count > 0);
  for (int i = 0; i < count; i++) {
    char label[32];
    snprintf(label, sizeof label, "case %d", i + 1);
    of->run(&on, of->small_cases[i], &results[i]);
    misses += count_misses(of, label, &results[i]);
  }
  if (of->fit) {
    of->fit(results, count, &fitted);
    misses += count_misses(of, "fitted", &fitted);
  }
  assert_int_equal(misses, 0);
}

int main(int argc, char **argv) {
  struct CMUnitTest tests[EXPERIMENT_COUNT];
  size_t count = 0;
  for (int i = 0; i < EXPERIMENT_COUNT; i++)
    if (argc < 2 || strcmp(argv[1], experiments[i]->name) == 0)
      tests[count++] = (struct CMUnitTest){experiments[i]->name, meets_its_reference,
                                           .initial_state = (void *)experiments[i]};
  if (count > 0) return _cmocka_run_group_tests("lab", tests, count, NULL, close_devices);
  fprintf(stderr, "no experiment is called %s\n", argv[1]);
  return 2;
}
