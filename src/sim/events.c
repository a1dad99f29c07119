#include "sim/events.h"
#include "sim/schedule.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOST_STEPS_UNREAD = 128, // on the GPU; a batch has at least one
  DEFAULT_CAPACITY = 4096,
  MOST_CAPACITY = 262144,
};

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
  txs_event_batch batches[MOST_STEPS_UNREAD]; // the oldest first
  int batch_count;
  // A step that overflowed has one entry with no action, and its count in `other`.
  txs_event *queue;
  size_t queue_count, queue_capacity;
  bool has_hosts; // those are queued ahead of their turn
  txs_event *taken;
  size_t taken_capacity;
} txs_events;

static txs_events *events_of(const txs_world *world) { return txs_state(world, &txs_events_part); }

int txs_logged_steps(const txs_world *world) { return events_of(world)->logged_steps; }

static txs_result queue_step(txs_world *world, const txs_event_batch *batch, int index,
                             txs_event_texel *texels) {
  txs_events *events = events_of(world);
  txs_gpu *gpu = world->gpu;
  size_t start = (size_t)index * txs_log_rows(batch->capacity) * TXS_LIST_WIDTH;
  uint64_t step = batch->first_step + index;
  uint32_t head[4];
  TXS_TRY(gpu->ops->read_copy(gpu, batch->readback, start, 1, head));
  bool overflowed = head[0] > (uint32_t)batch->capacity;
  size_t count = overflowed ? 0 : head[0];
  TXS_TRY(txs_reserve(&events->queue, &events->queue_capacity, events->queue_count + count + 1,
                      sizeof *events->queue));
  if (overflowed)
    events->queue[events->queue_count++] = (txs_event){.step = step, .other = head[0]};
  TXS_TRY(gpu->ops->read_copy(gpu, batch->readback, start + 1, count, (uint32_t *)texels));
  qsort(texels, count, sizeof *texels, txs_compare_ids);
  for (size_t i = 0; i < count; i++)
    events->queue[events->queue_count++] =
        txs_unpack_event(world, texels[i], texels[i].id_or_step, step);
  return TXS_OK;
}

static txs_result receive_oldest(txs_world *world) {
  txs_events *events = events_of(world);
  const txs_event_batch *batch = &events->batches[0];
  size_t queued_before = events->queue_count;
  txs_event_texel *texels = malloc(batch->capacity * sizeof *texels);
  txs_result result = texels ? TXS_OK : TXS_OUT_OF_MEMORY();
  for (int i = 0; i < batch->steps && result == TXS_OK; i++)
    result = queue_step(world, batch, i, texels);
  free(texels);
  if (result != TXS_OK) {
    events->queue_count = queued_before;
    return result;
  }
  world->gpu->ops->read_end(world->gpu, batch->readback);
  memmove(events->batches, events->batches + 1, --events->batch_count * sizeof *batch);
  return TXS_OK;
}

txs_result txs_receive_events(txs_world *world, uint64_t through, bool wait) {
  const txs_events *events = events_of(world);
  while (events->batch_count > 0 && events->batches[0].first_step <= through) {
    if (!wait && !world->gpu->ops->read_ready(world->gpu, events->batches[0].readback))
      return TXS_NOT_READY;
    TXS_TRY(receive_oldest(world));
  }
  return TXS_OK;
}

txs_result txs_seal_log(txs_world *world) {
  txs_events *events = events_of(world);
  if (events->logged_steps == 0) return TXS_OK;
  while (events->batch_count > 0 &&
         world->step - events->batches[0].first_step >= MOST_STEPS_UNREAD)
    TXS_TRY(receive_oldest(world));
  bool is_counted = world->desc.backend != TXS_BACKEND_FRAGMENT; // in txs_gathered_events
  if (is_counted)
    TXS_TRY(txs_run(world, &txs_close_log_pass,
                    (txs_launch){{0, 0, TXS_LIST_WIDTH, events->logged_steps}}));
  txs_event_batch batch = {NULL, world->step + 1 - events->logged_steps, events->logged_steps,
                           events->capacity};
  txs_area used = {0, 0, TXS_LIST_WIDTH, batch.steps * txs_log_rows(batch.capacity)};
  TXS_TRY(world->gpu->ops->read_begin(world->gpu, txs_texture_of(world, &txs_event_log), used,
                                      &batch.readback));
  events->batches[events->batch_count++] = batch;
  events->logged_steps = 0;
  static const uint32_t none[TXS_STEPS_A_BATCH];
  return is_counted ? txs_write_buffer(world, &txs_gathered_events, none, sizeof none) : TXS_OK;
}

txs_result txs_add_event(txs_world *world, txs_event event) {
  txs_events *events = events_of(world);
  if (!events->capacity || !(events->actions >> event.action & 1) ||
      events->ignored[event.material])
    return TXS_OK;
  TXS_TRY(
      txs_reserve(&events->queue, &events->queue_capacity, events->queue_count + 1, sizeof event));
  event.step = world->step + 1;
  events->queue[events->queue_count++] = event;
  events->has_hosts = true;
  return TXS_OK;
}

static int compare_events(const void *a, const void *b) {
  const txs_event *first = a, *second = b;
  if (first->step != second->step) return first->step > second->step ? 1 : -1;
  if (first->id != second->id) return first->id > second->id ? 1 : -1;
  return first->action - second->action;
}

// Other open questions may own events on either side of these.
txs_result txs_take_events(txs_world *world, uint64_t since, txs_answer *answer) {
  txs_events *events = events_of(world);
  TXS_TRY(txs_reserve(&events->taken, &events->taken_capacity, events->queue_count + 1,
                      sizeof *events->taken));
  size_t kept = 0;
  for (size_t i = 0; i < events->queue_count; i++) {
    const txs_event *event = &events->queue[i];
    if (event->step <= since || event->step > answer->step)
      events->queue[kept++] = *event;
    else if (event->action == TXS_ACTION_NONE)
      answer->events_dropped += event->other;
    else
      events->taken[answer->event_count++] = *event;
  }
  events->queue_count = kept;
  if (events->has_hosts)
    qsort(events->taken, answer->event_count, sizeof *events->taken, compare_events);
  answer->events = events->taken;
  return TXS_OK;
}

static txs_result check_filter(const txs_world *world, const txs_event_filter *filter) {
  TXS_REQUIRE_RESERVED(filter);
  TXS_TRY(txs_check_range("least_speed", filter->least_speed, 0, 1e12));
  TXS_TRY(txs_check_range("capacity", filter->capacity, 0, MOST_CAPACITY));
  if (filter->material_count > 0) TXS_REQUIRE(filter->materials);
  for (size_t i = 0; i < filter->material_count; i++)
    TXS_TRY(txs_check_material(txs_materials_of(world), filter->materials[i]));
  return TXS_OK;
}

static txs_result watch(txs_world *world, const txs_event_filter *filter) {
  txs_events *events = events_of(world);
  TXS_TRY(txs_seal_log(world));
  if (!filter) {
    events->capacity = 0;
    return TXS_OK;
  }
  int capacity = filter->capacity ? filter->capacity : DEFAULT_CAPACITY;
  TXS_TRY(txs_need_list(world, &txs_event_log,
                        (size_t)TXS_LIST_WIDTH * TXS_STEPS_A_BATCH * txs_log_rows(capacity)));
  events->capacity = capacity;
  events->actions = filter->actions ? filter->actions : UINT64_MAX;
  events->least_speed = filter->least_speed;
  memset(events->ignored, filter->material_count > 0, sizeof events->ignored);
  for (size_t i = 0; i < filter->material_count; i++) events->ignored[filter->materials[i]] = false;
  txs_tracking_of(world)->wants_actions = true;
  return TXS_OK;
}

txs_result txs_watch(txs_world *world, const txs_event_filter *filter) {
  TXS_REQUIRE(world);
  if (filter) TXS_TRY(check_filter(world, filter));
  return TXS_ON_GPU(world, watch(world, filter));
}

static txs_result before_step(txs_world *world) {
  if (txs_logged_steps(world) < TXS_STEPS_A_BATCH) return TXS_OK;
  TXS_TRY(txs_catch_up(world));
  return txs_seal_log(world);
}

static txs_result after_step(txs_world *world) {
  events_of(world)->logged_steps += events_of(world)->capacity > 0;
  return TXS_OK;
}

// The paths fill the log differently, and a batch is read from the GPU that it was made on.
static txs_result reconfigure(txs_world *world, const txs_world_desc *next) {
  if (next->backend != world->desc.backend) TXS_TRY(TXS_ON_GPU(world, txs_seal_log(world)));
  return txs_changes_gpu(world, next)
             ? TXS_ON_GPU(world, txs_receive_events(world, UINT64_MAX, true))
             : TXS_OK;
}

static void describe(const txs_world *world, txs_setup *setup) {
  const txs_events *events = events_of(world);
  txs_use(setup, TXS_EVENTS, events->capacity > 0);
  memcpy(setup->table.unwatched, events->ignored, sizeof events->ignored);
  memcpy(setup->settings.watched_actions, &events->actions, sizeof events->actions);
  setup->settings.least_watched_speed = txs_speed_threshold(world, events->least_speed);
  setup->settings.event_capacity = events->capacity;
}

static void destroy(txs_world *world) {
  txs_events *events = events_of(world);
  for (int i = 0; i < events->batch_count; i++)
    world->gpu->ops->read_end(world->gpu, events->batches[i].readback);
  free(events->queue);
  free(events->taken);
}

const txs_part txs_events_part = {sizeof(txs_events),         .destroy = destroy,
                                  .describe = describe,       .passes = txs_log_passes,
                                  .before_step = before_step, .after_step = after_step,
                                  .reconfigure = reconfigure};
