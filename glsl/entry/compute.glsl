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
#define tile (ivec2(gl_WorkGroupID.xy))
#define tileCorner (tile * ivec2(TILE_WIDTH, TILE_HEIGHT))

ivec2 gridPlace(int index, int width) {
  return ivec2(uint(index) % uint(width), uint(index) / uint(width));
}

void waitForGroup() {
  memoryBarrierShared();
  barrier();
}
