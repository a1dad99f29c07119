#include "watch.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

// Changes when the file is written or replaced. 0 if there is no file.
static uint64_t stamp_of(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) return 0;
  uint64_t nanoseconds = (uint64_t)status.st_mtime * 1000000000U;
#if !defined(_WIN32) && !defined(__APPLE__)
  nanoseconds += (uint64_t)status.st_mtim.tv_nsec;
#endif
  return (nanoseconds * 31 + (uint64_t)status.st_size) * 31 + status.st_ino;
}

void watch_add(const char *path, void *watch) {
  struct watch *list = watch;
  for (int i = 0; i < list->count; i++)
    if (strcmp(list->files[i].path, path) == 0) return;
  struct watched_file *files = realloc(list->files, (list->count + 1) * sizeof *files);
  if (!files) return;
  list->files = files;
  files[list->count] = (struct watched_file){strdup(path), stamp_of(path)};
  if (files[list->count].path) list->count++;
}

bool watch_changed(struct watch *watch) {
  bool was_unsettled = watch->unsettled;
  watch->unsettled = false;
  for (int i = 0; i < watch->count; i++) {
    uint64_t stamp = stamp_of(watch->files[i].path);
    watch->unsettled |= stamp != watch->files[i].stamp;
    watch->files[i].stamp = stamp;
  }
  return was_unsettled && !watch->unsettled;
}

void watch_clear(struct watch *watch) {
  for (int i = 0; i < watch->count; i++) free(watch->files[i].path);
  free(watch->files);
  *watch = (struct watch){0};
}
