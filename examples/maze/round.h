// One attempt at one level: its map, its game and whoever plays it.
#ifndef MAZE_ROUND_H
#define MAZE_ROUND_H

#include "bot.h"
#include "recording.h"

#include <stdio.h>

struct round_desc {
  struct forest_desc forest; // with no map, one is generated
  struct pilot person;       // plays unless the bot or a recording does. Default: stands still
  bool autoplay;
  struct recording *replay;
};

// Zero it before first use.
struct round {
  struct game game;
  struct pilot pilot;
  struct recording recording; // of this round so far
  struct map generated;
  struct bot bot;
};

// Ends the round before, if there was one. After a failure too, call round_end.
txs_result round_begin(struct round *round, const struct round_desc *desc);
void round_end(struct round *round);
// How it stands, as a line of text or a JSON object. Waits for the GPU.
txs_result round_report(const struct round *round, bool json, FILE *file);

#endif
