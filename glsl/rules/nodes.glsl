// The grid on which liquids have their pressure. There is a node in the middle of every 2 x 2
// texels, and a ring of them outside the world. A particle belongs to the 3 x 3 nearest, in shares
// that follow a quadratic B-spline, as in the material point method (MPM).
#if LIQUIDS

const int WHOLE = 1 << 18; // a share

// Fullness is in 2^-21 of a default particle. In a fill one has 1.73 texels, and a node has 4.
const int FULL = 4849000;

// value * share / WHOLE, for a value below 2^22 either way.
int scaledBy(int value, int share) {
  return ((value >> 9) * share + ((value & 511) * share >> 9)) >> 9;
}

ivec2 nodeOf(ivec2 texel) { return texel >> 1; }
ivec2 cornerOf(ivec2 node) { return 2 * node + 1; } // it is at this texel's top left

// From the nearest node, in WHOLEs of their spacing.
ivec2 awayFromNode(ivec2 position) { return ((position & (2 * TEXEL - 1)) - TEXEL) * 2; }

// Along one axis, for the node before the nearest, that one and the next. They add up to WHOLE.
ivec3 sharesAt(int away) {
  int square = scaledBy(abs(away), abs(away));
  ivec2 outer = WHOLE / 8 + (ivec2(square - away, square + away) >> 1);
  return ivec3(outer.x, WHOLE - outer.x - outer.y, outer.y);
}

// The spacing suits liquids of the default size. Others stay hard discs, which slacken.
bool isSoft(Particle p) {
  return (LARGEST_SIZE == 1 || p.size == DEFAULT_SIZE) && !(SWELLING != 0 && p.swelling);
}

// Each thing counts where it will be in 1.5 steps. That damps changes of density, and nothing else.
ivec2 leadOf(ivec2 velocity) { return velocity + (velocity >> 1); }

// How much of the texel round a point is solid, out of TEXEL, given the distance to a surface.
int coverAt(int distance) { return clamp(TEXEL / 2 - distance, 0, TEXEL); }

#if COLLIDERS
int distanceTo(Collider collider, ivec2 corner) {
  ivec2 position = corner * TEXEL;
  return colliderSurface(collider, position - leadOf(velocityAt(collider, position))).distance;
}
#endif

// A disc of a larger size class would overfill its nearest node, so it counts as 3 x 3 equal parts.
const int WIDEST_WHOLE = 4;
const int NODE_REACH = LARGEST_SIZE > WIDEST_WHOLE ? 2 : 1; // from a particle's nearest

bool isWide(Particle p) { return LARGEST_SIZE > WIDEST_WHOLE && p.size > WIDEST_WHOLE; }
int reachOf(Particle p) { return isWide(p) ? 2 : 1; }

// They fill a square of the room that it has in a fill, which is 0.329 (size + 3) texels wide.
ivec2 partOf(Particle p, ivec2 part) {
  ivec2 position = positionOf(p) + part * (p.size + 3) * (TEXEL * 329 / 3000);
  return clamp(position, ivec2(0), worldSize * TEXEL - 1);
}
#endif
