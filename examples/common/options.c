#include "options.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int complain(const char *program, int status, const char *message) {
  fprintf(stderr, "%s: ", program);
  // A message may quote a file, whose control codes must not reach the terminal.
  for (const char *at = message; *at; at++)
    fputc((unsigned char)*at < ' ' && *at != '\n' && *at != '\t' ? '?' : *at, stderr);
  fputc('\n', stderr);
  return status;
}

int complain_of(const char *program, txs_result result) {
  bool bad_input = result == TXS_ERROR_INPUT || result == TXS_ERROR_LIMIT ||
                   result == TXS_ERROR_SHADER || result == TXS_ERROR_ARGUMENT;
  return complain(program, bad_input ? EXIT_BAD_INPUT : EXIT_FAILED,
                  result == TXS_ERROR_MEMORY ? "out of memory" : txs_error_message());
}

static void print_option(const char *name, const char *value, const char *help) {
  char form[64];
  snprintf(form, sizeof form, "--%s %s", name, value ? value : "");
  printf("  %-33s %s\n", form, help);
}

static int print_help(const struct command_line *line) {
  printf("Usage: %s [OPTION...]", line->program);
  if (line->operand) printf(" [%s]", line->operand_name);
  printf("\n\n%s\n\n", line->summary);
  for (int i = 0; i < line->option_count; i++)
    print_option(line->options[i].name, line->options[i].value, line->options[i].help);
  print_option("help", NULL, "show this");
  print_option("version", NULL, "show the version");
  return EXIT_DONE;
}

static bool read_choice(const char *words, const char *text, int *choice) {
  for (int index = 0; *words; index++) {
    size_t length = strcspn(words, "|");
    if (length == strlen(text) && strncmp(words, text, length) == 0) {
      *choice = index;
      return true;
    }
    words += length + (words[length] == '|');
  }
  return false;
}

// Reads a number in the option's range that is followed by `then`, and moves past both.
static bool read_number(const struct option_spec *spec, const char **text, char then,
                        double *number) {
  char *end = NULL;
  *number = spec->number ? strtod(*text, &end) : (double)strtoll(*text, &end, 10);
  bool good = end != *text && *end == then && *number >= spec->least && *number <= spec->most;
  *text = end + 1;
  return good;
}

static bool store(const struct option_spec *spec, const char *text) {
  if (spec->choice) return read_choice(spec->value, text, spec->choice);
  if (spec->number) return read_number(spec, &text, '\0', spec->number);
  if (spec->text) {
    *spec->text = text;
    return true;
  }
  for (int i = 0; i < (spec->size ? 2 : 1); i++) {
    double number = 0;
    if (!read_number(spec, &text, spec->size && i == 0 ? 'x' : '\0', &number)) return false;
    if (spec->size)
      spec->size[i] = (int)number;
    else
      *spec->whole = (long long)number;
  }
  return true;
}

static int refuse_value(const char *program, const struct option_spec *spec, const char *text) {
  fprintf(stderr, "%s: --%s takes %s", program, spec->name, spec->value ? spec->value : "no value");
  if (spec->most > spec->least) fprintf(stderr, ", from %.10g to %.10g", spec->least, spec->most);
  if (text) fprintf(stderr, ", not \"%s\"", text);
  fputc('\n', stderr);
  return EXIT_BAD_INPUT;
}

static int refuse_word(const char *program, const char *fault, const char *word) {
  fprintf(stderr, "%s: %s \"%s\"; try --help\n", program, fault, word);
  return EXIT_BAD_INPUT;
}

static const struct option_spec *find_option(const struct command_line *line, const char *word) {
  if (strncmp(word, "--", 2) != 0) return NULL;
  size_t length = strcspn(word + 2, "=");
  for (int i = 0; i < line->option_count; i++) {
    const char *name = line->options[i].name;
    if (strlen(name) == length && strncmp(name, word + 2, length) == 0) return &line->options[i];
  }
  return NULL;
}

// Takes the option at argv[*at], and its value.
static int take_option(const struct command_line *line, int argc, char **argv, int *at) {
  const char *word = argv[*at];
  if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) return print_help(line);
  if (strcmp(word, "--version") == 0) {
    printf("%s %s\n", line->program, txs_version());
    return EXIT_DONE;
  }
  const struct option_spec *spec = find_option(line, word);
  if (!spec) return refuse_word(line->program, "unknown option", word);
  const char *equals = strchr(word, '=');
  const char *text = equals ? equals + 1 : NULL;
  if (spec->flag) {
    *spec->flag = true;
    return text ? refuse_value(line->program, spec, text) : KEEP_GOING;
  }
  if (!text && *at + 1 < argc) text = argv[++*at];
  return text && store(spec, text) ? KEEP_GOING : refuse_value(line->program, spec, text);
}

int options_parse(const struct command_line *line, int argc, char **argv) {
  bool options_ended = false, operand_wanted = line->operand != NULL;
  int status = KEEP_GOING;
  for (int at = 1; at < argc && status == KEEP_GOING; at++) {
    if (!options_ended && strcmp(argv[at], "--") == 0) {
      options_ended = true;
    } else if (!options_ended && argv[at][0] == '-') {
      status = take_option(line, argc, argv, &at);
    } else if (operand_wanted) {
      *line->operand = argv[at];
      operand_wanted = false;
    } else {
      status = refuse_word(line->program, "unexpected argument", argv[at]);
    }
  }
  return status;
}
