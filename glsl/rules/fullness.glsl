// Before each step of a world with liquid, every node adds up how full the space round it is.
#if LIQUIDS

// A particle's shares of its nodes, along each axis.
struct Splat {
  ivec3 across, down; // the first is times its volume, and in fullness
  bool flows;
};

// In 128ths of the default. A loose grain has an eighth less, or a bed of them would be overfull.
int volumeOf(Particle p) {
  int side = p.size + 3 - int(p.swelling);
  return side * side * (isFlowing(p) || isFixed(p) || p.freed ? 8 : 7) - p.squeeze;
}

Splat splatAt(ivec2 position, ivec2 velocity, int volume, bool flows) {
  // A large disc leads by half as much, or its shares would overflow.
  int lead = LARGEST_SIZE > 3 && volume > 300 ? 1 : 2;
  ivec2 away = awayFromNode(position) + lead * leadOf(velocity);
  return Splat(sharesAt(away.x) * volume >> 4, sharesAt(away.y), flows);
}

Splat splatOf(Particle p) { return splatAt(positionOf(p), p.velocity, volumeOf(p), isFlowing(p)); }

int shareAt(ivec3 shares, int step) {
  return step == 0 ? shares.y : step == -1 ? shares.x : step == 1 ? shares.z : 0;
}

int fullnessOfParts(Particle p, ivec2 node) {
  int volume = volumeOf(p);
  ivec2 sums = ivec2(0);
  for (int i = -1; i <= (isWide(p) ? 1 : -2); i++) {
    ivec2 position = partOf(p, ivec2(i)), step = node - nodeOf(position >> 16);
    Splat splat = splatAt(position, p.velocity, volume, false);
    sums += ivec2(shareAt(splat.across, step.x), shareAt(splat.down, step.y));
  }
  return scaledBy(max(sums.x, 0) / 9, sums.y >> 3) * 8;
}

// What it adds to the node that is `step` from its nearest.
int fullnessFrom(Particle p, Splat splat, ivec2 step) {
  if (isWide(p)) return fullnessOfParts(p, nodeOf(p.texel) + step);
  return scaledBy(shareAt(splat.across, step.x), shareAt(splat.down, step.y));
}

int distanceToSolid(ivec2 corner) {
  int nearest = 8 * TEXEL;
#if !OPEN_EDGES
  ivec2 inside = min(corner, worldSize - corner);
  nearest = min(min(inside.x, inside.y), 8) * TEXEL;
#endif
#if WALLS
  nearest = min(nearest, distanceIn(wallCorner(max(corner, 0))));
#endif
  nearest -= FILL_CLEARANCE;
#if COLLIDERS
  for (int i = 0; i < colliderCount; i++)
    if (maySweep(i, corner, corner)) nearest = min(nearest, distanceTo(colliderAt(i), corner));
#endif
  return nearest;
}

// What walls, edges and colliders add, from the 5 x 5 corners round a node. There the spline's
// shares are 1, 4, 6, 4 and 1 eighths, and a texel is a quarter of the node's space.
int fullnessOfSurfaces(ivec2 node) {
  int cover = 0, corners = distanceToSolid(cornerOf(node)) < 7 * TEXEL / 2 ? 25 : 0;
  for (int i = 0; i < corners; i++) {
    ivec2 step = ivec2(uint(i) % 5u, uint(i) / 5u), shares = ivec2(0x14641) >> 4 * step & 15;
    cover += coverAt(distanceToSolid(cornerOf(node) + step - 2)) * shares.x * shares.y;
  }
  return scaledBy(FULL / 2, cover >> 6) * 2;
}

// Without liquid it is zero, however tightly the rest is packed.
int fullnessOf(ivec2 node, int liquid, int rest) {
  return liquid == 0 ? 0 : wetFullness(liquid, rest, fullnessOfSurfaces(node));
}
#endif
