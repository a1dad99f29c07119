// Packs each group's claims into a word, so that the move pass finds them in a few fetches.

flat in ivec4 firsts[2];

// `taken` has a bit for each of the entries from `index` on.
uvec2 claimsOf(uint taken, ivec2 tileCorner, int index) {
  uvec2 claims = uvec2(0u);
  do {
    int claim = claimOrStirs(fetchCell(claimed, claimedDepths, tileCorner + entryInTile(index)));
    claims += uvec2(claim & 15, claim >> 4) * (taken & (0u - taken));
    taken &= taken - 1u;
    index++;
  } while (taken != 0u);
  return claims;
}

void main() {
  ivec2 corner = (ivec2(gl_FragCoord.xy) - MARGIN) * GROUP;
  uvec4 block = texelFetch(census, blockOf(corner), 0);
  uint taken = takenIn(block, groupNumber(corner));
  ivec4 row = blockNumber(corner) < 4 ? firsts[0] : firsts[1];
  int first = row[blockNumber(corner) & 3] + countBefore(block, groupNumber(corner));
  uvec2 claims = taken == 0u ? uvec2(0u) : claimsOf(taken, tileCornerOf(corner), first);
  result = uvec4(claims.x, taken, first, claims.y);
}
