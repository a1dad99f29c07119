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

// The rest of a collider's glide, so that the host need not say where it is at each step.
struct Glide {
  ivec4 sweep; // the first and last texel that it bears on, all the way
  ivec2 lastCorner, pace, spare, size;
  int firstCorner;
  uint handle, arrival, unused;
};

layout(std140) BINDING(20) uniform Settings {
  ivec2 worldSize, down;
  uvec2 watchedActions;
  int leastWatchedSpeed, eventCapacity;
  uint seed;
  int impactSpeed, slotShift, slotRows;
  int accelerationScale, accelerationShift, accelerationLimit, gustShift;
  int materialCount, fieldCount, colliderCount, stepsASecond;
  int guideSpacing, shellStiffness, unused0, unused1;
  uvec4 soleNature, soleMotion, solePair; // from the table, if only one material can be asked about
  uvec4 charges[2]; // the reactions that have a blast: see blast.glsl
  ivec4 hookValues[4];
  Field fields[17]; // one more than a world's own, for an effect
  Glide colliders[32];
};

#ifdef VULKAN
layout(std140, binding = 21) uniform Arguments { uvec4 arguments[2]; };
#else
uniform uvec4 arguments[2];
#endif
#define stepIndex (arguments[0].x)
#define passOption (int(arguments[0].y)) // each pass says what it means
#define passArea (ivec4(arguments[1]))   // x, y, width, height

struct Collider {
  ivec2 corner, velocity, size;
  int firstCorner;
  uint handle;
};

// Most colliders are far from most texels, and this is quicker than colliderAt.
bool maySweep(int i, ivec2 first, ivec2 last) {
  ivec4 sweep = colliders[i].sweep;
  return all(lessThanEqual(ivec4(sweep.xy, first), ivec4(last, sweep.zw)));
}

// The last steps of a glide each take a unit of `spare`. The products are at most its length.
ivec2 wayLeft(int i, int steps) {
  return colliders[i].pace * steps + clamp(colliders[i].spare, -steps, steps);
}

// As it is in this step. Member by member, as for fieldAt.
Collider colliderAt(int i) {
  Collider collider = Collider(colliders[i].lastCorner, ivec2(0), colliders[i].size,
                               colliders[i].firstCorner, colliders[i].handle);
  int steps = int(colliders[i].arrival - stepIndex);
  if (steps > 0) {
    collider.corner -= wayLeft(i, steps);
    collider.velocity = wayLeft(i, steps) - wayLeft(i, steps - 1);
  }
  return collider;
}
