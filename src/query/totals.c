// Questions about the world at large: its events, its counts, and the force on a collider.
#include "base/bytes.h"
#include "sim/world.h"

#include <string.h>

enum { STRIP = 4 }; // as in glsl/passes/census.glsl

// Other open questions may own events on either side of this one's.
static txs_result take_events(txs_world *world, const txs_question *question, const uint32_t *words,
                              txs_answer *answer) {
  (void)words;
  txs_events *events = &world->events;
  txs_queries *queries = &world->queries;
  TXS_TRY(txs_reserve(&queries->events, &queries->event_capacity, events->queue_count + 1,
                      sizeof *queries->events));
  size_t kept = 0;
  for (size_t i = 0; i < events->queue_count; i++) {
    const txs_event *event = &events->queue[i];
    if (event->step <= question->since || event->step > answer->step)
      events->queue[kept++] = *event;
    else if (event->action == TXS_ACTION_NONE)
      answer->events_dropped += event->other;
    else
      queries->events[answer->event_count++] = *event;
  }
  events->queue_count = kept;
  answer->events = queries->events;
  return TXS_OK;
}

static txs_result ask_events(txs_world *world, txs_query *query) {
  TXS_TRY(txs_seal_log(world));
  txs_question question = {
      .answerer = take_events, .since = world->events.asked_through, .awaits_events = true};
  TXS_TRY(txs_open_question(world, question, query));
  world->events.asked_through = world->step;
  return TXS_OK;
}

txs_result txs_ask_events(txs_world *world, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  if (!world->textures[TXS_LOG])
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "no events are being kept; call txs_watch first");
  return TXS_ON_GPU(world, ask_events(world, query));
}

static txs_result ask_row(txs_world *world, txs_texture_name name, txs_area row,
                          txs_question question, txs_query *query) {
  question.texels = row.width;
  TXS_TRY(world->gpu->ops->read_begin(world->gpu, world->textures[name], row, &question.readback));
  return txs_open_question(world, question, query);
}

static txs_result take_counts(txs_world *world, const txs_question *question, const uint32_t *words,
                              txs_answer *answer) {
  uint32_t *counts = world->queries.by_material;
  memset(counts, 0, sizeof world->queries.by_material);
  memcpy(counts, words, question->texels * 4 * sizeof *words);
  counts[0] = (uint32_t)world->desc.width * world->desc.height - counts[0];
  answer->by_material = counts;
  return TXS_OK;
}

static txs_result ask_counts(txs_world *world, txs_query *query) {
  txs_area strips = {0, 0, world->materials.count / 4 + 1,
                     txs_divide_up(world->desc.height, STRIP)};
  txs_area total = {0, 0, strips.width, 1};
  TXS_TRY(txs_flush_orders(world));
  TXS_TRY(txs_need_texture(world, TXS_STRIP_COUNTS, strips.width, strips.height));
  TXS_TRY(txs_need_list(world, TXS_RESULTS, total.width));
  txs_texture *by_strip = world->textures[TXS_STRIP_COUNTS];
  TXS_TRY(txs_run(world, &(txs_run_desc){TXS_PASS_CENSUS, strips, 0, .outputs = {by_strip}}));
  TXS_TRY(txs_run(world, &(txs_run_desc){TXS_PASS_CENSUS, total, 1, .earlier = by_strip,
                                         .outputs = {world->textures[TXS_RESULTS]}}));
  return ask_row(world, TXS_RESULTS, total, (txs_question){.answerer = take_counts}, query);
}

txs_result txs_ask_counts(txs_world *world, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  return TXS_ON_GPU(world, ask_counts(world, query));
}

static txs_result take_force(txs_world *world, const txs_question *question, const uint32_t *words,
                             txs_answer *answer) {
  if (answer->step == question->since) return TXS_OK;
  uint64_t sums[2] = {0};
  for (size_t i = 0; i < question->texels * 2; i++)
    sums[i % 2] += words[2 * i] | (uint64_t)words[2 * i + 1] << 32;
  double rate = world->desc.rate;
  double scale = rate * rate / 1024 / TXS_TEXEL / (double)(answer->step - question->since);
  answer->force_x = (double)(int64_t)sums[0] * scale;
  answer->force_y = (double)(int64_t)sums[1] * scale;
  return TXS_OK;
}

txs_result txs_ask_force(txs_world *world, txs_collider collider, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  int index;
  TXS_TRY(TXS_FIND("collider", world->colliders, collider, &index));
  txs_collider_state *weighed = &world->colliders.items[index];
  txs_question question = {.answerer = take_force, .since = weighed->weighed_from};
  txs_area row = {0, index, TXS_MOMENTUM_SHARES, 1};
  TXS_TRY(TXS_ON_GPU(world, ask_row(world, TXS_MOMENTA, row, question, query)));
  weighed->weighed_from = world->step;
  return TXS_OK;
}
