#include "gpu/program_cache.h"
#include "base/error.h"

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

static txs_program *unlink_known(txs_program_cache *cache, uint64_t source_hash) {
  txs_cached **link = &cache->latest;
  while (*link && (*link)->source_hash != source_hash) link = &(*link)->next;
  txs_cached *known = *link;
  if (known) *link = known->next;
  return (txs_program *)known;
}

txs_result txs_cache_take(txs_program_cache *cache, const txs_program_desc *desc,
                          txs_program **program) {
  uint64_t source_hash = hash_source(desc);
  txs_program *found = unlink_known(cache, source_hash);
  if (!found) TXS_TRY(cache->compile(cache->gpu, desc, &found));
  txs_cached *entry = (txs_cached *)found;
  *entry = (txs_cached){source_hash, entry->users + 1, cache->latest};
  cache->latest = entry;
  *program = found;
  return TXS_OK;
}

void txs_cache_give_back(txs_program_cache *cache, txs_program *program) {
  if (program && --((txs_cached *)program)->users == 0) txs_cache_trim(cache, IDLE_PROGRAMS_KEPT);
}

void txs_cache_trim(txs_program_cache *cache, int kept) {
  for (txs_cached **link = &cache->latest; *link;) {
    txs_cached *entry = *link;
    if (entry->users > 0 || kept-- > 0) {
      link = &entry->next;
      continue;
    }
    *link = entry->next;
    cache->discard(cache->gpu, (txs_program *)entry);
  }
}
