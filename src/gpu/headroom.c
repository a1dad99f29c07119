// Under a limit on address space, such as `ulimit -v`, drivers do not survive running out. So we
// stop a little short.
#include "gpu/gpu.h"

#if defined(_WIN32) || defined(__EMSCRIPTEN__)
txs_result txs_check_headroom(size_t megabytes) { return (void)megabytes, TXS_OK; }
#else
#include <stdlib.h>
#include <sys/resource.h>

txs_result txs_check_headroom(size_t megabytes) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return TXS_OK;
  void *volatile room = malloc(megabytes << 20); // volatile, or the compiler leaves it out
  bool had_room = room != NULL;
  free(room);
  if (had_room) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_MEMORY,
                  "out of memory: the limit of %llu MB on address space (ulimit -v) leaves the "
                  "driver too little",
                  (unsigned long long)limit.rlim_cur >> 20);
}
#endif
