#include "snapshot.h"
#include "replace.h"
#include "table.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <xxhash.h>

enum { VERSION = 1 }; // of struct game, and of the rules

// The world's own snapshot follows it.
struct head {
  uint64_t seal;
  int ticks;
  struct game game;
};

// Ties the game's bytes to the controls that led to them, and to the build that wrote them.
static uint64_t seal_of(const struct head *head, const struct recording *recording) {
  uint64_t build = XXH64(txs_version(), strlen(txs_version()), VERSION);
  return XXH64(&head->game, sizeof head->game, build ^ recording_hash(recording, head->ticks));
}

static bool write_file(const char *path, const struct head *head, const void *world, size_t size) {
  FILE *file = fopen(path, "wb");
  if (!file) return false;
  bool written = fwrite(head, sizeof *head, 1, file) == 1 && fwrite(world, size, 1, file) == 1;
  return fclose(file) == 0 && written;
}

const char *snapshot_save(const struct round *round, const char *path) {
  void *world = NULL;
  size_t size = 0;
  if (txs_world_save_memory(round->game.forest.world, &world, &size) != TXS_OK)
    return txs_error_message();
  struct head head;
  memset(&head, 0, sizeof head); // its padding is written too
  head.ticks = round->recording.count;
  memcpy(&head.game, &round->game, sizeof head.game);
  head.seal = seal_of(&head, &round->recording);
  char draft[FILENAME_MAX + 8];
  snprintf(draft, sizeof draft, "%s.part", path);
  bool saved = write_file(draft, &head, world, size) && replace_file(draft, path);
  const char *fault = saved ? NULL : table_system_fault(path);
  if (!saved) remove(draft);
  txs_free(world);
  return fault;
}

// Null if there is no such file, or it is too short. The caller frees it.
static struct head *read_file(const char *path, size_t *size) {
  struct stat status;
  if (stat(path, &status) != 0 || (size_t)status.st_size <= sizeof(struct head)) return NULL;
  FILE *file = fopen(path, "rb");
  if (!file) return NULL;
  *size = status.st_size;
  struct head *head = malloc(*size);
  bool whole = head && fread(head, *size, 1, file) == 1;
  fclose(file);
  if (whole) return head;
  free(head);
  return NULL;
}

static bool is_moment_of(const struct head *head, const struct recording *past) {
  return head->ticks > 0 && head->ticks <= past->count && head->seal == seal_of(head, past);
}

txs_result snapshot_load(struct round *round, const struct forest_desc *desc,
                         const struct recording *past, const char *path) {
  size_t size = 0;
  struct head *head = read_file(path, &size);
  txs_world *world = NULL;
  txs_result result = TXS_OK;
  if (head && is_moment_of(head, past) &&
      txs_world_load_memory(desc->device, "kept.txs", head + 1, size - sizeof *head,
                            &(txs_load_options){desc->backend}, &world) == TXS_OK) {
    result = game_restore(&round->game, &head->game, world);
    if (result == TXS_OK) result = recording_copy(&round->recording, past, head->ticks);
  }
  free(head);
  return result;
}
