#ifndef COMMON_UTF8_H
#define COMMON_UTF8_H

#include <stdint.h>

// Reads one character and moves past it. A damaged one reads as U+FFFD.
uint32_t utf8_next(const char **text);
// The start of the character before `at`, but not before `start`.
const char *utf8_previous(const char *start, const char *at);

#endif
