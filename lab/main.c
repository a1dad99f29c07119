// Reruns classic experiments on sand and water, and shows each beside its reference.
#include "base/names.h"
#include "base/output.h"
#include "lab/report.h"
#include "options.h"

#include <errno.h>

#define PROGRAM "laboratory"
enum { MESSAGE_SIZE = 2 * TXS_PATH_SIZE };

typedef struct request {
  const char *folder;
  int backend;
  bool small;
  long long only_case; // from 1; 0 for all
  const experiment *chosen[EXPERIMENT_COUNT];
  int chosen_count;
} request;

static const lab_case *cases_of(const request *asked, const experiment *of) {
  return asked->small ? of->small_cases : of->cases;
}

static int choose(request *asked, const char *name) {
  txs_nearest nearest = {.wrong = name};
  for (int i = 0; i < asked->chosen_count; i++)
    if (txs_names_match(name, asked->chosen[i]->name)) return KEEP_GOING;
  for (int i = 0; i < EXPERIMENT_COUNT; i++) {
    txs_nearest_offer(&nearest, experiments[i]->name);
    if (!txs_names_match(name, experiments[i]->name)) continue;
    asked->chosen[asked->chosen_count++] = experiments[i];
    return KEEP_GOING;
  }
  char message[MESSAGE_SIZE];
  snprintf(message, sizeof message, "no experiment is called '%s'; the nearest is '%s'", name,
           nearest.name);
  return complain(PROGRAM, EXIT_BAD_INPUT, message);
}

static bool value_follows(const struct option_spec *options, const char *word) {
  for (; options->name; options++)
    if (strncmp(word, "--", 2) == 0 && strcmp(word + 2, options->name) == 0) return !options->flag;
  return false;
}

static int read_arguments(request *asked, int argc, char **argv) {
  const struct option_spec options[] = {
      {"out", "DIR", "write NAME.svg there; default: the current folder", .text = &asked->folder},
      BACKEND_OPTION(asked->backend),
      {"small", NULL, "the tests' cases, which need no GPU", .flag = &asked->small},
      {"case", "N", "only the Nth case of each table", .whole = &asked->only_case, .least = 1,
       .most = MOST_CASES},
      {0}};
  char usage[512] = "[OPTION...] [NAME...]\n\n"
                    "Runs experiments, and prints their errors as Markdown. Default: all of\n ";
  for (int i = 0; i < EXPERIMENT_COUNT; i++)
    snprintf(usage + strlen(usage), sizeof usage - strlen(usage), " %s", experiments[i]->name);

  // The names come out first, as options_parse takes one operand at most.
  int kept = 1, status = KEEP_GOING;
  for (int i = 1; i < argc && status == KEEP_GOING; i++) {
    if (argv[i][0] == '-' || value_follows(options, argv[i - 1]))
      argv[kept++] = argv[i];
    else
      status = choose(asked, argv[i]);
  }
  if (status != KEEP_GOING) return status;
  if (asked->chosen_count == 0)
    for (int i = 0; i < EXPERIMENT_COUNT; i++)
      asked->chosen[asked->chosen_count++] = experiments[i];
  return options_parse(&(struct command_line){PROGRAM, usage, options, .strict = true}, kept, argv);
}

static int cannot_write(const char *path, int error) {
  char message[MESSAGE_SIZE];
  snprintf(message, sizeof message, "cannot write %s: %s", path, strerror(error));
  return complain(PROGRAM, EXIT_FAILED, message);
}

// Returns 0, or an errno value.
static int chart_path(const request *asked, const experiment *of, char path[TXS_PATH_SIZE]) {
  int length = snprintf(path, TXS_PATH_SIZE, "%s/%s.svg", asked->folder, of->name);
  return length < TXS_PATH_SIZE ? 0 : ENAMETOOLONG;
}

// Finds what would fail, before any time is spent.
static int check_request(const request *asked) {
  for (int i = 0; i < asked->chosen_count; i++) {
    int count = count_cases(cases_of(asked, asked->chosen[i]));
    if (asked->only_case <= count) continue;
    char message[MESSAGE_SIZE];
    snprintf(message, sizeof message, "%s has no case %lld; its last is %d", asked->chosen[i]->name,
             asked->only_case, count);
    return complain(PROGRAM, EXIT_BAD_INPUT, message);
  }
  if (txs_mkdir(asked->folder, 0777) != 0 && errno != EEXIST)
    return cannot_write(asked->folder, errno);
  for (int i = 0; i < asked->chosen_count; i++) {
    char path[TXS_PATH_SIZE];
    int error = chart_path(asked, asked->chosen[i], path);
    if (!error) error = txs_output_check(path);
    if (error) return cannot_write(path, error);
  }
  return KEEP_GOING;
}

static int run_experiment(const request *asked, const setting *on, const experiment *of) {
  static findings found;
  const lab_case *cases = cases_of(asked, of);
  found = asked->only_case ? (findings){of, &cases[asked->only_case - 1], 1}
                           : (findings){of, cases, count_cases(cases)};
  int misses = 0, readings = 0;
  print_table_head(of);
  for (int i = 0; i < found.count; i++) {
    of->run(on, found.cases[i], &found.outcomes[i]);
    misses += print_table_rows(of, &found.cases[i], &found.outcomes[i]);
    readings += found.outcomes[i].reading_count;
  }
  if (of->fit && found.count > 1) {
    outcome fitted = {0};
    of->fit(found.outcomes, found.count, &fitted);
    misses += print_table_rows(of, NULL, &fitted);
    readings += fitted.reading_count;
  }
  printf("\nMisses: %d of %d, at a tolerance of %g%%.\n\n", misses, readings, 100 * of->tolerance);

  char path[TXS_PATH_SIZE];
  txs_output output;
  int error = chart_path(asked, of, path);
  if (!error) error = txs_output_open(&output, path);
  if (error) return cannot_write(path, error);
  write_chart(output.file, &found, &on->info);
  error = txs_output_commit(&output);
  return error ? cannot_write(path, error) : KEEP_GOING;
}

int main(int argc, char **argv) {
  request asked = {.folder = "."};
  int status = read_arguments(&asked, argc, argv);
  if (status == KEEP_GOING) status = check_request(&asked);
  if (status != KEEP_GOING) return status;

  double start = seconds_now();
  setting on = open_device(asked.backend);
  for (int i = 0; i < asked.chosen_count && status == KEEP_GOING; i++)
    status = run_experiment(&asked, &on, asked.chosen[i]);
  if (status == KEEP_GOING)
    printf("Run on %s, %s, in %.0f s.\n", on.info.name,
           txs_backend_name(on.backend ? on.backend : on.info.fastest), seconds_now() - start);
  txs_device_destroy(on.device);
  return status == KEEP_GOING ? EXIT_DONE : status;
}
