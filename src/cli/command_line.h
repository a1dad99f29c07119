// Windows starts a program with one line of text, which the program splits into arguments.
#ifndef TXS_CLI_COMMAND_LINE_H
#define TXS_CLI_COMMAND_LINE_H

#include <stdbool.h>
#include <stddef.h>

// The line that splits into exactly these arguments, which end with a null. False if it is too
// long.
bool join_command_line(char *const *arguments, char *line, size_t size);

#endif
