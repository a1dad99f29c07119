#include "cli/track.h"

#include "base/number.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TRACKED = 1 << 20, IDS_A_QUERY = 1 << 16 };

// Gives where it ends, or null.
static const char *scan_id(const char *text, double least, double *id) {
  const char *end = txs_scan_number(text + strspn(text, " "), '.', id);
  return end && txs_is_whole(*id, least, TXS_MAX_ID) ? end : NULL;
}

const char *read_ids(const char *text, void *list) {
  id_list *all = list;
  for (const char *at = text;; at++) {
    double first = 0;
    at = scan_id(at, 1, &first);
    double last = first;
    if (at && *at == '-') at = scan_id(at + 1, first, &last);
    if (!at || (*at && *at != ','))
      return "IDs from 1 to 4294967294 or rising ranges of them, as in 1-5,9";
    size_t added = (size_t)(last - first) + 1;
    if (added > MOST_TRACKED - all->count) return "at most 1048576 IDs in all";
    txs_id *grown = realloc(all->ids, (all->count + added) * sizeof *grown);
    if (!grown) return "few enough to fit in memory";
    all->ids = grown;
    for (size_t i = 0; i < added; i++) all->ids[all->count++] = (txs_id)first + (txs_id)i;
    if (!*at) return NULL;
  }
}

status visit_ids(txs_world *world, const id_list *list, particle_visitor *visit, void *user) {
  for (size_t first = 0; first < list->count; first += IDS_A_QUERY) {
    size_t left = list->count - first;
    txs_query query;
    txs_answer answer;
    TRY(check(
        txs_ask_ids(world, list->ids + first, left < IDS_A_QUERY ? left : IDS_A_QUERY, &query)));
    TRY(check(txs_wait(world, query, &answer)));
    for (size_t i = 0; i < answer.particle_count; i++)
      if (!visit(&answer.particles[i], user)) return STATUS_DONE;
  }
  return STATUS_DONE;
}
