#include "base/bytes.h"
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

enum { STEPS_A_BATCH = 16, DEFAULT_CAPACITY = 4096, MOST_CAPACITY = 262144, RUN = 64 };

// A step has whole rows of the log: a count, then its events.
static int rows_a_step(int capacity) { return txs_divide_up(capacity + 1, TXS_LIST_WIDTH); }

uint32_t txs_log_start(const txs_events *events) {
  return events->logged_steps * rows_a_step(events->capacity) * TXS_LIST_WIDTH;
}

txs_event txs_unpack_event(const txs_world *world, txs_event_texel texel, txs_id id,
                           uint64_t step) {
  return (txs_event){
      .step = step,
      .action = (txs_action)(texel.what >> 18 & 0x3FU),
      .id = id,
      .other = texel.other,
      .material = (txs_material)(texel.what >> 24),
      .x = txs_low(texel.position) / 8.0,
      .y = txs_high(texel.position) / 8.0,
      .speed = (texel.what & 0x3FFFU) * 8.0 / TXS_TEXEL * world->desc.rate,
      .size = txs_class_diameter((int)(texel.what >> 14 & 0xFU)),
  };
}

txs_result txs_need_event_counts(txs_world *world) {
  int runs = txs_divide_up(world->desc.width, RUN), rows = world->desc.height;
  TXS_TRY(txs_need_texture(world, TXS_RUN_COUNTS, runs, rows));
  TXS_TRY(txs_need_texture(world, TXS_ROW_TOTALS, runs, rows));
  return txs_need_texture(world, TXS_COLUMN_TOTALS, 1, rows);
}

txs_result txs_pack_events(txs_world *world) {
  txs_texture **textures = world->textures, *earlier = NULL;
  for (int stage = 0; stage < 3; stage++) {
    txs_texture *counts = textures[TXS_RUN_COUNTS + stage];
    TXS_TRY(txs_run(world, &(txs_run_desc){.pass = TXS_PASS_COUNT_EVENTS,
                                           .area = {0, 0, counts->width, counts->height},
                                           .option = stage,
                                           .earlier = earlier,
                                           .outputs = {counts}}));
    earlier = counts;
  }
  uint32_t start = txs_log_start(&world->events);
  txs_area part = txs_list_area(world->events.capacity + 1);
  part.y = (int)(start / TXS_LIST_WIDTH);
  return txs_run(world, &(txs_run_desc){.pass = TXS_PASS_PACK_EVENTS,
                                        .area = part,
                                        .option = start,
                                        .list = textures[TXS_ROW_TOTALS],
                                        .earlier = textures[TXS_COLUMN_TOTALS],
                                        .outputs = {textures[TXS_LOG]}});
}

static txs_result queue_step(txs_world *world, const txs_event_batch *batch, int index,
                             txs_event_texel *texels) {
  txs_events *events = &world->events;
  txs_gpu *gpu = world->gpu;
  size_t start = (size_t)index * rows_a_step(batch->capacity) * TXS_LIST_WIDTH;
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
  txs_events *events = &world->events;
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
  const txs_events *events = &world->events;
  while (events->batch_count > 0 && events->batches[0].first_step <= through) {
    if (!wait && !world->gpu->ops->read_ready(world->gpu, events->batches[0].readback))
      return TXS_NOT_READY;
    TXS_TRY(receive_oldest(world));
  }
  return TXS_OK;
}

txs_result txs_seal_log(txs_world *world) {
  txs_events *events = &world->events;
  if (events->logged_steps == 0) return TXS_OK;
  while (events->batch_count > 0 &&
         world->step - events->batches[0].first_step >= TXS_MOST_STEPS_UNREAD)
    TXS_TRY(receive_oldest(world));
  txs_event_batch batch = {NULL, world->step + 1 - events->logged_steps, events->logged_steps,
                           events->capacity};
  txs_area used = {0, 0, TXS_LIST_WIDTH, batch.steps * rows_a_step(batch.capacity)};
  TXS_TRY(world->gpu->ops->read_begin(world->gpu, world->textures[TXS_LOG], used, &batch.readback));
  events->batches[events->batch_count++] = batch;
  events->logged_steps = 0;
  return TXS_OK;
}

txs_result txs_seal_full_log(txs_world *world) {
  return world->events.logged_steps >= STEPS_A_BATCH ? txs_seal_log(world) : TXS_OK;
}

void txs_events_destroy(txs_world *world) {
  for (int i = 0; i < world->events.batch_count; i++)
    world->gpu->ops->read_end(world->gpu, world->events.batches[i].readback);
  free(world->events.queue);
}

static txs_result check_filter(const txs_world *world, const txs_event_filter *filter) {
  TXS_REQUIRE_RESERVED(filter);
  TXS_TRY(txs_check_range("least_speed", filter->least_speed, 0, 1e12));
  TXS_TRY(txs_check_range("capacity", filter->capacity, 0, MOST_CAPACITY));
  if (filter->material_count > 0) TXS_REQUIRE(filter->materials);
  for (size_t i = 0; i < filter->material_count; i++)
    TXS_TRY(txs_check_material(world, filter->materials[i]));
  return TXS_OK;
}

static txs_result watch(txs_world *world, const txs_event_filter *filter) {
  txs_events *events = &world->events;
  TXS_TRY(txs_seal_log(world));
  if (!filter) {
    events->capacity = 0;
    return TXS_OK;
  }
  int capacity = filter->capacity ? filter->capacity : DEFAULT_CAPACITY;
  TXS_TRY(txs_need_texture(world, TXS_LOG, TXS_LIST_WIDTH, STEPS_A_BATCH * rows_a_step(capacity)));
  events->capacity = capacity;
  events->actions = filter->actions ? filter->actions : UINT64_MAX;
  events->least_speed = filter->least_speed;
  memset(events->ignored, filter->material_count > 0, sizeof events->ignored);
  for (size_t i = 0; i < filter->material_count; i++) events->ignored[filter->materials[i]] = false;
  world->disturbed = true; // sleeping tiles may hold events from long ago
  world->wants_actions = world->settings_stale = world->materials.table_stale = true;
  return TXS_OK;
}

txs_result txs_watch(txs_world *world, const txs_event_filter *filter) {
  TXS_REQUIRE(world);
  if (filter) TXS_TRY(check_filter(world, filter));
  return TXS_ON_GPU(world, watch(world, filter));
}
