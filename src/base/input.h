// Reading files, and saying where in one a fault is.
#ifndef TXS_BASE_INPUT_H
#define TXS_BASE_INPUT_H

#include "base/bytes.h"

// Sees the bytes read so far, and fails if they are already too many or of the wrong kind.
typedef txs_result txs_input_check(const void *bytes, size_t size);

// Appends a file to `bytes`, which the caller frees even after a failure. The message does not
// name the file.
txs_result txs_read_file(const char *path, txs_input_check *check, txs_bytes *bytes);

// Starts a failure's message with "file:line: ", or "file: " for line 0. What the API calls a bad
// argument is bad input once it has come from a file. Success passes through.
txs_result txs_cite(txs_result result, const char *file, int line);

#endif
