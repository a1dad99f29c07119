// The guide: for each block of guideSpacing x guideSpacing texels, the cost of the cheapest way to
// a goal. Its buffer holds UNREACHED less that cost, so that a new one is all zero.
#ifdef HAS_guide

const int UNREACHED = 1 << 30;

int guideCost(ivec2 block) {
  bool inside = all(greaterThanEqual(block, ivec2(0))) && isInside(block * guideSpacing);
  return inside && guideSpacing > 0 ? UNREACHED - int(texelFetch(guide, block, 0).x) : UNREACHED;
}

// For hooks: the cost from a texel, which over open ground is the texels to go along both axes.
int guideDistance(ivec2 texel) { return guideCost(max(texel, 0) / max(guideSpacing, 1)); }

// For hooks: the way on from a texel, of length UNIT; zero at the goal and where there is none.
ivec2 guideDirection(ivec2 texel) {
  ivec2 block = max(texel, 0) / max(guideSpacing, 1);
  ivec2 before = ivec2(guideCost(block - ivec2(1, 0)), guideCost(block - ivec2(0, 1)));
  ivec2 after = ivec2(guideCost(block + ivec2(1, 0)), guideCost(block + ivec2(0, 1)));
  ivec2 gain = clamp(guideCost(block) - min(before, after), 0, 1 << 16);
  return directionOf((ivec2(lessThanEqual(after, before)) * 2 - 1) * gain * 64);
}
#endif
