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

ivecN nodeOf(ivecN texel) { return texel >> 1; }
ivecN cornerOf(ivecN node) { return 2 * node + 1; } // it is at this texel's top left

// From the nearest node, in WHOLEs of their spacing.
ivecN awayFromNode(ivecN position) { return ((position & (2 * TEXEL - 1)) - TEXEL) * 2; }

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

bool isFlowing(Particle p) { return materialOf(p.material).isLiquid && isSoft(p); }

// Each thing counts where it will be in 1.5 steps. That damps changes of density, and nothing else.
ivecN leadOf(ivecN velocity) { return velocity + (velocity >> 1); }

// How much of the texel round a point is solid, out of TEXEL, given the distance to a surface.
int coverAt(int distance) { return clamp(TEXEL / 2 - distance, 0, TEXEL); }

// A fill stays further from walls and edges than its own spacing calls for. They count as this much
// thicker, so that it keeps its height.
const int FILL_CLEARANCE = TEXEL / 4;

#if COLLIDERS
int distanceTo(Collider collider, ivecN corner) {
  ivecN position = corner * TEXEL;
  return colliderSurface(collider, position - leadOf(velocityAt(collider, position))).distance;
}
#endif

// A disc of a larger size class would overfill its nearest node, so it counts as 3 x 3 equal parts.
const int WIDEST_WHOLE = 4;
const int NODE_REACH = LARGEST_SIZE > WIDEST_WHOLE ? 2 : 1; // from a particle's nearest

bool isWide(Particle p) { return LARGEST_SIZE > WIDEST_WHOLE && p.size > WIDEST_WHOLE; }
int reachOf(Particle p) { return isWide(p) ? 2 : 1; }

// They fill a square of the room that it has in a fill, which is 0.329 (size + 3) texels wide.
ivecN partOf(Particle p, ivecN part) {
  ivecN position = positionOf(p) + part * (p.size + 3) * (TEXEL * 329 / 3000);
  return clamp(position, ivecN(0), worldSize * TEXEL - 1);
}

// A node's fullness, where it has some liquid. Its limit bounds the force. It is zero where there is
// room among the rest: air can get in between grains.
int wetFullness(int liquid, int rest, int surfaces) {
  int fullness = liquid + min(rest + surfaces, FULL);
  return fullness < FULL && rest != 0 ? 0 : min(fullness, FULL + FULL / 4);
}
#endif
