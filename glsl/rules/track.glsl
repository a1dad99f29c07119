// Follows a particle by gathering alone: after a step it is within a texel of where it was.

Cell claimantAt(ivecN texel); // after the contact pass

uint trackPass(uint tracked) {
  if (!isAlive(tracked)) return tracked;
  ivecN texel = texelOf(tracked);
  Cell before = claimantAt(texel);
  if (claimOf(before) == DIES) return GONE;
  if (idOf(cellInside(texel)) == idOf(before)) return tracked;
  if (claimOf(before) != STAYS) return trackedAt(texel + wayOf(claimOf(before)));
#if SINKING || GHOSTS
  // Another has traded places with it.
  int i = -1;
  do i++;
  while (idOf(cellInside(texel + placeIn(3, i) - 1)) != idOf(before) && i < texelsIn(3) - 1);
  texel += placeIn(3, i) - 1;
#endif
  return trackedAt(texel);
}
