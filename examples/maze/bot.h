// A pilot that plays by itself. It knows the map, as the minimap shows it, and sees what is near.
#ifndef MAZE_BOT_H
#define MAZE_BOT_H

#include "game.h"

struct bot {
  int32_t *to_exit, *to_start; // as from map_costs
};

// False if there is no memory.
bool bot_begin(struct bot *bot, const struct map *map);
void bot_end(struct bot *bot);
struct pilot bot_pilot(struct bot *bot);

#endif
