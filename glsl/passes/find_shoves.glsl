// Gather, by texel: what it holds once colliders have shoved, marked restless, or NO_CELL if that is
// no change. passOption is the way: twice its axis, and one more for backward.

Cell cellAt(ivecN texel) { return cellInside(texel); }

uvec4 gather(ivec2 at) {
  ivecN texel = texelStoredAt(at), way = axisOf(passOption >> 1) * (1 - 2 * (passOption & 1));
  Cell cell = shoved(texel, way), change = NO_CELL;
  if (cell != cellAt(texel)) change = asRestless(cell);
  putDepth(shoveDepthsOut, at, change);
  return mainWordsOf(change);
}
