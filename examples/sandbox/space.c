#include "space.h"

vec3 extent_of(const txs_world *world) {
  txs_world_desc desc = {0};
  txs_world_get_desc(world, &desc);
  return (vec3){desc.width, desc.height, desc.depth};
}

bool has_voxels(const txs_world *world) { return extent_of(world).z > 0; }

txs_shape whole_of(const txs_world *world) {
  vec3 size = extent_of(world);
  return size.z > 0 ? txs_box(0, 0, 0, size.x, size.y, size.z) : txs_rect(0, 0, size.x, size.y);
}
