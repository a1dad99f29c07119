// The options that `bench` and `compare` share: which paths to time, and where the results go.
#ifndef TXS_CLI_MEASURING_H
#define TXS_CLI_MEASURING_H

#include "cli/arguments.h"

typedef struct measuring_options {
  unsigned paths; // a bit for each that was named, from the fragment path
  const char *svg, *csv;
  bool json;
  bool table; // is printed, as nothing else takes standard output
} measuring_options;

// clang-format off
#define MEASURING_OPTIONS(options) \
  {"paths", NULL, "one or more, with commas (default: all available)", \
   .choices = &(options).paths, .words = backend_names + TXS_BACKEND_FRAGMENT}, \
  OUTPUT_OPTION("svg", "a chart", (options).svg), \
  OUTPUT_OPTION("csv", "the results, for a spreadsheet", (options).csv), \
  {"json", NULL, "print one JSON object instead of the table", .flag = &(options).json}
// clang-format on

// Checks the outputs before any work, and sets `table`.
status check_measuring_options(measuring_options *options);
// Named, or none was.
bool is_path_wanted(const measuring_options *options, txs_backend backend);

#endif
