// Questions that have been asked and not yet collected.
#ifndef TXS_QUERY_QUERIES_H
#define TXS_QUERY_QUERIES_H

#include "gpu/gpu.h"
#include "sim/cell.h"

typedef struct txs_question txs_question;

// Turns what the GPU sent into the answer.
typedef txs_result (*txs_answerer)(txs_world *world, const txs_question *question,
                                   const uint32_t *words, txs_answer *answer);

struct txs_question {
  txs_query handle;
  txs_answerer answerer;
  txs_answer known; // what the host could tell when it was asked
  txs_readback *readback;
  size_t texels;
  txs_id *ids;    // of a look-up; malloc'd
  uint64_t since; // the step from which events or a force count
  double from[2]; // of a ray, which ends at known.hit_x, known.hit_y
  bool awaits_events;
};

typedef struct txs_queries {
  txs_question *open;
  size_t count, capacity;
  txs_query last_handle;
  // What the latest answer points to.
  txs_particle *particles;
  txs_event *events;
  size_t particle_capacity, event_capacity;
  uint32_t by_material[TXS_MAX_MATERIALS + 1];
} txs_queries;

// The record's data texel holds the particle's texel.
txs_particle txs_unpack_particle(const txs_world *world, const txs_record *record, uint64_t step);
// Waits. The targets are IDs or packed texels.
txs_result txs_inspect_now(txs_world *world, const uint32_t *targets, size_t count, bool by_id,
                           txs_record *records);
// Opens a question about packed texels.
txs_result txs_ask_texels(txs_world *world, const uint32_t *texels, size_t count,
                          txs_question question, txs_query *query);
// Gives an answer room for `count` particles.
txs_result txs_answer_room(txs_world *world, size_t count, txs_answer *answer);

// The rest are on the GPU.
// Takes over the question's readback and IDs, even if it fails.
txs_result txs_open_question(txs_world *world, txs_question question, txs_query *query);
void txs_queries_destroy(txs_world *world);

#endif
