#ifndef COMMON_REPLACE_H
#define COMMON_REPLACE_H

#include <stdbool.h>

// Renames `from` to `to` in one step, even if `to` exists. A failure sets errno.
bool replace_file(const char *from, const char *to);

#endif
