// The user's folder: saves and screenshots.
//
// A save may have any name. Its file has the nearest portable one, and where the two differ, a
// sidecar has the real one.
#ifndef SANDBOX_SAVES_H
#define SANDBOX_SAVES_H

#include "origin.h"

struct sandbox;

struct save {
  char path[PATH_SIZE], name[PATH_SIZE];
  bool is_session;
};

// False if the path is too long.
bool user_path(const struct sandbox *sandbox, const char *stem, const char *extension,
               char path[PATH_SIZE]);
// The first of "stem 1", "stem 2" ... that the user's folder lacks with this extension.
bool unused_path(const struct sandbox *sandbox, const char *stem, const char *extension,
                 char path[PATH_SIZE]);

// Calls `visit` for each save and session in the user's folder.
void saves_visit(const struct sandbox *sandbox, void (*visit)(const struct save *save, void *user),
                 void *user);
// Whether what was typed into Save is a place on the disk, rather than a name.
bool is_typed_path(const char *typed);
// Whether save_as would replace something.
bool save_exists(const struct sandbox *sandbox, const char *typed);
// The name that Save offers.
void save_suggest(const struct sandbox *sandbox, char name[PATH_SIZE]);
// Says what a world that was opened from `path` is called, and if it is a session, where it came
// from.
void save_origin(const struct sandbox *sandbox, const char *path, struct origin *origin);

// On failure these say why, and nothing changes.
bool save_as(struct sandbox *sandbox, const char *typed);
bool save_rename(struct sandbox *sandbox, const struct save *save, const char *typed);
bool save_delete(struct sandbox *sandbox, const struct save *save);
void save_screenshot(struct sandbox *sandbox);

#endif
