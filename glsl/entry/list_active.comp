// Lists the tiles that are awake, so that the step's passes start a group for those alone.

const uint LIST_WIDTH = 256u;

bool needsGroup(ivec2 tile) {
#if VOXELS
  const uint VACANT = 2u; // see glsl/voxels/ledger.glsl
  if ((texelFetch(quietTiles, tile, 0).x & VACANT) != 0u || !isInside(brickOfTile(tile) * 8))
    return false;
  if (LISTED_SLEEP == 0) return true;
#endif
  return isAwake(tile);
}

void main() {
  // Two sets of group counts take turns: one is filled while the other is made ready.
  int now = int(stepIndex & 1u) * 4, next = 4 - now;
  if (gl_GlobalInvocationID == uvec3(0u)) {
    counters[next] = counters[next + 1] = 1u; // groups across and down
    counters[next + 3] = 0u;                  // tiles listed
  }

  ivec2 tile = ownItem();
  if (any(greaterThanEqual(tile, passArea.zw)) || !needsGroup(tile)) return;
  uint index = atomicAdd(counters[now + 3], 1u);
  uvec2 place = uvec2(index % LIST_WIDTH, index / LIST_WIDTH);
  imageStore(result, ivec2(place), uvec4(tile, stepIndex, 1u));
  if (place.y == 0u) atomicMax(counters[now], place.x + 1u);
  if (place.x == 0u) atomicMax(counters[now + 1], place.y + 1u);
}
