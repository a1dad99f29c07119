#include "cli/options.h"

#include "base/names.h"
#include "base/number.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define MOST_STEPS 1e15
enum { HELP_COLUMN = 24, WORDS_SIZE = 128 };

// "N", or "auto|gl|gles"
static const char *describe_value(const option *self, char words[WORDS_SIZE]) {
  snprintf(words, WORDS_SIZE, "%s", self->value_name ? self->value_name : "");
  for (int i = 0; self->choices && self->choices[i]; i++) {
    size_t used = strlen(words);
    snprintf(words + used, WORDS_SIZE - used, "%s%s", i ? "|" : "", self->choices[i]);
  }
  return words;
}

status bad_value(const option *self, const char *value, const char *expected) {
  return FAIL(STATUS_BAD_INPUT, "%s must be %s, not '%s'", self->name, expected, value);
}

status read_flag(const option *self, const char *value) {
  if (value) return FAIL(STATUS_BAD_INPUT, "%s takes no value", self->name);
  *(bool *)self->into = true;
  return STATUS_DONE;
}

status read_choice(const option *self, const char *value) {
  int choice = txs_name_index(value, self->choices);
  char words[WORDS_SIZE];
  if (choice < 0)
    return FAIL(STATUS_BAD_INPUT, "%s must be %s, not '%s'; the nearest is '%s'", self->name,
                describe_value(self, words), value, txs_nearest_of(value, self->choices).name);
  *(int *)self->into = choice;
  return STATUS_DONE;
}

status read_text(const option *self, const char *value) {
  if (!*value) return FAIL(STATUS_BAD_INPUT, "%s cannot be empty", self->name);
  *(const char **)self->into = value;
  return STATUS_DONE;
}

status read_path(const option *self, const char *value) {
  return read_text(self, strcmp(value, "-") == 0 ? "/dev/stdout" : value);
}

status read_size(const option *self, const char *value) {
  double sides[2];
  if (txs_scan_numbers(value, sides, 2) != 2 || !txs_is_whole(sides[0], 1, INT_MAX) ||
      !txs_is_whole(sides[1], 1, INT_MAX))
    return bad_value(self, value, "a width and a height, such as 640x360");
  int *size = self->into;
  size[0] = (int)sides[0];
  size[1] = (int)sides[1];
  return STATUS_DONE;
}

static bool scan_whole(const char *text, double most, double *number) {
  return txs_scan_numbers(text, number, 1) == 1 && txs_is_whole(*number, 0, most);
}

status read_steps(const option *self, const char *value) {
  double steps;
  if (!scan_whole(value, MOST_STEPS, &steps))
    return bad_value(self, value, "a whole number from 0 to 1e15");
  *(int64_t *)self->into = (int64_t)steps;
  return STATUS_DONE;
}

status read_seed(const option *self, const char *value) {
  double seed;
  if (!scan_whole(value, UINT32_MAX, &seed))
    return bad_value(self, value, "a whole number from 0 to 4294967295");
  txs_load_options *load = self->into;
  load->override_seed = true;
  load->seed = (uint32_t)seed;
  return STATUS_DONE;
}

status read_choices(const option *self, const char *value) {
  for (const char *at = value;; at++) {
    char word[WORDS_SIZE];
    int choice, length = (int)strcspn(at += strspn(at, " "), ", ");
    snprintf(word, sizeof word, "%.*s", length, at);
    option single = *self;
    single.into = &choice;
    TRY(read_choice(&single, word));
    *(unsigned *)self->into |= 1U << choice;
    at += length;
    if (!*at) return STATUS_DONE;
  }
}

bool is_help_option(const char *argument) {
  return strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0;
}

status print_version(void) {
  printf("texelsand %s\n", txs_version());
  return STATUS_ANSWERED;
}

static status print_help(const syntax *command) {
  printf("Usage: texelsand %s\n\n", command->usage);
  for (const option *each = command->options; each->name; each++) {
    char words[WORDS_SIZE];
    int width = printf("  %s %s", each->name, describe_value(each, words));
    if (width >= HELP_COLUMN) {
      putchar('\n');
      width = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - width, "", each->help);
  }
  printf("%-*s%s\n", HELP_COLUMN, "  --help, --version", "print this, or the version");
  return STATUS_ANSWERED;
}

// Reads --name, --name=value or --name value, and leaves `*at` on the last argument used.
static status read_option(const syntax *command, char ***at) {
  char *name = **at, *value = strchr(name, '=');
  if (is_help_option(name)) return print_help(command);
  if (strcmp(name, "--version") == 0) return print_version();
  if (value) *value++ = '\0';
  txs_nearest nearest = {.wrong = name};
  const option *found = command->options;
  for (; found->name && strcmp(found->name, name) != 0; found++)
    txs_nearest_offer(&nearest, found->name);
  txs_nearest_offer(&nearest, "--help");
  if (!found->name)
    return FAIL(STATUS_BAD_INPUT, "unknown option '%s'; the nearest is '%s'", name, nearest.name);
  if (!value && found->read != read_flag) {
    char words[WORDS_SIZE];
    value = *++*at;
    if (!value || strncmp(value, "--", 2) == 0)
      return FAIL(STATUS_BAD_INPUT, "%s needs a value: %s", name, describe_value(found, words));
  }
  return found->read(found, value);
}

status read_arguments(const syntax *command, char **arguments) {
  bool options_ended = false;
  for (char **at = arguments; *at; at++) {
    if (!options_ended && strcmp(*at, "--") == 0)
      options_ended = true;
    else if (!options_ended && **at == '-')
      TRY(read_option(command, &at));
    else if (command->scene && !*command->scene)
      *command->scene = *at;
    else
      return FAIL(STATUS_BAD_INPUT, "unexpected argument '%s'; see --help", *at);
  }
  if (command->scene && !*command->scene)
    return FAIL(STATUS_BAD_INPUT,
                "SCENE is missing: give an .ini scene, a picture, a snapshot or "
                "a built-in scene, such as '%s'",
                txs_builtin_scene(0));
  return STATUS_DONE;
}
