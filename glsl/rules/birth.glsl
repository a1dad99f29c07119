// What a new particle starts as, and whether there is room for it.

Cell cellBeforeBirths(ivecN texel); // NO_CELL outside the world

const uint FOR_JITTER = 0xFFFFFFE1u, FOR_SPREAD = 0xFFFFFFE2u;

// An emitter's particles start up to 1/128 texel off their lane, so that no stream stacks up as a
// column, and up to `spread` (below 2^20) off its velocity. They stay in the lane's texel.
void scatterBirth(inout Particle p, int spread) {
  ivecN jitter = shiftEvenly(randomVector(randomOf(p.id, FOR_JITTER)), 1);
  ivecN gain = shiftEvenly(randomVector(randomOf(p.id, FOR_SPREAD)) * spread, 10);
  p.offset = clamp(p.offset + jitter, 0, TEXEL - 1);
  if (!isFixed(p)) p.velocity = clamp(p.velocity + gain, -TOP_SPEED, TOP_SPEED);
}

// Looks up to `texels` away. Those born at the same moment do not count.
bool overlapsAnother(Particle p, int texels) {
  const int SLACK = 8; // in 256ths: neighbours on the fill lattice must pass
  int side = 2 * texels + 1;
  for (int i = 0; i < texelsIn(side); i++) {
    ivecN texel = p.texel + placeIn(side, i) - texels;
    Particle other = unpackCell(cellBeforeBirths(texel), texel);
    ivecN apart = (positionOf(other) - positionOf(p)) >> 8;
    int reach = ((radiusOf(p) + radiusOf(other)) >> 8) - SLACK;
    if (other.id != 0u && dotOf(apart, apart) < reach * reach) return true;
  }
  return false;
}
