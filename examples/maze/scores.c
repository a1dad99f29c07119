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
  if (user)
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

static void note_odd_line(void *user, int line) {
  struct scores *scores = user;
  if (!scores->odd_line) scores->odd_line = line;
}

static const struct table format = {"texelsand-maze scores 1", take_row, give_row, note_odd_line};
static char notice[FILENAME_MAX];

static const char *read_scores(struct scores *scores, const char *path) {
  scores->odd_line = 0;
  if (!path || (access(path, F_OK) != 0 && errno == ENOENT)) return NULL;
  return table_read(&format, path, scores);
}

static const char *not_saving(const char *fault) {
  if (!fault) return NULL;
  snprintf(notice, sizeof notice, "Scores are not being saved. %s", fault);
  return notice;
}

const char *scores_load(struct scores *scores, const char *path) {
  const char *fault = read_scores(scores, path);
  if (fault || !scores->odd_line) return not_saving(fault);
  snprintf(notice, sizeof notice, "%s:%d: this line is not a score. It is kept as it is.", path,
           scores->odd_line);
  return notice;
}

const char *scores_add(struct scores *scores, const char *path, int level, struct best win) {
  const char *fault = read_scores(scores, path);
  keep_better(scores, level, win);
  return not_saving(fault || !path ? fault : table_write(&format, path, scores));
}
