// Opens questions and collects their answers.
#include "base/bytes.h"
#include "sim/world.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OPEN = 1024 };

static void discard(txs_world *world, const txs_question *question) {
  world->gpu->ops->read_end(world->gpu, question->readback);
  free(question->ids);
}

txs_result txs_open_question(txs_world *world, txs_question question, txs_query *query) {
  txs_queries *queries = &world->queries;
  txs_result result =
      queries->count < MOST_OPEN
          ? txs_reserve(&queries->open, &queries->capacity, queries->count + 1, sizeof question)
          : TXS_FAIL(TXS_ERROR_LIMIT, "%d queries are open; collect each with txs_poll or txs_wait",
                     MOST_OPEN);
  if (result != TXS_OK) {
    discard(world, &question);
    return result;
  }
  if (++queries->last_handle == 0) queries->last_handle++;
  *query = question.handle = queries->last_handle;
  question.known.step = world->step;
  queries->open[queries->count++] = question;
  return TXS_OK;
}

void txs_queries_destroy(txs_world *world) {
  txs_queries *queries = &world->queries;
  for (size_t i = 0; i < queries->count; i++) discard(world, &queries->open[i]);
  free(queries->open);
  free(queries->particles);
  free(queries->events);
}

txs_result txs_answer_room(txs_world *world, size_t count, txs_answer *answer) {
  txs_queries *queries = &world->queries;
  TXS_TRY(txs_reserve(&queries->particles, &queries->particle_capacity, count + 1,
                      sizeof *queries->particles));
  answer->particles = queries->particles;
  return TXS_OK;
}

static txs_result read_answer(txs_world *world, const txs_question *question, txs_answer *answer) {
  txs_gpu *gpu = world->gpu;
  uint32_t *words = malloc((question->texels + 1) * 4 * sizeof *words);
  if (!words) return TXS_OUT_OF_MEMORY();
  txs_result result = gpu->ops->read_copy(gpu, question->readback, 0, question->texels, words);
  *answer = question->known;
  if (result == TXS_OK) result = question->answerer(world, question, words, answer);
  free(words);
  return result;
}

static txs_result collect(txs_world *world, txs_query query, bool wait, txs_answer *answer) {
  txs_queries *queries = &world->queries;
  int index;
  TXS_TRY(txs_find_handle("open query", queries->open, sizeof *queries->open, (int)queries->count,
                          query, &index));
  txs_question *question = &queries->open[index];
  if (question->awaits_events) TXS_TRY(txs_receive_events(world, question->known.step, wait));
  if (!wait && question->readback && !world->gpu->ops->read_ready(world->gpu, question->readback))
    return TXS_NOT_READY;
  TXS_TRY(read_answer(world, question, answer));
  discard(world, question);
  memmove(question, question + 1, (--queries->count - index) * sizeof *question);
  return TXS_OK;
}

txs_result txs_poll(txs_world *world, txs_query query, txs_answer *answer) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(answer);
  return TXS_ON_GPU(world, collect(world, query, false, answer));
}

txs_result txs_wait(txs_world *world, txs_query query, txs_answer *answer) {
  TXS_REQUIRE(world);
  TXS_REQUIRE(answer);
  return TXS_ON_GPU(world, collect(world, query, true, answer));
}
