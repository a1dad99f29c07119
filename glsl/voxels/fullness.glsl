// Before each step of a world with liquid, every node adds up how full the space round it is.
#if LIQUIDS

// A node has room for 4 default spheres, where in 2D it has room for 2.3 discs. So that FULL is the
// same, a sphere counts as 74 128ths. A loose grain has less, or a bed of them would be overfull.
int volumeOf(Particle p) {
  int side = p.size + 3 - int(p.swelling);
  int volume = side * side * side * 2 - p.squeeze;
  return volume * (isFlowing(p) || isFixed(p) || p.freed ? 74 : 60) >> 7;
}

// A point's share of a node along each axis.
ivec3 sharesOf(ivec3 position, ivec3 velocity, ivec3 node) {
  ivec3 away = awayFromNode(position) + 2 * leadOf(velocity), step = node - nodeOf(position >> 16);
  ivec3 shares;
  UNROLL for (int axis = 0; axis < 3; axis++)
    shares[axis] = max(dotOf(sharesAt(away[axis]), axisOf(step[axis] + 1)), 0);
  return shares;
}

// The same for a particle: the mean over its parts, if it is wide.
ivec3 sharesOf(Particle p, ivec3 node) {
  if (!isWide(p)) return sharesOf(positionOf(p), p.velocity, node);
  ivec3 sums = ivec3(0);
  for (int i = -1; i <= 1; i++) sums += sharesOf(partOf(p, ivec3(i)), p.velocity, node);
  return sums / 3;
}

// What it adds to a square of four nodes, from this one on.
ivec4 fullnessesFrom(Particle p, ivec3 node) {
  ivec3 first = sharesOf(p, node), second = sharesOf(p, node + ivec3(1, 1, 0));
  ivec2 down = ivec2(scaledBy(first.y, first.z), scaledBy(second.y, first.z));
  ivec4 shares = ivec4(scaledBy(first.x, down.x), scaledBy(second.x, down.x),
                       scaledBy(first.x, down.y), scaledBy(second.x, down.y));
  return shares * volumeOf(p) >> 4;
}

// In WHOLEs, how much of a node's spline lies on its own side of a plane this far away.
int openPart(int distance) {
  int spacings = min(abs(distance) * 2, 3 * WHOLE / 2), rest = 3 * WHOLE / 2 - spacings;
  int beyond = spacings < WHOLE / 2
                   ? WHOLE / 2 - scaledBy(spacings, 3 * WHOLE / 4 - scaledBy(spacings, spacings) / 3)
                   : scaledBy(scaledBy(rest, rest), rest) / 6;
  return distance < 0 ? beyond : WHOLE - beyond;
}

// What edges, walls and colliders add. The 125 corners round a node would be too many to ask, so
// each counts as a plane.
int fullnessOfSurfaces(ivec3 node) {
  ivec3 corner = cornerOf(node), inside = min(corner, worldSize - corner) * TEXEL;
  int open = WHOLE;
#if !OPEN_EDGES
  UNROLL for (int axis = 0; axis < 3; axis++)
    open = scaledBy(open, openPart(inside[axis] - FILL_CLEARANCE));
#endif
#if WALLS
  open = scaledBy(open, openPart(distanceIn(wallCorner(max(corner, 0))) - FILL_CLEARANCE));
#endif
#if COLLIDERS
  for (int i = 0; i < colliderCount; i++)
    if (maySweep(i, corner, corner)) open = scaledBy(open, openPart(distanceTo(colliderAt(i), corner)));
#endif
  return scaledBy(FULL / 2, WHOLE - open) * 2;
}

// Without liquid it is zero, however tightly the rest is packed.
int fullnessOf(ivec3 node, int liquid, int rest) {
  return liquid == 0 ? 0 : wetFullness(liquid, rest, fullnessOfSurfaces(node));
}
#endif
