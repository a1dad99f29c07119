#include "table.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINE_SIZE = 256, PATH_SIZE = 4200 };

static const char BLANKS[] = " \t\r\n", BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static char fault[PATH_SIZE + LINE_SIZE];

static const char *system_fault(const char *path) {
  snprintf(fault, sizeof fault, "%s: %s", path, strerror(errno));
  return fault;
}

static bool is_blank(const char *text) { return text[strspn(text, BLANKS)] == '\0'; }

static bool starts_with(const char *text, const char *start) {
  return strncmp(text, start, strlen(start)) == 0;
}

static bool take_line(const struct table *table, char *line, void *user) {
  long long row[TABLE_MOST_COLUMNS];
  int columns = 0;
  for (char *end = line; !is_blank(line); line = end) {
    if (columns == TABLE_MOST_COLUMNS) return false;
    row[columns++] = strtoll(line, &end, 10);
    if (end == line) return false;
  }
  return columns == 0 || table->take(user, row, columns);
}

static const char *read_lines(const struct table *table, FILE *file, const char *path, void *user) {
  char line[LINE_SIZE] = "";
  if (!fgets(line, sizeof line, file) && ferror(file)) return system_fault(path);
  const char *first = line + (starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
  if (!starts_with(first, table->heading) || !is_blank(first + strlen(table->heading))) {
    snprintf(fault, sizeof fault, "%s:1: the first line is not '%s'", path, table->heading);
    return fault;
  }
  for (int number = 2; fgets(line, sizeof line, file); number++)
    if (!take_line(table, line, user)) {
      snprintf(fault, sizeof fault, "%s:%d: a number is missing, extra or out of range", path,
               number);
      return fault;
    }
  return ferror(file) ? system_fault(path) : NULL;
}

const char *table_read(const struct table *table, const char *path, void *user) {
  FILE *file = fopen(path, "r");
  if (!file) return system_fault(path);
  const char *result = read_lines(table, file, path, user);
  fclose(file);
  return result;
}

static bool write_lines(const struct table *table, const char *path, const void *user) {
  FILE *file = fopen(path, "w");
  if (!file) return false;
  fprintf(file, "%s\n", table->heading);
  long long row[TABLE_MOST_COLUMNS];
  for (int index = 0, columns = 0; (columns = table->give(user, index, row)) > 0; index++)
    for (int i = 0; i < columns; i++) fprintf(file, i + 1 < columns ? "%lld " : "%lld\n", row[i]);
  bool written = !ferror(file);
  return fclose(file) == 0 && written;
}

const char *table_write(const struct table *table, const char *path, const void *user) {
  struct stat status;
  if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) // a pipe or a device is not replaced
    return write_lines(table, path, user) ? NULL : system_fault(path);
  char draft[PATH_SIZE];
  snprintf(draft, sizeof draft, "%s.part", path);
  if (write_lines(table, draft, user) && rename(draft, path) == 0) return NULL;
  system_fault(path);
  remove(draft);
  return fault;
}

const char *table_check_writable(const char *path) {
  struct stat status;
  if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
    errno = EISDIR; // unless access finds another cause
    return S_ISDIR(status.st_mode) || access(path, W_OK) != 0 ? system_fault(path) : NULL;
  }
  char copy[PATH_SIZE], folder[PATH_SIZE + 2];
  snprintf(copy, sizeof copy, "%s", path);
  snprintf(folder, sizeof folder, "%s/.", dirname(copy));
  return access(folder, W_OK) == 0 ? NULL : system_fault(path);
}
