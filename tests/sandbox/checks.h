// What the sandbox's tests add to support.h.
#ifndef TESTS_SANDBOX_CHECKS_H
#define TESTS_SANDBOX_CHECKS_H

#include "geometry.h"
#include "support.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_at(point, expected_x, expected_y, within)                                           \
  do {                                                                                             \
    vec2 found_ = (point), expected_ = {expected_x, expected_y};                                   \
    if (!(vec2_distance(found_, expected_) <= (within)))                                           \
      fail_msg("(%g, %g) is not at (%g, %g)", found_.x, found_.y, expected_.x, expected_.y);       \
  } while (0)

#endif
