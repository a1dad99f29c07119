// Files to and from the user's computer, for a program that cannot reach its folders: a browser's.
#ifndef COMMON_TRANSFER_H
#define COMMON_TRANSFER_H

#include <stdbool.h>

// Whether paths mean nothing to the user. If they do mean something, the others do nothing.
bool transfer_is_needed(void);
// Gives the user a copy of a file.
void transfer_download(const char *path);
// Lets the user choose a file, which comes in a later frame as if it had been dropped.
void transfer_choose(void);
// Shortens the paths in a message to the names that the user knows the files by.
void transfer_hide_folders(char *message);

#endif
