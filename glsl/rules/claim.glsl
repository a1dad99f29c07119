// A claim is the texel that a particle asks to enter.

#if VOXELS
// Three digits from -1 to 1 make a number from -13 to 13, which is kept in five bits.
const int STAYS = 0, DIES = 14;

int claimFor(ivec3 way) { return (way.x + 3 * way.y + 9 * way.z) & 31; }
ivec3 wayOf(int claim) { return ivec3(uvec3((claim + 13) & 31) / uvec3(1u, 3u, 9u) % 3u) - 1; }
#else
// It has two signed bits an axis. Nothing reaches two texels, so those claims are spare.
const int STAYS = 0, DIES = 2;

int claimFor(ivec2 way) { return (way.x & 3) | (way.y & 3) << 2; }
ivec2 wayOf(int claim) { return ivec2(claim << 30, claim << 28) >> 30; }
#endif

// Advances a particle that goes `way`. On any other axis it stops at its texel's edge.
Cell advanced(Cell cell, ivecN way) {
  ivecN offset = offsetOf(cell) + velocityOf(cell) - way * TEXEL;
  return settledAt(cell, clamp(offset, 0, TEXEL - 1));
}
