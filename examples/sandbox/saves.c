#include "replace.h"
#include "sidecar.h"
#include "state.h"
#include "transfer.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>

static const char *folder_of(const struct sandbox *sandbox) {
  return sandbox->desc.folder ? sandbox->desc.folder : "";
}

bool user_path(const struct sandbox *sandbox, const char *stem, const char *extension,
               char path[PATH_SIZE]) {
  return snprintf(path, PATH_SIZE, "%s%s%s", folder_of(sandbox), stem, extension) < PATH_SIZE;
}

bool unused_path(const struct sandbox *sandbox, const char *stem, const char *extension,
                 char path[PATH_SIZE]) {
  for (int number = 1;; number++) {
    char numbered[TITLE_SIZE];
    snprintf(numbered, sizeof numbered, "%.*s %d", STEM_SIZE, stem, number);
    if (!user_path(sandbox, numbered, extension, path)) return false;
    if (!file_exists(path)) return true;
  }
}

static void describe(struct save *save) {
  struct sidecar sidecar;
  sidecar_read(save->path, &sidecar);
  save->is_session =
      is_session(&sidecar) || strcmp(file_name_of(save->path), LAST_SESSION SNAPSHOT) == 0;
  if (!save->is_session && sidecar.origin.save_name[0])
    copy_text(save->name, sizeof save->name, sidecar.origin.save_name);
  else
    title_of(save->path, save->name, sizeof save->name);
}

void saves_visit(const struct sandbox *sandbox, void (*visit)(const struct save *save, void *user),
                 void *user) {
  DIR *folder = opendir(sandbox->desc.folder ? sandbox->desc.folder : ".");
  if (!folder) return;
  for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
    struct save save;
    if (!has_extension(entry->d_name, SNAPSHOT) ||
        strncmp(entry->d_name, AUTOSAVE, strlen(AUTOSAVE)) == 0 ||
        !user_path(sandbox, entry->d_name, "", save.path))
      continue;
    describe(&save);
    visit(&save, user);
  }
  closedir(folder);
}

static void take_path_if_named(const struct save *save, void *user) {
  struct save *wanted = user;
  if (!save->is_session && strcmp(save->name, wanted->name) == 0)
    memcpy(wanted->path, save->path, sizeof wanted->path);
}

// The save of that name, or else one with a free file. False if there can be no such file.
static bool locate_name(const struct sandbox *sandbox, const char *typed, struct save *save) {
  *save = (struct save){0};
  copy_text(save->name, sizeof save->name, typed);
  if (has_extension(typed, SNAPSHOT)) *strrchr(save->name, '.') = '\0';
  saves_visit(sandbox, take_path_if_named, save);
  if (save->path[0]) return true;
  char stem[STEM_SIZE];
  portable_stem(save->name, stem);
  return user_path(sandbox, stem, SNAPSHOT, save->path) &&
         (!file_exists(save->path) || unused_path(sandbox, stem, SNAPSHOT, save->path));
}

bool is_typed_path(const char *typed) {
  return !transfer_is_needed() && (is_absolute(typed) || strncmp(typed, "./", 2) == 0);
}

// A path leaves the name empty.
static bool locate(const struct sandbox *sandbox, const char *typed, struct save *save) {
  if (!is_typed_path(typed)) return locate_name(sandbox, typed, save);
  *save = (struct save){0};
  return snprintf(save->path, PATH_SIZE, "%s%s", typed,
                  has_extension(typed, SNAPSHOT) ? "" : SNAPSHOT) < PATH_SIZE;
}

bool save_exists(const struct sandbox *sandbox, const char *typed) {
  struct save save;
  return locate(sandbox, typed, &save) && file_exists(save.path);
}

void save_suggest(const struct sandbox *sandbox, char name[PATH_SIZE]) {
  char path[PATH_SIZE];
  copy_text(name, PATH_SIZE, sandbox->origin.save_name);
  if (!name[0] && unused_path(sandbox, "world", SNAPSHOT, path)) title_of(path, name, PATH_SIZE);
}

void save_origin(const struct sandbox *sandbox, const char *path, struct origin *origin) {
  if (!has_extension(path, SNAPSHOT)) return;
  struct sidecar sidecar;
  struct save save, namesake;
  sidecar_read(path, &sidecar);
  if (is_session(&sidecar)) *origin = sidecar.origin;
  copy_text(save.path, sizeof save.path, path);
  describe(&save);
  if (save.is_session || !locate_name(sandbox, save.name, &namesake)) return;
  // A file from elsewhere must not offer to replace a save that happens to share its name.
  if (!file_exists(namesake.path) || strcmp(namesake.path, path) == 0)
    copy_text(origin->save_name, sizeof origin->save_name, save.name);
}

static bool refuse(struct sandbox *sandbox, const char *doing, const char *why) {
  notice_error(sandbox, doing, why);
  return false;
}

// Sets errno on failure.
static bool write_name(const struct save *save) {
  struct sidecar sidecar = {0};
  char stem[PATH_SIZE];
  title_of(save->path, stem, sizeof stem);
  copy_text(sidecar.origin.save_name, PATH_SIZE, save->name);
  if (save->name[0] && strcmp(stem, save->name) != 0) return sidecar_write(save->path, &sidecar);
  sidecar_remove(save->path);
  return true;
}

static void hand_over(struct sandbox *sandbox, const char *path) {
  transfer_download(path);
  sandbox_say(sandbox, "Saved %s", path);
}

bool save_as(struct sandbox *sandbox, const char *typed) {
  struct save save;
  if (!locate(sandbox, typed, &save)) return refuse(sandbox, "Cannot save", "the path is too long");
  if (!write_name(&save)) return refuse(sandbox, "Cannot save", strerror(errno));
  if (!succeeded(sandbox, txs_world_save(sandbox->world, save.path), "Cannot save")) {
    if (!file_exists(save.path)) sidecar_remove(save.path);
    return false;
  }
  copy_text(sandbox->origin.save_name, PATH_SIZE, save.name[0] ? save.name : typed);
  sandbox->unsaved = false;
  sandbox->edited = true;
  hand_over(sandbox, save.path);
  return true;
}

static bool is_open(const struct sandbox *sandbox, const struct save *save) {
  return !save->is_session && strcmp(sandbox->origin.save_name, save->name) == 0;
}

bool save_rename(struct sandbox *sandbox, const struct save *save, const char *typed) {
  struct save renamed;
  if (!locate_name(sandbox, typed, &renamed))
    return refuse(sandbox, "Cannot rename", "the path is too long");
  if (strcmp(renamed.path, save->path) == 0) return true;
  if (file_exists(renamed.path))
    return refuse(sandbox, "Cannot rename", "there is a save of this name already");
  if (!write_name(&renamed) || !replace_file(save->path, renamed.path)) {
    notice_error(sandbox, "Cannot rename", strerror(errno));
    sidecar_remove(renamed.path);
    return false;
  }
  sidecar_remove(save->path);
  struct origin origin = sandbox->origin;
  if (is_open(sandbox, save)) copy_text(origin.save_name, PATH_SIZE, renamed.name);
  if (strcmp(origin.source, save->path) == 0) copy_text(origin.source, PATH_SIZE, renamed.path);
  scene_return_to(sandbox, &origin);
  sandbox->edited = true;
  return true;
}

bool save_delete(struct sandbox *sandbox, const struct save *save) {
  if (remove(save->path) != 0 && errno != ENOENT)
    return refuse(sandbox, "Cannot delete", strerror(errno));
  sidecar_remove(save->path);
  // It may have been the only other copy of the open world.
  if (save->is_session || is_open(sandbox, save)) sandbox->unsaved = sandbox->edited = true;
  return true;
}

void save_screenshot(struct sandbox *sandbox) {
  enum { SCREENSHOT_WIDTH = 1920 };
  char path[PATH_SIZE];
  if (!unused_path(sandbox, "screenshot", ".png", path)) {
    notice_error(sandbox, "Cannot save", "the path is too long");
    return;
  }
  txs_draw_desc desc = stage_view(sandbox, SCREENSHOT_WIDTH / sandbox->camera.viewport.width);
  txs_picture picture = {0};
  txs_result result = sandbox->space->draw(sandbox, &desc, &picture);
  if (result == TXS_OK) result = txs_picture_save(&picture, path);
  if (succeeded(sandbox, result, "Cannot save")) hand_over(sandbox, path);
  txs_picture_free(&picture);
}
