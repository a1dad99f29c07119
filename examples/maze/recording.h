// A game's controls, tick by tick. With its level and seed, they are the whole game.
#ifndef MAZE_RECORDING_H
#define MAZE_RECORDING_H

#include "game.h"

// Zero it before first use.
struct recording {
  int level;
  uint32_t seed;
  uint32_t map_hash; // 0: a generated maze
  bool easy;
  struct controls *ticks;
  int count, capacity;
  struct pilot source;
};

// A pilot that starts the recording afresh, and adds whatever `source` does.
struct pilot recording_record(struct recording *recording, struct pilot source);
// A pilot that does it again, and then stands still.
struct pilot recording_play(struct recording *recording);
void recording_free(struct recording *recording);
// Makes `copy` the first `ticks` of a recording. It keeps its own source.
txs_result recording_copy(struct recording *copy, const struct recording *recording, int ticks);
// Of the maze and the first `ticks`.
uint64_t recording_hash(const struct recording *recording, int ticks);
// Whether `start` is the same round, at the same tick or an earlier one.
bool recording_begins_with(const struct recording *recording, const struct recording *start);

// These return null, or what went wrong.
const char *recording_save(const struct recording *recording, const char *path);
const char *recording_load(struct recording *recording, const char *path);
// Whether it was made on this map, which is null for a generated maze.
const char *recording_check_map(const struct recording *recording, const struct map *map);

#endif
