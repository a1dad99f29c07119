#include "scores.h"
#include "table.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

static void keep_better(struct scores *scores, int level, struct best win) {
  if (win.score > scores->levels[level - 1].score) scores->levels[level - 1] = win;
}

static bool take_row(void *user, const long long *row, int columns) {
  const long long most[] = {LEVEL_COUNT, INT32_MAX, INT32_MAX, UINT32_MAX};
  if (columns != COUNT_OF(most) || row[0] < 1) return false;
  for (int i = 0; i < columns; i++)
    if (row[i] < 0 || row[i] > most[i]) return false;
  keep_better(user, (int)row[0], (struct best){(int)row[1], (int)row[2], (uint32_t)row[3]});
  return true;
}

static int give_row(const void *user, int index, long long *row) {
  const struct scores *scores = user;
  for (int level = 1; level <= LEVEL_COUNT; level++) {
    struct best best = scores->levels[level - 1];
    if (best.score == 0 || index-- > 0) continue;
    row[0] = level, row[1] = best.score, row[2] = best.seconds, row[3] = best.seed;
    return 4;
  }
  return 0;
}

static const struct table format = {"texelsand-maze scores 1", take_row, give_row};

const char *scores_load(struct scores *scores, const char *path) {
  if (!path || (access(path, F_OK) != 0 && errno == ENOENT)) return NULL;
  const char *fault = table_read(&format, path, scores);
  if (!fault) return NULL;
  static char advice[FILENAME_MAX];
  snprintf(advice, sizeof advice, "%s. Mend or delete that file.", fault);
  return advice;
}

const char *scores_add(struct scores *scores, const char *path, int level, struct best win) {
  const char *fault = scores_load(scores, path);
  keep_better(scores, level, win);
  return fault || !path ? fault : table_write(&format, path, scores);
}
