// The event stream. The GPU fills a log for up to 16 steps; that is read back as a batch, without
// waiting, and its events are sorted into a queue in host memory.
#ifndef TXS_SIM_EVENTS_H
#define TXS_SIM_EVENTS_H

#include "sim/store.h"

enum { TXS_STEPS_A_BATCH = 16 };

// A step has whole rows of the log: a count, then its events.
static inline int txs_log_rows(int capacity) { return txs_divide_up(capacity + 1, TXS_LIST_WIDTH); }

// event_log.c
extern const txs_resource txs_event_log, txs_gathered_events;
extern const txs_pass_desc txs_close_log_pass, *const txs_log_passes[];

// events.c
extern const txs_part txs_events_part;
// The steps that the log holds.
int txs_logged_steps(const txs_world *world);
// Moves the queued events of steps after `since`, and up to `answer->step`, to the answer. They
// last until this is next called.
txs_result txs_take_events(txs_world *world, uint64_t since, txs_answer *answer);

// One that the host raises in the coming step, if it is watched.
txs_result txs_add_event(txs_world *world, txs_event event);

// The rest are on the GPU.
// Starts reading back what the log holds.
txs_result txs_seal_log(txs_world *world);
// Queues the events up to a step. TXS_NOT_READY if that would mean waiting, unless told to.
txs_result txs_receive_events(txs_world *world, uint64_t through, bool wait);

#endif
