// What the host hands to every pass. src/sim/setup.h is the C side.

#ifdef VULKAN
#define BINDING(n) layout(binding = n)
#else
#define BINDING(n)
#endif

struct Field {
  ivec2 centre, direction;
  int kind, only, radius, strength;
};

struct Collider {
  ivec2 corner, velocity, size;
  int firstCorner;
  uint handle;
};

layout(std140) BINDING(20) uniform Settings {
  ivec2 worldSize, down;
  uvec2 watchedActions;
  int leastWatchedSpeed, eventCapacity;
  uint seed;
  int impactSpeed, slotShift, slotRows;
  int accelerationScale, accelerationShift, accelerationLimit, gustShift;
  int materialCount, fieldCount, colliderCount, stepsASecond;
  int guideSpacing, unused0, unused1, unused2;
  ivec4 hookValues[4];
  Field fields[17]; // one more than a world's own, for an effect
  Collider colliders[32];
};

#ifdef VULKAN
layout(std140, binding = 21) uniform Arguments { uvec4 arguments[2]; };
#else
uniform uvec4 arguments[2];
#endif
#define stepIndex (arguments[0].x)
#define passOption (int(arguments[0].y)) // each pass says what it means
#define passArea (ivec4(arguments[1]))   // x, y, width, height
