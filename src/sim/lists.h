// The fragment path's lists of each tile's particles: see glsl/entry/lists.glsl.
#ifndef TXS_SIM_LISTS_H
#define TXS_SIM_LISTS_H

#include "sim/passes.h"

// The files that a pass needs in order to read them.
#define TXS_LIST_FILES TXS_RULE("sleep"), TXS_ENTRY("lists.glsl")

extern const txs_resource txs_census, txs_groups;
extern const txs_pass_desc txs_census_pass, txs_groups_pass;
// In 3D, the compute path needs one too for nodes and large spheres.
extern const txs_pass_desc txs_voxel_census_pass;

// The world, rounded up to whole tiles.
txs_area txs_tiled_area(const txs_world *world);

#endif
