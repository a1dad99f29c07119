// Gather, by cue: its outcome. passOption is how many texels away a particle can overlap a new one.

uvec4 cellBeforeBirths(ivec2 texel) { return fetchInside(cells, texel); }

uvec4 tryBirth(Cue cue) {
  Particle given = unpackCell(cue.cell, cue.texel), p = given;
  become(p, given.material);
  p.size = given.size;
  if (cue.spread < 0) return packCell(p);
  scatterBirth(p, cue.spread);
  return overlapsAnother(p, passOption) ? EMPTY : packCell(p);
}

uvec4 gather(ivec2 place) {
  Cue cue = cueAt(listIndex(place));
  Particle p = unpackCell(cellBeforeBirths(cue.texel), cue.texel);
  if (p.id == 0u && isBirth(cue)) return tryBirth(cue);
  if (p.id == 0u || isBirth(cue) || isFixed(p)) return EMPTY;
  p.velocity = clamp(p.velocity + velocityOf(cue.cell), -TOP_SPEED, TOP_SPEED);
  return packCell(p);
}
