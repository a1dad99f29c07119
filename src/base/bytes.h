// Growing memory: a run of bytes that is appended to, and arrays of anything.
#ifndef TXS_BASE_BYTES_H
#define TXS_BASE_BYTES_H

#include "base/error.h"

// Start it zeroed, and free `data`. After a failed allocation, appends do nothing and `failed` is
// set, so that a writer checks once at its end. The bytes are always followed by a zero.
typedef struct txs_bytes {
  char *data;
  size_t size, capacity;
  bool failed;
} txs_bytes;

void txs_bytes_append(txs_bytes *bytes, const void *more, size_t size);
void txs_bytes_print(txs_bytes *bytes, const char *format, ...) TXS_PRINTF(2);

// Makes room for `count` items in the malloc'd array that `items` points to.
txs_result txs_reserve(void *items, size_t *capacity, size_t count, size_t item_size);

#endif
