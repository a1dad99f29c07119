// Turns a velocity into a claim on a neighbouring texel that is free now.

uvec4 cellAt(ivec2 texel); // before the step, and inside the world

const int FREE = 0, YIELDING = 1, FIRM = 2;

// Under an outside force, a particle that barely moves is held up by the ground, and as firm as a
// wall. If it had to be quite still, the one that it blocks could keep it trembling for ever.
const int BARELY_MOVING = 64;

int obstacleAt(ivec2 texel, bool grounded) {
  if (!isInside(texel)) return OPEN_EDGES != 0 ? FREE : FIRM;
#if WALLS
  if ((wallCorner(texel) & SOLID_TEXEL) != 0u) return FIRM;
#endif
  uvec4 cell = cellAt(texel);
  if (isEmpty(cell)) return FREE;
#if GHOSTS
  return materialOf(unpackCell(cell, texel).material).isFixed || isFreed(cell) ? FIRM : FREE;
#else
  return grounded && longerAxis(velocityOf(cell)) <= BARELY_MOVING ? FIRM : YIELDING;
#endif
}

// Whether a diagonal neighbour is on the far side of a thin wall.
bool isBeyondWall(ivec2 texel, ivec2 way) {
#if WALLS
  uint both = wallCorner(texel + ivec2(way.x, 0)) & wallCorner(texel + ivec2(0, way.y));
  return (both & SOLID_TEXEL) != 0u;
#else
  return false;
#endif
}

// Whether it may be on the far side of a thin wall or of a line of particles.
bool isWalledOff(ivec2 texel, ivec2 way) {
  return way.x != 0 && way.y != 0 && obstacleAt(texel + ivec2(way.x, 0), false) != FREE &&
         obstacleAt(texel + ivec2(0, way.y), false) != FREE;
}

#if SWELLING
// Swelling particles lie one to a texel, where nearly every move is blocked. If each kept its
// momentum, gravity would go on adding to it while none fell. So it is no faster than the one
// ahead.
ivec2 queuedVelocity(Particle p, ivec2 obstacles) {
  ivec2 way = signOf(p.velocity) * ivec2(equal(obstacles, ivec2(YIELDING)));
  ivec2 ahead = ivec2(velocityOf(cellAt(p.texel + ivec2(way.x, 0))).x,
                      velocityOf(cellAt(p.texel + ivec2(0, way.y))).y);
  return p.velocity - way * clamp((p.velocity - ahead) * way, ivec2(0), abs(p.velocity));
}
#endif

// Returns the way to go, and what blocks each axis. A diagonal move needs one of its two sides
// free, so that nothing slips through a diagonal wall.
ivec2 steer(Particle p, bool grounded, out ivec2 sides) {
  ivec2 way = (p.offset + p.velocity) >> 16;
  sides = ivec2(FREE);
  if (way == ivec2(0)) return way;
  int ahead = obstacleAt(p.texel + way, grounded);
  sides = abs(way) * ahead;
  if (way.x != 0 && way.y != 0) {
    sides = ivec2(obstacleAt(p.texel + ivec2(way.x, 0), grounded),
                  obstacleAt(p.texel + ivec2(0, way.y), grounded));
    if (ahead == FREE && min(sides.x, sides.y) == FREE)
      sides = ivec2(FREE);
    else if (sides == ivec2(FREE)) // only the corner is in the way: pass it along the faster axis
      sides = abs(p.velocity.x) > abs(p.velocity.y) ? ivec2(FREE, ahead) : ivec2(ahead, FREE);
  }
  return way * ivec2(equal(sides, ivec2(FREE)));
}
