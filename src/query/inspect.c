// Questions about particular particles, by ID or by texel.
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

enum { TEXELS_A_RECORD = 4, MOST_IDS = 262144, MOST_REGION_TEXELS = 65536 };

txs_particle txs_unpack_particle(const txs_world *world, const txs_record *record, uint64_t step) {
  txs_cell cell = record->cell;
  uint32_t texel = record->data.colored_material;
  double speed_unit = world->desc.rate / TXS_TEXEL;
  txs_particle particle = {
      .id = cell.id,
      .alive = true,
      .material = txs_cell_material(cell),
      .counter = txs_cell_counter(cell),
      .x = txs_low(texel) + (double)txs_low(cell.offset) / TXS_TEXEL,
      .y = txs_high(texel) + (double)txs_high(cell.offset) / TXS_TEXEL,
      .vx = txs_signed(txs_low(cell.velocity)) * speed_unit,
      .vy = txs_signed(txs_high(cell.velocity)) * speed_unit,
      .size = txs_class_diameter(txs_cell_class(cell)),
      .data = {record->data.color, (double)record->data.home_x / TXS_TEXEL,
               (double)record->data.home_y / TXS_TEXEL},
      .latest = {.action = txs_cell_action(cell), .id = cell.id},
  };
  memcpy(particle.data.user, record->user, sizeof record->user);
  // The GPU keeps only the step's low half.
  uint32_t steps_ago = (uint32_t)step - record->latest.id_or_step;
  txs_event recorded = txs_unpack_event(world, record->latest, cell.id, step - steps_ago);
  if (recorded.action && recorded.action == particle.latest.action) particle.latest = recorded;
  return particle;
}

static txs_result begin_inspection(txs_world *world, const uint32_t *targets, size_t count,
                                   bool by_id, txs_readback **readback) {
  TXS_TRY(txs_flush_orders(world));
  if (by_id) TXS_TRY(txs_need_tracker(world));
  size_t list_texels = count / 4 + 1;
  uint32_t *padded = calloc(list_texels * 4, sizeof *padded);
  if (!padded) return TXS_OUT_OF_MEMORY();
  if (count > 0) memcpy(padded, targets, count * sizeof *targets);
  txs_result result = txs_write_list(world, TXS_LIST, padded, list_texels);
  free(padded);
  TXS_TRY(result);
  TXS_TRY(txs_need_list(world, TXS_RESULTS, count * TEXELS_A_RECORD));
  txs_texture **textures = world->textures;
  txs_run_desc run = {
      .pass = TXS_PASS_INSPECT,
      .area = txs_list_area(count * TEXELS_A_RECORD),
      .option = (by_id ? 1 : 0) | (textures[TXS_USER] ? 2 : 0) | (textures[TXS_ACTIONS] ? 4 : 0),
      .list = textures[TXS_LIST],
      .outputs = {textures[TXS_RESULTS]},
  };
  TXS_TRY(txs_run(world, &run));
  return world->gpu->ops->read_begin(world->gpu, run.outputs[0], run.area, readback);
}

static txs_result inspect_now(txs_world *world, const uint32_t *targets, size_t count, bool by_id,
                              txs_record *records) {
  txs_gpu *gpu = world->gpu;
  txs_readback *readback;
  TXS_TRY(begin_inspection(world, targets, count, by_id, &readback));
  txs_result result =
      gpu->ops->read_copy(gpu, readback, 0, count * TEXELS_A_RECORD, (uint32_t *)records);
  gpu->ops->read_end(gpu, readback);
  return result;
}

txs_result txs_inspect_now(txs_world *world, const uint32_t *targets, size_t count, bool by_id,
                           txs_record *records) {
  return TXS_ON_GPU(world, inspect_now(world, targets, count, by_id, records));
}

txs_result txs_get(txs_world *world, txs_id id, txs_particle *particle) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(particle);
  TXS_TRY(txs_check_id(world, id));
  txs_record record = {0};
  TXS_TRY(txs_inspect_now(world, &id, 1, true, &record));
  *particle =
      record.cell.id ? txs_unpack_particle(world, &record, world->step) : (txs_particle){.id = id};
  return TXS_OK;
}

static txs_result ask(txs_world *world, const uint32_t *targets, size_t count,
                      txs_question question, txs_query *query) {
  question.texels = count * TEXELS_A_RECORD;
  txs_result result =
      begin_inspection(world, targets, count, question.ids != NULL, &question.readback);
  if (result == TXS_OK) return txs_open_question(world, question, query);
  free(question.ids);
  return result;
}

txs_result txs_ask_texels(txs_world *world, const uint32_t *texels, size_t count,
                          txs_question question, txs_query *query) {
  return TXS_ON_GPU(world, ask(world, texels, count, question, query));
}

// A look-up answers for the dead too; a region leaves out its empty texels.
static txs_result list_particles(txs_world *world, const txs_question *question,
                                 const uint32_t *words, txs_answer *answer) {
  const txs_record *records = (const txs_record *)words;
  size_t count = question->texels / TEXELS_A_RECORD;
  TXS_TRY(txs_answer_room(world, count, answer));
  txs_particle *listed = world->queries.particles;
  for (size_t i = 0; i < count; i++) {
    if (records[i].cell.id)
      listed[answer->particle_count++] = txs_unpack_particle(world, &records[i], answer->step);
    else if (question->ids)
      listed[answer->particle_count++] = (txs_particle){.id = question->ids[i]};
  }
  return TXS_OK;
}

txs_result txs_ask_ids(txs_world *world, const txs_id *ids, size_t count, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  if (count > 0) TXS_REQUIRE(ids);
  if (count > MOST_IDS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a query takes at most %d IDs, not %zu", MOST_IDS, count);
  txs_question question = {.answerer = list_particles, .ids = malloc((count + 1) * sizeof *ids)};
  if (!question.ids) return TXS_OUT_OF_MEMORY();
  if (count > 0) memcpy(question.ids, ids, count * sizeof *ids);
  return TXS_ON_GPU(world, ask(world, ids, count, question, query));
}

txs_result txs_ask_region(txs_world *world, int x, int y, int width, int height, txs_query *query) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(query);
  TXS_TRY(txs_check_range("the region's width", width, 0, INT32_MAX));
  TXS_TRY(txs_check_range("the region's height", height, 0, INT32_MAX));
  int left = txs_max(x, 0), right = (int)txs_clamp((double)x + width, left, world->desc.width);
  int top = txs_max(y, 0), bottom = (int)txs_clamp((double)y + height, top, world->desc.height);
  size_t most = (size_t)txs_max(right - left, 0) * txs_max(bottom - top, 0), count = 0;
  if (most > MOST_REGION_TEXELS)
    return TXS_FAIL(TXS_ERROR_LIMIT, "a region has at most %d texels, not %zu", MOST_REGION_TEXELS,
                    most);
  uint32_t *texels = malloc((most + 1) * sizeof *texels);
  if (!texels) return TXS_OUT_OF_MEMORY();
  for (int row = top; row < bottom; row++)
    for (int column = left; column < right; column++) texels[count++] = txs_pack_pair(column, row);
  txs_result result =
      txs_ask_texels(world, texels, count, (txs_question){.answerer = list_particles}, query);
  free(texels);
  return result;
}
