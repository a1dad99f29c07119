#include "cli/outputs.h"

#include "base/output.h"

#include <string.h>

static const char *name_in(const char *path) { return path + txs_folder_length(path); }

// False for a device or a pipe, which has no draft.
static bool open_draft(txs_output *output, const char *path) {
  struct stat found;
  return (txs_stat(path, &found) != 0 || S_ISREG(found.st_mode)) &&
         txs_output_open(output, path) == 0;
}

// Two folders are one if a draft made in the first comes and goes in the second.
static bool is_same_file(const char *first, const char *second) {
  if (strcmp(first, second) == 0) return true;
  txs_output one, other;
  if (!open_draft(&other, second)) return false;
  txs_output_abandon(&other);
  if (!open_draft(&one, first)) return false;
  char twin[2 * TXS_PATH_SIZE];
  snprintf(twin, sizeof twin, "%.*s%s", txs_folder_length(other.target), other.target,
           name_in(one.draft));
  bool came = txs_access(twin, F_OK) == 0;
  txs_output_abandon(&one);
  return came && txs_access(twin, F_OK) != 0 &&
         strcmp(name_in(one.target), name_in(other.target)) == 0;
}

bool is_stdout(const char *path) { return path && strcmp(path, "/dev/stdout") == 0; }

status check_outputs(const char *const *paths, size_t count, bool json) {
  for (size_t i = 0; i < count; i++) {
    if (!paths[i] || strcmp(paths[i], "/dev/null") == 0) continue;
    for (size_t earlier = 0; earlier < i; earlier++)
      if (paths[earlier] && is_same_file(paths[earlier], paths[i]))
        return FAIL(STATUS_BAD_INPUT, "%s is named for two outputs", paths[i]);
    if (json && is_stdout(paths[i]))
      return FAIL(STATUS_BAD_INPUT, "--json needs standard output to itself");
    TRY(check_output(paths[i]));
  }
  return STATUS_DONE;
}
