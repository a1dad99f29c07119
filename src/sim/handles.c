#include "sim/handles.h"
#include "base/error.h"

txs_result txs_find_handle(const char *kind, const void *items, size_t item_size, int count,
                           uint32_t handle, int *index) {
  for (*index = 0; handle && *index < count; ++*index)
    if (*(const uint32_t *)((const char *)items + *index * item_size) == handle) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_HANDLE, "there is no %s %u", kind, handle);
}
