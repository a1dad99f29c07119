// Names for files, and the names that people see.
#ifndef SANDBOX_FILE_NAMES_H
#define SANDBOX_FILE_NAMES_H

#include "origin.h"

#include <stddef.h>

#define SNAPSHOT ".txs"
#define LAST_SESSION "last session"
#define AUTOSAVE ".autosave-"

enum { STEM_SIZE = 101 };

bool file_exists(const char *path);
bool has_extension(const char *path, const char *extension);
bool is_absolute(const char *path);
// What follows the last separator.
const char *file_name_of(const char *path);
// A file's name without its folder and extension, as much of it as fits.
void title_of(const char *path, char *title, size_t size);
// Copies as many whole characters as fit.
void copy_text(char *to, size_t size, const char *text);
// The nearest thing to `name` that every file system takes, and that the sandbox has no use for.
void portable_stem(const char *name, char stem[STEM_SIZE]);

#endif
