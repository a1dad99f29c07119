// The particles that --track names.
#ifndef TXS_CLI_TRACK_H
#define TXS_CLI_TRACK_H

#include "cli/report.h"

typedef struct id_list {
  txs_id *ids;
  size_t count;
} id_list;

// For a table of options: adds such as "1-5,9" to an id_list, whose `ids` the caller frees.
const char *read_ids(const char *text, void *list);

typedef bool particle_visitor(const txs_particle *particle, void *user);
// Calls `visit` for each ID in the list's order, alive or not, until it returns false. Waits.
status visit_ids(txs_world *world, const id_list *list, particle_visitor *visit, void *user);

#endif
