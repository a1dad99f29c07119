#include "preferences.h"
#include "table.h"

#include <stddef.h>

static bool take_row(void *user, const long long *row, int columns) {
  struct preferences *preferences = user;
  preferences->muted = row[0] == 1;
  return columns == 1;
}

static int give_row(const void *user, int index, long long *row) {
  const struct preferences *preferences = user;
  row[0] = preferences->muted;
  return index == 0 ? 1 : 0;
}

static const struct table format = {"texelsand-maze preferences 1", take_row, give_row};

struct preferences preferences_load(const char *path) {
  struct preferences preferences = {0};
  if (path) table_read(&format, path, &preferences);
  return preferences;
}

const char *preferences_save(struct preferences preferences, const char *path) {
  return path ? table_write(&format, path, &preferences) : NULL;
}
