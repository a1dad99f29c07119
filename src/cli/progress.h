// A progress bar on stderr, when that is a terminal.
#ifndef TXS_CLI_PROGRESS_H
#define TXS_CLI_PROGRESS_H

#include <stdint.h>

// `seconds` is how long the steps so far have taken.
void progress_show(uint64_t done, uint64_t total, double seconds);
void progress_clear(void);

#endif
