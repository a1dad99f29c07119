#include "recording.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

static bool append(struct recording *recording, struct controls controls) {
  if (recording->count == recording->capacity) {
    int capacity = 2 * recording->capacity + 1024;
    struct controls *ticks = realloc(recording->ticks, capacity * sizeof *ticks);
    if (!ticks) return false;
    recording->ticks = ticks;
    recording->capacity = capacity;
  }
  recording->ticks[recording->count++] = controls;
  return true;
}

static txs_result record(void *user, const struct game *game, struct controls *controls) {
  struct recording *recording = user;
  TRY(recording->source.steer(recording->source.user, game, controls));
  return append(recording, *controls) ? TXS_OK : TXS_ERROR_MEMORY;
}

static txs_result play(void *user, const struct game *game, struct controls *controls) {
  const struct recording *recording = user;
  uint64_t tick = txs_step_count(game->forest.world) / STEPS_A_TICK;
  if (tick < (uint64_t)recording->count) *controls = recording->ticks[tick];
  return TXS_OK;
}

struct pilot recording_record(struct recording *recording, struct pilot source) {
  recording->source = source;
  recording->count = 0;
  return (struct pilot){record, recording};
}

struct pilot recording_play(struct recording *recording) {
  return (struct pilot){play, recording};
}

void recording_free(struct recording *recording) {
  free(recording->ticks);
  *recording = (struct recording){0};
}

// The first row is the level, the seed, any map's hash and a 1 if easy. Each later one is a tick.
static bool take_row(void *user, const long long *row, int columns) {
  struct recording *recording = user;
  if (recording->level == 0) {
    if (columns < 2 || columns > 4 || row[0] < 1 || row[0] > LEVEL_COUNT) return false;
    for (int i = 1; i < columns; i++)
      if (row[i] < 0 || row[i] > UINT32_MAX) return false;
    recording->level = (int)row[0];
    recording->seed = (uint32_t)row[1];
    recording->map_hash = columns >= 3 ? (uint32_t)row[2] : 0;
    recording->easy = columns == 4;
    return !recording->easy || row[3] == 1;
  }
  for (int i = 0; i < columns; i++)
    if (row[i] < -FULL_TILT || row[i] > FULL_TILT) return false;
  return columns == 6 && append(recording, (struct controls){(int)row[0], (int)row[1], (int)row[2],
                                                             (int)row[3], row[4], row[5]});
}

static int give_row(const void *user, int index, long long *row) {
  const struct recording *recording = user;
  if (index > recording->count) return 0;
  if (index == 0) {
    row[0] = recording->level;
    row[1] = recording->seed;
    row[2] = recording->map_hash;
    row[3] = recording->easy;
    return recording->easy ? 4 : 2 + (recording->map_hash != 0);
  }
  struct controls tick = recording->ticks[index - 1];
  const long long all[] = {tick.move_x, tick.move_y, tick.aim_x,
                           tick.aim_y,  tick.shoot,  tick.blast};
  memcpy(row, all, sizeof all);
  return COUNT_OF(all);
}

txs_result recording_copy(struct recording *copy, const struct recording *recording, int ticks) {
  copy->level = recording->level;
  copy->seed = recording->seed;
  copy->map_hash = recording->map_hash;
  copy->easy = recording->easy;
  copy->count = 0;
  for (int i = 0; i < ticks; i++)
    if (!append(copy, recording->ticks[i])) return TXS_ERROR_MEMORY;
  return TXS_OK;
}

uint64_t recording_hash(const struct recording *recording, int ticks) {
  uint64_t hash = 0;
  long long row[TABLE_MOST_COLUMNS];
  for (int i = 0; i <= ticks; i++)
    hash = XXH64(row, give_row(recording, i, row) * sizeof *row, hash);
  return hash;
}

bool recording_begins_with(const struct recording *recording, const struct recording *start) {
  return start->count <= recording->count &&
         recording_hash(recording, start->count) == recording_hash(start, start->count);
}

static const struct table format = {"texelsand-maze recording 1", take_row, give_row};

const char *recording_save(const struct recording *recording, const char *path) {
  return table_write(&format, path, recording);
}

const char *recording_load(struct recording *recording, const char *path) {
  recording_free(recording);
  const char *fault = table_read(&format, path, recording);
  return fault || recording->level ? fault : "the recording has no level and seed";
}

const char *recording_check_map(const struct recording *recording, const struct map *map) {
  if (recording->map_hash == map_hash(map)) return NULL;
  if (!recording->map_hash) return "the recording was made on a generated maze: leave out --map";
  return map ? "the recording was made on another map"
             : "the recording was made on a map: give the same --map";
}
