// Stands between the library and malloc, through the linker's --wrap. The driver is not affected.
#ifndef TESTS_EMBED_HEAP_H
#define TESTS_EMBED_HEAP_H

#include <stdbool.h>

// The bytes that have been taken and not freed.
long heap_bytes(void);
// The nth allocation from now fails.
void heap_fail_at(long nth);
// Stops that, and says whether it happened.
bool heap_failed(void);

#endif
