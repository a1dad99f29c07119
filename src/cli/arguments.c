#include "cli/arguments.h"

#include "base/number.h"

#include <string.h>

const char *read_output_path(const char *text, void *path) {
  *(const char **)path = strcmp(text, "-") == 0 ? "/dev/stdout" : text;
  return NULL;
}

const char *read_seed(const char *text, void *load_options) {
  double seed;
  if (txs_scan_numbers(text, &seed, 1) != 1 || !txs_is_whole(seed, 0, UINT32_MAX))
    return "a whole number from 0 to 4294967295";
  txs_load_options *load = load_options;
  load->override_seed = true;
  load->seed = (uint32_t)seed;
  return NULL;
}

status read_arguments(char **arguments, const char *usage, const struct option_spec *options,
                      const char **scene) {
  int count = 0;
  while (arguments[count]) count++;
  const struct command_line line = {PROGRAM, usage, options, scene, .strict = true};
  int ending = options_parse(&line, count, arguments);
  if (ending != KEEP_GOING) return ending == EXIT_DONE ? STATUS_ANSWERED : STATUS_BAD_INPUT;
  if (!scene || *scene) return STATUS_DONE;
  return FAIL(STATUS_BAD_INPUT,
              "SCENE is missing: give an .ini scene, a picture, a snapshot or "
              "a built-in scene, such as '%s'",
              txs_builtin_scene(0));
}

bool is_help_option(const char *argument) {
  return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}
