// The table says what a material is like on its own. A freed particle moves although that is fixed,
// and has its body's density, so its mass is put in here.

#if BODIES
// For the room of a default particle, in 1024ths. A crumb has the mass of its material.
int densityOf(Particle p) {
  Material material = materialOf(p.material);
  Member member = memberOf(p);
  int side = 3 + (member.body != 0 ? p.size : material.isFixed ? DEFAULT_SIZE : material.size);
  return max((member.body != 0 ? member.mass : material.mass) * 64 / (side * side * side), 1);
}

// In 1024ths, as its contacts take it to be.
int heftOf(Particle p) {
  int side = p.size + 3;
  return max(min(densityOf(p), 1 << 18) * (side * side * side) >> 6, 1);
}

// A grain would sink far into a member that gave way like one grain.
int backedDensityOf(Particle p) {
  Member member = memberOf(p);
  return isRigid(member) ? densityOf(p) * poseOf(member.body).backing >> 4 : densityOf(p);
}
#endif

Material natureOf(Particle p) {
  Material material = materialOf(p.material);
#if BODIES
  const int LIGHTNESS = 554; // water's. It has the same bounds as in src/materials/table.c
  if (p.freed) {
    material.isFixed = false;
    material.lightness = clamp(LIGHTNESS * 1024 / densityOf(p), LIGHTNESS / 4, LIGHTNESS * 3 / 2);
  }
#endif
  return material;
}

Pair pairBetween(Particle p, Particle other) {
  Pair pair = pairOf(p.material, MIXED != 0 ? other.material : p.material);
#if BODIES
  const int SINKS_A_SECOND = 30;
  if ((p.freed || other.freed) && !isFixed(p) && !isFixed(other)) {
    int own = min(backedDensityOf(p), 1 << 21), theirs = min(backedDensityOf(other), 1 << 21);
    pair.heavier = 16384 + 4 * signOf(theirs - own) * (abs(theirs - own) * 512 / (own + theirs) * 8);
    pair.damping = max(pair.damping, pairOf(other.material, p.material).damping);
    bool sinks = pair.isWet && own > theirs && memberOf(p).body + memberOf(other).body == 0;
    pair.sinkChance = sinks ? min(SINKS_A_SECOND * 65536 / stepsASecond, 32768) : 0;
  }
#endif
  return pair;
}
