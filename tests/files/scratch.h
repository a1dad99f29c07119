// A temporary working folder for tests that make files and run programs.
#ifndef TXS_TESTS_SCRATCH_H
#define TXS_TESTS_SCRATCH_H

#include "support.h"

// A cmocka group's setup and teardown.
int enter_scratch(void **state);
int leave_scratch(void **state);

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
// The file, followed by a zero. Valid until the next call. `size` may be null.
char *read_back(const char *path, size_t *size);

// Runs a shell command, and returns its exit status.
int shell(const char *format, ...) __attribute__((format(printf, 1, 2)));

void assert_contains(const char *text, const char *part);
// That no half-written file is left in the folder.
void assert_no_drafts(void);

#endif
