// The compute path's broad phase, for spheres of the default size. A group works out a key for each
// voxel of its brick and of a rim: its position in 10 bits an axis, wrapping round. One subtraction
// then tests whether two lie within a cube of each other.
#if LARGEST_SIZE == 1

const int RIM = 2, PADDED = 8 + 2 * RIM;

shared uint keys[PADDED * PADDED * PADDED];

// Units in a voxel. RANGE comes to 126.2 of the 128 that the tests allow, and rounding to the rest.
const int KEY_UNITS = 87;
const uint EACH_AXIS = 0x00100401u;

uint keyOf(Cell cell, ivec3 place) {
  const uint NOWHERE = 512u; // nothing near is half way round
  ivec3 units = place * KEY_UNITS + (offsetOf(cell) * KEY_UNITS >> 16);
  return uint(units.x + (units.y << 10) + (units.z << 20)) + (isEmpty(cell) ? NOWHERE : 0u);
}

// From p to another, plus 128 on each axis.
uint keyFrom(Particle p, ivec3 corner, ivec3 place) {
  int own = numberIn(ivec3(PADDED), p.texel - brickCorner + RIM);
  int first = own + numberIn(ivec3(PADDED), corner);
  return keys[first + numberIn(ivec3(PADDED), place)] - (keys[own] - 128u * EACH_AXIS);
}

bool mayMeet(Particle p, ivec3 corner, ivec3 place) {
  return (keyFrom(p, corner, place) & 0x300u * EACH_AXIS) == 0u;
}

bool isNear(Particle p, ivec3 texel) {
  uint key = keyFrom(p, texel - p.texel, ivec3(0)) ^ 128u * EACH_AXIS;
  ivec3 apart = ivec3(uvec3(key) << uvec3(24u, 14u, 4u)) >> 24;
  return dotOf(apart, apart) <= 128 * 128;
}
#endif
