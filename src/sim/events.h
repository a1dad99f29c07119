// The event stream. The GPU fills a log for up to 16 steps; that is read back as a batch, without
// waiting, and its events are sorted into a queue in host memory.
#ifndef TXS_SIM_EVENTS_H
#define TXS_SIM_EVENTS_H

#include "gpu/gpu.h"
#include "sim/cell.h"

enum { TXS_MOST_STEPS_UNREAD = 128 }; // on the GPU; a batch has at least one

typedef struct txs_event_batch {
  txs_readback *readback;
  uint64_t first_step;
  int steps, capacity;
} txs_event_batch;

typedef struct txs_events {
  uint64_t actions;
  bool ignored[TXS_MAX_MATERIALS + 1];
  double least_speed;
  int capacity; // 0 while nothing is watched

  int logged_steps;
  txs_event_batch batches[TXS_MOST_STEPS_UNREAD]; // the oldest first
  int batch_count;
  // A step that overflowed has one entry with no action, and its count in `other`.
  txs_event *queue;
  size_t queue_count, queue_capacity;
  uint64_t asked_through; // the step
} txs_events;

txs_event txs_unpack_event(const txs_world *world, txs_event_texel texel, txs_id id, uint64_t step);
// Where the coming step's part of the log starts.
uint32_t txs_log_start(const txs_events *events);

// The rest are on the GPU.
void txs_events_destroy(txs_world *world);
// The fragment path's way of filling the log.
txs_result txs_need_event_counts(txs_world *world);
txs_result txs_pack_events(txs_world *world);
// Starts reading back what the log holds.
txs_result txs_seal_log(txs_world *world);
// The same, if it has no room for another step.
txs_result txs_seal_full_log(txs_world *world);
// Queues the events up to a step. TXS_NOT_READY if that would mean waiting, unless told to.
txs_result txs_receive_events(txs_world *world, uint64_t through, bool wait);

#endif
