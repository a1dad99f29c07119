// What compute shaders share. A group of THREADS invocations takes TILE_WIDTH x TILE_HEIGHT texels.

layout(local_size_x = THREADS) in;

#ifdef VULKAN
#define OUTPUT(n, format) layout(binding = 16 + n, format) writeonly uniform uimage2D
layout(std430, binding = 22) buffer Counters { uint counters[8]; };
#else
#define OUTPUT(n, format) layout(binding = n, format) writeonly uniform highp uimage2D
layout(std430, binding = 0) buffer Counters { uint counters[8]; };
#endif

#define thread (int(gl_LocalInvocationIndex))
const ivec2 TILE = ivec2(TILE_WIDTH, TILE_HEIGHT);
const uint ROSTER_WIDTH = 256u;

ivec2 tileCorner;

// Finds this group's tile, and returns whether it has one. With sleep, `list` is the roster of
// rouse.comp, whose last row may end in entries from earlier steps.
bool takeTile() {
  // Going backward starts with the tiles that the pass before left in the GPU's cache.
  ivec2 group = ivec2(gl_WorkGroupID.xy);
  if (BACKWARD != 0) group = ivec2(gl_NumWorkGroups.xy) - 1 - group;
#if SLEEP
  uvec4 entry = texelFetch(list, group, 0);
  tileCorner = ivec2(entry.xy) * TILE;
  return entry.z == stepIndex + 1u;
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
