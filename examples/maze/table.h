// The form of the score file and of recordings: a heading that ends in a version, then rows of
// whole numbers. Each function returns null, or what went wrong, valid until the next call.
#ifndef MAZE_TABLE_H
#define MAZE_TABLE_H

#include <stdbool.h>

enum { TABLE_MOST_COLUMNS = 6 };

struct table {
  const char *heading;
  // Is given each row that is read, and returns false if it makes no sense.
  bool (*take)(void *user, const long long *row, int columns);
  // Fills in row `index` for writing, and returns its number of columns; 0 after the last.
  int (*give)(const void *user, int index, long long *row);
  // If set, a line that makes no sense is passed over, and this is told its number. Writing then
  // carries such lines over from the old file, unchanged. `take` must accept a null `user`.
  void (*pass_over)(void *user, int line);
};

const char *table_read(const struct table *table, const char *path, void *user);
// A failure leaves the old file whole.
const char *table_write(const struct table *table, const char *path, const void *user);
// Whether table_write could write there. It changes nothing.
const char *table_check_writable(const char *path);
// What errno says of a file.
const char *table_system_fault(const char *path);

#endif
