// Keeps a round that is under way, as its controls so far, and plays them again to bring it back.
// That needs nothing from the GPU, which may be gone by the time that the round is kept.
#ifndef MAZE_CHECKPOINT_H
#define MAZE_CHECKPOINT_H

#include "round.h"

// Zero it, and set the path.
struct checkpoint {
  const char *path;      // null: no round is kept
  struct recording past; // has ticks only while a round is being brought back
};

// If a round on this map was kept, gives `desc` its level and seed. Null, or what went wrong.
const char *checkpoint_load(struct checkpoint *checkpoint, struct forest_desc *desc);
// Plays some more of the past, for about `seconds` of real time.
txs_result checkpoint_catch_up(struct checkpoint *checkpoint, struct round *round, double seconds);
// Keeps the round, or forgets the kept one if this is not under way. Null, or what went wrong.
const char *checkpoint_save(const struct checkpoint *checkpoint, const struct round *round);

#endif
