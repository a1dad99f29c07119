// A headless context where EGL has no device platform, as on Android.
#include "command.h"

#include <inttypes.h>
#include <stdio.h>

#define NO_DEVICES "EGL_LACKS=eglQueryDevicesEXT "
#define NO_PLATFORMS "EGL_LACKS=eglQueryDevicesEXT,eglGetPlatformDisplayEXT "
// What Mesa takes for the default display. No X server is named, so the second cannot open.
#define GOOD_DEFAULT "EGL_PLATFORM=surfaceless"
#define BAD_DEFAULT "EGL_PLATFORM=x11"

static int run_with(const char *variables, const char *api) {
  return shell("env -u DISPLAY %s ASAN_OPTIONS=\"$ASAN_OPTIONS:verify_asan_link_order=0\" "
               "LD_PRELOAD=\"$LESSER_EGL\" \"$TEXELSAND\" run pile.ini --steps 20 --api %s "
               ">stdout 2>stderr",
               variables, api);
}

static void other_displays_give_the_same_hash(void **state) {
  (void)state;
  static const char *const cases[][2] = {{NO_DEVICES BAD_DEFAULT, "gl"},
                                         {NO_PLATFORMS GOOD_DEFAULT, "gles"}};
  char hash[32];
  snprintf(hash, sizeof hash, "hash %016" PRIx64, hash_of("pile.ini --steps 20"));
  for (size_t i = 0; i < COUNT(cases); i++) {
    assert_int_equal(run_with(cases[i][0], cases[i][1]), 0);
    assert_contains(read_back("stdout", NULL), hash);
  }
}

static void no_display_of_any_kind_is_an_error(void **state) {
  (void)state;
  assert_int_equal(run_with(NO_PLATFORMS BAD_DEFAULT, "auto"), 1);
  assert_contains(read_back("stderr", NULL), "EGL has no device");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(other_displays_give_the_same_hash),
      cmocka_unit_test(no_display_of_any_kind_is_an_error),
  };
  return cmocka_run_group_tests(tests, start_commands, stop_commands);
}
