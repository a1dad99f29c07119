#include "sim/contents.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static size_t texel_count(const txs_world *world) {
  return (size_t)world->desc.width * world->desc.height;
}

static txs_result download(txs_world *world, txs_contents *contents) {
  TXS_TRY(txs_flush_orders(world));
  int rows = world->ids.used_rows;
  TXS_TRY(txs_read_rows(world, TXS_CELLS, world->desc.height, &contents->cells));
  TXS_TRY(txs_read_rows(world, TXS_TRACKER, rows, &contents->tracker));
  TXS_TRY(txs_read_rows(world, TXS_DATA, rows, &contents->data));
  TXS_TRY(txs_read_rows(world, TXS_USER, rows, &contents->user));
  return txs_read_rows(world, TXS_ACTIONS, rows, &contents->actions);
}

txs_result txs_contents_download(txs_world *world, txs_contents *contents) {
  *contents = (txs_contents){0};
  TXS_TRY(TXS_ON_GPU(world, download(world, contents)));
  assert(contents->cells && contents->tracker && contents->data);
  return TXS_OK;
}

txs_result txs_contents_create(const txs_world *world, bool user, bool actions,
                               txs_contents *contents) {
  size_t slots = (size_t)world->ids.used_rows << world->ids.shift;
  *contents = (txs_contents){
      .cells = calloc(texel_count(world), sizeof *contents->cells),
      .tracker = calloc(slots, sizeof *contents->tracker),
      .data = calloc(slots, sizeof *contents->data),
      .user = user ? calloc(slots, sizeof *contents->user) : NULL,
      .actions = actions ? calloc(slots, sizeof *contents->actions) : NULL,
  };
  bool made = contents->cells && contents->tracker && contents->data && (contents->user || !user) &&
              (contents->actions || !actions);
  return made ? TXS_OK : TXS_OUT_OF_MEMORY();
}

static txs_result upload(txs_world *world, const txs_contents *contents) {
  const struct {
    txs_texture_name name;
    const void *words;
  } by_slot[] = {{TXS_TRACKER, contents->tracker},
                 {TXS_DATA, contents->data},
                 {TXS_USER, contents->user},
                 {TXS_ACTIONS, contents->actions}};
  txs_gpu *gpu = world->gpu;
  txs_area all = {0, 0, world->desc.width, world->desc.height};
  txs_area used = txs_used_slot_area(&world->ids);
  gpu->ops->texture_write(gpu, world->textures[TXS_CELLS], all, (const uint32_t *)contents->cells,
                          all.width);
  for (size_t i = 0; i < sizeof by_slot / sizeof *by_slot; i++) {
    if (!by_slot[i].words) continue;
    TXS_TRY(txs_need_slot_texture(world, by_slot[i].name));
    gpu->ops->texture_write(gpu, world->textures[by_slot[i].name], used, by_slot[i].words,
                            used.width);
  }
  return TXS_OK;
}

txs_result txs_contents_upload(txs_world *world, const txs_contents *contents) {
  return TXS_ON_GPU(world, upload(world, contents));
}

void txs_contents_free(txs_contents *contents) {
  free(contents->cells);
  free(contents->tracker);
  free(contents->data);
  free(contents->user);
  free(contents->actions);
}

txs_record txs_contents_record(const txs_world *world, const txs_contents *contents, size_t index) {
  size_t slot = txs_slot_of(&world->ids, contents->cells[index].id);
  txs_record record = {.cell = contents->cells[index], .data = contents->data[slot]};
  if (contents->user) memcpy(record.user, contents->user[slot], sizeof record.user);
  if (contents->actions) record.latest = contents->actions[slot];
  return record;
}

// `particles` is counted in the cells and the books in the tracking buffer, so a lost particle
// would show as a difference.
static txs_result count_all(txs_world *world, txs_contents *contents, txs_stats *stats) {
  txs_books books = txs_read_books(&world->ids, contents->tracker);
  *stats = (txs_stats){.steps = world->step,
                       .created = books.created,
                       .removed = books.removed,
                       .refused = books.refused,
                       .gpu_bytes = txs_gpu_bytes(world)};
  for (size_t i = 0; i < texel_count(world); i++) {
    txs_cell cell = contents->cells[i];
    if (!cell.id) continue;
    stats->particles++;
    stats->moving += cell.velocity != 0;
    stats->by_material[txs_cell_material(cell)]++;
  }
  stats->by_material[0] = (uint32_t)stats->particles;
  return txs_hash_state(world, contents, &stats->hash);
}

txs_result txs_get_stats(txs_world *world, txs_stats *stats) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(stats);
  txs_contents contents;
  txs_result result = txs_contents_download(world, &contents);
  if (result == TXS_OK) result = count_all(world, &contents, stats);
  txs_contents_free(&contents);
  return result;
}

static int compare_keys(const void *a, const void *b) {
  uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
  return (first > second) - (first < second);
}

static txs_result visit_all(const txs_world *world, const txs_contents *contents,
                            bool (*visit)(const txs_particle *, void *), void *user) {
  uint64_t *keys = malloc((world->ids.busy_count + 1) * sizeof *keys); // an ID, then its texel
  if (!keys) return TXS_OUT_OF_MEMORY();
  size_t count = 0, width = world->desc.width;
  for (size_t i = 0; i < texel_count(world) && count <= world->ids.busy_count; i++)
    if (contents->cells[i].id) keys[count++] = (uint64_t)contents->cells[i].id << 32 | i;
  qsort(keys, count, sizeof *keys, compare_keys);
  uint64_t step = world->step;
  for (size_t i = 0; i < count; i++) {
    size_t index = (uint32_t)keys[i];
    txs_record record = txs_contents_record(world, contents, index);
    record.data.colored_material = txs_pack_pair((int)(index % width), (int)(index / width));
    txs_particle particle = txs_unpack_particle(world, &record, step);
    if (!visit(&particle, user)) break;
  }
  free(keys);
  return TXS_OK;
}

txs_result txs_each_particle(txs_world *world,
                             bool (*visit)(const txs_particle *particle, void *user), void *user) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(visit);
  txs_contents contents;
  txs_result result = txs_contents_download(world, &contents);
  if (result == TXS_OK) result = visit_all(world, &contents, visit, user);
  txs_contents_free(&contents);
  return result;
}
