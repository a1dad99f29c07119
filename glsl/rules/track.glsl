// Follows a particle by gathering alone: after a step it is within a texel of where it was.

uint trackPass(uint tracked) {
  if (!isAlive(tracked)) return tracked;
  ivec2 texel = texelOf(tracked);
  uvec4 before = fetchInside(claimed, texel);
  if (claimOf(before) == DIES) return GONE;
  if (idOf(fetchInside(cells, texel)) == idOf(before)) return tracked;
  for (int i = 0; i < 9; i++) {
    ivec2 near = texel + ivec2(i % 3, i / 3) - 1;
    if (idOf(fetchInside(cells, near)) == idOf(before)) tracked = trackedAt(near);
  }
  return tracked;
}
