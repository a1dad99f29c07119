#include "base/embedded.h"

#include <string.h>

const txs_embedded_file *txs_embedded_find(const char *path) {
  for (const txs_embedded_file *file = txs_embedded_files; file->path; file++)
    if (strcmp(file->path, path) == 0) return file;
  return NULL;
}
