// The claims on a texel, from the fragment path's groups.

// The claims in three rows from a corner on, with 4 bits a texel. Four groups hold 3 x 3 of them.
uvec3 claimsFrom(ivec2 corner) {
  ivec2 group = groupOf(corner);
  uvec2 left = uvec2(groupAt(group).x, groupAt(group + ivec2(0, 1)).x);
  uvec2 right = uvec2(groupAt(group + ivec2(1, 0)).x, groupAt(group + 1).x);
  uvec4 rows = uvec4((left & 0xFFFFu) | right << 16, left >> 16 | (right & 0xFFFF0000u)).xzyw;
  return ((corner.y & 1) == 0 ? rows.xyz : rows.yzw) >> (4 * (corner.x & 3));
}

uint claimsOn(ivec2 texel) { return claimsAmong(claimsFrom(texel - 1)); }
