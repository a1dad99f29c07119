// What compute shaders share. A group of THREADS invocations takes TILE_WIDTH x TILE_HEIGHT texels.

layout(local_size_x = THREADS) in;

#if COUNTERS && defined(VULKAN)
layout(std430, binding = 22) buffer Counters { uint counters[]; };
#elif COUNTERS
layout(std430, binding = 0) buffer Counters { uint counters[]; };
#endif

#define thread (int(gl_LocalInvocationIndex))
const ivec2 TILE = ivec2(TILE_WIDTH, TILE_HEIGHT);

ivec2 tileCorner;

// Finds this group's tile, and returns whether it is awake. The last row of the active tiles may end
// in entries from earlier steps. Going backward starts with the tiles that the pass before left in
// the GPU's cache.
bool takeTile(bool backward) {
  ivec2 group = ivec2(gl_WorkGroupID.xy);
  if (backward) group = ivec2(gl_NumWorkGroups.xy) - 1 - group;
#ifdef HAS_activeTiles
  uvec4 entry = texelFetch(activeTiles, group, 0);
  tileCorner = ivec2(entry.xy) * TILE;
  return entry.z == stepIndex + 1u;
#elif SLEEP
  tileCorner = group * TILE;
  return isAwake(group);
#else
  tileCorner = group * TILE;
  return true;
#endif
}

// Numbers a grid in strips two rows high. GPUs store texels in small blocks, so neighbouring lanes
// then read and write whole pieces of memory.
const uint STRIP_ROWS = 2u;
ivec2 gridPlace(int index, int width) {
  uint column = uint(index) / STRIP_ROWS;
  return ivec2(column % uint(width), column / uint(width) * STRIP_ROWS + uint(index) % STRIP_ROWS);
}

void waitForGroup() {
  memoryBarrierShared();
  barrier();
}
