// What the player has set in the menus, kept in a file. A null path is no file.
#ifndef MAZE_PREFERENCES_H
#define MAZE_PREFERENCES_H

#include <stdbool.h>

struct preferences {
  bool muted;
};

// The defaults, unless the file says otherwise.
struct preferences preferences_load(const char *path);
// Null, or what went wrong.
const char *preferences_save(struct preferences preferences, const char *path);

#endif
