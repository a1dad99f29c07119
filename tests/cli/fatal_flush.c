// Preloaded, it kills a program that has written a file but not yet put it in place.
#include <signal.h>

__attribute__((visibility("default"))) int fsync(int descriptor) {
  (void)descriptor;
  return raise(SIGKILL);
}
