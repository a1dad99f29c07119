#include "sim/commands.h"
#include "sim/schedule.h"

#include <stdlib.h>
#include <string.h>

enum { FEWEST_SLOTS = 4096, WIDEST_ROW = 8192 };

static size_t used_slots(const txs_ids *ids) { return (size_t)ids->used_rows << ids->shift; }

txs_area txs_used_slot_area(const txs_ids *ids) {
  return (txs_area){0, 0, 1 << ids->shift, ids->used_rows};
}

int txs_compare_ids(const void *a, const void *b) {
  txs_id first = *(const txs_id *)a, second = *(const txs_id *)b;
  return (first > second) - (first < second);
}

// With no slots to spare, a nearly full world would use a whole round of IDs for each birth.
txs_area txs_slot_layout(int texels) {
  int wanted = txs_max(texels + texels / 8, FEWEST_SLOTS), width = 1;
  while (width * width < wanted && width < WIDEST_ROW) width *= 2;
  return (txs_area){0, 0, width, txs_divide_up(wanted, width)};
}

void txs_mark_slot_busy(txs_ids *ids, size_t slot) {
  ids->busy_count += !txs_bit(ids->busy, slot);
  txs_set_bit(ids->busy, slot);
  ids->used_rows = txs_max(ids->used_rows, (int)(slot >> ids->shift) + 1);
}

txs_books txs_read_books(const txs_ids *ids, const uint32_t *tracker) {
  uint64_t alive = 0, removed = ids->removed_earlier, skipped = ids->skipped_earlier;
  for (size_t slot = 0; slot < used_slots(ids); slot++) {
    alive += tracker[slot] >= TXS_SLOT_ALIVE;
    removed += tracker[slot] == TXS_SLOT_GONE;
    skipped += tracker[slot] == TXS_SLOT_SKIPPED;
  }
  return (txs_books){alive + removed, removed, ids->attempts - alive - removed - skipped};
}

// Frees the slots of the dead, and moves their marks from the tracking buffer into our own books.
static txs_result free_slots(txs_world *world, uint32_t *tracker) {
  txs_ids *ids = txs_ids_of(world);
  memset(ids->busy, 0, ids->slots / 8);
  ids->busy_count = 0;
  for (size_t slot = 0; slot < used_slots(ids); slot++) {
    ids->removed_earlier += tracker[slot] == TXS_SLOT_GONE;
    ids->skipped_earlier += tracker[slot] == TXS_SLOT_SKIPPED;
    if (tracker[slot] < TXS_SLOT_ALIVE) tracker[slot] = TXS_SLOT_UNUSED;
    if (tracker[slot] || (ids->reserved && ids->reserved[slot])) txs_mark_slot_busy(ids, slot);
  }
  txs_area used = txs_used_slot_area(ids);
  return txs_write(world, &txs_tracker, used, tracker, used.width);
}

static txs_result read_tracker(txs_world *world, int rows, uint32_t **tracker) {
  TXS_TRY(txs_catch_up(world));
  return txs_read(world, &txs_tracker, (txs_area){0, 0, 1 << txs_ids_of(world)->shift, rows},
                  tracker);
}

// Changes nothing if that would not make room.
static txs_result reclaim_slots(txs_world *world, size_t count, size_t most_alive) {
  txs_ids *ids = txs_ids_of(world);
  uint32_t *tracker;
  TXS_TRY(read_tracker(world, ids->used_rows, &tracker));
  size_t alive = 0, reserved = 0;
  for (size_t slot = 0; slot < used_slots(ids); slot++) {
    alive += tracker[slot] >= TXS_SLOT_ALIVE;
    reserved += ids->reserved && ids->reserved[slot];
  }
  bool room = alive <= most_alive && alive + reserved + count <= ids->slots;
  txs_result result =
      room ? free_slots(world, tracker)
           : TXS_FAIL(TXS_ERROR_FULL, "the world is too full for %zu more: it has %zu particles",
                      count, alive);
  free(tracker);
  return result;
}

txs_result txs_check_ids_left(const txs_ids *ids, uint64_t next) {
  // The cursor finds every free slot within one round.
  if (next + ids->slots <= TXS_MAX_ID) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_FULL, "the world has used up its IDs, which end at %u", TXS_MAX_ID);
}

static txs_result need(txs_world *world, size_t count, size_t most_alive) {
  const txs_ids *ids = txs_ids_of(world);
  if (count == 0) return TXS_OK;
  TXS_TRY(txs_check_ids_left(ids, ids->next));
  if (ids->busy_count <= most_alive && ids->busy_count + count <= ids->slots) return TXS_OK;
  return TXS_ON_GPU(world, reclaim_slots(world, count, most_alive));
}

txs_result txs_need_free_ids(txs_world *world, size_t count) {
  return need(world, count, SIZE_MAX);
}

txs_result txs_need_room(txs_world *world, size_t count) {
  return need(world, count, txs_texel_count(world) - 1);
}

txs_id txs_take_id(txs_ids *ids) {
  while (txs_bit(ids->busy, txs_slot_of(ids, (txs_id)ids->next))) ids->next++;
  ids->highest_placed = (txs_id)ids->next++;
  txs_mark_slot_busy(ids, txs_slot_of(ids, ids->highest_placed));
  return ids->highest_placed;
}

int txs_take_following_ids(txs_ids *ids, int most) {
  size_t slot = txs_slot_of(ids, ids->highest_placed) + 1;
  // Where txs_check_ids_left would fail.
  int64_t before_the_end = (int64_t)TXS_MAX_ID + 1 - (int64_t)(ids->next + ids->slots);
  if (before_the_end < most) most = before_the_end > 0 ? (int)before_the_end : 0;
  int count = txs_claim_bits(ids->busy, slot, txs_min(most, (int)(ids->slots - slot)));
  ids->next += count;
  ids->highest_placed += count;
  ids->busy_count += count;
  txs_mark_slot_busy(ids, slot + count - 1); // for its row
  return count;
}

bool txs_is_reserved(const txs_ids *ids, txs_id id) {
  return ids->reserved && ids->reserved[txs_slot_of(ids, id)] == id;
}

void txs_take_reserved_id(txs_ids *ids, txs_id id) {
  ids->reserved[txs_slot_of(ids, id)] = 0;
  if (id > ids->highest_placed) ids->highest_placed = id;
}

txs_result txs_check_id(const txs_world *world, txs_id id) {
  if (id >= 1 && id < txs_ids_of(world)->next) return TXS_OK;
  return TXS_FAIL(TXS_ERROR_HANDLE, "no particle has ever had ID %u", id);
}

static txs_result check_reservable(const txs_ids *ids, txs_id id, const uint32_t *tracker) {
  if (id == 0 || id > TXS_MAX_ID)
    return TXS_FAIL(TXS_ERROR_LIMIT, "id is %u, but must be from 1 to %u", id, TXS_MAX_ID);
  size_t slot = txs_slot_of(ids, id);
  if (ids->reserved[slot] == id) return TXS_FAIL(TXS_ERROR_ARGUMENT, "id %u is given twice", id);
  if (id <= ids->highest_placed)
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "id %u is not above %u, which has been given out", id,
                    ids->highest_placed);
  if (ids->reserved[slot] ||
      (txs_bit(ids->busy, slot) && tracker && tracker[slot] >= TXS_SLOT_ALIVE))
    return TXS_FAIL(TXS_ERROR_LIMIT,
                    "id %u needs the slot of another particle: in this world, IDs that differ by "
                    "a multiple of %zu cannot live together",
                    id, ids->slots);
  return TXS_OK;
}

// `tracker` is given if any of their slots is busy, as its particle may have died.
static txs_result reserve(txs_world *world, const txs_id *ids, size_t count, uint32_t *tracker) {
  txs_ids *all = txs_ids_of(world);
  for (size_t i = 0; i < count; i++) {
    txs_result result = check_reservable(all, ids[i], tracker);
    if (result != TXS_OK) {
      while (i > 0) all->reserved[txs_slot_of(all, ids[--i])] = 0;
      return result;
    }
    all->reserved[txs_slot_of(all, ids[i])] = ids[i];
  }
  for (size_t i = 0; i < count; i++) {
    txs_mark_slot_busy(all, txs_slot_of(all, ids[i]));
    if (ids[i] >= all->next) all->next = (uint64_t)ids[i] + 1;
  }
  return tracker ? TXS_ON_GPU(world, free_slots(world, tracker)) : TXS_OK;
}

txs_result txs_reserve_ids(txs_world *world, const txs_id *ids, size_t count) {
  TXS_REQUIRE(world);
  if (count == 0) return TXS_OK;
  TXS_REQUIRE(ids);
  txs_ids *all = txs_ids_of(world);
  if (!all->reserved) all->reserved = calloc(all->slots, sizeof *all->reserved);
  if (!all->reserved) return TXS_OUT_OF_MEMORY();
  uint32_t *tracker = NULL;
  for (size_t i = 0; i < count && !tracker; i++)
    if (txs_bit(all->busy, txs_slot_of(all, ids[i])))
      TXS_TRY(TXS_ON_GPU(world, read_tracker(world, all->rows, &tracker)));
  txs_result result = reserve(world, ids, count, tracker);
  free(tracker);
  return result;
}

txs_result txs_try_for_id(txs_world *world, txs_id *id) {
  txs_result result = txs_need_free_ids(world, 1);
  *id = result == TXS_OK ? txs_take_id(txs_ids_of(world)) : 0;
  if (result != TXS_ERROR_FULL) return result;
  txs_ids_of(world)->attempts++;
  return TXS_OK;
}

static txs_result create(txs_world *world) {
  txs_ids *ids = txs_ids_of(world);
  txs_area layout = txs_slot_layout((int)txs_texel_count(world));
  *ids = (txs_ids){.rows = layout.height,
                   .slots = (size_t)layout.width * layout.height,
                   .used_rows = 1,
                   .next = 1};
  while (1 << ids->shift < layout.width) ids->shift++;
  ids->busy = calloc(ids->slots / 8, 1);
  return ids->busy ? TXS_OK : TXS_OUT_OF_MEMORY();
}

static void destroy(txs_world *world) {
  free(txs_ids_of(world)->busy);
  free(txs_ids_of(world)->reserved);
  free(txs_ids_of(world)->owners);
}

static void describe(const txs_world *world, txs_setup *setup) {
  setup->settings.slot_shift = txs_ids_of(world)->shift;
  setup->settings.slot_rows = txs_ids_of(world)->rows;
}

const txs_part txs_ids_part = {sizeof(txs_ids), .create = create, .destroy = destroy,
                               .describe = describe};
