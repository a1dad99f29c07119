// Opens questions and collects their answers.
#include "query/queries.h"
#include "sim/events.h"
#include "sim/fixtures.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OPEN = 1024 };

typedef struct questions {
  txs_question *items;
  size_t count, capacity;
  txs_query last_handle;
  uint64_t events_asked_through; // the step
  char *room;                    // what the latest answer points to
  size_t room_size;
} questions;

static questions *questions_of(const txs_world *world) {
  return txs_state(world, &txs_queries_part);
}

static void discard(txs_world *world, const txs_question *question) {
  world->gpu->ops->read_end(world->gpu, question->readback);
  free(question->words);
  free(question->ids);
}

txs_result txs_open_question(txs_world *world, const txs_resource *resource, txs_area area,
                             txs_question question, txs_query *query) {
  questions *open = questions_of(world);
  txs_result result =
      open->count < MOST_OPEN
          ? txs_reserve(&open->items, &open->capacity, open->count + 1, sizeof question)
          : TXS_FAIL(TXS_ERROR_LIMIT, "%d queries are open; collect each with txs_poll or txs_wait",
                     MOST_OPEN);
  if (result == TXS_OK && resource)
    result = world->gpu->ops->read_begin(world->gpu, txs_texture_of(world, resource), area,
                                         &question.readback);
  if (result != TXS_OK) {
    discard(world, &question);
    return result;
  }
  if (!resource) {
    question.since = open->events_asked_through;
    open->events_asked_through = world->step;
  }
  if (++open->last_handle == 0) open->last_handle++;
  *query = question.handle = open->last_handle;
  question.known.step = world->step;
  open->items[open->count++] = question;
  return TXS_OK;
}

txs_result txs_answer_room(txs_world *world, size_t size, void *memory) {
  questions *open = questions_of(world);
  TXS_TRY(txs_reserve(&open->room, &open->room_size, size + 1, 1));
  memcpy(memory, &open->room, sizeof open->room);
  return TXS_OK;
}

// Brings what the GPU has for a question into host memory.
static txs_result receive(txs_world *world, txs_question *question, bool wait) {
  txs_gpu *gpu = world->gpu;
  if (question->words) return TXS_OK;
  if (!question->readback) return txs_receive_events(world, question->known.step, wait);
  if (!wait && !gpu->ops->read_ready(gpu, question->readback)) return TXS_NOT_READY;
  uint32_t *words = malloc((question->texels + 1) * sizeof(uint32_t[4]));
  txs_result result = words
                          ? gpu->ops->read_copy(gpu, question->readback, 0, question->texels, words)
                          : TXS_OUT_OF_MEMORY();
  if (result != TXS_OK) {
    free(words);
    return result;
  }
  gpu->ops->read_end(gpu, question->readback);
  question->readback = NULL;
  question->words = words;
  return TXS_OK;
}

static txs_result collect(txs_world *world, txs_query query, bool wait, txs_answer *answer) {
  questions *open = questions_of(world);
  int index;
  TXS_TRY(TXS_FIND("open query", open, query, &index));
  txs_question *question = &open->items[index];
  TXS_TRY(receive(world, question, wait));
  *answer = question->known;
  TXS_TRY(question->answerer(world, question, answer));
  discard(world, question);
  memmove(question, question + 1, (--open->count - index) * sizeof *question);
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

static txs_result reconfigure(txs_world *world, const txs_world_desc *next) {
  for (size_t i = 0; txs_changes_gpu(world, next) && i < questions_of(world)->count; i++)
    TXS_TRY(TXS_ON_GPU(world, receive(world, &questions_of(world)->items[i], true)));
  return TXS_OK;
}

static void destroy(txs_world *world) {
  questions *open = questions_of(world);
  for (size_t i = 0; i < open->count; i++) discard(world, &open->items[i]);
  free(open->items);
  free(open->room);
}

static const txs_pass_desc *const passes[] = {&txs_inspect_pass, &txs_count_strips_pass,
                                              &txs_sum_strips_pass, &txs_pair_momenta_pass, NULL};
const txs_part txs_queries_part = {sizeof(questions), .destroy = destroy, .passes = passes,
                                   .reconfigure = reconfigure};
