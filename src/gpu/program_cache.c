#include "gpu/gpu.h"

#include <string.h>
#include <xxhash.h>

enum { IDLE_PROGRAMS_KEPT = 96 };

static uint64_t hash_source(const txs_program_desc *desc) {
  const char *stages[] = {desc->vertex, desc->fragment, desc->compute};
  uint64_t hash = 0;
  for (int i = 0; i < 3; i++)
    if (stages[i]) hash = XXH3_64bits_withSeed(stages[i], strlen(stages[i]), hash);
  return hash;
}

static txs_program *unlink_known(txs_gpu *gpu, uint64_t source_hash) {
  txs_cached **link = &gpu->programs;
  while (*link && (*link)->source_hash != source_hash) link = &(*link)->next;
  txs_cached *known = *link;
  if (known) *link = known->next;
  return (txs_program *)known;
}

txs_result txs_program_take(txs_gpu *gpu, const txs_program_desc *desc, txs_program **program) {
  uint64_t source_hash = hash_source(desc);
  txs_program *found = unlink_known(gpu, source_hash);
  if (!found) TXS_TRY(gpu->ops->program_create(gpu, desc, &found));
  txs_cached *entry = (txs_cached *)found;
  *entry = (txs_cached){source_hash, entry->users + 1, gpu->programs};
  gpu->programs = entry;
  *program = found;
  return TXS_OK;
}

static void keep_idle(txs_gpu *gpu, int kept) {
  for (txs_cached **link = &gpu->programs; *link;) {
    txs_cached *entry = *link;
    if (entry->users > 0 || kept-- > 0) {
      link = &entry->next;
      continue;
    }
    *link = entry->next;
    gpu->ops->program_destroy(gpu, (txs_program *)entry);
  }
}

void txs_program_give_back(txs_gpu *gpu, txs_program *program) {
  if (program && --((txs_cached *)program)->users == 0) keep_idle(gpu, IDLE_PROGRAMS_KEPT);
}

void txs_gpu_destroy(txs_gpu *gpu) {
  gpu->ops->enter(gpu);
  keep_idle(gpu, 0);
  gpu->ops->leave(gpu, TXS_ERROR_DEVICE); // given a failure, it leaves the caller's message alone
  gpu->ops->destroy(gpu);
}
