// What a renderer may see of a world.
#ifndef TXS_DRAW_VIEW_H
#define TXS_DRAW_VIEW_H

#include "gpu/gpu.h"

// The renderers' own state for one world, made when it is first drawn.
typedef struct txs_drawing txs_drawing;

typedef struct txs_sight {
  txs_texture *cells; // glsl/rules/cell.glsl
  txs_texture *data;  // by slot: glsl/rules/slot.glsl
  txs_texture *walls; // the world's size: glsl/rules/surface.glsl. Null without walls or drains
  int slot_shift, slot_rows;
  int largest_size;           // the largest size class that can occur
  uint32_t materials_version; // changes whenever a material is defined
  txs_drawing **drawing;
} txs_sight;

// Always GL, whichever GPU the world steps on.
txs_gpu *txs_world_gpu(const txs_world *world);
// Null until the world is first drawn.
const txs_drawing *txs_world_drawing(const txs_world *world);
// Carries out pending commands first. Call it between the GPU's `enter` and `leave`.
txs_result txs_world_sight(txs_world *world, txs_sight *sight);
// Call it next: a world on another GPU shows its cells and walls only in this area. It may wait.
txs_result txs_world_reveal(txs_world *world, txs_area area);
// The counter that a new particle of this material has on average: its health or its ticks.
int txs_full_counter(const txs_world *world, txs_material material);

// Defined by the renderers, and called between `enter` and `leave`. `drawing` may be null.
void txs_drawing_destroy(txs_gpu *gpu, txs_drawing *drawing);

#endif
