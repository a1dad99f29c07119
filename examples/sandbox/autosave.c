// An autosave exists only while its sandbox runs, so one that nobody holds means a crash.
#include "state.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define LAST_SESSION "last session"
enum { MOST_SANDBOXES = 16 };

// The system lets go of the lock when the process ends, however it ends.
static bool is_held_by_another(int file) {
#ifdef F_SETLK
  struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
  return file >= 0 && fcntl(file, F_SETLK, &lock) != 0 && (errno == EACCES || errno == EAGAIN);
#else
  return false;
#endif
}

void autosave_claim(struct sandbox *sandbox) {
  struct autosave *autosave = &sandbox->autosave;
  autosave->lock = -1;
  if (!sandbox->desc.folder || sandbox->desc.autosave_seconds <= 0) return;
  for (int number = 1; number <= MOST_SANDBOXES; number++) {
    char name[TITLE_SIZE], lock_path[PATH_SIZE];
    snprintf(name, sizeof name, ".autosave-%d", number);
    if (!user_path(sandbox, name, ".lock", lock_path)) return;
    int lock = open(lock_path, O_WRONLY | O_CREAT, 0600);
    if (!is_held_by_another(lock)) {
      autosave->lock = lock;
      save_path(sandbox, name, autosave->path);
      return;
    }
    close(lock);
  }
}

// The crashed world first becomes an ordinary save, which no later autosave can replace. If it is
// what caused the crash, the start after this one is clean.
bool autosave_recover(struct sandbox *sandbox) {
  char name[TITLE_SIZE], kept[PATH_SIZE];
  if (!file_exists(sandbox->autosave.path)) return false;
  unused_name(sandbox, "recovered", SNAPSHOT, name);
  if (!save_path(sandbox, name, kept) || rename(sandbox->autosave.path, kept) != 0) return false;
  if (sandbox->world) {
    sandbox_say(sandbox, "The world from before the crash is among your saves, as \"%s\"", name);
    return false;
  }
  if (scene_open(sandbox, kept) != TXS_OK) return false;
  sandbox_say(sandbox, "Brought back the world from before the crash");
  return true;
}

void autosave_update(struct sandbox *sandbox, double seconds) {
  struct autosave *autosave = &sandbox->autosave;
  uint64_t step = txs_step_count(sandbox->world);
  autosave->age += seconds;
  if (!autosave->path[0] || autosave->age < sandbox->desc.autosave_seconds) return;
  if (!sandbox->edited && step == autosave->step) return;
  txs_result result = txs_world_save(sandbox->world, autosave->path);
  if (!autosave->failing) succeeded(sandbox, result, "Cannot autosave"); // once is enough
  sandbox->edited = autosave->failing = result != TXS_OK;
  autosave->age = 0;
  autosave->step = step;
}

void autosave_finish(struct sandbox *sandbox) {
  const struct autosave *autosave = &sandbox->autosave;
  char last[PATH_SIZE];
  if (sandbox->world && autosave->path[0] && save_path(sandbox, LAST_SESSION, last) &&
      txs_world_save(sandbox->world, last) == TXS_OK)
    remove(autosave->path);
  if (autosave->lock >= 0) close(autosave->lock);
}
