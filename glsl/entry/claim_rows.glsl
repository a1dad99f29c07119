#if !VOXELS
// claimsOn() a texel, from the three rows round it with 4 bits for each neighbour's claim.
uint claimsAmong(uvec3 rows) {
  uint claims = 0u;
  UNROLL for (int i = 0; i < 9; i++) {
    int claim = claimFor(1 - ivec2(i % 3, i / 3));
    if (i != 4 && bitsOf(rows[i / 3], 4 * (i % 3), 4) == claim) claims |= 1u << claim;
  }
  return claims;
}
#endif
