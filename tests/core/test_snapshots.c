// Snapshots hold the whole state, and a damaged one is refused.
#include "chaos.h"

#include <string.h>
#include <xxhash.h>

enum { HEADER_SIZE = 32, CHECKSUM_AT = 24 };

static void one_taken_mid_fire_continues_on_every_path(void **state) {
  (void)state;
  uint64_t random = 1;
  txs_world *world = chaotic_world(all_paths[0], 1), *copies[PATH_COUNT];
  assert_ok(txs_watch(world, &(txs_event_filter){0}));
  churn(world, &random, 10);
  txs_shape pyre = txs_circle(20, 20, 9);
  assert_ok(txs_convert(world, &pyre, 0, material_named(world, "ember")));
  assert_ok(txs_collider_move(world, 1, 30, 20, 500));
  assert_ok(txs_step(world, 7));
  assert_true(count_of(world, "ember") > 0);
  for (int path = 0; path < PATH_COUNT; path++) {
    copies[path] = copy_world(world, all_paths[path]);
    assert_same_state(copies[path], world);
  }
  uint64_t at_copy = random;
  churn(world, &random, 15);
  for (int path = 0; path < PATH_COUNT; path++) {
    random = at_copy;
    churn(copies[path], &random, 15);
    assert_same_state(copies[path], world);
    txs_world_destroy(copies[path]);
  }
  txs_world_destroy(world);
}

static txs_result load(const void *bytes, size_t size) {
  txs_world *world = NULL;
  txs_result result =
      txs_world_load_memory(device_for(TXS_API_GL), "x.txs", bytes, size, NULL, &world);
  if (result == TXS_OK) stats_of(world);
  txs_world_destroy(world);
  return result;
}

static uint8_t *small_snapshot(size_t *size) {
  txs_world *world = chaotic_world(all_paths[0], 2);
  void *bytes = NULL;
  assert_ok(txs_world_save_memory(world, &bytes, size));
  txs_world_destroy(world);
  return bytes;
}

static void a_cut_or_damaged_one_is_refused(void **state) {
  (void)state;
  size_t size = 0;
  uint8_t *bytes = small_snapshot(&size);
  assert_ok(load(bytes, size));
  assert_fails(load((const uint8_t *)"notes", 5), TXS_ERROR_INPUT, "not a snapshot");
  for (size_t cut = 4; cut < size; cut += 1 + cut / 2)
    assert_fails(load(bytes, cut), TXS_ERROR_INPUT, "cut off");
  for (size_t at = 4; at < size; at += 1 + at / 8) {
    bytes[at] ^= 0x10;
    assert_fails(load(bytes, size), TXS_ERROR_INPUT, "x.txs");
    bytes[at] ^= 0x10;
  }
  bytes[8] = 3;
  assert_fails(load(bytes, size), TXS_ERROR_INPUT, "version 3");
  txs_free(bytes);
}

// Behind a right checksum, wrong contents either load as a world whose books add up, or are
// refused.
static void wrong_contents_are_checked_too(void **state) {
  (void)state;
  size_t size = 0;
  uint8_t *bytes = small_snapshot(&size);
  uint64_t random = 1;
  int refused = 0;
  for (int round = 0; round < 150; round++) {
    size_t at = HEADER_SIZE + 8 + random_below(&random, (int)size - HEADER_SIZE - 8);
    uint8_t old = bytes[at];
    bytes[at] = random_below(&random, 256);
    uint64_t checksum = XXH3_64bits(bytes + HEADER_SIZE, size - HEADER_SIZE);
    memcpy(bytes + CHECKSUM_AT, &checksum, sizeof checksum);
    txs_result result = load(bytes, size);
    assert_true(result == TXS_OK || result == TXS_ERROR_INPUT);
    refused += result != TXS_OK;
    bytes[at] = old;
  }
  assert_true(refused > 10);
  txs_free(bytes);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(one_taken_mid_fire_continues_on_every_path),
      cmocka_unit_test(a_cut_or_damaged_one_is_refused),
      cmocka_unit_test(wrong_contents_are_checked_too),
  };
  return cmocka_run_group_tests(tests, NULL, close_devices);
}
