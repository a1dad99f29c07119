#include "table.h"
#include "replace.h"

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

const char *table_system_fault(const char *path) {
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

// Reads a whole line, however long. One that is too long or is not text comes back as "?".
static bool read_line(FILE *file, char line[LINE_SIZE]) {
  int length = 0, byte = getc(file);
  bool is_text = true, exists = byte != EOF;
  for (; byte != EOF && byte != '\n'; byte = getc(file))
    if (byte != '\0' && length < LINE_SIZE - 1)
      line[length++] = (char)byte;
    else
      is_text = false;
  line[length] = '\0';
  if (!is_text) snprintf(line, LINE_SIZE, "?");
  return exists;
}

static const char *without_mark(const char *line) {
  return line + (starts_with(line, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
}

static bool is_heading(const struct table *table, const char *line) {
  line = without_mark(line);
  return starts_with(line, table->heading) && is_blank(line + strlen(table->heading));
}

static bool is_heading_of_any_version(const struct table *table, const char *line) {
  size_t stem = (size_t)(strrchr(table->heading, ' ') + 1 - table->heading);
  line = without_mark(line);
  if (strncmp(line, table->heading, stem) != 0) return false;
  size_t digits = strspn(line + stem, "0123456789");
  return digits > 0 && is_blank(line + stem + digits);
}

static const char *read_lines(const struct table *table, FILE *file, const char *path, void *user) {
  char line[LINE_SIZE];
  read_line(file, line);
  if (ferror(file)) return table_system_fault(path);
  bool headed = is_heading(table, line);
  if (!headed && (!table->pass_over || is_heading_of_any_version(table, line))) {
    snprintf(fault, sizeof fault, "%s:1: the first line is not '%s'", path, table->heading);
    return fault;
  }
  if (!headed && !take_line(table, line, user)) table->pass_over(user, 1);
  for (int number = 2; read_line(file, line); number++) {
    if (take_line(table, line, user)) continue;
    if (!table->pass_over) {
      snprintf(fault, sizeof fault, "%s:%d: a number is missing, extra or out of range", path,
               number);
      return fault;
    }
    table->pass_over(user, number);
  }
  return ferror(file) ? table_system_fault(path) : NULL;
}

const char *table_read(const struct table *table, const char *path, void *user) {
  FILE *file = fopen(path, "r");
  if (!file) return table_system_fault(path);
  const char *result = read_lines(table, file, path, user);
  fclose(file);
  return result;
}

static bool copy_odd_lines(const struct table *table, const char *old_path, FILE *file) {
  FILE *old = fopen(old_path, "rb");
  if (!old) return errno == ENOENT;
  char line[LINE_SIZE];
  for (long start = 0; read_line(old, line); start = ftell(old)) {
    if ((start == 0 && is_heading(table, line)) || take_line(table, line, NULL)) continue;
    if (fseek(old, start, SEEK_SET) != 0) break;
    for (int byte = getc(old); byte != EOF && byte != '\n'; byte = getc(old)) putc(byte, file);
    putc('\n', file);
  }
  bool whole = feof(old) && !ferror(old);
  fclose(old);
  return whole;
}

// `old_path`, if not null, is the file that this one will replace.
static bool write_lines(const struct table *table, const char *path, const char *old_path,
                        const void *user) {
  FILE *file = fopen(path, "wb");
  if (!file) return false;
  fprintf(file, "%s\n", table->heading);
  long long row[TABLE_MOST_COLUMNS];
  for (int index = 0, columns = 0; (columns = table->give(user, index, row)) > 0; index++)
    for (int i = 0; i < columns; i++) fprintf(file, i + 1 < columns ? "%lld " : "%lld\n", row[i]);
  bool written = !old_path || !table->pass_over || copy_odd_lines(table, old_path, file);
  written = written && !ferror(file);
  return fclose(file) == 0 && written;
}

const char *table_write(const struct table *table, const char *path, const void *user) {
  struct stat status;
  if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) // a pipe or a device is not replaced
    return write_lines(table, path, NULL, user) ? NULL : table_system_fault(path);
  char draft[PATH_SIZE];
  snprintf(draft, sizeof draft, "%s.part", path);
  if (write_lines(table, draft, path, user) && replace_file(draft, path)) return NULL;
  table_system_fault(path);
  remove(draft);
  return fault;
}

const char *table_check_writable(const char *path) {
  struct stat status;
  if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
    errno = EISDIR; // unless access finds another cause
    return S_ISDIR(status.st_mode) || access(path, W_OK) != 0 ? table_system_fault(path) : NULL;
  }
  char copy[PATH_SIZE], folder[PATH_SIZE + 2];
  snprintf(copy, sizeof copy, "%s", path);
  snprintf(folder, sizeof folder, "%s/.", dirname(copy));
  return access(folder, W_OK) == 0 ? NULL : table_system_fault(path);
}
