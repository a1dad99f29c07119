#include "shelf.h"
#include "table.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define PREFIX "round-"
#define SUFFIX ".txt"

void shelf_free(struct shelf *shelf) {
  for (int i = 0; i < shelf->count; i++) recording_free(&shelf->rounds[i].recording);
  free(shelf->rounds);
  shelf->rounds = NULL;
  shelf->count = 0;
}

static bool names_a_round(const char *name) {
  return strncmp(name, PREFIX, strlen(PREFIX)) == 0 &&
         strcmp(name + strlen(name) - strlen(SUFFIX), SUFFIX) == 0;
}

static const char *read_round(struct shelf *shelf, const char *name) {
  struct kept_round *rounds = realloc(shelf->rounds, (shelf->count + 1) * sizeof *rounds);
  if (!rounds) return "out of memory";
  shelf->rounds = rounds;
  struct kept_round *round = &rounds[shelf->count];
  *round = (struct kept_round){0};
  snprintf(round->path, sizeof round->path, "%s%s", shelf->folder, name);
  struct stat status;
  if (stat(round->path, &status) != 0) return NULL; // another game has just carried it on
  round->modified = status.st_mtime;
  const char *fault = recording_load(&round->recording, round->path);
  if (fault || round->recording.count == 0)
    recording_free(&round->recording);
  else
    shelf->count++;
  return fault;
}

static int newest_first(const void *one, const void *other) {
  const struct kept_round *a = one, *b = other;
  if (a->modified != b->modified) return a->modified > b->modified ? -1 : 1;
  return strcmp(a->path, b->path);
}

const char *shelf_read(struct shelf *shelf) {
  shelf_free(shelf);
  if (!shelf->folder) return NULL;
  DIR *folder = opendir(shelf->folder);
  if (!folder) return table_system_fault(shelf->folder);
  const char *last_fault = NULL;
  for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
    const char *fault = names_a_round(entry->d_name) ? read_round(shelf, entry->d_name) : NULL;
    if (fault) last_fault = fault;
  }
  closedir(folder);
  if (shelf->count > 0) qsort(shelf->rounds, shelf->count, sizeof *shelf->rounds, newest_first);
  return last_fault;
}

const char *shelf_put(struct shelf *shelf, const struct recording *round) {
  if (!shelf->folder) return "There is no folder for your files.";
  shelf_read(shelf);
  for (int i = 0; i < shelf->count; i++)
    if (recording_begins_with(&shelf->rounds[i].recording, round)) return NULL;
  char path[FILENAME_MAX];
  snprintf(path, sizeof path, "%s" PREFIX "%016" PRIx64 SUFFIX, shelf->folder,
           recording_hash(round, round->count));
  const char *fault = recording_save(round, path);
  for (int i = 0; i < shelf->count && !fault; i++)
    if (recording_begins_with(round, &shelf->rounds[i].recording)) remove(shelf->rounds[i].path);
  return fault;
}

void shelf_snapshot_path(const struct shelf *shelf, const struct recording *round,
                         char path[FILENAME_MAX]) {
  snprintf(path, FILENAME_MAX, "%smaze-%016" PRIx64 ".cache", shelf->folder,
           recording_hash(round, 0));
}

void shelf_remove(struct shelf *shelf, const struct recording *round) {
  if (!shelf->folder) return;
  shelf_read(shelf);
  bool maze_has_others = false;
  for (int i = 0; i < shelf->count; i++) {
    const struct kept_round *kept = &shelf->rounds[i];
    if (recording_begins_with(round, &kept->recording))
      remove(kept->path);
    else if (recording_hash(&kept->recording, 0) == recording_hash(round, 0))
      maze_has_others = true;
  }
  char snapshot[FILENAME_MAX];
  shelf_snapshot_path(shelf, round, snapshot);
  if (!maze_has_others) remove(snapshot);
}
