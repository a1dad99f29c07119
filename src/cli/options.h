// A command's options as one table, which both reads the arguments and writes --help.
#ifndef TXS_CLI_OPTIONS_H
#define TXS_CLI_OPTIONS_H

#include "cli/report.h"

typedef struct option option;
typedef status option_reader(const option *self, const char *value);

struct option {
  const char *name;
  const char *value_name; // null for a flag or a choice
  const char *help;
  option_reader *read;
  void *into;
  const char *const *choices; // ends with null
};

// What each reader puts in `into`:
option_reader read_flag;    // bool
option_reader read_choice;  // int: the place in `choices`
option_reader read_text;    // const char *
option_reader read_path;    // const char *; "-" is /dev/stdout
option_reader read_size;    // int[2]
option_reader read_steps;   // int64_t
option_reader read_seed;    // txs_load_options
option_reader read_choices; // unsigned: a bit for each of `choices` in a list with commas

// For a command's own readers: says that the value is not what is `expected`.
status bad_value(const option *self, const char *value, const char *expected);

typedef struct syntax {
  const char *usage;     // what --help prints above the options
  const option *options; // ends with a null name
  const char **scene;    // the one argument that is not an option; null if there is none
} syntax;

status read_arguments(const syntax *command, char **arguments);

bool is_help_option(const char *argument);
status print_version(void);

#endif
