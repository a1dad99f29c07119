// What the commands' tables of options share.
#ifndef TXS_CLI_ARGUMENTS_H
#define TXS_CLI_ARGUMENTS_H

#include "cli/report.h"

#include <limits.h>

const char *read_output_path(const char *text, void *path); // "-" is /dev/stdout
const char *read_seed(const char *text, void *load_options);

// clang-format off
#define OUTPUT_OPTION(name, help, path) \
  {name, "FILE", help, .read = read_output_path, .into = (void *)&(path)}
#define SEED_OPTION(load) \
  {"seed", "N", "overrides the scene's seed", .read = read_seed, .into = &(load)}
// clang-format on

// `scene` is null for a command that takes none.
status read_arguments(char **arguments, const char *usage, const struct option_spec *options,
                      const char **scene);
bool is_help_option(const char *argument);

#endif
