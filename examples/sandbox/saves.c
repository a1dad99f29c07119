// The user's folder: saves, screenshots and the autosave.
//
// The autosave exists only while the sandbox runs, so finding one at the start means a crash.
#include "state.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define SNAPSHOT ".txs"
#define AUTOSAVE ".autosave"
#define LAST_SESSION "last session"

bool file_exists(const char *path) {
  struct stat status;
  return stat(path, &status) == 0;
}

static bool user_path(const struct sandbox *sandbox, const char *name, const char *extension,
                      char path[PATH_SIZE]) {
  bool bare = !strpbrk(name, "/\\") && sandbox->desc.folder;
  size_t length = strlen(name), tail = strlen(extension);
  if (length > tail && strcasecmp(name + length - tail, extension) == 0) extension = "";
  return snprintf(path, PATH_SIZE, "%s%s%s", bare ? sandbox->desc.folder : "", name, extension) <
         PATH_SIZE;
}

bool save_path(const struct sandbox *sandbox, const char *name, char path[PATH_SIZE]) {
  return user_path(sandbox, name, SNAPSHOT, path);
}

void unused_name(const struct sandbox *sandbox, const char *stem, const char *extension,
                 char name[TITLE_SIZE]) {
  char path[PATH_SIZE];
  int number = 1;
  do snprintf(name, TITLE_SIZE, "%.100s %d", stem, number++);
  while (user_path(sandbox, name, extension, path) && file_exists(path));
}

bool save_as(struct sandbox *sandbox, const char *name) {
  char path[PATH_SIZE];
  if (!save_path(sandbox, name, path)) {
    notice_error(sandbox, "Cannot save", "the name is too long");
    return false;
  }
  if (!succeeded(sandbox, txs_world_save(sandbox->world, path), "Cannot save")) return false;
  // Saving over the file that was opened is not an edit to reload.
  watch_accept(&sandbox->watch, path);
  sandbox_say(sandbox, "Saved %s", path);
  return true;
}

void save_screenshot(struct sandbox *sandbox) {
  enum { SCREENSHOT_WIDTH = 1920 };
  char name[TITLE_SIZE], path[PATH_SIZE];
  unused_name(sandbox, "screenshot", ".png", name);
  user_path(sandbox, name, ".png", path);
  txs_draw_desc desc = stage_view(sandbox, SCREENSHOT_WIDTH / sandbox->camera.viewport.width);
  txs_picture picture = {0};
  txs_result result = txs_draw_picture(sandbox->world, &desc, &picture);
  if (result == TXS_OK) result = txs_picture_save(&picture, path);
  if (succeeded(sandbox, result, "Cannot save")) sandbox_say(sandbox, "Saved %s", path);
  txs_picture_free(&picture);
}

static bool autosave_path(const struct sandbox *sandbox, char path[PATH_SIZE]) {
  return sandbox->desc.folder && sandbox->desc.autosave_seconds > 0 &&
         save_path(sandbox, AUTOSAVE, path);
}

// The crashed world first becomes an ordinary save, which no later autosave can replace. If it is
// what caused the crash, the start after this one is clean.
bool autosave_recover(struct sandbox *sandbox) {
  char autosave[PATH_SIZE], name[TITLE_SIZE], kept[PATH_SIZE];
  if (!autosave_path(sandbox, autosave) || !file_exists(autosave)) return false;
  unused_name(sandbox, "recovered", SNAPSHOT, name);
  if (!save_path(sandbox, name, kept) || rename(autosave, kept) != 0) return false;
  if (sandbox->world) {
    sandbox_say(sandbox, "The world from before the crash is among your saves, as \"%s\"", name);
    return false;
  }
  if (scene_open(sandbox, kept) != TXS_OK) return false;
  sandbox_say(sandbox, "Brought back the world from before the crash");
  return true;
}

void autosave_update(struct sandbox *sandbox, double seconds) {
  char path[PATH_SIZE];
  sandbox->since_autosave += seconds;
  if (sandbox->since_autosave < sandbox->desc.autosave_seconds) return;
  uint64_t step = txs_step_count(sandbox->world);
  if ((!sandbox->edited && step == sandbox->autosaved_step) || !autosave_path(sandbox, path))
    return;
  sandbox->since_autosave = 0;
  sandbox->autosaved_step = step;
  sandbox->edited = false;
  txs_result result = txs_world_save(sandbox->world, path);
  if (!sandbox->autosave_failing) succeeded(sandbox, result, "Cannot autosave");
  sandbox->autosave_failing = result != TXS_OK;
}

void autosave_finish(struct sandbox *sandbox) {
  char autosave[PATH_SIZE], last[PATH_SIZE];
  if (autosave_path(sandbox, autosave) && save_path(sandbox, LAST_SESSION, last) &&
      txs_world_save(sandbox->world, last) == TXS_OK)
    remove(autosave);
}
