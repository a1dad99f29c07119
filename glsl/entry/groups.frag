// Packs each group's claims into a word, so that the move pass finds them in a few fetches.

flat in ivec4 firsts[2];

// `taken` has a bit for each of the entries from `index` on.
uint claimsOf(uint taken, ivec2 tileCorner, int index) {
  uint claims = 0u;
  do {
    int claim = claimOrStirs(texelFetch(claimed, tileCorner + entryInTile(index), 0));
    claims += uint(claim) * (taken & (0u - taken));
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
  result = uvec4(taken == 0u ? 0u : claimsOf(taken, tileCornerOf(corner), first), taken, first, 0u);
}
