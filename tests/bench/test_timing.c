// The arithmetic and the wording of reported times, from made-up samples.
#include "cli/figures.h"
#include "cli/timing.h"
#include "support.h"

#include <string.h>

static void a_stall_moves_neither_the_median_nor_its_spread(void **state) {
  (void)state;
  const double seconds[] = {0.030, 9, 0.010, 0.040, 0.020};
  samples all = {0};
  assert_true(timing_of(&all).median == 0);
  for (size_t i = 0; i < COUNT(seconds); i++) add_sample(&all, seconds[i], 10);
  timing time = timing_of(&all);
  assert_int_equal(time.batches, 5);
  assert_near(time.median, 3, 1e-12);
  assert_near(time.low, 2, 1e-12);
  assert_near(time.high, 4, 1e-12);
  assert_near(spread_of(&time), 100.0 / 3, 1e-9);
  assert_near(pace_of(&time, 600), 200000, 1e-6);
  add_sample(&all, 0.005, 1);
  assert_near(timing_of(&all).median, 3.5, 1e-12);
}

static void the_cost_of_waiting_is_taken_off(void **state) {
  (void)state;
  samples all = {0};
  add_sample(&all, 0.0025, 8); // eight steps of 0.25 ms, and 0.5 ms for the wait
  discount_wait(&all, 8, 0.75);
  assert_near(all.ms[0], 0.25, 1e-12);
  add_sample(&all, 0.0025, 8);
  discount_wait(&all, 8, 40); // after a stall
  assert_near(all.ms[1], 2.5 / 8, 1e-12);
}

static void figures_have_three_digits(void **state) {
  (void)state;
  assert_string_equal(figure_of(0.012345).text, "0.0123");
  assert_string_equal(figure_of(9.9996).text, "10.0");
  assert_string_equal(figure_of(7890.4).text, "7890");
  assert_string_equal(figure_of(0).text, "0");
  assert_string_equal(quantity_of(36).text, "36");
  assert_string_equal(quantity_of(1677722).text, "1.68 M");
  assert_string_equal(quantity_of(999999999).text, "1.00 G");
}

static void only_data_centre_gpus_get_the_caveat(void **state) {
  (void)state;
  assert_non_null(strstr(ratio_caveat(&(txs_device_info){"NVIDIA H200/PCIe/SSE2"}), "gamer's"));
  assert_non_null(ratio_caveat(&(txs_device_info){"NVIDIA H100 80GB HBM3/PCIe/SSE2"}));
  assert_null(ratio_caveat(&(txs_device_info){"NVIDIA GeForce RTX 4070/PCIe/SSE2"}));
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_stall_moves_neither_the_median_nor_its_spread),
      cmocka_unit_test(the_cost_of_waiting_is_taken_off),
      cmocka_unit_test(figures_have_three_digits),
      cmocka_unit_test(only_data_centre_gpus_get_the_caveat),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
