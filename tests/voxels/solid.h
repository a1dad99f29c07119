// What the tests of voxel worlds share.
#ifndef TESTS_VOXELS_SOLID_H
#define TESTS_VOXELS_SOLID_H

#include "core/chaos.h"

txs_world_desc box_of(int width, int height, int depth, double gravity);
txs_id spawn_at(txs_world *world, const char *material, const double place[3],
                const double velocity[3]);
// Steps until nothing moves, and fails if that takes longer.
void settle(txs_world *world, double most_seconds);
// Each particle is in a voxel of its own, inside the world and not in a wall, and the tracker knows
// where.
void assert_sound_3d(txs_world *world);

// A small world of odd sides with every material and fixture, and calls at random to go with it.
txs_world *chaotic_volume(test_path path, uint64_t seed);
void churn_volume(txs_world *world, uint64_t *random, int rounds);

// Runs the tests whose names match the first argument, or all.
#define RUN_TESTS(tests)                                                                           \
  (cmocka_set_test_filter(argc > 1 ? argv[1] : "*"),                                               \
   cmocka_run_group_tests(tests, NULL, close_devices))

#endif
