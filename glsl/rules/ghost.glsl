// With collisions off, particles do not meet. One that reaches a taken texel trades places with
// whoever is there (see move.glsl), so there is still only one to a texel.
#if GHOSTS

// Only the faster passes, or two would displace each other for ever. The other must make no claim
// in that step, so each holds back half the time, and no ring of claims can last.
bool mayPass(Particle p, ivecN way) {
  ivecN target = p.texel + way;
  if (!isInside(target) || isEmpty(cellAt(target))) return true;
  ivecN gaining = p.velocity - velocityOf(cellAt(target));
  return dotOf(gaining, way) > 0 && (randomOf(p.id, FOR_TURN) & 1u) != 0u;
}
#endif
