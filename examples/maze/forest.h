// Builds a level's world from forest.ini, forest.glsl and a map.
#ifndef MAZE_FOREST_H
#define MAZE_FOREST_H

#include "map.h"

#define TRY(call)                                                                                  \
  do {                                                                                             \
    txs_result tried_ = (call);                                                                    \
    if (tried_ != TXS_OK) return tried_;                                                           \
  } while (0)

enum group { PINE, FIR, OAK, BURNING, ZOMBIE, GHOST, FIREBALL, WISP, GROUP_COUNT };
enum { LAST_TREE = OAK, MOST_WISPS = 512 };
// What forest.glsl reads with hookValue().
enum { HOOK_PLAYER_X, HOOK_PLAYER_Y, HOOK_SCENT, HOOK_PACE };

struct forest_desc {
  txs_device *device;
  txs_backend backend;
  const struct map *map;
  int level; // sets the monsters' pace
  uint32_t seed;
  bool easy; // fewer and slower monsters, which notice only from near by, and wounds that heal
};

struct forest {
  txs_world *world;
  txs_material materials[GROUP_COUNT];
  txs_action rose, wounded, beaten;
  txs_id wisps[MOST_WISPS];
  int wisp_count;
};

// After a failure too, the caller destroys `forest->world`.
txs_result forest_plant(struct forest *forest, const struct forest_desc *desc);
// Starts the event stream, which a snapshot does not keep.
txs_result forest_watch(const struct forest *forest);
// Tells the monsters where the player is, and from how many texels' walk they notice.
txs_result forest_lure(const struct forest *forest, vec2 player, int scent);

static inline bool is_monster(const struct forest *forest, txs_material material) {
  return material == forest->materials[ZOMBIE] || material == forest->materials[GHOST];
}

#endif
