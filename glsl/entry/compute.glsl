// What compute shaders share. A group of THREADS invocations takes TILE_WIDTH x TILE_HEIGHT texels.

layout(local_size_x = THREADS) in;

#ifdef VULKAN
#define OUTPUT(n, format) layout(binding = 16 + n, format) writeonly uniform uimage2D
layout(std430, binding = 22) buffer Counters { uint eventCount; };
#else
#define OUTPUT(n, format) layout(binding = n, format) writeonly uniform highp uimage2D
layout(std430, binding = 0) buffer Counters { uint eventCount; };
#endif

#define thread (int(gl_LocalInvocationIndex))
#if BACKWARD // starts with the tiles that the pass before left in the GPU's cache
#define tile (ivec2(gl_NumWorkGroups.xy - 1u - gl_WorkGroupID.xy))
#else
#define tile (ivec2(gl_WorkGroupID.xy))
#endif
#define tileCorner (tile * ivec2(TILE_WIDTH, TILE_HEIGHT))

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
