// Undo and redo, by snapshots of the whole world.
//
// An edit ends what could be redone, so it enters the history only once it is known to count.
#ifndef SANDBOX_UNDO_H
#define SANDBOX_UNDO_H

#include "history.h"

#include <texelsand.h>

struct sandbox;

struct edit {
  bool open;
  struct moment before; // without bytes if they could not be had
  bool drag_kept;       // the press that is going on has made its undo step
};

// Whether a snapshot takes several frames, and so is not for play or for the mere passing of time.
bool snapshot_stalls(const struct sandbox *sandbox);
// Call it just before the change, and then one of the next three.
void edit_begin(struct sandbox *sandbox);
// Makes the open edit, if there is one, an undo step.
void edit_keep(struct sandbox *sandbox);
// Puts the world back as it was before the open edit, if there is one.
void edit_take_back(struct sandbox *sandbox);
// Keeps the edit unless the library refused it. The rest is as for `succeeded`.
bool edit_end(struct sandbox *sandbox, txs_result result, const char *doing);
// The same as edit_begin, but all the changes of one press are one step. Returns the world.
txs_world *edit_begin_drag(struct sandbox *sandbox);

void travel(struct sandbox *sandbox, enum direction direction);

#endif
