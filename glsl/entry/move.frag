// The move pass as a fragment shader.

void main() {
  ivecN texel = texelStoredAt(ivec2(gl_FragCoord.xy));
  Cell cell = claimantAt(texel), moved = movePass(cell, texel);
  result = mainWordsOf(moved);
  putDepth(depthsOut, texel, moved);
#if SLEEP
  if (moved == cell) discard; // it is not restless, so `cells` has it already
#endif
}
