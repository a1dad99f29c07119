// A cue is a birth or a push, in one texel, that a part asks for during a step. The GPU has a list
// of them (glsl/passes/cue.glsl), and carries out a run of that list at a time.
#ifndef TXS_SIM_CUES_H
#define TXS_SIM_CUES_H

#include "sim/store.h"

typedef struct txs_cue {
  txs_cell cell; // a push has only a velocity
  uint32_t texel;
  int32_t spread;
  txs_color color;
  uint32_t depth; // the cell's fifth word
} txs_cue;

// A birth with any other spread (glsl/rules/birth.glsl) is refused where it would overlap a
// particle. One with this starts exactly as given, wherever its texel is free.
enum { TXS_EXACTLY = -1 };

// Of a particle that is inside the world.
txs_cue txs_birth_cue(const txs_world *world, const txs_spawn_desc *particle, int spread);
txs_cue txs_push_cue(const txs_world *world, int x, int row, double vx, double vy, double vz);

// Its cues are carried out all at once, so they do not see one another, and no two share a texel.
typedef struct txs_run_of_cues {
  int first, count;
  bool has_births;
} txs_run_of_cues;

// The rest are on the GPU.
extern const txs_pass_desc *const txs_cue_passes[];
// Makes all that so many cues need, so that the next two cannot run out of memory.
txs_result txs_need_cues(txs_world *world, size_t count);
txs_result txs_send_cues(txs_world *world, const txs_cue *cues, size_t count);
txs_result txs_launch_cues(txs_world *world, txs_run_of_cues run);

#endif
