// The second pass of a step. A texel that makes no claim of its own picks one of those that claim
// it, and the two trade contents. Both reach that verdict from the same cells, so nothing can be
// lost or doubled, whatever the forces did.

uvec4 claimantAt(ivec2 texel); // after the contact pass, and EMPTY outside the world
uint claimsOn(ivec2 texel);    // bit c is set if a neighbour claims this texel with claim c

// The winning claim, or STAYS if there is none. Of any two claims, each wins half the time.
int winnerAt(ivec2 texel) {
  uint claims = claimsOn(texel);
  if ((claims & (claims - 1u)) == 0u) return claims == 0u ? STAYS : lowestBit(claims);
  int shuffle = int(randomOf(packPair(texel), FOR_CONTEST) >> 28), best = 15;
  UNROLL for (int claim = 1; claim < 16; claim++)
    if ((claims >> claim & 1u) != 0u) best = min(best, claim ^ shuffle);
  return best ^ shuffle;
}

// Advances a particle that goes `way`. On any other axis it stops at its texel's edge.
uvec4 advanced(uvec4 cell, ivec2 way) {
  ivec2 offset = offsetOf(cell) + velocityOf(cell) - way * TEXEL;
  return settledAt(cell, clamp(offset, 0, TEXEL - 1));
}

uvec4 movePass(uvec4 cell, ivec2 texel) {
  int claim = claimOf(cell);
  if (claim == DIES) return EMPTY;
  ivec2 target = texel + wayOf(claim);
  int winner = winnerAt(target);
  if (winner == STAYS || (claim != STAYS && winner != claim)) return advanced(cell, ivec2(0));

  uvec4 partner = claimantAt(claim == STAYS ? texel - wayOf(winner) : target);
  if (isEmpty(cell)) return advanced(partner, wayOf(winner));
  if (isEmpty(partner)) return EMPTY;
  if (claim != STAYS && claimOf(partner) != STAYS) return advanced(cell, ivec2(0));
#if GHOSTS
  // One passes the other, which steps back over the edge between them.
  return advanced(partner, claim == STAYS ? wayOf(winner) : -wayOf(claim));
#else
  // One sinks through the other. Each takes over the other's motion, so no gap or overlap opens.
  return advanced(withMotionOf(partner, cell), ivec2(0));
#endif
}
