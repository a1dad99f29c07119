// The commands. Each takes its own name and the arguments after it, in a list that ends with null.
#ifndef TXS_CLI_COMMANDS_H
#define TXS_CLI_COMMANDS_H

#include "cli/report.h"

status run_command(char **arguments);
status compare_command(char **arguments);
status bench_command(char **arguments);
status export_command(char **arguments);
status info_command(char **arguments);

#endif
