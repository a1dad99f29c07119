// Questions about the world at large: its events, its counts, and the force on a collider.
#include "query/queries.h"
#include "sim/events.h"
#include "sim/fixtures.h"

#include <string.h>

enum { STRIP = 4 };      // as in glsl/passes/count_strips.glsl
enum { ARM_PARTS = 16 }; // of a texel, as in glsl/passes/weigh.glsl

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
                    txs_divide_up(txs_cells_area(world).height, STRIP)};
}

static const txs_resource strips = {"strips", 4, strips_area}, counts_list = {"counts", 4};

const txs_pass_desc txs_count_strips_pass = {.when = TXS_ANYTHING,
                                             .files = {TXS_PASS("count_strips")},
                                             .inputs = {TXS_CELLS},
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
  counts[0] = (uint32_t)txs_cells_area(world).width * txs_cells_area(world).height - counts[0];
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

// A row of a collider's momenta, and one of its moments.
static txs_area pair_area(const txs_world *world) {
  return (void)world, (txs_area){0, 0, TXS_MOMENTUM_SHARES, 2};
}

static const txs_resource paired_momenta = {"pairedMomenta", 4, pair_area};

const txs_pass_desc txs_pair_momenta_pass = {.when = TXS_COLLIDERS | TXS_FLAT,
                                             .files = {TXS_PASS("pair_momenta")},
                                             .inputs = {{&txs_momenta}, {&txs_moments}},
                                             .outputs = {{&paired_momenta}}};

// Of the 64 bits that begin at this word of each share.
static double sum_of_shares(const uint32_t *words) {
  uint64_t sum = 0;
  for (int i = 0; i < TXS_MOMENTUM_SHARES; i++, words += 4)
    sum += words[0] | (uint64_t)words[1] << 32;
  return (double)(int64_t)sum;
}

static txs_result take_force(txs_world *world, const txs_question *question, txs_answer *answer) {
  if (answer->step == question->since) return TXS_OK;
  const uint32_t *momenta = question->words, *moments = momenta + (size_t)4 * TXS_MOMENTUM_SHARES;
  double rate = world->desc.rate;
  double scale = rate * rate / 1024 / TXS_TEXEL / (double)(answer->step - question->since);
  answer->force_x = sum_of_shares(momenta) * scale;
  answer->force_y = sum_of_shares(momenta + 2) * scale;
  answer->torque = sum_of_shares(moments) * scale / ARM_PARTS;
  return TXS_OK;
}

static txs_result ask_force(txs_world *world, int index, txs_query *query) {
  txs_collider_state *weighed = &txs_colliders_of(world)->items[index];
  txs_question question = {.answerer = take_force,
                           .texels = (size_t)2 * TXS_MOMENTUM_SHARES,
                           .since = weighed->weighed_from};
  TXS_TRY(txs_run(world, &txs_pair_momenta_pass, (txs_launch){pair_area(world), index}));
  return txs_open_question(world, &paired_momenta, pair_area(world), question, query);
}

txs_result txs_ask_force(txs_world *world, txs_collider collider, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  TXS_REQUIRE_FLAT(world);
  int index;
  TXS_TRY(TXS_FIND("collider", txs_colliders_of(world), collider, &index));
  TXS_TRY(TXS_ON_GPU(world, ask_force(world, index, query)));
  txs_colliders_of(world)->items[index].weighed_from = world->step;
  return TXS_OK;
}
