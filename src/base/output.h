// A file that appears whole or not at all: it is written beside its place, then renamed.
// A symbolic link is followed, and a device or a pipe is written to directly.
// These return 0, or an errno value.
#ifndef TXS_BASE_OUTPUT_H
#define TXS_BASE_OUTPUT_H

#include "base/path.h"

typedef struct txs_output {
  FILE *file;
  char target[TXS_PATH_SIZE];
  char draft[TXS_PATH_SIZE]; // where `file` is until the commit; empty for a device or a pipe
} txs_output;

int txs_output_open(txs_output *output, const char *path);
// Closes the file and puts it in place. If any write failed, the old file stays.
int txs_output_commit(txs_output *output);
// Closes the file and leaves the old one. Does nothing to a zeroed or closed output.
void txs_output_abandon(txs_output *output);
// Whether the path could be opened now. Leaves nothing behind.
int txs_output_check(const char *path);

#endif
