#include "base/output.h"

#include <errno.h>
#include <string.h>

enum { MOST_LINKS = 40, MOST_DRAFTS = 1000 };

#ifdef _WIN32
#include <io.h>

enum { OPEN_FLAGS = O_WRONLY | O_BINARY | O_NOINHERIT };

static int follow_links(char *path) { return txs_follow_links(path); }

static int copy_standard_output(void) {
  int descriptor = dup(STDOUT_FILENO);
  if (descriptor >= 0) _setmode(descriptor, O_BINARY);
  return descriptor;
}

// Windows has no names like /dev/fd/1.
static int open_standard_stream(const struct stat *status) { return (void)status, -1; }
static int flush_to_disk(int descriptor) { return _commit(descriptor) ? errno : 0; }
#else
enum { OPEN_FLAGS = O_WRONLY | O_CLOEXEC };

static int follow_links(char *path) {
  for (int links = 0; links < MOST_LINKS; links++) {
    char link[TXS_PATH_SIZE];
    ssize_t length = readlink(path, link, sizeof link);
    if (length <= 0) return 0;
    int start = link[0] == '/' ? 0 : txs_folder_length(path);
    if (start + length >= TXS_PATH_SIZE) return ENAMETOOLONG;
    memcpy(path + start, link, length);
    path[start + length] = '\0';
  }
  return ELOOP;
}

static int copy_standard_output(void) { return dup(STDOUT_FILENO); }

// A name such as /dev/fd/1 may lead to a file that the shell holds open, which must not be
// replaced.
static int open_standard_stream(const struct stat *status) {
  for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++) {
    struct stat held;
    if (fstat(stream, &held) == 0 && held.st_dev == status->st_dev && held.st_ino == status->st_ino)
      return fcntl(stream, F_DUPFD_CLOEXEC, 0);
  }
  return -1;
}

// EINVAL: the file system has nothing to flush to.
static int flush_to_disk(int descriptor) {
  return fsync(descriptor) && errno != EINVAL ? errno : 0;
}
#endif

static int adopt(txs_output *output, int descriptor) {
  if (descriptor < 0) return errno;
  output->file = fdopen(descriptor, "wb");
  if (output->file) return 0;
  close(descriptor);
  if (output->draft[0]) txs_unlink(output->draft);
  return ENOMEM;
}

static int open_draft(txs_output *output) {
  int folder = txs_folder_length(output->target);
  if (!output->target[folder]) return folder ? EISDIR : ENOENT;
  for (int attempt = 0; attempt < MOST_DRAFTS; attempt++) {
    int length = snprintf(output->draft, sizeof output->draft, "%.*s.texelsand-draft-%ld-%d",
                          folder, output->target, (long)getpid(), attempt);
    if (length >= TXS_PATH_SIZE) return ENAMETOOLONG;
    int descriptor = txs_open(output->draft, OPEN_FLAGS | O_CREAT | O_EXCL, 0666);
    if (descriptor >= 0 || errno != EEXIST) return adopt(output, descriptor);
  }
  return EEXIST;
}

int txs_output_open(txs_output *output, const char *path) {
  *output = (txs_output){0};
  if (snprintf(output->target, sizeof output->target, "%s", path) >= TXS_PATH_SIZE)
    return ENAMETOOLONG;
  if (strcmp(path, "/dev/stdout") == 0) // also on a system that has no such file
    return adopt(output, copy_standard_output());
  struct stat old;
  bool exists = txs_stat(path, &old) == 0;
  if (!exists && errno != ENOENT) return errno;
  if (exists) {
    int stream = open_standard_stream(&old);
    if (stream >= 0) return adopt(output, stream);
    if (!S_ISREG(old.st_mode)) return adopt(output, txs_open(path, OPEN_FLAGS, 0));
    if (txs_access(path, W_OK) != 0) return errno; // a rename would get round a read-only file
  }
  int error = follow_links(output->target);
  if (!error) error = open_draft(output);
  if (!error && exists) txs_chmod(output->draft, old.st_mode & 0777);
  return error;
}

int txs_output_commit(txs_output *output) {
  int error = 0;
  if (fflush(output->file) != 0 || ferror(output->file)) error = errno ? errno : EIO;
  if (!error && output->draft[0]) error = flush_to_disk(fileno(output->file));
  if (fclose(output->file) != 0 && !error) error = errno;
  output->file = NULL;
  if (!output->draft[0]) return error;
  if (!error && txs_rename(output->draft, output->target) != 0) error = errno;
  if (error) txs_unlink(output->draft);
  return error;
}

void txs_output_abandon(txs_output *output) {
  if (!output->file) return;
  fclose(output->file);
  output->file = NULL;
  if (output->draft[0]) txs_unlink(output->draft);
}

int txs_output_check(const char *path) {
  struct stat status;
  // Opening and closing a pipe would tell its reader that there is no more to come.
  if (txs_stat(path, &status) == 0 && S_ISFIFO(status.st_mode)) return 0;
  txs_output output;
  int error = txs_output_open(&output, path);
  txs_output_abandon(&output);
  return error;
}
