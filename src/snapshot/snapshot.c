// Snapshots: the state, under a header with a version and a checksum.
#include "sim/state.h"
#include "sim/storage.h"

#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { VERSION = 1 };

// As in PNG, the odd bytes show up a transfer that has treated the file as text.
static const char magic[8] = "\x89TXS\r\n\x1A\n";

typedef struct header {
  char magic[8];
  uint32_t version, zero;
  uint64_t body_size, checksum;
} header;

static txs_result write_state(txs_archive *archive, txs_world *world, txs_contents *contents) {
  txs_archive_desc(archive, &world->desc);
  TXS_TRY(txs_archive_setup(archive, world));
  return txs_archive_particles(archive, world, contents);
}

txs_result txs_hash_state(txs_world *world, txs_contents *contents, uint64_t *hash) {
  txs_archive archive = {.mode = TXS_HASHING};
  txs_result written = write_state(&archive, world, contents);
  TXS_TRY(txs_archive_finish_hash(&archive, hash));
  return written;
}

txs_result txs_world_save_memory(txs_world *world, void **bytes, size_t *size) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(bytes);
  TXS_REQUIRE(size);
  txs_archive archive = {.mode = TXS_WRITING};
  header head = {.version = VERSION};
  txs_bytes_append(&archive.out, &head, sizeof head);
  txs_contents contents;
  txs_result result = txs_contents_download(world, &contents);
  if (result == TXS_OK) result = write_state(&archive, world, &contents);
  if (result == TXS_OK && archive.out.failed) result = TXS_OUT_OF_MEMORY();
  txs_contents_free(&contents);
  if (result != TXS_OK) {
    free(archive.out.data);
    return result;
  }
  memcpy(head.magic, magic, sizeof magic);
  head.body_size = archive.out.size - sizeof head;
  head.checksum = XXH3_64bits(archive.out.data + sizeof head, head.body_size);
  memcpy(archive.out.data, &head, sizeof head);
  void *trimmed = realloc(archive.out.data, archive.out.size);
  *bytes = trimmed ? trimmed : archive.out.data;
  *size = archive.out.size;
  return TXS_OK;
}

void txs_free(void *memory) { free(memory); }

bool txs_is_snapshot(const void *bytes, size_t size) {
  return size >= 4 && memcmp(bytes, magic, 4) == 0;
}

static txs_result check_header(const uint8_t *bytes, size_t size) {
  header head;
  if (size < sizeof head)
    return TXS_FAIL(TXS_ERROR_INPUT, "the snapshot is cut off: it has only %zu bytes", size);
  memcpy(&head, bytes, sizeof head);
  if (memcmp(head.magic, magic, sizeof magic) != 0 || head.zero != 0 || head.version == 0)
    return TXS_FAIL(TXS_ERROR_INPUT, "it is not a snapshot, or its header is damaged");
  if (head.version > VERSION)
    return TXS_FAIL(TXS_ERROR_INPUT,
                    "the snapshot has format version %u, but this Texelsand reads up to %d: it is "
                    "from a newer one, or damaged",
                    head.version, VERSION);
  if (head.body_size > size - sizeof head)
    return TXS_FAIL(TXS_ERROR_INPUT, "the snapshot is cut off: it has %zu of its %llu bytes", size,
                    (unsigned long long)head.body_size + sizeof head);
  if (head.body_size < size - sizeof head ||
      XXH3_64bits(bytes + sizeof head, head.body_size) != head.checksum)
    return TXS_FAIL(TXS_ERROR_INPUT, "the snapshot is damaged: its checksum does not match");
  return TXS_OK;
}

static txs_result read_state(txs_archive *archive, txs_world *world) {
  txs_contents contents = {0};
  TXS_TRY(txs_archive_setup(archive, world));
  txs_result result = txs_archive_particles(archive, world, &contents);
  if (result == TXS_OK && (archive->cut || archive->left > 0)) result = TXS_DAMAGED("its length");
  if (result == TXS_OK) result = txs_contents_upload(world, &contents);
  txs_contents_free(&contents);
  world->events.asked_through = world->step;
  return result;
}

txs_result txs_snapshot_read(txs_device *device, const void *bytes, size_t size,
                             const txs_load_options *options, txs_world **world) {
  TXS_TRY(check_header(bytes, size));
  txs_archive archive = {.mode = TXS_READING,
                         .in = (const uint8_t *)bytes + sizeof(header),
                         .left = size - sizeof(header)};
  txs_world_desc desc = {.bare = true, .backend = options ? options->backend : TXS_BACKEND_AUTO};
  txs_archive_desc(&archive, &desc);
  if (options && options->override_seed) desc.seed = options->seed;
  txs_world *made = NULL;
  txs_result result = txs_world_create(device, &desc, &made);
  if (result == TXS_OK) result = read_state(&archive, made);
  if (result == TXS_OK) {
    *world = made;
    return TXS_OK;
  }
  txs_world_destroy(made);
  if (result == TXS_ERROR_ARGUMENT || result == TXS_ERROR_HANDLE || result == TXS_ERROR_INPUT)
    return TXS_FAIL(TXS_ERROR_INPUT, "the snapshot is damaged: %s", txs_error_message());
  return result;
}
