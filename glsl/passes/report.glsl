// What the host is told about a member: its position, its velocity, and its *wear*, which is a blow
// or its broken bonds.

const int DEAD = -1, DEPARTED = -2; // in place of x

uvec4 reportOn(int index) {
  Member member = memberAt(index);
  ivec2 texel;
  uvec4 cell = findCell(member.id, texel);
  if (!isFreed(cell)) return uvec4(isEmpty(cell) ? DEAD : DEPARTED, 0, 0, 0);
  uint wear = texelFetch(blows, listTexel(index), 0).x;
#ifdef HAS_strains
  if (member.isSoft) wear = texelFetch(strains, listTexel(index), 0).z;
#endif
  Particle p = unpackCell(cell, texel);
  return uvec4(positionOf(p), packPair(p.velocity), wear);
}
