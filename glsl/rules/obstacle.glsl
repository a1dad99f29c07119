// What a texel does to a particle that would enter it.

Cell cellAt(ivecN texel); // before the step, and inside the world

const int FREE = 0, YIELDING = 1, FIRM = 2;

// Under an outside force, a particle that barely moves is held up by the ground, and as firm as a
// wall. If it had to be quite still, the one that it blocks could keep it trembling for ever.
const int BARELY_MOVING = 64;

int obstacleAt(ivecN texel, bool grounded) {
  if (!isInside(texel)) return OPEN_EDGES != 0 ? FREE : FIRM;
#if WALLS
  if ((wallCorner(texel) & SOLID_TEXEL) != 0u) return FIRM;
#endif
  Cell cell = cellAt(texel);
  if (isEmpty(cell)) return FREE;
#if GHOSTS
  return materialOf(unpackCell(cell, texel).material).isFixed || isFreed(cell) ? FIRM : FREE;
#else
  return grounded && longerAxis(velocityOf(cell)) <= BARELY_MOVING ? FIRM : YIELDING;
#endif
}

#if SWELLING
// Swelling particles lie one to a texel, where nearly every move is blocked. If each kept its
// momentum, gravity would go on adding to it while none fell. So it is no faster than the one
// ahead.
ivecN queuedVelocity(Particle p, ivecN obstacles) {
  ivecN way = signOf(p.velocity) * ivecN(equal(obstacles, ivecN(YIELDING)));
  ivecN ahead = ivecN(0);
  UNROLL for (int axis = 0; axis < AXES; axis++)
    ahead += velocityOf(cellAt(p.texel + way * axisOf(axis))) * axisOf(axis);
  return p.velocity - way * clamp((p.velocity - ahead) * way, ivecN(0), abs(p.velocity));
}
#endif
