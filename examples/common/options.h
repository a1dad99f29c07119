// The command line that the windowed programs share.
#ifndef COMMON_OPTIONS_H
#define COMMON_OPTIONS_H

#include <texelsand.h>

enum { KEEP_GOING = -1, EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

// One --name. Set one of the pointers, which also says what kind of value it takes.
struct option_spec {
  const char *name;  // without the dashes
  const char *value; // as --help shows it. For a choice, the words: "auto|gl|gles"
  const char *help;
  bool *flag;
  const char **text;
  int *choice;    // the index of the word
  double *number; // from `least` to `most`
  long long *whole;
  int *size; // two ints, WxH, each from `least` to `most`
  double least, most;
};

// Entries for a table of them, which set an int to a txs_api or a txs_backend.
// clang-format off
#define API_OPTION(api) {"api", "auto|gl|gles", "desktop GL or GL ES", .choice = &(api)}
#define BACKEND_OPTION(backend) \
  {"backend", "auto|fragment|compute|webgpu", "how the world is stepped", .choice = &(backend)}
// clang-format on

struct command_line {
  const char *program;
  const char *summary;
  const char *operand_name; // of the one optional operand, if there is one
  const char **operand;
  const struct option_spec *options;
  int option_count;
};

// Stores the options' values and returns KEEP_GOING. After --help, --version or a mistake it has
// printed what there is to say, and returns the exit status.
int options_parse(const struct command_line *line, int argc, char **argv);

// Prints "program: message" on stderr and returns `status`.
int complain(const char *program, int status, const char *message);
// The same for a failed call of the library, with its message and the status that it deserves.
int complain_of(const char *program, txs_result result);

#endif
