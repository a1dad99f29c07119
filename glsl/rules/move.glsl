// The second pass of a step. A texel that makes no claim of its own picks one of those that claim
// it, and the two trade contents. Both reach that verdict from the same cells, so nothing can be
// lost or doubled, whatever the forces did.

Cell claimantAt(ivecN texel); // after the contact pass, and NO_CELL outside the world
uint claimsOn(ivecN texel);    // bit c is set if a neighbour claims this texel with claim c

// The winning claim, or STAYS if there is none. Of any two claims, each wins half the time.
int winnerAt(ivecN texel) {
  uint claims = claimsOn(texel);
  if ((claims & (claims - 1u)) == 0u) return claims == 0u ? STAYS : lowestBit(claims);
  int shuffle = int(randomOf(packTexel(texel), FOR_CONTEST) >> CLAIM_AT), best = 1 << CLAIM_BITS;
  do {
    best = min(best, lowestBit(claims) ^ shuffle);
    claims &= claims - 1u;
  } while (claims != 0u);
  return best ^ shuffle;
}

// Whether a claim goes through, given the winner and the cell at its target.
bool trades(int claim, int winner, Cell target) { return winner == claim && claimOf(target) == STAYS; }

// What a texel holds once it has given up `cell` for `partner`, which comes to it going `way`.
Cell traded(Cell cell, Cell partner, ivecN way) {
  if (isEmpty(partner)) return NO_CELL;
  // Of two ghosts, one passes the other, which steps back over the edge between them.
  if (isEmpty(cell) || GHOSTS != 0) return advanced(partner, way);
  // One sinks through the other. Each takes over the other's motion, so no gap or overlap opens.
  return advanced(withMotionOf(partner, cell), ivecN(0));
}

// The verdict as one texel sees it, for paths on which a texel writes only itself.
Cell movePass(Cell cell, ivecN texel) {
  int claim = claimOf(cell);
  if (claim == DIES) return NO_CELL;
  int winner = winnerAt(texel + wayOf(claim));
  if (winner == STAYS) return advanced(cell, ivecN(0));
  ivecN way = claim == STAYS ? wayOf(winner) : -wayOf(claim);
  Cell partner = claimantAt(texel - way);
  if (claim == STAYS || trades(claim, winner, partner)) return traded(cell, partner, way);
  return advanced(cell, ivecN(0));
}
