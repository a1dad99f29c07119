#include "cli/measuring.h"

#include "cli/outputs.h"

status check_measuring_options(measuring_options *options) {
  if (is_stdout(options->svg))
    return FAIL(STATUS_BAD_INPUT, "--svg needs a file, as the results take standard output");
  options->table = !options->json && !is_stdout(options->csv);
  const char *paths[] = {options->svg, options->csv};
  return check_outputs(paths, sizeof paths / sizeof *paths, options->json);
}

bool is_path_wanted(const measuring_options *options, txs_backend backend) {
  return !options->paths || options->paths >> (backend - TXS_BACKEND_FRAGMENT) & 1;
}
