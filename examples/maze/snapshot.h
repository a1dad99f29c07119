// A round's whole state in a file, which spares playing its recording again. It is only a cache:
// the recording is the round, and one that is damaged or from another build is passed over.
#ifndef MAZE_SNAPSHOT_H
#define MAZE_SNAPSHOT_H

#include "round.h"

// After game_settle. Waits for the GPU. Null, or what went wrong.
const char *snapshot_save(const struct round *round, const char *path);
// Takes a round that has just begun to the snapshot's moment, if that is a moment of `past`.
// Otherwise the round stays as it is.
txs_result snapshot_load(struct round *round, const struct forest_desc *desc,
                         const struct recording *past, const char *path);

#endif
