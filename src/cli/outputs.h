// Checks a command's outputs before it starts, so that an hour's work is not lost to a slip.
#ifndef TXS_CLI_OUTPUTS_H
#define TXS_CLI_OUTPUTS_H

#include "cli/report.h"

// `path` may be null.
bool is_stdout(const char *path);
// That each can be written and no two are one file. Null ones are skipped. `json` takes stdout.
status check_outputs(const char *const *paths, size_t count, bool json);

#endif
