// The description of a world's whole state, as docs/snapshots.md lists it. What is read goes
// through the same checks as a caller's arguments. A hash leaves out what cannot affect a step.
#ifndef TXS_SIM_STATE_H
#define TXS_SIM_STATE_H

#include "base/archive.h"
#include "sim/contents.h"

#define TXS_DAMAGED(what) TXS_FAIL(TXS_ERROR_INPUT, "%s is out of range", what)

// A count or other value from 0 to `most`.
txs_result txs_archive_count(txs_archive *archive, int *count, int most, const char *what);

// state_setup.c
void txs_archive_desc(txs_archive *archive, txs_world_desc *desc);
// When reading, the world is new and bare.
txs_result txs_archive_setup(txs_archive *archive, txs_world *world);

// state_pictures.c
txs_result txs_archive_pictures(txs_archive *archive, txs_world *world);

// state_play.c
txs_result txs_archive_play(txs_archive *archive, txs_world *world);

// state_particles.c
// When reading, fills `contents`, which start empty.
txs_result txs_archive_particles(txs_archive *archive, txs_world *world, txs_contents *contents);

#endif
