#include "base/names.h"
#include "cli/arguments.h"
#include "cli/commands.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef __GLIBC__
#include <malloc.h>
#include <sys/resource.h>
#endif

static const struct {
  const char *name, *usage, *job;
  status (*perform)(char **arguments);
} commands[] = {
    {"run", "run SCENE", "simulate with no window and write results", run_command},
    {"compare", "compare SCENE", "run every path; report speed and whether they agree",
     compare_command},
    {"bench", "bench", "time the fixed scenes, beside a plain copy and atomic bins", bench_command},
    {"export", "export shadertoy SCENE", "write tabs to paste, and a page that previews them",
     export_command},
    {"info", "info", "list devices, paths, limits, built-in scenes and materials", info_command},
};
enum { COMMAND_COUNT = sizeof commands / sizeof *commands };

static void print_help(FILE *to) {
  fputs("Usage: texelsand COMMAND [OPTION...]\n"
        "A cellular particle engine on the GPU.\n\n",
        to);
  for (int i = 0; i < COMMAND_COUNT; i++)
    fprintf(to, "  %-24s%s\n", commands[i].usage, commands[i].job);
  fputs("\n'texelsand COMMAND --help' lists a command's options. Try:\n"
        "  texelsand run hourglass --steps 2000 --png hourglass.png\n",
        to);
}

static status dispatch(char **arguments) {
  const char *name = arguments[0];
  if (is_help_option(name) || strcmp(name, "help") == 0) {
    print_help(stdout);
    return STATUS_DONE;
  }
  if (strcmp(name, "--version") == 0) {
    printf(PROGRAM " %s\n", txs_version());
    return STATUS_DONE;
  }
  txs_nearest nearest = {.wrong = name};
  for (int i = 0; i < COMMAND_COUNT; i++) {
    if (strcmp(name, commands[i].name) == 0) return commands[i].perform(arguments);
    txs_nearest_offer(&nearest, commands[i].name);
  }
  txs_nearest_offer(&nearest, "--help");
  txs_nearest_offer(&nearest, "--version");
  return FAIL(STATUS_BAD_INPUT, "unknown command '%s'; the nearest is '%s'", name, nearest.name);
}

int main(int argc, char **argv) {
  if (argc < 2) {
    print_help(stderr);
    return STATUS_BAD_INPUT;
  }
#ifndef _WIN32
  // With no desktop session, Mesa's Vulkan device chooser prints an error of its own and goes on.
  if (!getenv("XDG_RUNTIME_DIR")) setenv("NODEVICE_SELECT", "1", 0);
#endif
#ifdef __GLIBC__
  // Under `ulimit -v`, the 64 MB that each of the driver's threads reserves starve the compiler.
  struct rlimit limit;
  if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
  status result = dispatch(argv + 1);
  exit_if_interrupted();
  if (fflush(stdout) != 0 || ferror(stdout)) return cannot_write("standard output", errno);
  return result == STATUS_ANSWERED ? STATUS_DONE : result;
}
