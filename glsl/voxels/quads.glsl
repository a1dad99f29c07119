// How nodes are stored. A texel has a quad of 2 x 2 in one slice of nodes, and the first starts in the
// ring. Quads are numbered as voxels are, and lie in rows of 2048, as in src/sim/pressure.c.
#if LIQUIDS

ivec3 quadOf(ivec3 node) { return (node + 1) >> ivec3(1, 1, 0); }
ivec3 firstNodeIn(ivec3 quad) { return (quad << ivec3(1, 1, 0)) - 1; }
ivec3 quadCount() { return quadOf(nodeOf(worldSize - 1) + 1) + 1; }
ivec3 quadStoredAt(ivec2 at) { return placeNumbered(quadCount(), uint(at.y << 11 | at.x)); }

ivec4 fullnessesIn(ivec3 quad) {
  int number = numberIn(quadCount(), quad);
  return ivec4(texelFetch(fullnesses, ivec2(number & 2047, number >> 11), 0));
}

// Of a node in the world or the ring.
int fullnessAt(ivec3 node) {
  ivec4 quad = fullnessesIn(quadOf(node));
  ivec2 row = (node.y & 1) != 0 ? quad.xy : quad.zw;
  return (node.x & 1) != 0 ? row.x : row.y;
}

// Nothing pulls in 3D, so a pressure is only how much too full a node is.
void pressuresRound(ivec3 node, out ivec3 rows[3]) {
  ivec3 first = quadOf(node - ivec3(1, 1, 0)), four[4];
  UNROLL for (int y = 0; y < 2; y++) {
    ivec4 left = fullnessesIn(first + ivec3(0, y, 0)), right = fullnessesIn(first + ivec3(1, y, 0));
    four[2 * y] = (node.x & 1) == 0 ? ivec3(left.xy, right.x) : ivec3(left.y, right.xy);
    four[2 * y + 1] = (node.x & 1) == 0 ? ivec3(left.zw, right.z) : ivec3(left.w, right.zw);
  }
  UNROLL for (int y = 0; y < 3; y++)
    rows[y] = max(((node.y & 1) == 0 ? four[y] : four[y + 1]) - FULL, 0);
}
#endif
