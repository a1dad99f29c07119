// Another program, with a pipe to its standard input. No shell is involved, so every argument
// arrives as it was given.
#ifndef TXS_CLI_CHILD_H
#define TXS_CLI_CHILD_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct child {
  FILE *input;
  intptr_t process; // the system's ID or handle; 0 if there is none
} child;

// Looks for arguments[0] on the PATH. Returns 0, or an errno value. Wait for it either way.
int child_start(child *program, char *const *arguments);
void child_kill(const child *program);
// Closes its input and waits. True if it took everything and succeeded. Leaves `program` zeroed.
bool child_wait(child *program);

// For child.c, from child_posix.c or child_windows.c.
// As pipe does, but a child does not inherit the end that is written to.
int child_make_pipe(int ends[2]);
int child_spawn(child *program, char *const *arguments, int input);
// Waits for it. True if it succeeded.
bool child_reap(const child *program);

#endif
