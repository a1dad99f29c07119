// The user's folder: saves and screenshots.
#include "state.h"
#include "transfer.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

bool file_exists(const char *path) {
  struct stat status;
  return stat(path, &status) == 0;
}

bool user_path(const struct sandbox *sandbox, const char *name, const char *extension,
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

static void hand_over(struct sandbox *sandbox, const char *path) {
  transfer_download(path);
  const char *slash = strrchr(path, '/');
  sandbox_say(sandbox, "Saved %s", transfer_is_needed() && slash ? slash + 1 : path);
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
  hand_over(sandbox, path);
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
  if (succeeded(sandbox, result, "Cannot save")) hand_over(sandbox, path);
  txs_picture_free(&picture);
}
