// A character that walks, jumps and digs on sand (docs/writing-a-game.md).
#ifndef WALKER_H
#define WALKER_H

#include <texelsand.h>

enum { WALKER_TICKS_A_SECOND = 60 }; // the world's rate must be a multiple of this
enum { WALKER_FEET = 3 };

typedef struct walker_controls {
  int way; // -1 for left, 0, or 1 for right
  bool jumps, digs;
} walker_controls;

typedef struct walker {
  txs_world *world;
  txs_collider collider;
  double x, y, vy; // of its waist
  bool stands;
  int way;                            // in which it is looking ahead
  txs_query feet[WALKER_FEET], ahead; // rays, asked in one tick and collected in the next
} walker;

// The world needs the built-in materials, solid edges, and gravity that points down.
txs_result walker_add(txs_world *world, double x, double y, walker *hero);
// Also takes the world's steps for one tick.
txs_result walker_tick(walker *hero, walker_controls controls);

#endif
