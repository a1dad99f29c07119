#ifndef COMMON_REPLACE_H
#define COMMON_REPLACE_H

#include <stdbool.h>
#include <stdio.h>

// Renames `from` to `to` in one step, even if `to` exists. A failure sets errno.
bool replace_file(const char *from, const char *to);
// Closes `file`, which is open on `draft`, and does the same with it. On failure the draft goes.
bool replace_with_draft(FILE *file, const char *draft, const char *to);

#endif
