#include "base/archive.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Snapshots and the words shared with the GPU assume a little-endian host."
#endif

_Static_assert(sizeof(txs_edges) == 4 && sizeof(int) == 4, "ints and enums are stored as words");

enum { HASHED_AT_A_TIME = 1 << 16 };

static void hash_pending(txs_archive *archive) {
  archive->hash = XXH3_64bits_withSeed(archive->out.data, archive->out.size, archive->hash);
  archive->out.size = 0;
}

static void move_bytes(txs_archive *archive, void *bytes, size_t size) {
  if (archive->mode != TXS_READING) {
    txs_bytes_append(&archive->out, bytes, size);
    if (archive->mode == TXS_HASHING && archive->out.size >= HASHED_AT_A_TIME)
      hash_pending(archive);
  } else if (size <= archive->left && !archive->cut) {
    memcpy(bytes, archive->in, size);
    archive->in += size;
    archive->left -= size;
  } else {
    memset(bytes, 0, size);
    archive->cut = true;
  }
}

void txs_archive_words(txs_archive *archive, void *words, size_t count) {
  move_bytes(archive, words, count * sizeof(uint32_t));
}

void txs_archive_each_word(txs_archive *archive, void *const *words, size_t count) {
  for (size_t i = 0; i < count; i++) txs_archive_words(archive, words[i], 1);
}

txs_result txs_archive_count(txs_archive *archive, int *count, int most, const char *what) {
  txs_archive_words(archive, count, 1);
  return *count >= 0 && *count <= most && !archive->cut ? TXS_OK : TXS_DAMAGED(what);
}

void txs_archive_u64(txs_archive *archive, uint64_t *value) {
  move_bytes(archive, value, sizeof *value);
}

void txs_archive_doubles(txs_archive *archive, double *const *values, size_t count) {
  for (size_t i = 0; i < count; i++) {
    double value = *values[i] + 0.0; // -0 and 0 are the same state
    move_bytes(archive, &value, sizeof value);
    *values[i] = value;
  }
}

void txs_archive_bool(txs_archive *archive, bool *value) {
  uint32_t word = *value;
  txs_archive_words(archive, &word, 1);
  *value = word != 0;
}

void txs_archive_name(txs_archive *archive, char *name, size_t size) {
  uint32_t length = archive->mode == TXS_READING ? 0 : (uint32_t)strlen(name);
  txs_archive_words(archive, &length, 1);
  if (length >= size) {
    archive->cut = true;
    length = 0;
  }
  move_bytes(archive, name, length);
  name[length] = '\0';
}

txs_result txs_archive_text(txs_archive *archive, char **text) {
  uint32_t size = archive->mode != TXS_READING && *text ? (uint32_t)strlen(*text) + 1 : 0;
  txs_archive_words(archive, &size, 1);
  if (archive->mode == TXS_READING) {
    archive->cut |= size > archive->left + 1;
    *text = size > 0 && !archive->cut ? calloc(size, 1) : NULL;
    if (size > 0 && !archive->cut && !*text) return TXS_OUT_OF_MEMORY();
  }
  if (*text && size > 0) move_bytes(archive, *text, size - 1);
  return TXS_OK;
}

void txs_archive_runs(txs_archive *archive, uint32_t *words, size_t count) {
  for (size_t first = 0; first < count && !archive->cut;) {
    uint32_t run[2] = {0}; // a length and a word
    if (archive->mode != TXS_READING) {
      run[1] = words[first];
      while (first + run[0] < count && words[first + run[0]] == run[1]) run[0]++;
    }
    txs_archive_words(archive, run, 2);
    archive->cut |= run[0] == 0 || run[0] > count - first;
    for (uint32_t i = 0; i < run[0] && !archive->cut; i++) words[first++] = run[1];
  }
}

txs_result txs_archive_finish_hash(txs_archive *archive, uint64_t *hash) {
  hash_pending(archive);
  free(archive->out.data);
  *hash = archive->hash;
  return archive->out.failed ? TXS_OUT_OF_MEMORY() : TXS_OK;
}
