// Integer arithmetic that gives the same bits everywhere: nothing negative is ever divided.

// Goes before a short loop with constant bounds and no other kind of loop inside it. GL's drivers
// unroll those unasked; WebGPU's step takes 1.4 times as long without it.
#ifdef VULKAN
#define UNROLL [[unroll]]
#else
#define UNROLL
#endif

// Given a loop that it can count, NVIDIA's compiler makes all its fetches at once, at a great cost in
// registers.
int uncounted(int count) { return count + min(worldSize.x, 0); }

// value / 2^bits, rounded so that negating the value negates the result. That is what lets the two
// sides of a contact cancel exactly.
int shiftEvenly(int value, int bits) { return (value + (1 << (bits - 1)) + (value >> 31)) >> bits; }
ivec2 shiftEvenly(ivec2 v, int bits) { return (v + (1 << (bits - 1)) + (v >> 31)) >> bits; }

// Half the work of sign().
int signOf(int value) { return clamp(value, -1, 1); }
ivec2 signOf(ivec2 v) { return clamp(v, -1, 1); }

int dotOf(ivec2 a, ivec2 b) { return a.x * b.x + a.y * b.y; }
int longerAxis(ivec2 v) { return max(abs(v.x), abs(v.y)); }
ivec2 quarterTurn(ivec2 v) { return ivec2(-v.y, v.x); }

const int UNIT = 1024; // the length of a direction

// amount * part / UNIT, for amount >= 0 and part from 0 to 2 * UNIT, without overflow.
int portionOf(int amount, int part) {
  return (amount >> 10) * part + ((amount & 1023) * part >> 10);
}

// A vector of length `amount` along a direction.
ivec2 along(ivec2 direction, int amount) {
  ivec2 parts = ivec2(portionOf(abs(amount), abs(direction.x)),
                      portionOf(abs(amount), abs(direction.y)));
  return parts * signOf(direction) * signOf(amount);
}

// To 0.5%, for components below 2^30: an octagon's estimate, then one round of Heron's method.
int lengthOf(ivec2 v) {
  int dropped = longerAxis(v) >= 1 << 20 ? 10 : 0;
  ivec2 sides = abs(v) >> dropped;
  int longer = max(sides.x, sides.y), shorter = min(sides.x, sides.y);
  int estimate = max(longer, (7 * longer + 4 * shorter) >> 3);
  ivec2 scaled = sides * UNIT / max(estimate, 1);
  return portionOf(estimate, (UNIT + (dotOf(scaled, scaled) >> 10)) >> 1) << dropped;
}

// v scaled to length UNIT, or zero.
ivec2 directionOf(ivec2 v) {
  ivec2 sides = abs(v) >> (longerAxis(v) >= 1 << 20 ? 10 : 0);
  return signOf(v) * (sides * UNIT / max(lengthOf(sides), 1));
}

// The index of the lowest set bit. GLSL 3.30 lacks findLSB, but a power of two is an exact float.
#if COMPUTE
int lowestBit(uint bits) { return findLSB(int(bits)); }
#else
int lowestBit(uint bits) { return (floatBitsToInt(float(bits & (0u - bits))) >> 23) - 127; }
#endif

uint scramble(uint bits) {
  bits = (bits ^ bits >> 16) * 0x7FEB352Du;
  bits = (bits ^ bits >> 15) * 0x846CA68Bu;
  return bits ^ bits >> 16;
}

// Randomness keeps no state: it is a hash of the seed, a time and whatever is drawing.
uint randomAt(uint time, uint who, uint what) {
  return scramble(scramble(scramble(seed + time * 0x9E3779B1u) + who) + what);
}
uint randomOf(uint who, uint what) { return randomAt(stepIndex, who, what); }

// Each axis from -UNIT to UNIT, with no bias to either side.
ivec2 randomVector(uint bits) { return ivec2(bits & 1023u, bits >> 22) * 2 - (UNIT - 1); }

// Reasons to draw, so that one particle's draws in one step differ.
const uint FOR_LIFETIME = 0xFFFFFFF1u, FOR_FATE = 0xFFFFFFF2u, FOR_KICK = 0xFFFFFFF3u,
           FOR_GUST = 0xFFFFFFF4u, FOR_CONTEST = 0xFFFFFFF5u, FOR_TURN = 0xFFFFFFF6u;
