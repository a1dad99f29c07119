// A small game on a map that a test lays out, played by controls that the test holds.
#ifndef TESTS_MAZE_ARENA_H
#define TESTS_MAZE_ARENA_H

#include "checks.h"
#include "game.h"

enum { ARENA_WIDTH = 64, ARENA_HEIGHT = 40, START_X = 12, START_Y = 20 };

// Open ground, with the exit in the far corner. Valid until the next call.
struct map *arena_map(void);
void arena_fill(struct map *map, rect area, enum tile tile);
// Ends the game before. Valid until the next call.
struct game *arena_begin(const struct map *map);
struct game *arena_begin_easy(const struct map *map);
void arena_play(struct game *game, double seconds, struct controls controls);
// As a cmocka group's teardown.
int arena_end(void **state);

#define STILL ((struct controls){0})
#define EAST ((struct controls){.move_x = FULL_TILT})
#define SHOOT_EAST ((struct controls){.aim_x = FULL_TILT, .shoot = true})

#endif
