// Gives out IDs, and keeps the books of births and deaths.
//
// IDs only ever rise. A cursor goes round the slots and skips those that were in use when it last
// took stock, so the host needs no answer from the GPU to name a new particle, and names the same
// one on every path.
#ifndef TXS_SIM_IDS_H
#define TXS_SIM_IDS_H

#include "gpu/gpu.h"

typedef struct txs_books {
  uint64_t created, removed, refused;
} txs_books;

typedef struct txs_ids {
  int shift, rows; // the slots lie in `rows` rows of 2^shift
  size_t slots;
  int used_rows;
  uint64_t next;         // above every ID given out or reserved
  txs_id highest_placed; // a reservation must be above it
  uint8_t *busy;         // a bit a slot
  size_t busy_count;
  txs_id *reserved; // by slot; null until something is reserved
  // The tracking buffer holds the rest of the books.
  uint64_t attempts, removed_earlier, skipped_earlier;
} txs_ids;

static inline bool txs_bit(const uint8_t *bits, size_t i) { return bits[i / 8] >> i % 8 & 1; }
static inline void txs_set_bit(uint8_t *bits, size_t i) { bits[i / 8] |= 1U << i % 8; }
static inline size_t txs_slot_of(const txs_ids *ids, txs_id id) { return (id - 1) % ids->slots; }

// For qsort, on IDs or on anything that begins with one.
int txs_compare_ids(const void *a, const void *b);
// The rows of a buffer by slot that have ever been used.
txs_area txs_used_slot_area(const txs_ids *ids);

txs_result txs_ids_create(txs_world *world);
void txs_ids_destroy(txs_ids *ids);
void txs_mark_slot_busy(txs_ids *ids, size_t slot);

// TXS_ERROR_FULL unless `count` IDs can be taken. May take stock, which waits.
txs_result txs_need_free_ids(txs_world *world, size_t count);
// The same, and also if every texel is taken. For the start of a command.
txs_result txs_need_room(txs_world *world, size_t count);
// TXS_ERROR_FULL if the cursor could not go on from `next`.
txs_result txs_check_ids_left(const txs_ids *ids, uint64_t next);
// The next ID, after txs_need_free_ids.
txs_id txs_take_id(txs_ids *ids);
// The next ID, for a birth that nobody waits on; or 0 if none is left, which counts as refused.
txs_result txs_try_for_id(txs_world *world, txs_id *id);
bool txs_is_reserved(const txs_ids *ids, txs_id id);
void txs_take_reserved_id(txs_ids *ids, txs_id id);
// TXS_ERROR_HANDLE for an ID that was never given out.
txs_result txs_check_id(const txs_world *world, txs_id id);

// From the used rows of the tracking buffer.
txs_books txs_read_books(const txs_ids *ids, const uint32_t *tracker);

#endif
