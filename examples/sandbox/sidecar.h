// What the sandbox knows of a snapshot besides its world, in a small text file next to it.
#ifndef SANDBOX_SIDECAR_H
#define SANDBOX_SIDECAR_H

#include "origin.h"

// A save has only origin.save_name. A session, which the sandbox keeps unasked, has a source.
struct sidecar {
  struct origin origin;
  bool only_watched; // the session holds no work that is not saved elsewhere
};

static inline bool is_session(const struct sidecar *sidecar) { return sidecar->origin.source[0]; }

// Each takes the snapshot's path. One that has no sidecar reads as zeros.
void sidecar_read(const char *snapshot, struct sidecar *sidecar);
// A failure sets errno, and leaves the old one.
bool sidecar_write(const char *snapshot, const struct sidecar *sidecar);
void sidecar_remove(const char *snapshot);
// Renames a snapshot together with its sidecar. A failure sets errno.
bool snapshot_move(const char *from, const char *to);

#endif
