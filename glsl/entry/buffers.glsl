// What the host hands to every pass, and how the rules read it. src/sim/settings.h is the C side.

#ifdef VULKAN
#define BINDING(n) layout(binding = n)
#define BUFFER utexture2D
#else
#define BINDING(n)
#define BUFFER usampler2D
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
  Field fields[17]; // the pointer may be one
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

BINDING(0) uniform BUFFER cells;
BINDING(1) uniform BUFFER claimed; // the cells between a step's two passes
BINDING(2) uniform BUFFER materials;
BINDING(3) uniform BUFFER walls;
BINDING(4) uniform BUFFER colliderShapes;
BINDING(5) uniform BUFFER tracker;
BINDING(6) uniform BUFFER particleData;
BINDING(7) uniform BUFFER userWords;
BINDING(8) uniform BUFFER actions;
BINDING(9) uniform BUFFER raised; // the fragment path's events, by texel
BINDING(10) uniform BUFFER quietTiles;
BINDING(11) uniform BUFFER guide;
BINDING(12) uniform BUFFER list; // these two hold an input or a result that each pass names
BINDING(13) uniform BUFFER earlier;

bool isInside(ivec2 texel) { return all(lessThan(uvec2(texel), uvec2(worldSize))); }
#define fetchInside(from, texel) (isInside(texel) ? texelFetch(from, texel, 0) : EMPTY)

// Lists lie in rows of 1024 texels.
ivec2 listTexel(int index) { return ivec2(index & 1023, index >> 10); }
int listIndex(ivec2 texel) { return texel.y << 10 | texel.x; }

ivec2 slotFor(uint id) { return slotOf(id, slotShift, slotRows); }
uvec4 materialTexel(int column, int row) { return texelFetch(materials, ivec2(column, row), 0); }
uint wallCorner(ivec2 texel) { return texelFetch(walls, min(texel, worldSize - 1), 0).x; }
uint colliderCorner(int index) { return texelFetch(colliderShapes, listTexel(index), 0).x; }
int hookValue(int index) { return hookValues[index >> 2 & 3][index & 3]; }

Data dataAt(ivec2 slot) {
  uvec4 data = texelFetch(particleData, slot, 0);
  return Data(data.x, ivec2(data.yz), texelFetch(userWords, slot, 0));
}
Data dataOf(uint id) { return dataAt(slotFor(id)); }

// A look-up through the tracking buffer; EMPTY if the particle is dead.
uvec4 findCell(uint id, out ivec2 texel) {
  uint tracked = texelFetch(tracker, slotFor(id), 0).x;
  texel = texelOf(tracked);
  uvec4 cell = texelFetch(cells, isAlive(tracked) ? texel : ivec2(0), 0);
  return isAlive(tracked) && cell.z == id ? cell : EMPTY;
}
