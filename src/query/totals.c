// Questions about the world at large: its events, its counts, and the force on a collider.
#include "query/queries.h"
#include "sim/events.h"
#include "sim/fixtures.h"

#include <string.h>

enum { STRIP = 4 }; // as in glsl/passes/count_strips.glsl

static txs_result take_events(txs_world *world, const txs_question *question, txs_answer *answer) {
  return txs_take_events(world, question->since, answer);
}

static txs_result ask_events(txs_world *world, txs_query *query) {
  TXS_TRY(txs_seal_log(world));
  return txs_open_question(world, NULL, (txs_area){0}, (txs_question){.answerer = take_events},
                           query);
}

txs_result txs_ask_events(txs_world *world, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  if (!txs_texture_of(world, &txs_event_log))
    return TXS_FAIL(TXS_ERROR_ARGUMENT, "no events are being kept; call txs_watch first");
  return TXS_ON_GPU(world, ask_events(world, query));
}

// A texel counts four materials.
static txs_area strips_area(const txs_world *world) {
  return (txs_area){0, 0, txs_material_count(world) / 4 + 1,
                    txs_divide_up(world->desc.height, STRIP)};
}

static const txs_resource strips = {"strips", 4, strips_area}, counts_list = {"counts", 4};

const txs_pass_desc txs_count_strips_pass = {.when = TXS_ANYTHING,
                                             .files = {TXS_PASS("count_strips")},
                                             .inputs = {{&txs_cells}},
                                             .outputs = {{&strips}}};
const txs_pass_desc txs_sum_strips_pass = {.when = TXS_ANYTHING,
                                           .files = {TXS_PASS("sum_strips")},
                                           .inputs = {{&strips}},
                                           .outputs = {{&counts_list}}};

static txs_result take_counts(txs_world *world, const txs_question *question, txs_answer *answer) {
  uint32_t *counts;
  TXS_TRY(txs_answer_room(world, sizeof(uint32_t[TXS_MAX_MATERIALS + 1]), &counts));
  memset(counts, 0, sizeof(uint32_t[TXS_MAX_MATERIALS + 1]));
  memcpy(counts, question->words, question->texels * sizeof(uint32_t[4]));
  counts[0] = (uint32_t)world->desc.width * world->desc.height - counts[0];
  answer->by_material = counts;
  return TXS_OK;
}

static txs_result ask_counts(txs_world *world, txs_query *query) {
  txs_area area = strips_area(world), total = {0, 0, area.width, 1};
  TXS_TRY(txs_flush_commands(world));
  TXS_TRY(txs_run(world, &txs_count_strips_pass, (txs_launch){area}));
  TXS_TRY(txs_run(world, &txs_sum_strips_pass, (txs_launch){total, area.height}));
  return txs_open_question(world, &counts_list, total,
                           (txs_question){.answerer = take_counts, .texels = total.width}, query);
}

txs_result txs_ask_counts(txs_world *world, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  return TXS_ON_GPU(world, ask_counts(world, query));
}

static txs_result take_force(txs_world *world, const txs_question *question, txs_answer *answer) {
  if (answer->step == question->since) return TXS_OK;
  const uint32_t *words = question->words;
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
  TXS_TRY(TXS_FIND("collider", txs_colliders_of(world), collider, &index));
  txs_collider_state *weighed = &txs_colliders_of(world)->items[index];
  txs_question question = {
      .answerer = take_force, .texels = TXS_MOMENTUM_SHARES, .since = weighed->weighed_from};
  txs_area row = {0, index, TXS_MOMENTUM_SHARES, 1};
  TXS_TRY(TXS_ON_GPU(world, txs_open_question(world, &txs_momenta, row, question, query)));
  weighed->weighed_from = world->step;
  return TXS_OK;
}
