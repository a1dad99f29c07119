// Making, replacing and saving the world: loading.c, scenes.c, undo.c, playground.c, saves.c and
// autosave.c.
#ifndef SANDBOX_WORLDS_H
#define SANDBOX_WORLDS_H

#include "history.h"
#include "input.h"
#include "watch.h"

#include <texelsand.h>

struct pictures;
struct sandbox;

enum { PATH_SIZE = INPUT_PATH_SIZE };

#define PLAYGROUND "playground"
#define EMPTY_SCENE "empty"
#define SNAPSHOT ".txs"

// By its name.
bool is_picture(const char *source);
// Makes a world from a file, a built-in scene or one of the two above. `own` and `watch` may be
// null.
txs_result scene_load(const struct sandbox *sandbox, const char *source, const struct pictures *own,
                      struct watch *watch, txs_world **world);
// Replaces the world, in a way that can be undone. On failure it says why, and nothing changes.
txs_result scene_open(struct sandbox *sandbox, const char *source);
void scene_reload_if_edited(struct sandbox *sandbox, double seconds);
// Destroys the present world, and takes this one.
void scene_adopt(struct sandbox *sandbox, txs_world *world);
void scene_set_source(struct sandbox *sandbox, const char *source);
// A file's name without its folder and extension.
void title_of(const char *source, char title[TITLE_SIZE]);
// Call it before each edit that can be undone.
void remember(struct sandbox *sandbox);
void travel(struct sandbox *sandbox, enum direction direction);
txs_result playground_build(txs_world *world);

// Where a name that the user typed leads: a bare one into the user's folder. False if too long.
bool user_path(const struct sandbox *sandbox, const char *name, const char *extension,
               char path[PATH_SIZE]);
// The same for a snapshot.
bool save_path(const struct sandbox *sandbox, const char *name, char path[PATH_SIZE]);
bool file_exists(const char *path);
// The first of "stem 1", "stem 2" ... that the user's folder lacks with this extension.
void unused_name(const struct sandbox *sandbox, const char *stem, const char *extension,
                 char name[TITLE_SIZE]);
bool save_as(struct sandbox *sandbox, const char *name);
void save_screenshot(struct sandbox *sandbox);

struct autosave {
  char path[PATH_SIZE]; // empty: there is no autosave
  int lock;
  double age;
  uint64_t step;
  bool failing;
};

// Picks an autosave that no other running sandbox has.
void autosave_claim(struct sandbox *sandbox);
// Turns each autosave that outlived a crash into a save, and opens one if there is no world yet.
void autosave_recover(struct sandbox *sandbox);
void autosave_update(struct sandbox *sandbox, double seconds);
// Keeps the last session. If it cannot, the autosave stays for the next start to recover.
txs_result autosave_finish(struct sandbox *sandbox);

#endif
