// The best win on each level, kept in a file.
#ifndef MAZE_SCORES_H
#define MAZE_SCORES_H

#include "map.h"

struct best {
  int score; // 0: the level has not been won
  int seconds;
  uint32_t seed;
};

struct scores {
  struct best levels[LEVEL_COUNT];
  int odd_line; // the first in the file that made no sense, or 0
};

// These return null, or what to tell the player. A missing file is an empty one.
const char *scores_load(struct scores *scores, const char *path);
// Keeps a win if it is the level's best. It reads the file first, so that two running games lose
// nothing, keeps the lines that make no sense, and leaves alone a file of another version or one
// that it cannot read. `path` may be null.
const char *scores_add(struct scores *scores, const char *path, int level, struct best win);

#endif
