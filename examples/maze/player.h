// What the player does in a tick. Only game.c calls these.
#ifndef MAZE_PLAYER_H
#define MAZE_PLAYER_H

#include "game.h"

// Takes the force that particles put on the player's collider in an earlier tick.
void player_feel(struct game *game, vec2 force);
txs_result player_walk(struct game *game, const struct controls *controls);
txs_result player_shoot(const struct game *game);
txs_result player_blast(const struct game *game);

#endif
