// The C library's calls that take a path. Ours are UTF-8 everywhere, which on Windows needs the
// wide calls. Each fails as its namesake does, through errno.
#ifndef TXS_BASE_PATH_H
#define TXS_BASE_PATH_H

#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { TXS_PATH_SIZE = 4096 };

#ifdef _WIN32
// Gives false, and sets errno, if the text is not UTF-8 or does not fit.
bool txs_widen(const char *text, wchar_t wide[TXS_PATH_SIZE]);

FILE *txs_fopen(const char *path, const char *mode);
int txs_open(const char *path, int flags, mode_t mode);
// Fills st_mode only.
int txs_stat(const char *path, struct stat *status);
int txs_access(const char *path, int mode);
int txs_chmod(const char *path, mode_t mode);
int txs_mkdir(const char *path, mode_t mode);
int txs_unlink(const char *path);
// Replaces `to`, as on POSIX.
int txs_rename(const char *from, const char *to);
// Turns the path of a link into that of its file. Returns 0, or an errno value.
int txs_follow_links(char path[TXS_PATH_SIZE]);

static inline bool txs_ends_folder(char letter) {
  return letter == '/' || letter == '\\' || letter == ':';
}
#else
#define txs_fopen fopen
#define txs_open open
#define txs_stat stat
#define txs_access access
#define txs_chmod chmod
#define txs_mkdir mkdir
#define txs_unlink unlink
#define txs_rename rename

static inline bool txs_ends_folder(char letter) { return letter == '/'; }
#endif

// Where the last part of the path starts.
static inline int txs_folder_length(const char *path) {
  int length = 0;
  for (int i = 0; path[i]; i++)
    if (txs_ends_folder(path[i])) length = i + 1;
  return length;
}

#endif
