#include "history.h"

#include <string.h>

size_t history_bytes(const struct history *history) {
  size_t bytes = 0;
  for (int direction = BACK; direction <= FORWARD; direction++)
    for (int i = 0; i < history->count[direction]; i++)
      bytes += history->moments[direction][i].size;
  return bytes;
}

const struct moment *history_nearest(const struct history *history, enum direction direction) {
  int count = history->count[direction];
  return count > 0 ? &history->moments[direction][count - 1] : NULL;
}

static void drop_farthest(struct history *history, enum direction direction) {
  struct moment *moments = history->moments[direction];
  history->release(moments[0].bytes);
  memmove(moments, moments + 1, --history->count[direction] * sizeof *moments);
}

static void drop_all(struct history *history, enum direction direction) {
  while (history->count[direction] > 0) drop_farthest(history, direction);
}

static void push(struct history *history, enum direction direction, struct moment moment) {
  if (history->count[direction] == HISTORY_DEPTH) drop_farthest(history, direction);
  while (history->count[BACK] + history->count[FORWARD] > 0 &&
         history_bytes(history) + moment.size > history->budget)
    drop_farthest(history, history->count[BACK] > 0 ? BACK : FORWARD);
  history->moments[direction][history->count[direction]++] = moment;
}

void history_record(struct history *history, struct moment present) {
  drop_all(history, FORWARD);
  push(history, BACK, present);
}

void history_travel(struct history *history, enum direction direction, struct moment present) {
  history->release(history->moments[direction][--history->count[direction]].bytes);
  push(history, direction == BACK ? FORWARD : BACK, present);
}

void history_clear(struct history *history) {
  drop_all(history, BACK);
  drop_all(history, FORWARD);
}
