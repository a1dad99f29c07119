// Snapshots for undo and redo, within a depth and a memory budget.
#ifndef SANDBOX_HISTORY_H
#define SANDBOX_HISTORY_H

#include "origin.h"

#include <stdbool.h>
#include <stddef.h>

enum { HISTORY_DEPTH = 50, HISTORY_BUDGET_MIB = 256 };

enum direction { BACK, FORWARD };

struct moment {
  void *bytes;
  size_t size;
  struct origin origin;
};

struct history {
  size_t budget; // bytes, for both directions together
  void (*release)(void *bytes);
  struct moment moments[2][HISTORY_DEPTH]; // in each direction, the nearest last
  int count[2];
};

// These two take over the moment's bytes. To make room they drop the moments farthest back, and
// then those farthest forward. The new one is kept even if it alone is over the budget.
// Records the present before an edit, which ends what could be redone.
void history_record(struct history *history, struct moment present);
// Once the nearest moment in a direction has become the world, swaps it for the present.
void history_travel(struct history *history, enum direction direction, struct moment present);

// Null if there is none.
const struct moment *history_nearest(const struct history *history, enum direction direction);
size_t history_bytes(const struct history *history);
void history_clear(struct history *history);

#endif
