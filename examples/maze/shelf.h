// The unfinished rounds in the player's folder, each a recording.
//
// A file is named by its contents, and goes only when its round is over or another file holds all
// of it and more. So games that share the folder need no lock, and cannot undo each other's work.
#ifndef MAZE_SHELF_H
#define MAZE_SHELF_H

#include "recording.h"

#include <stdio.h>

// Zero it, and set the folder.
struct shelf {
  const char *folder; // ends in a separator. Null: there is none
  struct kept_round {
    struct recording recording;
    char path[FILENAME_MAX];
    long long modified;
  } * rounds; // as last read, the newest first
  int count;
};

// These return null, or what went wrong. A file that cannot be read is named, and left alone.
const char *shelf_read(struct shelf *shelf);
// Keeps a round in place of its earlier stages.
const char *shelf_put(struct shelf *shelf, const struct recording *round);
// Deletes a round and its earlier stages. `round` must not be one of the shelf's own.
void shelf_remove(struct shelf *shelf, const struct recording *round);
// Where the snapshot that goes with the rounds of one maze lies. It is deleted with the last.
void shelf_snapshot_path(const struct shelf *shelf, const struct recording *round,
                         char path[FILENAME_MAX]);
void shelf_free(struct shelf *shelf);

#endif
