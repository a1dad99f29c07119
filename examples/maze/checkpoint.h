// Keeps rounds that are under way, as their controls so far, and brings them back. Keeping one
// needs nothing from the GPU, which may be gone by then.
#ifndef MAZE_CHECKPOINT_H
#define MAZE_CHECKPOINT_H

#include "round.h"
#include "shelf.h"

// Zero it, and set the first four. Calls that return text return null, or what went wrong.
struct checkpoint {
  const char *path;           // a copy of the round in hand, for the next start. May be null
  bool same_level, same_seed; // that round is passed over unless it has those that are asked for
  struct shelf shelf;

  struct recording past; // has ticks only while a round is being brought back
  int snapshot_ticks;    // of the round in hand, when its snapshot was last taken
};

// Sets `past` if there is a round to carry on with at once.
const char *checkpoint_open(struct checkpoint *checkpoint, const struct forest_desc *desc);
void checkpoint_close(struct checkpoint *checkpoint);

// For each round that has just begun. With a past, it skips as much of that as a snapshot allows.
txs_result checkpoint_begin(struct checkpoint *checkpoint, struct round *round,
                            const struct forest_desc *desc);
// Plays some more of the past, for about `seconds` of real time.
txs_result checkpoint_catch_up(struct checkpoint *checkpoint, struct round *round, double seconds);

// Keeps the round in hand. No other is lost by it.
const char *checkpoint_save(struct checkpoint *checkpoint, const struct recording *round);
// Makes the round quick to bring back. It waits for the GPU, and may decide the game.
const char *checkpoint_snapshot(struct checkpoint *checkpoint, struct round *round);
// Keeps the round on the shelf alone, so that the next start does not carry on with it.
const char *checkpoint_put_aside(struct checkpoint *checkpoint, const struct recording *round);
// For a round that is over, or that the player has given up.
void checkpoint_forget(struct checkpoint *checkpoint, const struct recording *round);

#endif
