#include "cli/command_line.h"

typedef struct writer {
  char *line;
  size_t size, length; // `length` goes on counting past `size`
} writer;

static void put(writer *to, char letter, size_t times) {
  for (; times > 0; times--, to->length++)
    if (to->length < to->size) to->line[to->length] = letter;
}

// Backslashes stand for themselves, except before a quote, where each needs another.
static void put_quoted(writer *to, const char *argument) {
  size_t backslashes = 0;
  put(to, '"', 1);
  for (; *argument; argument++) {
    if (*argument == '"') put(to, '\\', backslashes + 1);
    backslashes = *argument == '\\' ? backslashes + 1 : 0;
    put(to, *argument, 1);
  }
  put(to, '\\', backslashes);
  put(to, '"', 1);
}

// NOLINTNEXTLINE(readability-non-const-parameter): written through `to`
bool join_command_line(char *const *arguments, char *line, size_t size) {
  writer to = {line, size};
  for (int i = 0; arguments[i]; i++) {
    put(&to, ' ', i > 0);
    put_quoted(&to, arguments[i]);
  }
  put(&to, '\0', 1);
  return to.length <= size;
}
