// The table says what a material is like on its own. A freed particle moves although that is fixed,
// and has its body's density, so its mass is put in here.

#if BODIES
// For the room of a default particle, in 1024ths. A crumb has the mass of its material.
int densityOf(Particle p) {
  Member member = memberOf(p);
  if (member.body != 0) return member.mass;
  Material material = materialOf(p.material);
  int side = 3 + (LARGEST_SIZE == 1 || material.isFixed ? DEFAULT_SIZE : material.size);
  return max(material.mass * 64 / (side * side * side), 1);
}

// In 1024ths, as its contacts take it to be.
int heftOf(Particle p) {
  int side = p.size + 3;
  return max(min(densityOf(p), 1 << 18) * (side * side * side) >> 6, 1);
}
#endif

Material natureOf(Particle p) {
  Material material = materialOf(p.material);
  if (BODIES != 0 && p.freed) material.isFixed = false;
#if BODIES && LIQUIDS
  const int LIGHTNESS = 554; // water's. It has the same bounds as in src/materials/table.c
  if (p.freed)
    material.lightness = clamp(LIGHTNESS * 1024 / densityOf(p), LIGHTNESS / 4, LIGHTNESS * 3 / 2);
#endif
  return material;
}

#if BODIES
// Most neighbours in a body just fail to touch, and then their masses do not matter.
bool mayPush(Particle p, Particle other, Pair pair) {
  ivec2 apart = (positionOf(p) - positionOf(other)) >> 6;
  int reach = (radiusOf(p) + radiusOf(other) + 2 * longerAxis(p.velocity - other.velocity) >> 6) + 4;
  return pair.isWet || pair.cohesion != 0 || dotOf(apart, apart) < reach * reach;
}
#endif

Pair pairBetween(Particle p, Particle other) {
  Pair pair = pairOf(p.material, MIXED != 0 ? other.material : p.material);
#if BODIES
  const int SINKS_A_SECOND = 30;
  if (!p.freed && !other.freed) return pair;
  pair.sinkChance = 0;
  if (mayPush(p, other, pair) && !isFixed(p) && !isFixed(other)) {
    int own = densityOf(p), theirs = densityOf(other);
    pair.heavier = 16384 + 32 * signOf(theirs - own) * int(uint(abs(theirs - own) * 512) / uint(own + theirs));
    pair.damping = max(pair.damping, pairOf(other.material, p.material).damping);
    if (pair.isWet && own > theirs && memberOf(p).body + memberOf(other).body == 0)
      pair.sinkChance = min(SINKS_A_SECOND * 65536 / stepsASecond, 32768);
  }
#endif
  return pair;
}
