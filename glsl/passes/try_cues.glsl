// Gather, by cue: its outcome. passOption is how many texels away a particle can overlap a new one.

Cell cellBeforeBirths(ivecN texel) { return cellInside(texel); }

Cell tryBirth(Cue cue) {
  Particle given = unpackCell(cue.cell, cue.texel), p = given;
  become(p, given.material);
  p.size = given.size;
  if (cue.spread < 0) return packCell(p);
  scatterBirth(p, cue.spread);
  if (overlapsAnother(p, passOption)) return NO_CELL;
  return packCell(p);
}

Cell tryCue(Cue cue) {
  Particle p = unpackCell(cellBeforeBirths(cue.texel), cue.texel);
  if (p.id == 0u && isBirth(cue)) return tryBirth(cue);
  if (p.id == 0u || isBirth(cue) || isFixed(p)) return NO_CELL;
  p.velocity = clamp(p.velocity + velocityOf(cue.cell), -TOP_SPEED, TOP_SPEED);
  return packCell(p);
}

uvec4 gather(ivec2 place) {
  Cell outcome = tryCue(cueAt(listIndex(place)));
  putDepth(outcomeDepthsOut, place, outcome);
  return mainWordsOf(outcome);
}
