// Changes a live world's path, and moves it to another GPU if that path needs one.
#include "sim/world.h"

#include <stdlib.h>

// All that a world keeps on a GPU, but for its programs and its batches of events.
typedef struct belongings {
  txs_gpu *gpu;
  txs_texture *textures[TXS_TEXTURE_COUNT];
  txs_buffer *buffers[TXS_BUFFER_COUNT];
  txs_readback **answers; // one for each open question
} belongings;

static txs_result copy_texture(txs_gpu *from, txs_texture *texture, txs_gpu *to,
                               txs_texture **copy) {
  if (!texture) return TXS_OK;
  if (txs_max(texture->width, texture->height) > to->max_texture_side)
    return TXS_FAIL(TXS_ERROR_LIMIT, "this world has a %d x %d texture, but the limit of %s is %d",
                    texture->width, texture->height, to->name, to->max_texture_side);
  TXS_TRY(to->ops->texture_create(to, *texture, copy));
  return txs_copy_across(from, texture, to, *copy,
                         (txs_area){0, 0, texture->width, texture->height});
}

// An answer on its way back is put on the new GPU and read again, so that no query can tell.
static txs_result copy_answer(txs_gpu *from, const txs_question *question, txs_gpu *to,
                              txs_readback **copy) {
  if (!question->readback) return TXS_OK;
  txs_area area = txs_list_area(question->texels);
  uint32_t *words = calloc((size_t)area.width * area.height * 4, sizeof *words);
  if (!words) return TXS_OUT_OF_MEMORY();
  txs_texture *list = NULL;
  txs_result result = from->ops->read_copy(from, question->readback, 0, question->texels, words);
  if (result == TXS_OK)
    result = to->ops->texture_create(to, (txs_texture){area.width, area.height, 4}, &list);
  if (result == TXS_OK) {
    to->ops->texture_write(to, list, area, words, area.width);
    result = to->ops->read_begin(to, list, area, copy);
  }
  to->ops->texture_destroy(to, list);
  free(words);
  return result;
}

static txs_result copy_all(txs_world *world, belongings *copy) {
  txs_gpu *from = world->gpu, *to = copy->gpu;
  TXS_TRY(txs_seal_log(world));
  TXS_TRY(txs_receive_events(world, UINT64_MAX, true));
  for (int name = 0; name < TXS_TEXTURE_COUNT; name++)
    TXS_TRY(copy_texture(from, world->textures[name], to, &copy->textures[name]));
  for (size_t i = 0; i < world->queries.count; i++)
    TXS_TRY(copy_answer(from, &world->queries.open[i], to, &copy->answers[i]));
  return txs_make_buffers(to, copy->buffers);
}

#define EXCHANGE(type, a, b)                                                                       \
  do {                                                                                             \
    type *kept = (a); /* NOLINT(bugprone-macro-parentheses) */                                     \
    (a) = (b);                                                                                     \
    (b) = kept;                                                                                    \
  } while (0)

static void exchange(txs_world *world, belongings *other) {
  EXCHANGE(txs_gpu, world->gpu, other->gpu);
  for (int i = 0; i < TXS_BUFFER_COUNT; i++)
    EXCHANGE(txs_buffer, world->buffers[i], other->buffers[i]);
  for (int name = 0; name < TXS_TEXTURE_COUNT; name++)
    EXCHANGE(txs_texture, world->textures[name], other->textures[name]);
  for (size_t i = 0; i < world->queries.count; i++)
    EXCHANGE(txs_readback, world->queries.open[i].readback, other->answers[i]);
}

static void release(belongings *unwanted, size_t answer_count) {
  txs_gpu *gpu = unwanted->gpu;
  for (int i = 0; i < TXS_BUFFER_COUNT; i++) gpu->ops->buffer_destroy(gpu, unwanted->buffers[i]);
  for (int name = 0; name < TXS_TEXTURE_COUNT; name++)
    gpu->ops->texture_destroy(gpu, unwanted->textures[name]);
  for (size_t i = 0; i < answer_count; i++) gpu->ops->read_end(gpu, unwanted->answers[i]);
  free(unwanted->answers);
}

// The copy is whole before the world lets go of anything, so a failure changes nothing.
static txs_result move(txs_world *world, txs_gpu *to) {
  txs_gpu *from = world->gpu;
  belongings other = {to, .answers = calloc(world->queries.count + 1, sizeof(txs_readback *))};
  if (!other.answers) return TXS_OUT_OF_MEMORY();
  from->ops->enter(from);
  to->ops->enter(to);
  txs_result result = to->ops->leave(to, from->ops->leave(from, copy_all(world, &other)));
  from->ops->enter(from);
  to->ops->enter(to);
  if (result == TXS_OK) {
    txs_release_programs(world);
    txs_drop_mirrors(txs_world_gpu(world), &world->mirrors);
    exchange(world, &other);
    world->settings_stale = true;
  }
  release(&other, world->queries.count);
  from->ops->leave(from, TXS_NOT_READY);
  to->ops->leave(to, TXS_NOT_READY);
  return result;
}

txs_result txs_set_backend(txs_world *world, txs_backend backend) {
  TXS_REQUIRE(world);
  TXS_TRY(txs_choose_backend(world->device, &backend));
  txs_gpu *gpu = txs_gpu_for(world->device, backend);
  if (gpu != world->gpu) TXS_TRY(move(world, gpu));
  world->desc.backend = backend;
  world->disturbed = true;
  return TXS_OK;
}
