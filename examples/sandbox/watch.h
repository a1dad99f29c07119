// Notices when the files of a scene are edited.
#ifndef SANDBOX_WATCH_H
#define SANDBOX_WATCH_H

#include <stdbool.h>
#include <stdint.h>

struct watched_file {
  char *path;
  uint64_t stamp;
};

struct watch {
  struct watched_file *files;
  int count;
  bool unsettled;
};

// Made to be a txs_load_options.on_file, with the struct watch as its `user`.
void watch_add(const char *path, void *watch);
// True once after a change, at the first call that finds no more: an editor may save in stages.
bool watch_changed(struct watch *watch);
void watch_clear(struct watch *watch);

#endif
