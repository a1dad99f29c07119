// The claims on a voxel, from the fragment path's groups.

// The low four bits and the fifth of each claim in a group's two rows.
uvec2 claimsOfGroup(ivec3 texel) {
  return isInside(texel) ? groupAt(groupOf(storedAt(texel))).xw : uvec2(0u);
}

// Four groups hold the 3 x 3 claims of a slice, as in 2D.
uint claimsFromSlice(ivec3 corner, int z) {
  ivec3 first = corner & ivec3(-GROUP, -1);
  uvec4 upper = uvec4(claimsOfGroup(first), claimsOfGroup(first + ivec3(4, 0, 0)));
  uvec4 lower = uvec4(claimsOfGroup(first + ivec3(0, 2, 0)), claimsOfGroup(first + ivec3(4, 2, 0)));
  uint claims = 0u;
  UNROLL for (int y = 0; y < 3; y++) {
    int nth = y + (corner.y & 1);
    uvec4 halves = (nth < 2 ? upper : lower) >> 16 * (nth & 1) & 0xFFFFu;
    uvec2 row = (halves.xy | halves.zw << 16) >> 4 * (corner.x & 3);
    UNROLL for (int x = 0; x < 3; x++) {
      int claim = claimFor(1 - ivec3(x, y, z));
      if ((row >> 4 * x & 15u) == uvec2(claim & 15, claim >> 4)) claims |= 1u << claim;
    }
  }
  return claims;
}

uint claimsOn(ivec3 texel) {
  if (!isInside(texel)) return 0u;
  uint claims = 0u;
  UNROLL for (int z = 0; z < 3; z++) claims |= claimsFromSlice(texel + ivec3(-1, -1, z - 1), z);
  return claims & ~(1u << STAYS);
}
