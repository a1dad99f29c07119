// Gather, by block: spreads the guide by one block. passOption is the goal's block, packed.

uvec4 gather(ivec2 block) {
  int toll = guideSpacing;
  bool walled = false;
  for (int y = 0; y < guideSpacing; y++)
    for (int x = 0; x < guideSpacing; x++) {
      ivec2 texel = block * guideSpacing + ivec2(x, y);
      toll += materialOf(unpackCell(fetchInside(cells, texel), texel).material).toll;
#if WALLS
      walled = walled || (wallCorner(texel) & SOLID_TEXEL) != 0u;
#endif
    }
  int best = min(min(guideCost(block - ivec2(1, 0)), guideCost(block + ivec2(1, 0))),
                 min(guideCost(block - ivec2(0, 1)), guideCost(block + ivec2(0, 1))));
  int cost = walled ? UNREACHED : min(best + toll, UNREACHED);
  return uvec4(UNREACHED - (block == unpackOffset(uint(passOption)) ? 0 : cost));
}
